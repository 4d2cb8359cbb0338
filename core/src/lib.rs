//! The game of Go.

pub mod board;
pub mod game;
pub mod score;
pub mod sgf;
