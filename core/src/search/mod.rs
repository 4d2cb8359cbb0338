//! Looks ahead with a network: PUCT search that plays for the win first and for points second.

mod analysis;
mod cache;
mod driver;
mod finish;
mod focus;
mod leaf;
mod options;
mod shared;
mod tree;
mod value;
mod verify;

pub use analysis::{Analysis, Candidate};
pub use driver::Search;
pub(crate) use focus::Focus;
pub use options::{Limits, SearchOptions};
