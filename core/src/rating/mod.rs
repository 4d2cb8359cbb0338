//! A player's rank, from results against the computer, and the terms that make a game fair.

mod belief;
mod scale;

pub use belief::Rating;
pub use scale::{FairGame, Scale};
