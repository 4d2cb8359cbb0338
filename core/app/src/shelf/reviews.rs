//! The review that is kept beside a saved game.

use agehama_core::review::Review;
use agehama_core::sgf::Record;

use crate::store::Files;

/// `None` if there is none that can be read, or if the main line has changed since. It is then made again.
pub(crate) fn stored(files: &Files, number: u64, record: &Record) -> Option<Review> {
    let review: Review = serde_json::from_slice(&files.read_review(number).ok()?).ok()?;
    review.is_of(record).then_some(review)
}

pub(crate) fn store(files: &Files, number: u64, review: Option<&Review>) {
    files.write_review(number, review.and_then(|review| serde_json::to_vec(review).ok()));
}
