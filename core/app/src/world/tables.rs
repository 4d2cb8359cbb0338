//! A table's start and end, which reach the saved games and the course.

use agehama_core::board::Player;
use agehama_core::game::Game;
use agehama_core::opponent::Rank;

use super::World;
use crate::profile::{Advantage, Computer, Phase, Slot, Table, Terms, Timing};
use crate::screen::{Cue, Tone};
use crate::shelf::{Saved, record_of};

impl World {
    /// Starts an ordinary game.
    pub(crate) fn start_game(&mut self, terms: &Terms) {
        let Some(game) = terms.game() else { return };
        let table = self.sit_down(Slot::Game, game, terms.computer().map(|plays| (plays, terms.rank)));
        table.is_rated = terms.is_rated();
        table.is_teaching = terms.is_teaching && table.computer.is_some();
        table.timing = Timing::new(terms.clock);
    }

    /// Starts a game. An ordinary one that it replaces goes to the saved games, however far it had come.
    pub(crate) fn sit_down(
        &mut self,
        slot: Slot,
        game: Game,
        computer: Option<(Player, Rank)>,
    ) -> &mut Table {
        if slot == Slot::Game
            && self.profile.tables.get(&slot).is_some_and(|table| self.has_unsaved_moves(table))
        {
            self.file(slot);
            self.feedback.note(Tone::Plain, "earlier-game-saved");
        }
        self.profile.games_started = self.profile.games_started.wrapping_add(1);
        // JSON readers may round a larger number.
        let seed = self.seed.wrapping_add(self.profile.games_started) % (1 << 53);
        let table = self.set_table(slot, game, Phase::Playing);
        table.computer = computer.map(|(plays, rank)| Computer { plays, rank, seed });
        table
    }

    pub(crate) fn set_table(&mut self, slot: Slot, game: Game, phase: Phase) -> &mut Table {
        self.profile.tables.remove(&slot);
        self.profile.tables.entry(slot).or_insert(Table::new(game, phase, &self.today))
    }

    pub(crate) fn share_table(&mut self, slot: Slot) {
        if let Some(table) = self.profile.tables.get(&slot) {
            self.feedback.share_game("agehama", record_of(table).to_string());
        }
    }

    /// Sees to a table that has just come to its result.
    pub(crate) fn conclude(&mut self, slot: Slot) {
        let Some(table) = self.profile.tables.get(&slot).filter(|table| table.is_over()) else { return };
        let winner = table.winner().filter(|_| !table.is_disputed());
        if !table.is_disputed() && !winner.is_some_and(|winner| table.is_computer(winner)) {
            self.feedback.cue(Cue::Success);
        }
        self.profile.progress.done.extend(table.lesson.clone());
        if let Some(winner) = winner.filter(|_| slot == Slot::Practice) {
            let played = Advantage { learner: table.human(), handicap: table.game.setup().handicap };
            self.profile.progress.record(table.game.board().size(), played, winner == played.learner);
        }
        let is_of_a_record = slot == Slot::Recorded || table.number.is_none();
        self.rate(slot);
        let is_filed = slot == Slot::Lesson || is_of_a_record && self.add_count_to_source(slot).is_some();
        if !is_filed {
            self.file(slot);
        }
    }

    /// Puts a table's game among the saved ones, or brings it up to date there.
    fn file(&mut self, slot: Slot) {
        if let Some(table) = self.profile.tables.get_mut(&slot) {
            let number = *table.number.get_or_insert_with(|| self.files.next_game());
            self.files.write_game(number, record_of(table).to_string());
        }
    }

    /// `None` unless the table has the last position of the record that it was taken from.
    fn add_count_to_source(&self, slot: Slot) -> Option<()> {
        let table = self.profile.tables.get(&slot)?;
        let number = table.source?;
        let is_its_end = |saved: &Saved| {
            saved.end().moves().eq(table.game.moves()) && saved.end().board() == table.game.board()
        };
        let mut saved = Saved::open(&self.files, number).ok().filter(is_its_end)?;
        saved.record.set_count(table.sheet()?.counting(&table.game)).ok()?;
        self.files.write_game(number, saved.text());
        Some(())
    }

    fn has_unsaved_moves(&self, table: &Table) -> bool {
        let saved = table.number.or(table.source).and_then(|number| Saved::open(&self.files, number).ok());
        !table.is_over()
            && table.last_human_move().is_some()
            && saved.is_none_or(|saved| !table.adds_nothing_to(saved.end()))
    }
}
