//! Points and moves as text: `D4` as GTP has them, and `dp` as SGF and most servers do.

use std::fmt;

use agehama_core::game;

use crate::board::empty_board;
use crate::{AgehamaError, Move, Vertex};

/// Reads `D4` or `dp` as a point of a board with `size` lines.
#[uniffi::export]
pub fn parse_vertex(text: &str, size: i32) -> Result<Vertex, AgehamaError> {
    match parse_move(text, size)? {
        Move::Play { vertex } => Ok(vertex),
        other => Err(AgehamaError::invalid(format!("a {other} is no point"))),
    }
}

/// Reads `D4`, `dp`, `resign`, or a pass: `pass`, `tt`, `..` or empty text.
#[uniffi::export]
pub fn parse_move(text: &str, size: i32) -> Result<Move, AgehamaError> {
    let (text, board) = (text.trim(), empty_board(size)?);
    if text.eq_ignore_ascii_case("resign") {
        return Ok(Move::Resign);
    }
    let text = if text == ".." { "" } else { text };
    let is_on_board = |played: &game::Move| played.point().is_none_or(|point| board.points().contains(point));
    let played = text.parse().ok().filter(is_on_board).or_else(|| game::Move::from_sgf(text, &board));
    played.map(Move::from).ok_or_else(|| {
        let text: String = text.chars().take(20).collect();
        AgehamaError::invalid(format!(
            "{text:?} is no move on a {size}×{size} board: expected one such as D4 or dp"
        ))
    })
}

#[uniffi::export]
impl Vertex {
    /// Its two letters in SGF on a board with `size` lines: D4 is `dp` on 19×19.
    pub fn to_sgf(&self, size: i32) -> Result<String, AgehamaError> {
        let board = empty_board(size)?;
        Ok(game::Move::from(self.on(&board)?).to_sgf(&board).unwrap_or_default())
    }
}

impl fmt::Display for Vertex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { column, row } = *self;
        match self.point() {
            Some(point) => point.fmt(f),
            None => write!(f, "({column}, {row})"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play { vertex } => vertex.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Resign => f.write_str("resign"),
        }
    }
}
