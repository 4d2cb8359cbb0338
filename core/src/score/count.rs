//! From marks to territory.

use super::regions::Regions;
use super::seki::seki;
use crate::board::{Board, ByPlayer, Player, PointSet};
use crate::game::{Rules, Scoring};

/// What has been said about a position, by a judge or the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marks {
    /// Stones with a ×.
    pub(super) dead: PointSet,
    /// Points that count for nobody, whatever surrounds them.
    pub(super) neutral: PointSet,
    /// Points that count for the side that surrounds them, even in seki.
    pub(super) territory: PointSet,
}

/// Who owns what, under given marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Count {
    /// The board with the dead stones off.
    pub(super) lifted: Board,
    pub(super) regions: Regions,
    /// Stones in seki, with their eye space.
    pub(super) seki: ByPlayer<PointSet>,
    /// The empty points of `lifted` that score.
    pub(super) territory: ByPlayer<PointSet>,
}

impl Count {
    /// Under territory scoring a marked stone is lifted only if it then lies in the opponent's
    /// territory. This is the filter that keeps a × off a stone that is no prisoner.
    pub(super) fn new(board: &Board, rules: Rules, marks: &Marks) -> Self {
        let mut dead = marks.dead;
        let mut count = loop {
            let count = Self::with_all_lifted(board.without(dead), rules, marks);
            let inside = |player: Player| dead & board.stones(player) & count.territory[player.opponent()];
            let prisoners =
                Player::BOTH.into_iter().map(|player| inside(player).flood(board.stones(player))).collect();
            if rules.scoring() != Scoring::Territory || dead == prisoners {
                break count;
            }
            dead = prisoners;
        };
        count.territory = ByPlayer::from_fn(|player| count.territory[player] - marks.neutral);
        count
    }

    fn with_all_lifted(lifted: Board, rules: Rules, marks: &Marks) -> Self {
        let regions = Regions::of(&lifted);
        let seki = seki(&lifted, &regions, rules);
        let territory = ByPlayer::from_fn(|player| match rules.scoring() {
            Scoring::Territory => regions.own[player] - (seki[player] - marks.territory),
            Scoring::Area => regions.own[player],
            Scoring::Stones => PointSet::EMPTY,
        });
        Self { lifted, regions, seki, territory }
    }
}
