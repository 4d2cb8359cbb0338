//! The `agehama` program.

fn main() {}
