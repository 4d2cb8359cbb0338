//! Counting a finished game: dead stones, territory and the result.
//!
//! A *region* is a connected set of empty points. One that touches a single colour is that side's
//! *territory*; the points of one that touches both are *dame*, and count for nobody. In *seki*, groups
//! of both colours live without two eyes because whoever attacks first is captured.
//!
//! A judge proposes the dead stones, and a [`Counting`] holds the count while the player corrects it.

mod atari;
mod confirm;
mod counting;
mod leftover;
mod must_fill;
mod ownership;
mod proposal;
mod regions;
mod seki;
mod shape;
mod survey;
mod tally;
mod warning;

#[cfg(feature = "neural")]
pub(crate) use confirm::{BOARD_BUDGET, Confirmation, Status, is_sacrifice};
pub use counting::{Counting, Refusal};
#[cfg(feature = "neural")]
pub(crate) use leftover::{Leftover, Risk, is_safe, opponents_passes};
pub use leftover::{decisive_leftover, filled_in, leftover};
pub use ownership::{Ownership, OwnershipError};
pub use proposal::{Judge, Proposal};
#[cfg(feature = "neural")]
pub(crate) use shape::dead_stones as shape_dead;
pub use tally::Tally;
pub use warning::Warning;
#[cfg(feature = "neural")]
pub(crate) use {ownership::OwnershipMean, regions::Regions};
