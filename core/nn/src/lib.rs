//! Reads and runs KataGo-format networks.
