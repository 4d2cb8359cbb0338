use std::fmt;
use std::str::FromStr;

use crate::board::{Point, VertexError};

/// What a player does with a turn. It prints and parses as in GTP: `D4` or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Places a stone.
    Play(Point),
    /// Leaves the board as it is.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Play(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Play(point)
    }
}

impl FromStr for Move {
    type Err = VertexError;

    fn from_str(text: &str) -> Result<Self, VertexError> {
        if text.eq_ignore_ascii_case("pass") { Ok(Self::Pass) } else { text.parse().map(Self::Play) }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// The rule that forbids a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board is too small to have this point.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// A stone is there already.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// The stone would have no liberty, and captures nothing.
    #[error("{0} is suicide: the stone would have no liberty")]
    Suicide(Point),
    /// It would retake a ko at once.
    #[error("{0} retakes the ko at once")]
    Ko(Point),
    /// It would bring back an earlier board.
    #[error("{0} repeats an earlier board (positional superko)")]
    PositionalSuperko(Point),
    /// It would bring back an earlier board with the same player to move.
    #[error("{0} repeats an earlier board with the same player to move (situational superko)")]
    SituationalSuperko(Point),
    /// A player has resigned.
    #[error("the game has ended by resignation")]
    Resigned,
}
