use std::fmt;
use std::str::FromStr;

use super::Board;

/// GTP's column letters, which skip I.
const COLUMNS: &[u8; 19] = b"ABCDEFGHJKLMNOPQRST";

/// One more than the widest board, so that a shifted row never spills into the next.
pub(super) const STRIDE: u16 = 20;

/// An intersection. Columns count from the left and rows from the bottom, so A1 is (0, 0) on any board.
///
/// ```
/// use agehama_core::board::Point;
///
/// let point: Point = "j3".parse()?;
/// assert_eq!((point.column(), point.row()), (8, 2));
/// assert_eq!(point.to_string(), "J3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(super) u16);

impl Point {
    /// The point at a column and row, or `None` if it lies outside the largest board.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Board::MAX_SIZE && row < Board::MAX_SIZE { Some(Self::at(column, row)) } else { None }
    }

    /// For coordinates that are known to be on a board.
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        debug_assert!(column < Board::MAX_SIZE && row < Board::MAX_SIZE);
        Self(row as u16 * STRIDE + column as u16)
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        (self.0 % STRIDE) as u8
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        (self.0 / STRIDE) as u8
    }

    /// How many steps along the lines lead to another point.
    pub const fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()) + self.row().abs_diff(other.row())
    }

    /// How many lines away another point is: the greater of the distances across and up.
    #[cfg(feature = "neural")]
    pub(crate) fn lines_from(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }

    /// The letter that labels this point's column.
    pub const fn column_letter(self) -> char {
        COLUMNS[self.column() as usize] as char
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a vertex: expected a letter from A to T other than I, then a number from 1 to 19")]
pub struct VertexError(String);

impl FromStr for Point {
    type Err = VertexError;

    fn from_str(text: &str) -> Result<Self, VertexError> {
        let parse = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let letter = letter.as_bytes()[0].to_ascii_uppercase();
            let column = COLUMNS.iter().position(|&known| known == letter)?;
            let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            Self::new(column as u8, number.checked_sub(1)?)
        };
        parse().ok_or_else(|| VertexError(text.chars().take(20).collect()))
    }
}
