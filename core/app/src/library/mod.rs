//! Saved games: the list, searching it, and importing.

mod backup;
mod games;
mod import;
mod search;

pub(crate) use games::Games;
pub(crate) use import::Import;
