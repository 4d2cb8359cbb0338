//! From text to trees, in one pass and without recursion.

use std::ops::Range;

use super::error::Place;
use super::record::{mover, setup_property};
use super::storage::Entry;
use super::value::is_blank;
use super::{Collection, Error, ErrorKind, NodeId, Record, Warning};
use crate::board::{ByPlayer, Player};

/// `room` is how many bytes the trees may take together.
pub(super) fn parse(text: &str, mut room: usize) -> Result<Collection, Error> {
    let mut file = Collection { records: Vec::new(), warnings: Vec::new() };
    let mut rest = text;
    let mut place = Place::START;
    let mut stray_moves = None;
    let mut unescaped = None;
    loop {
        let (between, source) = rest.split_at(find_record(rest).unwrap_or(rest.len()));
        if let Some(at) = between.find(";B[").or_else(|| between.find(";W[")) {
            stray_moves.get_or_insert_with(|| place.after(&between[..at]).line);
        }
        if source.is_empty() {
            break;
        }
        place = place.after(between);
        if file.records.len() == Collection::MAX_RECORDS {
            return Err(ErrorKind::TooManyRecords.at(place));
        }
        let record = Record::blank(Some(place));
        let mut parser = Parser { source, rest: source, record, room, unescaped: None };
        parser.tree()?;
        if let Some(at) = parser.unescaped {
            unescaped.get_or_insert_with(|| place.after(&source[..at]).line);
        }
        let written = &source[..parser.offset()];
        parser.record.storage.add_text(written);
        parser.record.storage.share();
        rest = parser.rest;
        room = room.saturating_sub(parser.record.storage.tree_bytes());
        place = place.after(written);
        file.records.push(parser.record);
    }
    if file.records.is_empty() {
        return Err(if skip_blank(text).is_empty() { ErrorKind::Empty } else { ErrorKind::NotSgf }.into());
    }
    file.warnings.extend(unescaped.map(Warning::UnescapedBracket));
    file.warnings.extend(stray_moves.map(Warning::StrayMoves));
    Ok(file)
}

fn skip_blank(text: &str) -> &str {
    match text.as_bytes().first() {
        Some(byte) if byte.is_ascii_graphic() => text,
        _ => text.trim_start_matches(is_blank),
    }
}

/// Splits off the name of a property, through which a line break may run.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'\r' | b'\n');
    text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let (name, rest) = text.split_at(text.bytes().take_while(in_name).count());
    Some((name, skip_blank(rest)))
}

fn starts_property(text: &str) -> bool {
    split_name(text).is_some_and(|(_, rest)| rest.starts_with('['))
}

/// Whether this could be what follows a value.
fn continues_record(text: &str) -> bool {
    let text = skip_blank(text);
    match text.strip_prefix('(').map(skip_blank) {
        Some(inside) => inside.is_empty() || inside.starts_with([';', '(', ')']) || starts_property(inside),
        None => text.is_empty() || text.starts_with(['[', ';', ')']) || starts_property(text),
    }
}

/// Where the next record starts. Prose has parentheses too, so after prose it takes more proof.
pub(super) fn find_record(text: &str) -> Option<usize> {
    let first = text.len() - skip_blank(text).len();
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let inside = skip_blank(&text[at + 1..]);
        if inside.starts_with(';') {
            let nodes = inside.trim_start_matches(|c| c == ';' || is_blank(c));
            starts_property(nodes) || at == first && continues_record(nodes)
        } else {
            // No semicolon before the root: a remark like "(FF[4] format)" must not pass for that.
            starts_property(inside)
                && (at == first
                    || inside.bytes().take(256).position(|byte| byte == b']').is_some_and(|end| {
                        let next = inside[end + 1..].trim_start_matches([' ', '\t', '\r', '\n']);
                        next.starts_with(';') || starts_property(next)
                    }))
        }
    })
}

/// The first `]` that has no backslash.
fn find_bracket(text: &str) -> Option<usize> {
    let mut escaped = false;
    text.bytes().position(|byte| {
        let found = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        found
    })
}

/// Whether the node that this text begins is a position with one side's stones written as moves, as OGS saves a
/// forked game: it lists several moves at once, and has stones of both colours.
fn is_position(mut node: &str) -> bool {
    if matches!(node.as_bytes(), [_, b'[', _, _, b']', b';', ..]) {
        return false;
    }
    let mut has_stones = ByPlayer::<bool>::default();
    let mut has_list = false;
    while let Some((name, mut rest)) = split_name(node) {
        let mut values = 0;
        while let Some(end) = rest.strip_prefix('[').and_then(find_bracket) {
            values += usize::from(end > 0);
            rest = skip_blank(&rest[end + 2..]);
        }
        let owner = Player::BOTH.into_iter().find(|&player| name == setup_property(player));
        if let Some(player) = owner.or(mover(name)) {
            has_stones[player] |= values > 0;
        }
        has_list |= mover(name).is_some() && values > 1;
        node = rest;
    }
    has_list && has_stones.black && has_stones.white
}

struct Parser<'a> {
    /// From the record's opening parenthesis to the end of the file.
    source: &'a str,
    rest: &'a str,
    record: Record,
    /// How many bytes the tree may take.
    room: usize,
    /// The first `]` that was taken as text.
    unescaped: Option<usize>,
}

impl Parser<'_> {
    fn offset(&self) -> usize {
        self.source.len() - self.rest.len()
    }

    fn error(&self, kind: ErrorKind) -> Error {
        kind.at(self.record.start.map(|start| start.after(&self.source[..self.offset()])))
    }

    fn tree(&mut self) -> Result<(), Error> {
        // The node that each open parenthesis branches from.
        let mut branches = Vec::new();
        let mut node = NodeId::ROOT;
        let mut in_node = false;
        let mut has_move = false;
        // The node as it is written, until it has been asked whether it is a position.
        let mut unchecked = None;
        let mut sets_up = false;
        loop {
            self.rest = skip_blank(self.rest);
            match self.rest.chars().next() {
                None => return Err(self.error(ErrorKind::UnclosedRecord)),
                Some('(') => {
                    branches.push(node);
                    in_node = false;
                }
                Some(')') => {
                    node = branches.pop().unwrap_or(NodeId::ROOT);
                    in_node = false;
                }
                Some(';') => {
                    (node, in_node, has_move) = (self.record.add_child(node), true, false);
                    (unchecked, sets_up) = (Some(skip_blank(&self.rest[1..])), false);
                }
                Some(other) => {
                    let mut name = self.name().ok_or_else(|| self.error(ErrorKind::Unexpected(other)))?;
                    let player = mover(self.record.storage.name(&name));
                    if !self.rest.starts_with('[') {
                        return Err(self.error(ErrorKind::UnclosedRecord));
                    }
                    if let Some(player) = player {
                        sets_up |= unchecked.take().is_some_and(is_position);
                        if sets_up {
                            name = self.record.storage.add_name(setup_property(player));
                        }
                    }
                    let is_move = player.is_some() && !sets_up;
                    while self.rest.starts_with('[') {
                        // A node has one move, so a second shows that a semicolon is missing.
                        if !in_node || is_move && has_move {
                            node = self.record.add_child(node);
                            in_node = true;
                            has_move = false;
                        }
                        has_move |= is_move;
                        let value = self.value(is_move)?;
                        self.record.storage.add_entry(node, Entry { name: name.clone(), value });
                        self.check_room()?;
                    }
                    continue;
                }
            }
            self.check_room()?;
            self.rest = &self.rest[1..];
            if branches.is_empty() {
                return Ok(());
            }
        }
    }

    fn check_room(&self) -> Result<(), Error> {
        if self.record.storage.tree_bytes() > self.room {
            Err(ErrorKind::TooManyNodes.into())
        } else {
            Ok(())
        }
    }

    /// Reads a name that a value or the end of the file follows. Up to FF[3], `AddBlack` is `AB`.
    fn name(&mut self) -> Option<Range<u32>> {
        let (written, rest) =
            split_name(self.rest).filter(|(_, rest)| rest.is_empty() || rest.starts_with('['))?;
        self.rest = rest;
        if written.bytes().all(|byte| byte.is_ascii_uppercase()) {
            return Some(self.record.storage.add_name(written));
        }
        let has_capitals = written.bytes().any(|byte| byte.is_ascii_uppercase());
        let kept =
            written.chars().filter(|c| c.is_ascii_graphic() && !(has_capitals && c.is_ascii_lowercase()));
        let name = kept.collect::<String>().to_ascii_uppercase();
        Some(self.record.storage.add_name(name.trim_start_matches(|c: char| !c.is_ascii_uppercase())))
    }

    fn value(&mut self, is_move: bool) -> Result<Range<u32>, Error> {
        let start = self.offset() + 1;
        let mut end =
            start + find_bracket(&self.rest[1..]).ok_or_else(|| self.error(ErrorKind::UnclosedValue))?;
        // Some servers leave the bracket in "name [3k]: hello" bare. Read on, but never over a property.
        while !is_move && !continues_record(&self.source[end + 1..]) {
            let after = &self.source[end + 1..];
            let Some(more) = find_bracket(after) else { break };
            if after.as_bytes()[..more].windows(2).any(|pair| pair[0].is_ascii_uppercase() && pair[1] == b'[')
            {
                break;
            }
            self.unescaped.get_or_insert(end);
            end += 1 + more;
        }
        self.rest = skip_blank(&self.source[end + 1..]);
        Ok(start as u32..end as u32)
    }
}
