//! What is done with a saved game, where that reaches the tables.

use agehama_core::board::Player;
use agehama_core::game::Game;
use agehama_core::sgf::Cursor;

use super::World;
use crate::profile::{Marksheet, Phase, Slot};
use crate::shelf::{Saved, record_of, sign};
use crate::store::Shelf;

impl World {
    /// A game against the computer goes on against it, and any other with two players.
    pub(crate) fn play_from(&mut self, number: u64, saved: &Saved, game: &Game) {
        let computer = Player::BOTH.into_iter().find_map(|side| Some((side, saved.rank(side)?)));
        let table = self.sit_down(Slot::Game, game.reopened(), computer);
        table.source = Some(number);
        let mut resumed = table.clone();
        resumed.date = saved.record.date().unwrap_or_default();
        resumed.number = Some(number);
        // An unfinished game that was played here goes on under its own number, if it is taken up at its end.
        let mut record = saved.record.clone();
        if let Some(computer) = resumed.computer {
            sign(&mut record, computer);
        }
        if record_of(&resumed).to_string() == record.to_string() {
            *table = resumed;
        }
    }

    pub(crate) fn count_at(&mut self, number: u64, cursor: &Cursor) {
        let game = cursor.game();
        let sheet =
            cursor.marks().map_or_else(|| Marksheet::start(game), |marks| Marksheet::of_record(game, marks));
        self.set_table(Slot::Recorded, game.clone(), Phase::Counting(sheet)).source = Some(number);
    }

    /// From now on no table writes over it, since a table knows nothing of comments and variations.
    pub(crate) fn change_game(&mut self, number: u64, saved: &Saved) {
        self.files.write(Shelf::Games, number, saved.content());
        for table in self.profile.all_tables_mut().filter(|table| table.number == Some(number)) {
            table.source = table.number.take();
        }
    }

    pub(crate) fn delete_game(&mut self, number: u64) {
        self.files.remove(Shelf::Games, number);
        // The number may be given out again.
        self.last_import.take_if(|(last, _)| *last == number);
        for table in self.profile.all_tables_mut() {
            table.forget_games(|gone| gone == number);
        }
    }
}
