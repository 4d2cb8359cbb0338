//! The moves that are reviewed.

use super::Review;
use crate::board::{Player, mix};
use crate::game::{Game, Move};
use crate::sgf::{Cursor, Error, Record};

/// A record's main line, up to its first fault.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Line {
    pub(super) size: usize,
    pub(super) moves: Vec<(Player, Move)>,
    /// The numbers of the moves that are not judged, in order: those of a handicap, those beside or after which stones
    /// are set up, and all on a tiny board.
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
        // The first position of the game before the last move, and how many moves that game had.
        let mut before = None;
        let may_have_handicap =
            cursor.seek(0).is_ok() && cursor.game().board().stones(Player::White).is_empty();
        loop {
            let number = line.moves.len();
            let is_whole = cursor.seek(number).is_ok();
            let game = cursor.game();
            line.key = key(line.key, game);
            let start = game.setup().board;
            let follows = |(earlier, moves)| earlier == start && moves + 1 == game.move_count();
            if before.is_some_and(|before| !follows(before) || line.size < Review::LEAST_SIZE) {
                line.breaks.push(number);
            }
            before = Some((start, game.move_count()));
            let goes_on = is_whole && number < most_moves && cursor.forward().unwrap_or(false);
            match cursor.record().move_at(cursor.node()).filter(|_| goes_on) {
                Some(turn) => line.moves.push(turn),
                None => break,
            }
        }
        if may_have_handicap {
            line.breaks.extend(1..=handicap_length(&line.moves));
        }
        line.breaks.sort_unstable();
        line.breaks.dedup();
        Ok((line, cursor))
    }

    /// The move with this number, from 1, if it is judged.
    pub(super) fn turn(&self, number: usize) -> Option<(Player, Move)> {
        self.moves
            .get(number.checked_sub(1)?)
            .copied()
            .filter(|_| self.breaks.binary_search(&number).is_err())
    }
}

/// How many moves place a handicap: Black's stones before White's first, and any passes of White's between them.
fn handicap_length(moves: &[(Player, Move)]) -> usize {
    let is_black_stone = |&(player, played): &(Player, Move)| player == Player::Black && played != Move::Pass;
    let length =
        moves.iter().take_while(|&turn| is_black_stone(turn) || *turn == (Player::White, Move::Pass));
    let opening = &moves[..length.count()];
    let stones = opening.iter().filter(|turn| is_black_stone(turn)).count();
    opening.iter().rposition(is_black_stone).filter(|_| stones >= 2).map_or(0, |last| last + 1)
}

fn key(before: u32, game: &Game) -> u32 {
    let terms = [game.komi().half_points() as u64, game.rules().set() as u64, before.into()];
    terms.into_iter().fold(game.board().fingerprint(), mix) as u32
}
