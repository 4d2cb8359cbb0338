use std::sync::Arc;

use agehama_core::board::Player;
use agehama_core::sgf::Cursor;
use serde::{Deserialize, Serialize};

use super::review::{Review, Reviewing};
use crate::jobs::{Means, Task};
use crate::page::{Destination, Page, Route};
use crate::profile::{Marksheet, Phase, Slot};
use crate::screen::Ui;
use crate::shelf::{self, Saved, record_of, remarks, sign};
use crate::text::{Message, verbatim};
use crate::world::World;

/// A saved game that is being looked at.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Replay {
    pub(super) number: u64,
    /// How many moves are on the board.
    pub(super) position: usize,
    pub(super) wants_review: bool,
    /// While it is still wanted, as far as it has come.
    pub(super) review: Option<Review>,
    /// Why the embedded network made the review.
    pub(super) stand_in: Option<Message>,
    pub(super) asks_to_delete: bool,
    #[serde(skip)]
    pub(super) opened: Option<Result<Opened, Message>>,
}

pub(super) struct Opened {
    pub(super) saved: Arc<Saved>,
    pub(super) cursor: Cursor,
}

pub(crate) enum Intent {
    Seek(usize),
    WantReview(bool),
    Glanced(Review),
    Reviewed(Review),
    StandIn(Message),
    ReviewFailed(String),
    PlayFromHere,
    CountHere,
    Share,
    AskToDelete(bool),
    Delete,
}

impl Replay {
    /// At the end of the game.
    pub(crate) fn new(number: u64, wants_review: bool) -> Self {
        Self { number, position: u16::MAX.into(), wants_review, ..Self::default() }
    }

    fn seek(&mut self, position: usize) {
        if let Some(Ok(Opened { saved, cursor })) = &mut self.opened {
            self.position = position.min(saved.length());
            // A fault can only come after the last move that is shown.
            cursor.seek(self.position).ok();
        }
    }

    /// A game against the computer goes on against it, and any other with two players.
    fn play_from(&self, Opened { saved, cursor }: &Opened, world: &mut World) -> Route {
        let computer = Player::BOTH.into_iter().find_map(|side| Some((side, saved.rank(side)?)));
        let table = world.sit_down(Slot::Game, cursor.game().reopened(), computer);
        table.source = Some(self.number);
        let mut resumed = table.clone();
        resumed.date = saved.record.date().unwrap_or_default();
        resumed.number = Some(self.number);
        // An unfinished game that was played here goes on under its own number, if it is taken up at its end.
        let mut record = saved.record.clone();
        if let Some(computer) = resumed.computer {
            sign(&mut record, computer);
        }
        if record_of(&resumed).to_string() == record.to_string() {
            *table = resumed;
        }
        Route::Home(vec![Destination::Table(Slot::Game)])
    }

    fn count_at(&self, cursor: &Cursor, world: &mut World) -> Route {
        let game = cursor.game();
        let sheet =
            cursor.marks().map_or_else(|| Marksheet::start(game), |marks| Marksheet::of_record(game, marks));
        world.set_table(Slot::Recorded, game.clone(), Phase::Counting(sheet)).source = Some(self.number);
        Route::Open(Destination::Table(Slot::Recorded))
    }

    fn delete(&self, world: &mut World) -> Route {
        world.files.remove_game(self.number);
        // The number may be given out again.
        world.last_import.take_if(|(number, _)| *number == self.number);
        for table in world.profile.tables.values_mut() {
            table.forget_games(|number| number == self.number);
        }
        Route::Back
    }
}

impl Page for Replay {
    const NAME: &str = "replay";
    type Intent = Intent;

    fn view(&self, world: &World, ui: &mut Ui<Intent>) {
        super::view::show(self, world, ui);
    }

    fn update(&mut self, intent: Intent, world: &mut World) -> Route {
        match (intent, &self.opened) {
            (Intent::Seek(position), _) => self.seek(position),
            (Intent::WantReview(wanted), _) => {
                self.wants_review = wanted;
                self.review = None;
                self.stand_in = None;
            }
            (Intent::StandIn(cause), _) => self.stand_in = Some(cause),
            (Intent::Glanced(review), _) => self.review = Some(review),
            (Intent::Reviewed(review), _) => {
                self.wants_review = false;
                self.review = Some(review);
            }
            (Intent::ReviewFailed(cause), _) => {
                world.feedback.notify("job-failed", verbatim(cause));
                return self.update(Intent::WantReview(false), world);
            }
            (Intent::PlayFromHere, Some(Ok(opened))) => return self.play_from(opened, world),
            (Intent::CountHere, Some(Ok(opened))) => return self.count_at(&opened.cursor, world),
            (Intent::PlayFromHere | Intent::CountHere, _) => {}
            (Intent::Share, _) => match shelf::text(&world.files, self.number) {
                Ok(text) => world.feedback.share_game(&format!("agehama-{}", self.number), text),
                Err(cause) => world.feedback.notify("game-unreadable", cause),
            },
            (Intent::AskToDelete(asks), _) => self.asks_to_delete = asks,
            (Intent::Delete, _) => return self.delete(world),
        }
        Route::Stay
    }

    fn arrive(&mut self, world: &mut World) -> Route {
        self.opened = Some(Saved::open(&world.files, self.number).and_then(|saved| {
            let cursor = Cursor::new(saved.record.clone()).map_err(|error| remarks::refusal(&error))?;
            Ok(Opened { saved: saved.into(), cursor })
        }));
        self.seek(self.position);
        Route::Stay
    }

    fn task(&self, world: &World) -> Option<impl Task<Intent = Intent> + use<>> {
        let opened = self.opened.as_ref()?.as_ref().ok()?;
        self.wants_review.then(|| Reviewing(Means(opened.saved.clone()), world.networks.teacher()))
    }
}
