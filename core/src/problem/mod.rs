//! Problems: a solver for the fate of a group, our own proved set, and those of SGF files.
//!
//! A [`Solver`] takes any position, and finds the fight in it. It proves its answer with a [`Reader`] where the
//! [`Fight`] is enclosed. Each [`Problem`] of the set has such a fight, and so has a reply to every move.

mod area;
mod book;
mod chase;
mod enclosure;
mod fight;
mod frame;
mod ground;
mod opinion;
mod proof;
mod proved;
mod rating;
mod reader;
mod set;
mod solver;
mod theme;

pub use book::BookProblem;
pub use fight::{Fate, Fight};
pub use proof::Unread;
pub use proved::{Problem, Reply, Standing};
pub use rating::ProblemRating;
pub use reader::Reader;
pub use set::{ProblemError, problems};
pub use solver::{Effort, Question, Solution, Solver};
pub use theme::Theme;
