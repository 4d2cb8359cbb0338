//! Groups: chains that stand or fall together, and their eyes.

use super::eyes::{self, TWO_EYES};
use crate::board::{Board, Player, PointSet};
use crate::game::Rules;
use crate::score::regions::Regions;

pub(super) struct Group {
    pub(super) player: Player,
    pub(super) stones: PointSet,
    /// The regions that it alone touches, with the dead stones lifted.
    pub(super) eye_space: PointSet,
    /// The regions that it shares with the opponent.
    pub(super) dame: PointSet,
    pub(super) liberties: PointSet,
    /// In halves.
    pub(super) eyes: usize,
}

impl Group {
    /// The groups of both sides that lack two eyes once `dead` is lifted.
    pub(super) fn without_two_eyes(board: &Board, dead: PointSet, rules: Rules) -> Vec<Self> {
        let lifted = board.without(dead);
        let regions = Regions::of(&lifted);
        let mut groups = Vec::new();
        for player in Player::BOTH {
            let (own, theirs) = (lifted.stones(player), lifted.stones(player.opponent()));
            // Chains are one group if they share eye space, or their liberties meet.
            let body = own | regions.own[player] | own.adjacent(regions.dame);
            for area in body.components_at(own) {
                let (stones, eye_space) = (area & own, area & regions.own[player]);
                let sound = eyes::true_points(board, eye_space, theirs);
                let mut eyes = eyes::worth(board, player, eye_space, sound, rules);
                if eyes >= TWO_EYES {
                    continue;
                }
                let dame = (area & regions.dame).flood(regions.dame);
                let open = open_eye_space(stones, dame, theirs);
                eyes += eyes::worth(board, player, open, eyes::true_points(board, open, theirs), rules);
                if eyes < TWO_EYES {
                    let liberties = stones.adjacent(lifted.empty());
                    groups.push(Self { player, stones, eye_space, dame, liberties, eyes });
                }
            }
        }
        groups
    }

    /// Whether the two are enemies that touch, or border the same region.
    pub(super) fn faces(&self, other: &Self) -> bool {
        self.player != other.player && (self.stones.touches(other.stones) || self.dame.intersects(other.dame))
    }
}

/// The space that stones keep behind an open border after the opponent has pushed in.
fn open_eye_space(stones: PointSet, dame: PointSet, theirs: PointSet) -> PointSet {
    let keeps = |region: PointSet| {
        let mut lost = theirs.adjacent(region);
        if stones.adjacent(region).len() < 2 * lost.len() {
            return PointSet::EMPTY;
        }
        // Two steps in, and the stone that blocks.
        for _ in 0..2 {
            lost |= lost.adjacent(region);
        }
        region - lost
    };
    dame.components().map(keeps).collect()
}
