//! A table's start and end, which reach the saved games and the course.

use agehama_core::board::Player;
use agehama_core::game::Game;
use agehama_core::opponent::Rank;

use super::World;
use crate::profile::{Advantage, Computer, Phase, Slot, Table, Terms, Timing};
use crate::screen::ranks::rank_name;
use crate::screen::terms::{komi_words, size_name};
use crate::screen::{Cue, Tone};
use crate::shelf::{Saved, record_of};
use crate::store::{Content, Shelf};
use crate::text::{Message, message};

impl World {
    /// Starts an ordinary game.
    pub(crate) fn start_game(&mut self, terms: &Terms) {
        let Some(game) = terms.game() else { return };
        let table = self.sit_down(Slot::Game, game, terms.computer().map(|plays| (plays, terms.rank)));
        table.is_rated = terms.is_rated();
        table.is_teaching = terms.is_teaching && table.computer.is_some();
        table.timing = Timing::new(terms.clock);
    }

    /// Starts the next game at a table, and says how it differs from the last. `terms` stand in for that one's own.
    pub(crate) fn play_again(&mut self, slot: Slot, terms: Option<&Terms>) {
        let Some(last) = self.profile.tables.get(&slot).cloned() else { return };
        let Some(game) = terms.map_or_else(|| Game::new(last.game.setup().clone()).ok(), Terms::game) else {
            return;
        };
        let computer = match terms {
            Some(terms) => terms.computer().map(|plays| (plays, terms.rank)),
            None => last.computer.map(|computer| (computer.plays, computer.rank)),
        };
        let table = self.sit_down(slot, game, computer);
        table.is_rated = slot == Slot::Game && terms.is_some_and(Terms::is_rated);
        table.is_teaching = terms.map_or(last.is_teaching, |terms| terms.is_teaching);
        table.timing = Timing::new(terms.map_or(last.timing.allowance, |terms| terms.clock));
        table.lesson.clone_from(&last.lesson);
        let changes = changes(&last, table);
        self.feedback.note(Tone::Plain, changes);
    }

    /// Starts a game. An ordinary one that it replaces goes to the saved games, however far it had come, and is rated
    /// as it stands.
    pub(crate) fn sit_down(
        &mut self,
        slot: Slot,
        game: Game,
        computer: Option<(Player, Rank)>,
    ) -> &mut Table {
        self.rate_early(slot);
        self.note_end(slot);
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
        table.id = seed;
        table.computer = computer.map(|(plays, rank)| Computer { plays, rank, seed });
        table
    }

    pub(crate) fn set_table(&mut self, slot: Slot, game: Game, phase: Phase) -> &mut Table {
        self.profile.tables.remove(&slot);
        self.profile.tables.entry(slot).or_insert(Table::new(game, phase, &self.today))
    }

    pub(crate) fn share_table(&mut self, slot: Slot) {
        if let Some(table) = self.profile.tables.get(&slot) {
            let text = self
                .saved_result(table)
                .map_or_else(|| record_of(table).to_string(), |saved| saved.to_string());
            self.feedback.share_game("agehama", text);
        }
    }

    /// The saved game of a table that is over, with any details that were added to it.
    pub(crate) fn saved_result(&self, table: &Table) -> Option<Saved> {
        let number = table.number.or(table.source).filter(|_| table.is_over())?;
        Saved::open(&self.files, number).ok().filter(|saved| ends_as(saved, table))
    }

    /// Sees to a table that has just come to its result.
    pub(crate) fn conclude(&mut self, slot: Slot) {
        let Some(table) = self.profile.tables.get(&slot).filter(|table| table.is_over()) else { return };
        let winner = table.winner().filter(|_| !table.is_disputed());
        if !table.is_disputed() && !winner.is_some_and(|winner| table.is_computer(winner)) {
            self.feedback.cue(Cue::Success);
        }
        if let Some(beaten) = table.computer.filter(|computer| winner == Some(computer.plays.opponent())) {
            self.profile.progress.first_win.get_or_insert(beaten.seed);
        }
        self.profile.progress.done.extend(table.lesson.clone());
        if let Some(winner) = winner.filter(|_| slot == Slot::Practice) {
            let played = Advantage { learner: table.human(), handicap: table.game.setup().handicap };
            self.profile.progress.record(table.game.board().size(), played, winner == played.learner);
        }
        let is_of_a_record = slot == Slot::Recorded || table.number.is_none();
        self.rate(slot);
        self.note_end(slot);
        let is_filed = slot == Slot::Lesson || is_of_a_record && self.add_count_to_source(slot).is_some();
        if !is_filed {
            self.file(slot);
        }
    }

    fn note_end(&mut self, slot: Slot) {
        let table = self
            .profile
            .tables
            .get(&slot)
            .filter(|table| slot.is_lasting() && table.last_human_move().is_some());
        if let Some(id) = table.map(|table| table.id).filter(|id| !self.profile.facts.ended.contains(id)) {
            self.profile.facts_mut().ended.insert(id);
        }
    }

    /// Puts a table's game among the saved ones, or brings it up to date there.
    fn file(&mut self, slot: Slot) {
        let Some(table) = self.profile.tables.get_mut(&slot) else { return };
        let content = Content::text(record_of(table));
        match table.number {
            Some(number) => self.files.write(Shelf::Games, number, content),
            None => table.number = Some(self.files.add(Shelf::Games, content)),
        }
    }

    /// `None` unless the table has the last position of the record that it was taken from.
    fn add_count_to_source(&self, slot: Slot) -> Option<()> {
        let table = self.profile.tables.get(&slot)?;
        let number = table.source?;
        let mut saved = Saved::open(&self.files, number).ok().filter(|saved| ends_as(saved, table))?;
        saved.record.set_count(table.sheet()?.counting(&table.game)).ok()?;
        self.files.write(Shelf::Games, number, saved.content());
        Some(())
    }

    fn has_unsaved_moves(&self, table: &Table) -> bool {
        let saved = || table.number.or(table.source).and_then(|number| Saved::open(&self.files, number).ok());
        table.is_under_way() && saved().is_none_or(|saved| !table.adds_nothing_to(saved.end()))
    }
}

fn ends_as(saved: &Saved, table: &Table) -> bool {
    saved.end().moves().eq(table.game.moves()) && saved.end().board() == table.game.board()
}

fn changes(last: &Table, next: &Table) -> Message {
    let describe = |table: &Table| {
        let Table { game, computer, .. } = table;
        [
            Some(message("now-size").with("size", size_name(game.board().size()))),
            computer.map(|computer| message("now-rank").with("rank", rank_name(computer.rank))),
            computer.map(|computer| message("now-colour").with("player", computer.plays.opponent())),
            Some(message("now-handicap").with("count", game.setup().handicap)),
            Some(message("now-komi").with("komi", komi_words(game.komi()))),
        ]
    };
    let changed = describe(last)
        .into_iter()
        .zip(describe(next))
        .filter_map(|(old, new)| new.filter(|new| old.as_ref() != Some(new)));
    changed.reduce(Message::then).map_or(message("same-terms"), |changes| message("this-time").then(changes))
}
