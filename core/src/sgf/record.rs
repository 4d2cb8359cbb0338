use std::sync::OnceLock;

use super::error::Place;
use super::storage::{Entry, Storage};
use super::value::{excerpt, number, simple_text, text};
use super::{Error, ErrorKind, NodeId, Warning, result};
use crate::board::{Board, Player};
use crate::game::Outcome;

/// One game with its variations, comments and every other property, known or not. It prints as FF\[4\].
///
/// It is a tree of [nodes](NodeId), which a [`Cursor`](super::Cursor) walks. A copy is cheap, since it shares what
/// was read.
///
/// ```
/// use agehama_core::board::Player;
/// use agehama_core::game::Outcome;
/// use agehama_core::sgf::Collection;
///
/// let file = Collection::read(b"(;PB[Black [3k\\]]RE[W+Resign])")?;
/// assert_eq!(file.first().name(Player::Black).unwrap(), "Black [3k]");
/// assert_eq!(file.first().outcome(), Some(Outcome::WonByResignation(Player::White)));
/// # Ok::<(), agehama_core::sgf::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) storage: Storage,
    /// Where it starts in its file, if that is SGF.
    pub(super) start: Option<Place>,
    /// The file's name, if it lay in a zip.
    pub(super) file: Option<Box<str>>,
    /// What was guessed before the record took this form.
    pub(super) notes: Vec<Warning>,
    /// Finding it may take the whole main line, and every move needs it. A change forgets it.
    pub(super) size: OnceLock<Result<u8, Box<Error>>>,
}

impl Record {
    /// A player's name.
    pub fn name(&self, player: Player) -> Option<String> {
        self.info_text(name_property(player))
    }

    /// A player's rank, in the record's own words.
    pub fn rank(&self, player: Player) -> Option<String> {
        self.info_text(rank_property(player))
    }

    /// The tournament or other occasion.
    pub fn event(&self) -> Option<String> {
        self.info_text("EV")
    }

    /// The note on the whole game, `GC`.
    pub fn note(&self) -> Option<String> {
        let parts: Vec<_> =
            self.named(self.main_line(), "GC").map(|entry| text(self.value_of(entry))).collect();
        Some(parts.join("\n")).filter(|note| !note.is_empty())
    }

    /// The game's own name.
    pub fn title(&self) -> Option<String> {
        self.info_text("GN")
    }

    /// When the game was played, in the record's own words.
    pub fn date(&self) -> Option<String> {
        self.info_text("DT")
    }

    /// The result in the record's own words, unless it is missing or `?`.
    pub fn result(&self) -> Option<String> {
        self.info_text("RE").filter(|text| text != "?" && !text.eq_ignore_ascii_case("unknown"))
    }

    /// What [`result`](Self::result) means, if it is a count, a resignation or a void game.
    pub fn outcome(&self) -> Option<Outcome> {
        result::read(&self.result()?)
    }

    /// A record with no node yet.
    pub(super) fn blank(start: Option<Place>) -> Self {
        Self { storage: Storage::default(), start, file: None, notes: Vec::new(), size: OnceLock::new() }
    }

    pub(super) fn name_of(&self, entry: &Entry) -> &str {
        self.storage.name(&entry.name)
    }

    pub(super) fn value_of(&self, entry: &Entry) -> &str {
        self.storage.text(&entry.value)
    }

    pub(super) fn error_at(&self, entry: &Entry, kind: ErrorKind) -> Error {
        // A value that was added later has no place in the file.
        let before = self.storage.source().get(..entry.value.start as usize);
        let place = self.start.zip(before).map(|(start, before)| start.after(before));
        kind.at(place).in_file(self.file.as_deref())
    }

    pub(super) fn last_node(&self) -> NodeId {
        self.line_from(NodeId::ROOT).last().unwrap_or(NodeId::ROOT)
    }

    /// The values of all its nodes.
    pub(super) fn main_line(&self) -> impl Iterator<Item = &Entry> {
        self.line_from(NodeId::ROOT).flat_map(|node| self.entries_of(node))
    }

    /// The entries with this name.
    pub(super) fn named<'a>(
        &'a self,
        entries: impl IntoIterator<Item = &'a Entry>,
        name: &'a str,
    ) -> impl Iterator<Item = &'a Entry> {
        entries.into_iter().filter(move |entry| self.name_of(entry) == name)
    }

    /// The first value of a property that is not blank. Game information may stand in any node.
    pub(super) fn info<'a>(&'a self, name: &'a str) -> Option<&'a Entry> {
        if !self.storage.may_have(name) {
            return None;
        }
        self.named(self.main_line(), name).find(|entry| !simple_text(self.value_of(entry)).is_empty())
    }

    pub(super) fn info_text(&self, name: &str) -> Option<String> {
        self.info(name).map(|entry| simple_text(self.value_of(entry)))
    }

    /// The empty board, if this is a game of Go on a size that we play.
    ///
    /// # Errors
    /// If it is not.
    pub fn board(&self) -> Result<Board, Error> {
        match self.size.get_or_init(|| self.read_size().map_err(Box::new)) {
            Ok(size) => Ok(Board::new((*size).into()).expect("the size has been checked")),
            Err(error) => Err(Error::clone(error).in_file(self.file.as_deref())),
        }
    }

    fn read_size(&self) -> Result<u8, Error> {
        if let Some(entry) = self.info("GM") {
            let game = simple_text(self.value_of(entry));
            if number(&game) != Some(1) && !game.eq_ignore_ascii_case("go") {
                return Err(self.error_at(entry, ErrorKind::NotGo(excerpt(&game))));
            }
        }
        let Some(entry) = self.info("SZ") else { return Ok(19) };
        let size = simple_text(self.value_of(entry));
        let (columns, rows) = size.split_once([':', 'x', 'X', '×', '*']).unwrap_or((&size, &size));
        number(columns)
            .filter(|&columns| number(rows) == Some(columns))
            .filter(|&lines| Board::new(lines as usize).is_ok())
            .map(|lines| lines as u8)
            .ok_or_else(|| self.error_at(entry, ErrorKind::Size(excerpt(&size))))
    }
}

pub(super) fn name_property(player: Player) -> &'static str {
    match player {
        Player::Black => "PB",
        Player::White => "PW",
    }
}

pub(super) fn rank_property(player: Player) -> &'static str {
    match player {
        Player::Black => "BR",
        Player::White => "WR",
    }
}

pub(super) fn setup_property(player: Player) -> &'static str {
    match player {
        Player::Black => "AB",
        Player::White => "AW",
    }
}

pub(super) fn territory_property(player: Player) -> &'static str {
    match player {
        Player::Black => "TB",
        Player::White => "TW",
    }
}

/// Whose move a property is, if it is one.
pub(super) fn mover(name: &str) -> Option<Player> {
    match name {
        "B" => Some(Player::Black),
        "W" => Some(Player::White),
        _ => None,
    }
}
