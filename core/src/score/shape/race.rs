//! Capturing races between groups that lack two eyes.

use super::eyes::{ONE_EYE, is_killing_shape};
use super::group::Group;
use crate::board::{Board, Point, PointSet};
use crate::game::Rules;

pub(super) struct Racer<'a> {
    pub(super) group: &'a Group,
    /// How many moves in a row capture it, if any number does.
    moves: Option<usize>,
    /// Whether it is a lone stone that is taken only to retake its captor.
    snaps_back: bool,
}

impl<'a> Racer<'a> {
    pub(super) fn new(board: &Board, dead: PointSet, group: &'a Group, rules: Rules) -> Self {
        // The attacker's stones inside the group are back in the fight, but cost it no liberties.
        let inside = dead & group.eye_space;
        let board = board.without(dead - inside);
        let moves = moves_to_capture(board, group, rules).map(|moves| moves + inside.len());
        Self { group, moves, snaps_back: snaps_back(board, group) }
    }

    pub(super) fn can_be_captured(&self) -> bool {
        self.moves.is_some()
    }

    /// Whether this group captures the other even when moving second.
    pub(super) fn beats(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.group, other.group);
        if ours.eyes >= ONE_EYE && theirs.eyes >= ONE_EYE {
            // Against an eye, the attacker must fill the shared liberties too.
            return other.can_be_captured()
                && (ours.liberties - theirs.liberties).len() > theirs.liberties.len();
        }
        match (self.moves, other.moves) {
            (_, None) => false,
            (None, _) => true,
            (Some(ours), Some(theirs)) => ours > theirs || (ours == theirs && self.snaps_back),
        }
    }
}

/// Fills the group's liberties, unopposed, with moves that do not throw away the attacker's stones.
fn moves_to_capture(mut board: Board, group: &Group, rules: Rules) -> Option<usize> {
    let attacker = group.player.opponent();
    let mut moves = 0;
    loop {
        let left = group.stones & board.stones(group.player);
        if left.is_empty() {
            return Some(moves);
        }
        let attempt = |point: Point, sacrifice: bool| {
            let mut after = board;
            let removed = after.place(attacker, point);
            let sound = if removed.is_empty() {
                let has_room = PointSet::from(point).adjacent(after.empty()).len() >= 2;
                has_room
                    || after.liberties(point).len() >= 2
                    || (sacrifice && is_nakade(&after, point, group, rules))
            } else {
                !removed.contains(point)
            };
            sound.then_some(after)
        };
        let liberties = left.adjacent(board.empty());
        let first = |sacrifice| liberties.iter().find_map(|point| attempt(point, sacrifice));
        board = first(false).or_else(|| first(true))?;
        moves += 1;
    }
}

/// Whether the chain at `point` lies inside the group, and leaves it one eye when captured.
fn is_nakade(board: &Board, point: Point, group: &Group, rules: Rules) -> bool {
    let chain = board.chain(point);
    is_killing_shape(board, chain, rules) && !chain.touches(board.stones(group.player) - group.stones)
}

fn snaps_back(mut board: Board, group: &Group) -> bool {
    let Some(point) =
        group.liberties.first().filter(|_| group.stones.len() == 1 && group.liberties.len() == 1)
    else {
        return false;
    };
    board.place(group.player.opponent(), point);
    let captor = board.chain(point);
    captor.len() > 1
        && board.liberties(point).len() == 1
        && group.stones.adjacent(board.points()).is_subset(captor)
}
