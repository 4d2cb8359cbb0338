//! Is anything left to play? The opponent, the search, the coach and the app all ask here, each with its own judge.

#[cfg(feature = "neural")]
mod chores;
mod filling;
#[cfg(feature = "neural")]
mod risk;

pub use filling::{decisive_leftover, filled_in, leftover};
#[cfg(feature = "neural")]
pub(crate) use {
    chores::opponents_passes,
    risk::{Risk, is_safe},
};

use super::{Counting, Proposal};
use crate::board::PointSet;
use crate::game::{Game, RuleSet};

/// What the side to move would leave undone by a pass.
pub(crate) struct Leftover<'a> {
    pub(crate) game: &'a Game,
    /// As it would be if the rules lifted dead stones.
    pub(crate) counting: Counting,
}

impl<'a> Leftover<'a> {
    pub(crate) fn new(game: &'a Game, judge: impl FnOnce(&Game) -> Proposal) -> Self {
        let mut lifting = Game::from_checked(game.position());
        if !game.rules().lifts_dead_stones() {
            lifting.set_rules(RuleSet::Chinese);
        }
        Self { game, counting: Counting::with_proposal(&lifting, judge(&lifting)) }
    }

    /// With no network, and at once.
    pub(crate) fn by_shape(game: &'a Game) -> Self {
        Self::new(game, Proposal::by_shape)
    }

    /// The neutral points that no seki depends on.
    pub(crate) fn dame(&self) -> PointSet {
        let neutral = self.counting.neutral();
        neutral - self.counting.seki().adjacent(neutral)
    }
}
