//! The computer as an opponent: ten levels, each with manners, and hints and estimates for the player.

mod chores;
mod filling;
mod learner;
mod level;
mod player;
mod view;

pub use level::{Level, LevelError};
pub use player::{Decision, Estimate, Opponent};
