use std::time::Duration;

use agehama_core::board::Point;
use agehama_core::game::{Game, Move};
use agehama_core::review::Mistake;
use agehama_core::search::Search;
use serde::{Deserialize, Serialize};

use super::demo::Demo;
use super::review::punished;
use crate::jobs::{Fault, Means, Task, Watch, search_options};
use crate::page::{Page, Route};
use crate::screen::{Cue, Tone, Ui};
use crate::shelf::Saved;
use crate::text::{Message, message, verbatim};
use crate::world::{Teacher, World};

/// More would be a chore.
const MOST_EXERCISES: usize = 8;

/// The positions before a player's mistakes, each to find a better move in.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Retry {
    number: u64,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) index: usize,
    /// How many were mended at the first try.
    mended: usize,
    has_tried: bool,
    /// A move that waits for its second tap.
    pub(super) pending: Option<Point>,
    pub(super) attempt: Option<(Attempt, Demo)>,
    /// Why the embedded network judges.
    pub(super) stand_in: Option<Message>,
    #[serde(skip)]
    pub(super) game: Option<Game>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Attempt {
    Waiting(Move),
    Good(Move),
    Bad(Mistake),
    /// The player asked for the answer.
    Shown,
}

pub(crate) enum Intent {
    Tap(Point),
    Try(Move),
    Judged(Move, Option<Mistake>),
    StandIn(Message),
    Failed(String),
    Again,
    Answer,
    Next,
}

impl Retry {
    pub(super) fn new(number: u64, mut mistakes: Vec<Mistake>) -> Self {
        mistakes.truncate(MOST_EXERCISES);
        Self { number, mistakes, ..Self::default() }
    }

    fn tap(&mut self, point: Point, game: &Game, world: &mut World) {
        let asks = world.profile.settings.confirms_on(game.board().size()) && self.pending != Some(point);
        if asks && game.check(game.to_move(), point.into()).is_ok() {
            self.pending = Some(point);
            world.feedback.cue(Cue::Mark);
        } else {
            self.try_move(point.into(), game, world);
        }
    }

    fn try_move(&mut self, tried: Move, game: &Game, world: &mut World) {
        self.pending = None;
        match game.check(game.to_move(), tried) {
            Ok(()) => {
                self.attempt =
                    Some((Attempt::Waiting(tried), Demo::start(vec![tried], game, &mut world.feedback)))
            }
            Err(rule) => world.feedback.refuse_move(rule),
        }
    }

    fn judge(&mut self, tried: Move, verdict: Option<Mistake>, mistake: &Mistake, world: &mut World) {
        world.feedback.cue(if verdict.is_some() { Cue::Refusal } else { Cue::Success });
        self.mended += usize::from(verdict.is_none() && !self.has_tried);
        self.has_tried = true;
        let line = match &verdict {
            Some(bad) => punished(bad),
            None if tried == mistake.better.played => mistake.better.line.clone(),
            None => vec![tried],
        };
        self.attempt = Some((verdict.map_or(Attempt::Good(tried), Attempt::Bad), Demo::after_first(line)));
    }

    fn next(&mut self, world: &mut World) -> Route {
        let Self { number, index, mended, .. } = *self;
        let total = self.mistakes.len();
        *self = Self {
            number,
            index: index + 1,
            mended,
            mistakes: std::mem::take(&mut self.mistakes),
            ..Self::default()
        };
        if self.index == total {
            world.feedback.note(Tone::Good, message("retry-done").with("count", mended).with("total", total));
        }
        self.arrive(world)
    }
}

impl Page for Retry {
    const NAME: &str = "retry";
    type Intent = Intent;

    fn view(&self, _: &World, ui: &mut Ui<Intent>) {
        if let Some((game, mistake)) = self.game.as_ref().zip(self.mistakes.get(self.index)) {
            super::retry_view::show(self, game, mistake, ui);
        }
    }

    fn update(&mut self, intent: Intent, world: &mut World) -> Route {
        let Some((game, mistake)) = self.game.clone().zip(self.mistakes.get(self.index).cloned()) else {
            return Route::Back;
        };
        match intent {
            Intent::Tap(point) => self.tap(point, &game, world),
            Intent::Try(tried) => self.try_move(tried, &game, world),
            Intent::Judged(tried, verdict) => self.judge(tried, verdict, &mistake, world),
            Intent::StandIn(cause) => self.stand_in = Some(cause),
            Intent::Failed(cause) => {
                world.feedback.notify("job-failed", verbatim(cause));
                self.attempt = None;
            }
            Intent::Again => self.attempt = None,
            Intent::Answer => {
                self.pending = None;
                self.attempt =
                    Some((Attempt::Shown, Demo::start(mistake.better.line, &game, &mut world.feedback)));
            }
            Intent::Next => return self.next(world),
        }
        Route::Stay
    }

    fn arrive(&mut self, world: &mut World) -> Route {
        let before = |mistake: &Mistake| {
            let record = Saved::open(&world.files, self.number).ok()?.record;
            Some(record.replay_moves(mistake.number.checked_sub(1)?).ok()?.game().reopened())
        };
        self.game = self.mistakes.get(self.index).and_then(before);
        if self.game.is_some() { Route::Stay } else { Route::Back }
    }

    fn pass_time(&mut self, time: Duration, world: &mut World) -> Route {
        if let Some(((_, demo), game)) = self.attempt.as_mut().zip(self.game.as_ref()) {
            demo.pass_time(time, game, &mut world.feedback);
        }
        Route::Stay
    }

    fn task(&self, world: &World) -> Option<impl Task<Intent = Intent> + use<>> {
        let Some((Attempt::Waiting(tried), _)) = self.attempt else { return None };
        Some(Judging(self.game.clone()?, self.mistakes.get(self.index)?.clone(), tried, world.analyst()))
    }
}

#[derive(PartialEq)]
struct Judging(Game, Mistake, Move, Means<Teacher>);

impl Task for Judging {
    type Intent = Intent;

    fn run(&self, watch: &Watch<Intent>) -> Result<Intent, Fault> {
        let Self(game, mistake, tried, Means(teacher)) = self;
        teacher.ask(watch, Intent::StandIn, |network| {
            let search = &mut Search::new(network, &search_options(0));
            Ok(Intent::Judged(*tried, mistake.retry(search, game, *tried, watch.cancel())?))
        })
    }

    fn failed(&self, cause: String) -> Intent {
        Intent::Failed(cause)
    }
}
