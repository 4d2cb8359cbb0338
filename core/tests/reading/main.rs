//! Exact reading, against diagrams and against a slow twin.

mod corner;
mod fights;
mod twin;
