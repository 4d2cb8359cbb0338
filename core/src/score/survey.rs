//! From marks to territory.

use super::regions::Regions;
use super::seki::seki;
use super::{atari, must_fill};
use crate::board::{Board, ByPlayer, Player, Point, PointSet};
use crate::game::{Rules, Scoring};

/// What has been said about a position, by a judge or the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Marks {
    /// Stones with a ×.
    pub(super) dead: PointSet,
    /// Points that count for nobody, whatever surrounds them.
    pub(super) neutral: PointSet,
    /// Points that count for the side that surrounds them, even in seki.
    pub(super) territory: PointSet,
    /// Whether the moves that filling the dame would call for are left out of the count.
    pub(super) as_it_stands: bool,
    /// Whether every stone with a × is a prisoner, even outside territory.
    pub(super) is_exact: bool,
}

/// Who owns what, under given marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Survey {
    /// The board with the dead stones off, and with the `captures` played.
    pub(super) lifted: Board,
    pub(super) regions: Regions,
    /// Stones in seki, with their eye space.
    pub(super) seki: ByPlayer<PointSet>,
    /// The points that score.
    pub(super) territory: ByPlayer<PointSet>,
    /// The stones with a × that score.
    pub(super) prisoners: PointSet,
    /// The points that would score, if their owner did not have to fill them.
    pub(super) must_fill: PointSet,
    /// Where a side takes dead stones off to close its territory.
    captures: ByPlayer<PointSet>,
}

impl Survey {
    pub(super) fn new(board: &Board, rules: Rules, marks: &Marks) -> Self {
        let mut count = Self::with_prisoners_lifted(board, rules, marks);
        let seki = (count.seki.black | count.seki.white) & count.lifted.occupied();
        for player in Player::BOTH {
            let territory = count.territory[player];
            let captures = count.captures[player];
            if rules.scoring() == Scoring::Territory && !marks.as_it_stands {
                let needed = must_fill::points(
                    &count.lifted,
                    count.regions.dame,
                    [marks.dead, seki],
                    player,
                    territory,
                );
                // A record has no way to mark a dead stone but as territory.
                count.must_fill |= ((needed & board.empty()) | captures) - marks.territory;
            }
            count.territory[player] = (territory | captures) - count.must_fill - marks.neutral;
            let theirs = board.stones(player.opponent());
            count.prisoners |= theirs & if marks.is_exact { marks.dead } else { count.territory[player] };
        }
        count
    }

    /// Whether `point` is where dead stones are taken off, or in the territory that this closes.
    pub(super) fn is_closed_by_capture(&self, point: Point) -> bool {
        let captures = self.captures.black | self.captures.white;
        captures.flood(captures | self.regions.own.black | self.regions.own.white).contains(point)
    }

    /// Under territory scoring a marked stone is lifted only if it then lies in the opponent's
    /// territory. This is the filter that keeps a × off a stone that is no prisoner.
    fn with_prisoners_lifted(board: &Board, rules: Rules, marks: &Marks) -> Self {
        let mut dead = marks.dead;
        loop {
            let count = Self::with_all_lifted(board, rules, &Marks { dead, ..*marks });
            let inside = |player: Player| dead & board.stones(player) & count.territory[player.opponent()];
            let prisoners =
                Player::BOTH.into_iter().map(|player| inside(player).flood(board.stones(player))).collect();
            if marks.is_exact || rules.scoring() != Scoring::Territory || dead == prisoners {
                return count;
            }
            dead = prisoners;
        }
    }

    fn with_all_lifted(board: &Board, rules: Rules, marks: &Marks) -> Self {
        let mut lifted = board.without(marks.dead);
        let to_capture =
            if marks.as_it_stands { PointSet::EMPTY } else { marks.dead & Regions::of(&lifted).dame };
        let captures: ByPlayer<PointSet> = ByPlayer::from_fn(|player| {
            let victim = player.opponent();
            let rest = board.without(marks.dead - to_capture);
            let chains = (to_capture & board.stones(victim)).components();
            chains.filter_map(|chain| atari::capture_point(&rest, victim, chain)).collect()
        });
        let captures = ByPlayer::from_fn(|player| captures[player] - captures[player.opponent()]);
        for player in Player::BOTH {
            lifted.set(captures[player], Some(player));
        }
        let regions = Regions::of(&lifted);
        let seki = seki(&lifted, &regions, rules);
        let territory = ByPlayer::from_fn(|player| match rules.scoring() {
            Scoring::Territory => regions.own[player] - (seki[player] - marks.territory),
            Scoring::Area => regions.own[player],
            Scoring::Stones => PointSet::EMPTY,
        });
        Self {
            lifted,
            regions,
            seki,
            territory,
            prisoners: PointSet::EMPTY,
            must_fill: PointSet::EMPTY,
            captures,
        }
    }
}
