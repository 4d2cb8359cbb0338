//! What has been played, kept small: a record may have millions of moves.

use std::collections::HashMap;

use super::Move;
use crate::board::{Board, Player, Point, PointSet};

/// A board's fingerprint, and who was to move on it.
pub(super) type Situation = (u64, Player);

/// A move, and what it takes to undo it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub(super) player: Player,
    pub(super) played: Move,
    /// Whose turn it was, which need not be who moved.
    pub(super) was_to_move: Player,
    /// Where the opponent may not retake at once.
    pub(super) ko: Option<Point>,
    /// How many stones came off.
    removed: u16,
    /// How many stones have been placed since the last pass, this one included.
    since_pass: u32,
    /// After how many turns the resulting situation last stood, if it has before.
    stood_after: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct History {
    turns: Vec<Turn>,
    /// The stones that came off, turn after turn.
    removed: Vec<Point>,
    /// After how many turns each situation last stood.
    situations: HashMap<Situation, u32>,
}

impl History {
    pub(super) fn new(start: Situation) -> Self {
        Self { turns: Vec::new(), removed: Vec::new(), situations: HashMap::from([(start, 0)]) }
    }

    pub(super) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub(super) fn has_seen(&self, situation: Situation) -> bool {
        self.situations.contains_key(&situation)
    }

    pub(super) fn ever_removed(&self) -> PointSet {
        self.removed.iter().copied().collect()
    }

    /// Whether the last move closed a cycle that is longer than a ko and has no pass in it.
    pub(super) fn closed_long_cycle(&self) -> bool {
        self.turns.last().is_some_and(|turn| {
            turn.stood_after
                .is_some_and(|then| (3..=turn.since_pass).contains(&(self.turns.len() as u32 - then)))
        })
    }

    /// After how many turns the situation after `turns` had stood before, the latest first.
    #[cfg(feature = "neural")]
    pub(super) fn same_situation_before(&self, turns: usize) -> impl Iterator<Item = usize> {
        let before = |&turns: &usize| Some(self.turns[..turns].last()?.stood_after? as usize);
        std::iter::successors(before(&turns), before)
    }

    /// Records a move that took `removed` off and left `after`.
    pub(super) fn push(
        &mut self,
        (player, played): (Player, Move),
        was_to_move: Player,
        removed: PointSet,
        after: &Board,
    ) {
        let ko = played.point().and_then(|point| after.ko_left_by(player, point, removed));
        let since_pass =
            played.point().map_or(0, |_| self.turns.last().map_or(0, |turn| turn.since_pass) + 1);
        let count = self.turns.len() as u32 + 1;
        let stood_after = self.situations.insert((after.fingerprint(), player.opponent()), count);
        self.removed.extend(removed);
        let removed = removed.len() as u16;
        self.turns.push(Turn { player, played, was_to_move, ko, removed, since_pass, stood_after });
    }

    /// Forgets the last move, which left `after`.
    pub(super) fn pop(&mut self, after: &Board) {
        let Some(turn) = self.turns.pop() else { return };
        let situation = (after.fingerprint(), turn.player.opponent());
        match turn.stood_after {
            Some(count) => self.situations.insert(situation, count),
            None => self.situations.remove(&situation),
        };
        self.removed.truncate(self.removed.len() - usize::from(turn.removed));
    }

    /// Each turn from the last to the first, with the stones that it took off.
    pub(super) fn backwards(&self) -> impl Iterator<Item = (Turn, PointSet)> {
        let mut removed = self.removed.iter().rev().copied();
        self.turns.iter().rev().map(move |&turn| (turn, removed.by_ref().take(turn.removed.into()).collect()))
    }
}

/// Whose stones a move took off: the opponent's, unless it was suicide.
pub(super) fn victim(player: Player, played: Move, removed: PointSet) -> Player {
    if played.point().is_some_and(|point| removed.contains(point)) { player } else { player.opponent() }
}

impl Turn {
    /// Turns the board after this move into the one before it.
    pub(super) fn take_back(&self, removed: PointSet, board: &mut Board) {
        board.set(removed, Some(victim(self.player, self.played, removed)));
        if let Some(point) = self.played.point() {
            board.set(point, None);
        }
    }
}
