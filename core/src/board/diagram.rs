//! Boards as text: rows top first, `X` black, `O` white, `.` empty.

use std::fmt;
use std::str::FromStr;

use super::{Board, Player, SizeError};

/// Text that is not a diagram of a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagramError {
    /// Too few or too many rows.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The row with this number, from 1 at the top, is longer or shorter than the diagram is high.
    #[error("row {0} of the diagram is not as long as the diagram is high")]
    RowLength(usize),
    /// A character that is no stone and no empty point.
    #[error("{0:?} in a diagram: expected X, O or .")]
    Character(char),
}

/// Reads rows that are separated by white space or `/`.
impl FromStr for Board {
    type Err = DiagramError;

    fn from_str(text: &str) -> Result<Self, DiagramError> {
        let rows = || text.split(|c: char| c == '/' || c.is_whitespace()).filter(|row| !row.is_empty());
        let mut board = Self::new(rows().count())?;
        for (index, (row, points)) in rows().zip(board.rows()).enumerate() {
            if row.chars().count() != board.size() {
                return Err(DiagramError::RowLength(index + 1));
            }
            for (mark, point) in row.chars().zip(points) {
                match mark {
                    'X' => board.set(point, Some(Player::Black)),
                    'O' => board.set(point, Some(Player::White)),
                    '.' => {}
                    other => return Err(DiagramError::Character(other)),
                }
            }
        }
        Ok(board)
    }
}

/// Writes a line for each row.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            let marks = row.map(|point| match self.get(point) {
                Some(Player::Black) => 'X',
                Some(Player::White) => 'O',
                None => '.',
            });
            writeln!(f, "{}", marks.collect::<String>())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
