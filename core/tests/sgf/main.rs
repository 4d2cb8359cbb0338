//! Reading and writing records.

mod editing;
mod encodings;
mod formats;
mod fuzz;
mod habits;
mod limits;
mod refusals;
mod tree;
mod writing;

use agehama_core::board::Player;
use agehama_core::sgf::{Collection, Replay};

fn read(bytes: impl AsRef<[u8]>) -> Collection {
    let bytes = bytes.as_ref();
    Collection::read(bytes).unwrap_or_else(|error| panic!("{}: {error}", bytes.escape_ascii()))
}

fn replay(text: &str) -> Replay {
    read(text).first().replay().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn stones(replay: &Replay, player: Player) -> String {
    replay.game().board().stones(player).to_string()
}
