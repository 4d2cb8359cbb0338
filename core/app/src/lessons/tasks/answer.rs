//! White's choice of move in a fight.

use std::cmp::Reverse;

use agehama_core::Cancel;
use agehama_core::board::{Player, PointSet};
use agehama_core::game::Move;
use agehama_core::reading::{Fate, Fight, Position, Reader};

use super::Goal;

/// Far more than a lesson's fight takes, wherever the learner plays.
const POSITIONS: usize = 200_000;

/// Reads one fight for both sides.
pub(super) struct Answers {
    goal: Goal,
    reader: Reader,
}

impl Answers {
    pub(super) fn new(goal: Goal, fight: Fight) -> Self {
        Self { goal, reader: Reader::new(fight, POSITIONS, &Cancel::new()) }
    }

    fn aim(&self, player: Player) -> Fate {
        if player == self.reader.fight().defender() { Fate::Seki } else { Fate::Dies }
    }

    /// The learner has the benefit of the doubt.
    pub(super) fn wins(&mut self, player: Player, position: Position) -> bool {
        self.reader.gets(position, player, self.aim(player)).unwrap_or(player == Player::Black)
    }

    /// Whether Black, to move, has nothing more to do. A capture is played out to the end.
    pub(super) fn is_settled(&mut self, position: Position) -> bool {
        self.reader.fight().is_over(&position.board)
            || self.goal != Goal::Capture && self.wins(Player::Black, position.passed())
    }

    pub(super) fn winning_move(&mut self, position: Position) -> Option<Move> {
        let player = position.to_move;
        let point = self.reader.quickest(position, self.aim(player)).ok().flatten();
        point.map(Move::Play).or_else(|| self.wins(player, position.passed()).then_some(Move::Pass))
    }

    /// The move with which a lost defender holds out longest, or a pass if there is no other.
    pub(super) fn longest_defence(&mut self, position: Position) -> Move {
        let fight = *self.reader.fight();
        let tries = self.reader.moves(position).collect::<Vec<_>>().into_iter();
        let mut hardness =
            |next: Position| (self.reader.length(next, Fate::Dies).ok(), fight.liberties(&next).len());
        tries.min_by_key(|&(_, next)| Reverse(hardness(next))).map_or(Move::Pass, |(at, _)| at.into())
    }

    /// White's best try after a right move: one that Black has to answer. With `anyway`, failing that,
    /// one that shows why Black need not.
    pub(super) fn resistance(&mut self, position: Position, anyway: bool) -> Option<Move> {
        if self.goal == Goal::Capture {
            return Some(self.longest_defence(position));
        }
        let fight = *self.reader.fight();
        let contact =
            position.liberties(position.board.stones(Player::Black) & fight.area().unwrap_or_default());
        let mut points: PointSet = self.reader.moves(position).map(|(at, _)| at).collect();
        if self.goal == Goal::Escape && anyway && points.is_empty() {
            // The stones are out of the reader's reach, but one more push shows that they have got away.
            points = fight.liberties(&position);
        }
        let mut tries: Vec<_> =
            points.iter().filter_map(|at| Some((at, position.after(at.into())?))).collect();
        let is_sacrifice = |&(at, next): &(_, Position)| next.in_atari(Player::White).contains(at);
        if matches!(self.goal, Goal::Escape | Goal::Seki) {
            tries.retain(|choice| !is_sacrifice(choice));
        }
        tries.retain(|&(_, next)| self.wins(Player::Black, next));
        // All of these lose, so take what a person would try: a capture, the tightest chase, then contact.
        tries.sort_by_cached_key(|choice @ &(at, next)| {
            let answer = if self.goal == Goal::Escape { self.winning_move(next) } else { None };
            let room =
                answer.and_then(|answer| next.after(answer)).map(|after| fight.liberties(&after).len());
            let chains = next.board.stones(Player::White).components().count();
            (
                next.board.stones(Player::Black).len(),
                room,
                !contact.contains(at),
                is_sacrifice(choice),
                chains,
            )
        });
        let threat = tries.iter().find(|&&(_, next)| !self.is_settled(next));
        threat.or(tries.first().filter(|_| anyway)).map(|&(at, _)| at.into()).or(anyway.then_some(Move::Pass))
    }
}
