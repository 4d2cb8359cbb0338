//! The player's own collections of problems. Each is an ordinary SGF file.

use agehama_core::problem::BookProblem;
use agehama_core::sgf::Collection;

use super::remarks::refusal;
use crate::store::Files;
use crate::text::{Message, unreadable};

pub(crate) const MOST_PROBLEMS: usize = 10_000;

/// Its file, even if that is damaged.
pub(crate) fn text(files: &Files, number: u64) -> Result<String, Message> {
    let bytes = files.read_collection(number, Collection::MAX_BYTES).map_err(|error| unreadable(&error))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

pub(crate) fn open(files: &Files, number: u64) -> Result<Collection, Message> {
    Collection::read(text(files, number)?.as_bytes()).map_err(|error| refusal(&error))
}

pub(crate) fn problem(collection: &Collection, index: usize) -> Option<BookProblem> {
    BookProblem::new(collection.records().get(index)?.clone()).ok()?
}
