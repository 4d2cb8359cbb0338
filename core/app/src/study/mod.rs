//! One saved game: its tree, to walk and to change, its review, and its mistakes to try again.

mod candidates;
mod live;
mod replay;
mod replay_view;
mod retry;
mod retry_view;
mod review;
mod review_view;
mod reviewing;
mod tool;
mod tree;
mod walk;

pub(crate) use replay::Replay;
pub(crate) use retry::Retry;
pub(crate) use review::Reviewed;
