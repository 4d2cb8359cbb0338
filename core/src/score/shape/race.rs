//! Capturing races between groups that lack two eyes.

use std::cmp::Ordering;

use super::eyes::{ONE_EYE, is_killing_shape, worth};
use super::group::Group;
use crate::board::{Board, Point, PointSet};
use crate::game::Rules;
use crate::reading::Position;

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
        let capture = |stones| moves_to_capture(board, group, stones, rules);
        // Stray stones have liberties of their own, which do not help the rest.
        let longest = |_| group.stones.components().filter_map(capture).max();
        let moves = capture(group.stones).and_then(longest).map(|moves| moves + inside.len());
        Self { group, moves, snaps_back: snaps_back(board, group) }
    }

    pub(super) fn can_be_captured(&self) -> bool {
        self.moves.is_some()
    }

    /// Whether this group captures the other even when moving second.
    pub(super) fn beats(&self, other: &Self) -> bool {
        let ours = self.group;
        let theirs = other.group;
        if !other.can_be_captured() {
            return false;
        }
        // Who has room to make eyes in need not race, unless that room is inside the other.
        let (roomier, tighter) = if ours.room > theirs.room { (ours, theirs) } else { (theirs, ours) };
        if roomier.room - tighter.room >= 3 && self.can_be_captured() && !roomier.lies_inside(tighter) {
            return ours.room > theirs.room;
        }
        if ours.eyes >= ONE_EYE && theirs.eyes >= ONE_EYE {
            // Against an eye, the attacker must fill the shared liberties too.
            return (ours.liberties - theirs.liberties).len() > theirs.liberties.len();
        }
        match self.moves.zip(other.moves).map(|(ours, theirs)| ours.cmp(&theirs)) {
            Some(Ordering::Less) => false,
            Some(Ordering::Equal) => self.snaps_back || (theirs.lies_inside(ours) && !other.snaps_back),
            Some(Ordering::Greater) | None => true,
        }
    }
}

/// Fills the group's liberties, unopposed, with moves that do not throw away the attacker's stones.
fn moves_to_capture(mut board: Board, group: &Group, stones: PointSet, rules: Rules) -> Option<usize> {
    let attacker = group.player.opponent();
    let mut moves = 0;
    loop {
        let left = stones & board.stones(group.player);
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
                    || (sacrifice && is_nakade(after, point, group, rules))
            } else {
                !removed.contains(point)
            };
            sound.then_some(after)
        };
        let liberties = left.adjacent(board.empty());
        let first = |sacrifice| liberties.iter().find_map(|point| attempt(point, sacrifice));
        // Where a fill would be self-atari, the attacker may connect behind it first.
        let approach = |point: Point| {
            let mut after = board;
            after.place(attacker, point);
            attempt(after.liberties(point).first()?, false)
        };
        board = first(false).or_else(|| first(true)).or_else(|| liberties.iter().find_map(approach))?;
        moves += 1;
    }
}

/// Whether the chain at `point`, which is in atari, lies inside the group and leaves it one eye when taken.
fn is_nakade(mut board: Board, point: Point, group: &Group, rules: Rules) -> bool {
    let chain = board.chain(point);
    let last_liberty = board.liberties(point);
    if !is_killing_shape(&board, chain, rules) || chain.touches(board.stones(group.player) - group.stones) {
        return false;
    }
    board.set(chain, None);
    board.set(last_liberty, Some(group.player));
    let other_space = (group.eye_space & board.empty()) - chain.flood(board.empty());
    let hostile = board.stones(group.player.opponent());
    last_liberty.touches(group.stones) && worth(&board, group.player, other_space, hostile, rules) == 0
}

/// Whether the group is one stone, for which all its captors would be taken back.
fn snaps_back(board: Board, group: &Group) -> bool {
    let position = Position::new(board, group.player.opponent());
    let mut captors = position.chains(position.to_move, group.stones.adjacent(board.occupied()));
    group.stones.len() == 1
        && group.liberties.len() == 1
        && captors.all(|captor| captor.touches(group.liberties))
        && group.liberties.iter().all(|point| position.is_snapback(point))
}
