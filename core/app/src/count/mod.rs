//! Counting: the marks, trying them out, the result, and entering a real board.

mod editing;
mod ending;
mod judging;
mod marking;
mod sum;
mod trial;
mod verdict;
mod view;

pub(crate) use editing::Editing;
pub(crate) use ending::Ending;
pub(crate) use marking::Marking;
pub(crate) use trial::Trial;
