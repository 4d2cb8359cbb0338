use std::fmt;

use super::Collection;
use crate::game::{IllegalMove, SetupError};

/// Why a file or a record is refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    file: Option<Box<str>>,
    place: Option<Place>,
    move_number: Option<usize>,
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// More than [`Collection::MAX_BYTES`].
    #[error("the file is larger than {} MiB", Collection::MAX_BYTES >> 20)]
    TooLarge,
    /// More than [`Collection::MAX_RECORDS`].
    #[error("the file holds more than {} records", Collection::MAX_RECORDS)]
    TooManyRecords,
    /// More nodes and values than [`Collection::read_within`] was asked to allow.
    #[error("the file holds too many nodes and values")]
    TooManyNodes,
    /// A zip of more than [`Collection::MAX_FILES`].
    #[error("the zip holds more than {} files", Collection::MAX_FILES)]
    TooManyFiles,
    /// A zip that unpacks to more than so many bytes.
    #[error("the zip unpacks to more than {} MiB", .0 >> 20)]
    UnpacksTooLarge(usize),
    /// A zip that is damaged, has a password, or is packed by an unusual method.
    #[error("the zip cannot be unpacked: {0}")]
    Archive(String),
    /// Nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// Text in which no record starts anywhere.
    #[error("this is not SGF, GIB, NGF or UGF: it seems to be other text")]
    NotSgf,
    /// UTF-16 is read only after a byte-order mark.
    #[error("this seems to be UTF-16 with no byte-order mark: save it as UTF-8")]
    UnmarkedUtf16,
    /// The file is of another kind, with this name, such as `PDF`.
    #[error("this is not a game record: it seems to be {0} data")]
    OtherFormat(String),
    /// The file ends before a `]`.
    #[error("the file ends inside a value")]
    UnclosedValue,
    /// The file ends before a `)`.
    #[error("the file ends before the record's closing parenthesis")]
    UnclosedRecord,
    /// A character that cannot stand here.
    #[error("unexpected {0:?}: expected a property such as B[dd], \";\" or a parenthesis")]
    Unexpected(char),
    /// The value of `GM`, which names another game.
    #[error("this is not a game of Go: GM is {0:?}, not 1")]
    NotGo(String),
    /// The value of `SZ`.
    #[error("the board size {0:?} is not supported: it must be square, from 2 to 19")]
    Size(String),
    /// A value that should name a point of the board.
    #[error("{0:?} is not a point of this board")]
    Point(String),
    /// A move that cannot be made at all.
    #[error(transparent)]
    Move(IllegalMove),
    /// Stones that cannot stand as they are set up.
    #[error(transparent)]
    Setup(SetupError),
}

impl Error {
    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The name of the file inside a zip.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|place| place.line)
    }

    /// The character in that line, from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|place| place.column)
    }

    /// The move of the main line, from 1.
    pub fn move_number(&self) -> Option<usize> {
        self.move_number
    }

    pub(super) fn in_file(self, name: Option<&str>) -> Self {
        Self { file: name.map(Into::into), ..self }
    }

    pub(super) fn in_move(self, number: usize) -> Self {
        Self { move_number: Some(number), ..self }
    }
}

impl ErrorKind {
    pub(super) fn at(self, place: impl Into<Option<Place>>) -> Error {
        Error { place: place.into(), ..self.into() }
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { kind, file: None, place: None, move_number: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = &self.file {
            write!(f, "{name:?}: ")?;
        }
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        if let Some(number) = self.move_number {
            write!(f, "move {number}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl std::error::Error for Error {}

/// A place in a file, as an editor shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: usize,
    column: usize,
}

impl Place {
    pub(super) const START: Self = Self { line: 1, column: 1 };

    /// Where `text` ends if it starts here.
    pub(super) fn after(mut self, text: &str) -> Self {
        let mut previous = ' ';
        for character in text.chars() {
            match (previous, character) {
                ('\r', '\n') => {}
                (_, '\r' | '\n') => self = Self { line: self.line + 1, column: 1 },
                _ => self.column += 1,
            }
            previous = character;
        }
        self
    }
}
