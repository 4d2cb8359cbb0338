//! Making and changing records.

use super::record::{name_property, rank_property, setup_property, territory_property};
use super::value::{escape, write_move, write_points};
use super::walk::{PRISONERS, RESUMED};
use super::{Error, NodeId, Record, Warning, fox, rules};
use crate::board::{ByPlayer, Player, PointSet};
use crate::game::{Game, Move, Outcome, Rules, Score, Status};
use crate::score::Counting;

impl Record {
    /// The record of a game so far, with its result if a resignation or a long cycle has decided it.
    ///
    /// ```
    /// use agehama_core::board::{Board, Player};
    /// use agehama_core::game::{Game, RuleSet, Setup};
    /// use agehama_core::sgf::Record;
    ///
    /// let mut game = Game::new(Setup::new(Board::new(9)?, RuleSet::Chinese))?;
    /// game.play("C3".parse()?)?;
    /// let mut record = Record::from_game(&game);
    /// record.set_name(Player::Black, "黒");
    /// assert!(record.to_string().ends_with("SZ[9]RU[Chinese]KM[7.5]PB[黒]\n;B[cg])\n"));
    /// assert_eq!(record.replay()?.game(), &game);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_game(game: &Game) -> Self {
        let setup = game.setup();
        let board = &game.setup().board;
        let mut record = Self::blank(None);
        let mut node = record.add_child(NodeId::ROOT);
        record.add(node, "AP", [concat!("Agehama:", env!("CARGO_PKG_VERSION"))]);
        record.add(node, "SZ", [board.size().to_string()]);
        record.set_rules(setup.rules);
        record.set_komi(setup.komi);
        if let Status::Decided(outcome) = game.status() {
            record.add(node, "RE", [outcome.to_string()]);
        }
        let has_stones = !board.occupied().is_empty();
        if has_stones || setup.handicap > 0 || game.handicap_by_play() > 0 {
            record.add(node, "HA", [setup.handicap.to_string()]);
        }
        for player in Player::BOTH {
            record.add(node, setup_property(player), write_points(board.stones(player), board));
        }
        if setup.prisoners != ByPlayer::default() {
            record.set_prisoners(setup.prisoners);
        }
        for ((player, played), number) in game.moves().zip(1..) {
            node = record.add_child(node);
            record.add(node, &player.letter().to_string(), [write_move(played, board)]);
            record.add(node, RESUMED, game.was_resumed_after(number).then_some(""));
        }
        let implied = match game.moves().next_back() {
            Some((player, _)) => Some(player.opponent()),
            None => (!has_stones).then_some(Player::Black),
        };
        if implied != Some(game.to_move()) {
            // `PL` may not share a node with a move.
            let node = if node == NodeId::ROOT { node } else { record.add_child(node) };
            record.add(node, "PL", [game.to_move().letter().to_string()]);
        }
        record
    }

    /// Names a player.
    pub fn set_name(&mut self, player: Player, name: &str) {
        self.set_info_text(name_property(player), name);
    }

    /// States a player's rank, such as `12k`.
    pub fn set_rank(&mut self, player: Player, rank: &str) {
        self.set_info_text(rank_property(player), rank);
    }

    /// States when the game was played, such as `2026-12-25`.
    pub fn set_date(&mut self, date: &str) {
        self.set_info_text("DT", date);
    }

    /// Names the tournament or other occasion.
    pub fn set_event(&mut self, event: &str) {
        self.set_info_text("EV", event);
    }

    /// Replaces the [note](Self::note) on the whole game.
    pub fn set_note(&mut self, note: &str) {
        self.set_info_text("GC", note);
    }

    /// States the result in any words. Unlike [`set_outcome`](Self::set_outcome), it keeps no earlier one.
    pub fn set_result(&mut self, result: &str) {
        self.set_info_text("RE", result);
    }

    /// Empty text removes the property.
    fn set_info_text(&mut self, name: &str, text: &str) {
        self.set_info(name, (!text.is_empty()).then(|| escape(text)));
    }

    /// States the rules.
    pub fn set_rules(&mut self, rules: impl Into<Rules>) {
        let (name, details) = rules::write(rules.into());
        self.notes.retain(|note| *note != Warning::FoxRules);
        self.set_info("RU", [name]);
        self.set_info(rules::DETAILS, details);
    }

    /// States the komi.
    pub fn set_komi(&mut self, komi: Score) {
        self.notes.retain(|note| !matches!(note, Warning::FoxKomi(_) | Warning::GuessedKomi(..)));
        self.set_info("KM", [fox::komi_text(self, komi)]);
    }

    /// States how many stones each side has taken by the end of the main line.
    pub fn set_prisoners(&mut self, prisoners: ByPlayer<u32>) {
        self.set(self.last_node(), PRISONERS, [format!("{}:{}", prisoners.black, prisoners.white)]);
    }

    /// States the result. If the record had another, that moves to the game comment, `GC`.
    ///
    /// ```
    /// use agehama_core::game::Outcome;
    /// use agehama_core::sgf::Collection;
    ///
    /// let mut record = Collection::read(b"(;RE[B+2])")?.first().clone();
    /// record.set_outcome(Outcome::Tie);
    /// assert!(record.to_string().contains("GC[Earlier result: B+2]RE[0]"));
    /// # Ok::<(), agehama_core::sgf::Error>(())
    /// ```
    pub fn set_outcome(&mut self, outcome: Outcome) {
        if let Some(earlier) = self.result().filter(|_| self.outcome() != Some(outcome)) {
            self.add(self.node_with("GC"), "GC", [escape(&format!("Earlier result: {earlier}"))]);
        }
        self.set_info("RE", [outcome.to_string()]);
    }

    /// Marks each side's territory, points under dead stones included, at the end of the main line.
    /// It fails if the record is not of a board that can be played on.
    ///
    /// ```
    /// use agehama_core::board::{ByPlayer, Point, PointSet};
    /// use agehama_core::sgf::Collection;
    ///
    /// let mut record = Collection::read(b"(;SZ[2];B[aa])")?.first().clone();
    /// let marks = ByPlayer { black: "B1".parse::<Point>()?.into(), white: PointSet::EMPTY };
    /// record.set_marks(marks)?;
    /// assert_eq!(record.replay()?.marks(), Some(marks));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_marks(&mut self, territory: ByPlayer<PointSet>) -> Result<(), Error> {
        let board = self.board()?;
        for player in Player::BOTH {
            let mut values = write_points(territory[player], &board);
            if values.is_empty() {
                values.push(String::new());
            }
            self.set(self.last_node(), territory_property(player), values);
        }
        Ok(())
    }

    /// Adds a count of the main line's last position. Other marks that were there stay, in the node before.
    /// The result is stated only if the game is finished, and never in place of one that is no count, such as
    /// a resignation.
    ///
    /// ```
    /// use agehama_core::score::Counting;
    /// use agehama_core::sgf::Collection;
    ///
    /// let mut record = Collection::read(b"(;SZ[5]KM[0]AB[ca:ce]AW[da:de];B[];W[])")?.first().clone();
    /// record.set_count(&Counting::new(record.replay()?.game()))?;
    /// assert_eq!(record.result().unwrap(), "B+5");
    /// # Ok::<(), agehama_core::sgf::Error>(())
    /// ```
    pub fn set_count(&mut self, counting: &Counting) -> Result<(), Error> {
        let replay = self.replay()?;
        let territory = ByPlayer::from_fn(|player| counting.territory(player));
        if replay.marks().is_some_and(|earlier| earlier != territory) {
            self.add_child(self.last_node());
        }
        self.set_marks(territory)?;
        let is_count = matches!(self.outcome(), Some(Outcome::Won(..) | Outcome::Tie));
        let is_finished = replay.game().status() == Status::Passed || counting.is_finished();
        match (self.result(), replay.game().status()) {
            (None, Status::Decided(outcome)) => self.set_outcome(outcome),
            (result, _) if is_finished && (is_count || result.is_none()) => {
                self.set_outcome(counting.outcome())
            }
            _ => {}
        }
        Ok(())
    }

    /// Makes the main line go on with `moves` after its first `kept` moves. What followed there stays as a
    /// variation.
    ///
    /// ```
    /// use agehama_core::board::Player;
    /// use agehama_core::sgf::Collection;
    ///
    /// let mut record = Collection::read(b"(;SZ[9];B[ee];W[cc]C[Slow.])")?.first().clone();
    /// record.branch(1, &[(Player::White, "G3".parse()?)])?;
    /// assert!(record.to_string().ends_with(";B[ee]\n(;W[gg])\n(;W[cc]C[Slow.]))\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn branch(&mut self, kept: usize, moves: &[(Player, Move)]) -> Result<(), Error> {
        let board = self.board()?;
        self.move_out_of(NodeId::ROOT);
        let next = self.line_from(NodeId::ROOT).filter(|&node| self.move_entry(node).is_some()).nth(kept);
        let mut node = next.and_then(|node| self.parent(node)).unwrap_or_else(|| self.last_node());
        if moves.is_empty() && next.is_some() {
            node = self.add_child(node);
        }
        for &(player, played) in moves {
            node = self.add_child(node);
            self.add(node, &player.letter().to_string(), [write_move(played, &board)]);
        }
        self.promote(node);
        Ok(())
    }

    /// The first node of the main line that has a property, or else the root.
    fn node_with(&self, name: &str) -> NodeId {
        self.line_from(NodeId::ROOT).find(|&node| self.has_any(node, &[name])).unwrap_or(NodeId::ROOT)
    }

    /// Replaces a property of which the main line has only one.
    pub(super) fn set_info(&mut self, name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
        let first = self.node_with(name);
        let holders: Vec<_> = self.line_from(first).filter(|&node| self.has_any(node, &[name])).collect();
        for node in holders {
            self.remove_property(node, name);
        }
        self.add(first, name, values);
    }
}
