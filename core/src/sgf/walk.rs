//! What the nodes of a line do to the game, one after another.

use super::record::{setup_property, territory_property};
use super::storage::Entry;
use super::value::{excerpt, number, read_move, read_points, text};
use super::{Error, ErrorKind, NodeId, Record, Warning, handicap, komi, rules};
use crate::board::{Board, ByPlayer, Player, PointSet};
use crate::game::{Game, Setup};

/// Our own property: the stones that each side has taken by the end of this node, as `black:white`.
pub(super) const PRISONERS: &str = "AGPR";
/// Our own property: play was resumed after this node, though the game had ended.
pub(super) const RESUMED: &str = "AGRS";
/// The properties that change the game otherwise than by a move.
pub(super) const SET_UP: [&str; 6] = ["AB", "AW", "AE", "PL", PRISONERS, RESUMED];

/// After so many warnings of illegal moves, the rest are only counted.
pub(super) const ILLEGAL_MOVES_NAMED: usize = 10;
/// How many nodes ahead a handicap's stones are looked for.
const OPENING_NODES: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Walk {
    pub(super) game: Game,
    pub(super) notes: Notes,
    pub(super) knows_prisoners: bool,
    pub(super) warnings: Vec<Warning>,
    /// The position that set-up nodes are making, and the last value that changed it. It need not be
    /// legal until play goes on.
    edit: Option<Box<(Setup, Entry)>>,
    /// Whether the first position is settled.
    pub(super) started: bool,
}

/// What a node with no set-up changes beside the game.
#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    pub(super) moves: usize,
    pub(super) illegal_moves: usize,
    /// Whose turn the record says it is.
    pub(super) turn: Option<Player>,
    /// The last node that marks territory in the present position.
    marked: Option<NodeId>,
    /// The last comment since the last move.
    comment: Option<Entry>,
}

impl Walk {
    /// Before the root.
    pub(super) fn new(record: &Record) -> Result<Self, Error> {
        let (rules, about_rules) = rules::read(record);
        let (komi, about_komi) = komi::read(record);
        let game =
            Game::new(Setup { komi, ..Setup::new(record.board()?, rules) }).map_err(ErrorKind::Setup)?;
        let warnings = record.notes.iter().cloned().chain(about_rules).chain(about_komi).collect();
        Ok(Self {
            game,
            notes: Notes::default(),
            knows_prisoners: false,
            warnings,
            edit: None,
            started: false,
        })
    }

    pub(super) fn is_settled(&self) -> bool {
        self.started && self.edit.is_none()
    }

    pub(super) fn enter(&mut self, record: &Record, node: NodeId) -> Result<(), Error> {
        self.set_up(record, node)?;
        if let Some((player, entry)) = record.move_entry(node) {
            self.play(record, player, entry)?;
        }
        self.take_notes(record, node);
        Ok(())
    }

    /// Makes the game show the position after `node` if it can, with the turn of whoever moves next.
    pub(super) fn look_ahead(&mut self, record: &Record, node: NodeId) {
        let mut opening =
            record.line_from(node).take_while(|&node| record.move_entry(node).is_none()).take(OPENING_NODES);
        let awaits_stones = !self.started
            && opening
                .any(|node| record.children(node).take(1).any(|next| record.has_any(next, &["AB", "AW"])));
        // A fault comes up again at the next move, unless it is mended before.
        if !awaits_stones && self.edit.as_ref().is_none_or(|edit| edit.0.check().is_ok()) {
            self.settle(record).ok();
        }
        let next = record.children(node).next().and_then(|child| record.move_entry(child));
        if let Some(player) = next.map(|(player, _)| player).or(self.notes.turn) {
            self.game.set_to_move(player);
        }
    }

    /// At the root, after its comment or its children have changed.
    pub(super) fn reread_root(&mut self, record: &Record) {
        self.notes.comment = record.named(record.entries_of(NodeId::ROOT), "C").last().cloned();
        self.look_ahead(record, NodeId::ROOT);
    }

    /// Goes back over a node with no set-up.
    pub(super) fn rewind(&mut self, notes: Notes, to_move: Player) {
        if notes.moves < self.notes.moves {
            self.game.undo();
        }
        self.game.set_to_move(to_move);
        self.notes = notes;
    }

    pub(super) fn drop_edit(&mut self) {
        self.edit = None;
        self.started = true;
    }

    pub(super) fn set_up(&mut self, record: &Record, node: NodeId) -> Result<(), Error> {
        for stone in [None, Some(Player::Black), Some(Player::White)] {
            for entry in record.named(record.entries_of(node), stone.map_or("AE", setup_property)) {
                let points = self
                    .points(record, entry)
                    .map_err(|text| record.error_at(entry, ErrorKind::Point(text)))?;
                let mut board = *self.board();
                board.set(points, stone);
                if board != *self.board() {
                    self.edit(entry).board = board;
                    self.notes.marked = None;
                }
            }
        }
        self.notes.turn = record.turn_at(node).or(self.notes.turn);
        Ok(())
    }

    /// Makes a game of what has been set up. If that fails, nothing changes.
    pub(super) fn settle(&mut self, record: &Record) -> Result<(), Error> {
        if self.is_settled() {
            return Ok(());
        }
        let mut setup = self.edit.as_ref().map_or_else(|| self.game.position(), |edit| edit.0.clone());
        let mut about_handicap = None;
        if !self.started {
            about_handicap = handicap::settle(record, &mut setup)?;
            setup.to_move = if setup.handicap > 0 { Player::White } else { Player::Black };
        }
        setup.to_move = self.notes.turn.unwrap_or(setup.to_move);
        self.game = Game::new(setup).map_err(|error| match &self.edit {
            Some(edit) => record.error_at(&edit.1, ErrorKind::Setup(error)),
            None => ErrorKind::Setup(error).into(),
        })?;
        self.knows_prisoners |= !self.started && self.game.board().stones(Player::White).is_empty();
        self.warnings.extend(about_handicap);
        self.drop_edit();
        Ok(())
    }

    pub(super) fn comment(&self, record: &Record) -> Option<String> {
        let comment = text(record.value_of(self.notes.comment.as_ref()?));
        (!comment.is_empty()).then_some(comment)
    }

    /// The error is a value that is not on the board.
    pub(super) fn marks(&self, record: &Record) -> Option<Result<ByPlayer<PointSet>, String>> {
        let entries = record.entries_of(self.notes.marked?);
        let marks = |player| -> Result<PointSet, String> {
            record
                .named(entries, territory_property(player))
                .map(|entry| self.points(record, entry))
                .collect()
        };
        Some(marks(Player::Black).and_then(|black| Ok(ByPlayer { black, white: marks(Player::White)? })))
    }

    fn board(&self) -> &Board {
        self.edit.as_ref().map_or(self.game.board(), |edit| &edit.0.board)
    }

    fn edit(&mut self, cause: &Entry) -> &mut Setup {
        let setup = self.edit.take().map_or_else(|| self.game.position(), |edit| edit.0);
        &mut self.edit.insert(Box::new((setup, cause.clone()))).0
    }

    fn points(&self, record: &Record, entry: &Entry) -> Result<PointSet, String> {
        let value = record.value_of(entry);
        read_points(value, self.board()).ok_or_else(|| excerpt(value))
    }

    fn play(&mut self, record: &Record, player: Player, entry: &Entry) -> Result<(), Error> {
        self.notes.turn = Some(player);
        self.settle(record)?;
        let number = self.notes.moves + 1;
        let fault = |kind| record.error_at(entry, kind).in_move(number);
        let value = record.value_of(entry);
        let played = read_move(value, self.board()).ok_or_else(|| fault(ErrorKind::Point(excerpt(value))))?;
        if let Some(rule) =
            self.game.play_as_recorded(player, played).map_err(|rule| fault(ErrorKind::Move(rule)))?
        {
            self.notes.illegal_moves += 1;
            if self.notes.illegal_moves <= ILLEGAL_MOVES_NAMED {
                self.warnings.push(Warning::IllegalMove(number, rule));
            }
        }
        let marked = self.notes.marked.filter(|_| played.point().is_none());
        self.notes = Notes { moves: number, marked, turn: None, comment: None, ..self.notes };
        Ok(())
    }

    /// Reads what a node says of the position after its move.
    fn take_notes(&mut self, record: &Record, node: NodeId) {
        for entry in record.entries_of(node) {
            match record.name_of(entry) {
                "TB" | "TW" => self.notes.marked = Some(node),
                "C" => self.notes.comment = Some(entry.clone()),
                RESUMED => self.game.resume(),
                PRISONERS => {
                    let (black, white) = record.value_of(entry).split_once(':').unwrap_or_default();
                    if let Some((black, white)) = number(black).zip(number(white)) {
                        self.edit(entry).prisoners = ByPlayer { black, white };
                        self.knows_prisoners = true;
                    }
                }
                _ => {}
            }
        }
    }
}
