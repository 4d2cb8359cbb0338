//! What a reader of another format gathers: one line of play, with its information and comments.

use std::collections::BTreeMap;

use crate::board::{Board, Player};
use crate::game::fixed_handicap;
use crate::sgf::record::{name_property, setup_property};
use crate::sgf::value::{escape, excerpt, write_points};
use crate::sgf::{NodeId, Record, Warning};

#[derive(Default)]
pub(super) struct Draft {
    root: Vec<(&'static str, String)>,
    has_handicap: bool,
    moves: Vec<(Player, String)>,
    /// By the number of moves before them.
    comments: BTreeMap<usize, String>,
    pub(super) notes: Vec<Warning>,
}

/// SGF's name for the point at this column and row from the top left. A line that names no point is kept as it is,
/// so that a replay stops there and quotes it.
pub(super) fn point(at: Option<(i32, i32)>, line: &str) -> String {
    let letter = |line: i32| {
        u8::try_from(line).ok().filter(|&line| line < Board::MAX_SIZE).map(|line| char::from(b'a' + line))
    };
    let letters = at.and_then(|(column, row)| Some([letter(column)?, letter(row)?]));
    letters.map_or_else(|| format!("<{}>", escape(&excerpt(line))), String::from_iter)
}

/// The date in text that starts with the year, the month and the day, however they are parted.
pub(super) fn date(text: &str) -> Option<String> {
    let mut parts = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let (year, month, day) = match parts.next()? {
        all if all.len() == 8 => (&all[..4], &all[4..6], &all[6..]),
        year => (year, parts.next()?, parts.next()?),
    };
    (year.len() == 4 && month.len() <= 2 && day.len() <= 2).then(|| format!("{year}-{month:0>2}-{day:0>2}"))
}

impl Draft {
    /// Adds a property to the root, unless it is blank.
    pub(super) fn info(&mut self, name: &'static str, value: Option<impl AsRef<str>>) {
        let value = value.map(|value| escape(value.as_ref().trim())).filter(|value| !value.is_empty());
        self.has_handicap |= name == "HA" && value.is_some();
        self.root.extend(value.map(|value| (name, value)));
    }

    pub(super) fn player(&mut self, player: Player, name: &str, rank: Option<&str>) {
        self.info(name_property(player), Some(name));
        self.info(if player == Player::Black { "BR" } else { "WR" }, rank);
    }

    /// Tygem and WBaduk only give the number. Their third stone is in the top left, as in GTP.
    pub(super) fn place_handicap(&mut self, size: usize, stones: u32) {
        self.info("HA", (stones >= 2).then(|| stones.to_string()));
        let Ok(board) = Board::new(size) else { return };
        for point in write_points(fixed_handicap(&board, stones).unwrap_or_default(), &board) {
            self.set_up(Player::Black, point);
        }
    }

    pub(super) fn set_up(&mut self, player: Player, point: String) {
        self.root.push((setup_property(player), point));
    }

    /// An empty `point` is a pass.
    pub(super) fn play(&mut self, player: Player, point: String) {
        self.moves.push((player, point));
    }

    pub(super) fn has_handicap(&self) -> bool {
        self.has_handicap
    }

    /// Whose turn it is, for a line that does not say.
    pub(super) fn to_move(&self) -> Player {
        let first = || if self.has_handicap { Player::White } else { Player::Black };
        self.moves.last().map_or_else(first, |(player, _)| player.opponent())
    }

    pub(super) fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Adds a line to the comment on the move with this number.
    pub(super) fn comment(&mut self, number: usize, line: &str) {
        let comment = self.comments.entry(number).or_default();
        comment.push_str(if comment.is_empty() { "" } else { "\n" });
        comment.push_str(&escape(line));
    }

    pub(super) fn into_record(self) -> Record {
        let mut record = Record { notes: self.notes, ..Record::blank(None) };
        let mut node = record.add_child(NodeId::ROOT);
        for (name, value) in self.root.iter() {
            record.add(node, name, [value]);
        }
        record.add(node, "C", self.comments.get(&0));
        for (index, (player, point)) in self.moves.iter().enumerate() {
            node = record.add_child(node);
            record.add(node, &player.letter().to_string(), [point]);
            record.add(node, "C", self.comments.get(&(index + 1)));
        }
        record.storage.share();
        record
    }
}
