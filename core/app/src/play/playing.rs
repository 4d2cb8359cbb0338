use std::time::Duration;

use agehama_core::board::{Point, PointSet};
use agehama_core::game::{Game, Move, Scoring};
use agehama_core::score::leftover;
use serde::{Deserialize, Serialize};

use super::advice::Advice;
use super::clocks;
use super::thinking::Thinking;
use crate::jobs::Task;
use crate::page::{Destination, Page, Route};
use crate::profile::{Slot, Table};
use crate::screen::{Cue, Feedback, Ui};
use crate::text::{Message, message, verbatim};
use crate::world::World;

/// A game in play.
#[derive(Serialize, Deserialize)]
pub(crate) struct Playing {
    pub(super) slot: Slot,
    pub(super) aid: Option<Aid>,
    /// Why the embedded network gave the aid.
    pub(super) stand_in: Option<Message>,
    /// A move that waits for its second tap.
    pub(super) pending: Option<Point>,
    pub(super) question: Option<Question>,
    /// In a teaching game: what is said of the player's last move. The computer waits meanwhile.
    pub(super) advice: Option<Advice>,
    /// Whether that move has been let pass.
    #[serde(default)]
    is_checked: bool,
}

/// Help with the present position. `None` inside is help that is still being worked out.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Aid {
    Hint(Option<Move>),
    Estimate(Option<Estimate>),
    /// What a pass would leave.
    Leftover(PointSet),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Estimate {
    pub(super) black_lead: i32,
    /// Top row first, in percent.
    pub(super) toward_black: Vec<i8>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Question {
    Resign,
    RestartPractice,
    /// Whether to do without a rating for it.
    Undo,
    Hint,
    /// The computer could not move, for this cause. It tries again once this is answered.
    Stalled(String),
}

pub(crate) enum Intent {
    Tap(Point),
    Play(Move),
    Pass,
    Undo,
    Hint,
    Advise(Option<Advice>),
    Show(Option<Aid>),
    AidFound(Aid),
    StandIn(Message),
    AidFailed(String),
    Ask(Option<Question>),
    Resign,
    ComputerResigns,
    Restart,
    Share,
    Go(Route),
}

impl Playing {
    pub(crate) fn new(slot: Slot) -> Self {
        Self {
            slot,
            aid: None,
            stand_in: None,
            pending: None,
            question: None,
            advice: None,
            is_checked: false,
        }
    }

    fn show(&mut self, aid: Option<Aid>) {
        self.aid = aid;
        self.stand_in = None;
        self.pending = None;
    }

    fn tap(&mut self, point: Point, table: &mut Table, confirms: bool, feedback: &mut Feedback) {
        let asks = (confirms || table.costs_a_point(point)) && self.pending != Some(point);
        if asks && table.game.check(table.game.to_move(), point.into()).is_ok() {
            self.pending = Some(point);
            feedback.cue(Cue::Mark);
        } else {
            self.play(point.into(), table, feedback);
        }
    }

    /// Where only stones count, the first press shows what a pass would leave.
    fn pass(&mut self, table: &mut Table, feedback: &mut Feedback) {
        let warns =
            table.game.rules().scoring() == Scoring::Stones && !matches!(self.aid, Some(Aid::Leftover(_)));
        match warns.then(|| leftover(&table.game, table.game.to_move())) {
            Some(points) if !points.is_empty() => self.show(Some(Aid::Leftover(points))),
            _ => self.play(Move::Pass, table, feedback),
        }
    }

    fn play(&mut self, played: Move, table: &mut Table, feedback: &mut Feedback) {
        let player = table.game.to_move();
        self.pending = None;
        match table.play(played) {
            Ok(captured) => {
                self.aid = None;
                self.is_checked = false;
                feedback.show_move(table.game.board(), (player, played), captured);
            }
            Err(rule) => feedback.refuse_move(rule),
        }
    }

    fn restart(&mut self, table: Table, world: &mut World) {
        if let Ok(game) = Game::new(table.game.setup().clone()) {
            let computer = table.computer.map(|computer| (computer.plays, computer.rank));
            world.sit_down(self.slot, game, computer).lesson = table.lesson;
            self.show(None);
        }
    }
}

impl Page for Playing {
    const NAME: &str = "playing";
    type Intent = Intent;

    fn view(&self, world: &World, ui: &mut Ui<Intent>) {
        if let Some(table) = world.profile.tables.get(&self.slot) {
            super::view::show(self, table, ui);
        }
    }

    fn update(&mut self, intent: Intent, world: &mut World) -> Route {
        let World { profile, feedback, .. } = world;
        let Some(table) = profile.tables.get_mut(&self.slot) else { return Route::Back };
        self.question = None;
        match intent {
            Intent::Tap(point) => {
                self.tap(point, table, profile.settings.confirms_on(table.game.board().size()), feedback)
            }
            Intent::Play(played) => self.play(played, table, feedback),
            Intent::Pass => self.pass(table, feedback),
            Intent::Undo => {
                table.undo();
                table.is_rated = false;
                self.advice = None;
                self.show(None);
                feedback.speech.push(message("undone"));
            }
            Intent::Hint => {
                table.is_rated = false;
                self.show(Some(Aid::Hint(None)));
            }
            Intent::Advise(advice) => {
                self.is_checked = advice.is_none();
                self.advice = advice;
            }
            Intent::Show(aid) => self.show(aid),
            Intent::AidFound(aid) => self.aid = Some(aid),
            Intent::StandIn(cause) => self.stand_in = Some(cause),
            Intent::AidFailed(cause) => {
                self.aid = None;
                feedback.notify("job-failed", verbatim(cause));
            }
            Intent::Ask(question) => self.question = question,
            Intent::Resign => table.resign(table.human()),
            Intent::ComputerResigns => table.resign(table.game.to_move()),
            Intent::Restart => self.restart(table.clone(), world),
            Intent::Share => world.share_table(self.slot),
            Intent::Go(route) => return route,
        }
        world.conclude(self.slot);
        self.arrive(world)
    }

    fn arrive(&mut self, world: &mut World) -> Route {
        match world.profile.tables.get(&self.slot) {
            Some(table) if table.is_playing() => Route::Stay,
            Some(_) => Route::Replace(Destination::Table(self.slot)),
            None => Route::Back,
        }
    }

    fn pass_time(&mut self, time: Duration, world: &mut World) -> Route {
        if let Some(table) = world.profile.tables.get_mut(&self.slot) {
            clocks::run(table, time, &mut world.feedback);
        }
        world.conclude(self.slot);
        self.arrive(world)
    }

    fn task(&self, world: &World) -> Option<impl Task<Intent = Intent> + use<>> {
        let table = world.profile.tables.get(&self.slot).filter(|_| self.question.is_none())?;
        let game = || table.game.clone();
        let teacher = world.networks.teacher();
        match self.aid {
            _ if self.advice.is_some() => None,
            _ if table.awaits_computer() && table.is_teaching && !self.is_checked => {
                Some(Thinking::Check(game(), world.rank_at(table), teacher))
            }
            _ if table.awaits_computer() => Some(Thinking::Move(game(), table.computer?, teacher)),
            Some(Aid::Hint(None)) => Some(Thinking::Hint(game(), teacher)),
            Some(Aid::Estimate(None)) => Some(Thinking::Estimate(game(), teacher)),
            _ => None,
        }
    }
}
