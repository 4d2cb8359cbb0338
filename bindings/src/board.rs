use std::time::Duration;

use agehama_core::board::{self, Point, PointSet};

use crate::AgehamaError;

/// One of the two sides, and the colour of its stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum Player {
    /// Moves first in an even game, and takes the handicap stones.
    Black,
    /// Receives komi.
    White,
}

/// A point of the board. A1 is (0, 0) on any board, and it prints as `A1`.
// Not `Point`, which Apple's MacTypes.h has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Record)]
#[uniffi::export(Display)]
pub struct Vertex {
    /// From 0 at the left.
    pub column: i32,
    /// From 0 at the bottom.
    pub row: i32,
}

/// The stones on a square board.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Board {
    /// The number of lines each way.
    pub size: i32,
    /// Black's stones.
    pub black: Vec<Vertex>,
    /// White's stones.
    pub white: Vec<Vertex>,
}

impl From<board::Player> for Player {
    fn from(player: board::Player) -> Self {
        match player {
            board::Player::Black => Self::Black,
            board::Player::White => Self::White,
        }
    }
}

impl From<Player> for board::Player {
    fn from(player: Player) -> Self {
        match player {
            Player::Black => Self::Black,
            Player::White => Self::White,
        }
    }
}

impl From<Point> for Vertex {
    fn from(point: Point) -> Self {
        Self { column: point.column().into(), row: point.row().into() }
    }
}

impl Vertex {
    /// None if it lies off every board.
    pub(crate) fn point(self) -> Option<Point> {
        Point::new(self.column.try_into().ok()?, self.row.try_into().ok()?)
    }

    pub(crate) fn on(self, board: &board::Board) -> Result<Point, AgehamaError> {
        let (Self { column, row }, size) = (self, board.size());
        self.point()
            .filter(|&point| board.points().contains(point))
            .ok_or_else(|| AgehamaError::invalid(format!("({column}, {row}) is off the {size}×{size} board")))
    }
}

impl From<&board::Board> for Board {
    fn from(board: &board::Board) -> Self {
        let [black, white] = board::Player::BOTH.map(|player| vertices(board.stones(player)));
        Self { size: signed(board.size()), black, white }
    }
}

pub(crate) fn vertices(points: PointSet) -> Vec<Vertex> {
    points.iter().map(Vertex::from).collect()
}

pub(crate) fn points(vertices: &[Vertex], board: &board::Board) -> Result<PointSet, AgehamaError> {
    vertices.iter().map(|vertex| vertex.on(board)).collect()
}

pub(crate) fn empty_board(size: i32) -> Result<board::Board, AgehamaError> {
    board::Board::new(unsigned("a board's size", size)?).map_err(AgehamaError::invalid)
}

pub(crate) fn signed(count: impl TryInto<i32>) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}

pub(crate) fn unsigned<T: TryFrom<i32>>(what: &str, count: i32) -> Result<T, AgehamaError> {
    count.try_into().map_err(|_| AgehamaError::invalid(format!("{what} cannot be {count}")))
}

pub(crate) fn duration(what: &str, seconds: f64) -> Result<Duration, AgehamaError> {
    Duration::try_from_secs_f64(seconds)
        .map_err(|_| AgehamaError::invalid(format!("{what} cannot be {seconds} seconds")))
}
