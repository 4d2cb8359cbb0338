//! The moves that are reviewed.

use crate::board::{Player, mix};
use crate::game::{Game, Move};
use crate::sgf::{Cursor, Error, Record};

/// A record's main line, up to its first fault.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Line {
    pub(super) size: usize,
    pub(super) moves: Vec<(Player, Move)>,
    /// The numbers of the moves after which stones are set up, so that the next position does not follow from them.
    pub(super) breaks: Vec<usize>,
    /// Stands for the stones, the komi and the rules of every position.
    key: u32,
}

impl Line {
    /// Also returns a cursor in the record.
    pub(super) fn of(record: &Record, most_moves: usize) -> Result<(Self, Cursor), Error> {
        let mut cursor = Cursor::new(record.clone())?;
        let mut line =
            Self { size: cursor.game().board().size(), moves: Vec::new(), breaks: Vec::new(), key: 0 };
        loop {
            let number = line.moves.len();
            let is_whole = cursor.seek(number).is_ok();
            line.key = key(line.key, cursor.game());
            line.breaks.extend((number > 0 && cursor.game().move_count() == 0).then_some(number));
            let goes_on = is_whole && number < most_moves && cursor.forward().unwrap_or(false);
            match cursor.record().move_at(cursor.node()).filter(|_| goes_on) {
                Some(turn) => line.moves.push(turn),
                None => return Ok((line, cursor)),
            }
        }
    }

    /// The move with this number, from 1, if the next position follows from it.
    pub(super) fn turn(&self, number: usize) -> Option<(Player, Move)> {
        self.moves.get(number.checked_sub(1)?).copied().filter(|_| !self.breaks.contains(&number))
    }
}

fn key(before: u32, game: &Game) -> u32 {
    let terms = [game.komi().half_points() as u64, game.rules().set() as u64, before.into()];
    terms.into_iter().fold(game.board().fingerprint(), mix) as u32
}
