use std::time::Duration;

use agehama_core::board::{Player, Point, PointSet};
use agehama_core::coach::Caution;
use agehama_core::game::{Game, Move};
use agehama_core::score::decisive_leftover;
use serde::{Deserialize, Serialize};

use super::advice::Advice;
use super::thinking::Thinking;
use super::{clocks, coach};
use crate::jobs::Task;
use crate::page::{Destination, Page, Route};
use crate::profile::{Slot, Table};
use crate::screen::{Cue, Feedback, Tone, Ui};
use crate::text::{Message, message, verbatim};
use crate::world::World;

/// A game in play.
#[derive(Serialize, Deserialize)]
pub(crate) struct Playing {
    pub(super) slot: Slot,
    pub(super) aid: Option<Aid>,
    /// A move that waits for its second tap.
    pub(super) pending: Option<Point>,
    pub(super) question: Option<Question>,
    /// In a teaching game: what is said of the player's last move. The computer waits meanwhile.
    pub(super) advice: Option<Advice>,
    /// Whether that move has been let pass.
    #[serde(default)]
    is_checked: bool,
    /// While the player looks back: how many moves are shown.
    pub(super) looking: Option<usize>,
}

/// Help with the present position. `None` inside is help that is still being worked out.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Aid {
    Hint(Option<Move>),
    Estimate(Option<Estimate>),
    /// What a pass would leave.
    Leftover(PointSet),
    /// The coach's question before a move, and the points that it is about.
    Caution(Move, Message, PointSet),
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
    Estimate,
    /// The computer could not move, for this cause. It tries again once this is answered.
    Stalled(String),
}

pub(crate) enum Intent {
    Tap(Point),
    Play(Move),
    Pass,
    FillIn,
    /// The game after the computer has filled in its own area.
    Filled(Box<Game>),
    Look(Option<usize>),
    Undo,
    Hint,
    Estimate,
    Advise(Option<Advice>),
    Show(Option<Aid>),
    AidFound(Aid),
    AidFailed(String),
    Ask(Option<Question>),
    Resign(Player),
    Restart,
    Share,
    Go(Route),
}

impl Playing {
    pub(crate) fn new(slot: Slot) -> Self {
        Self {
            slot,
            aid: None,
            pending: None,
            question: None,
            advice: None,
            is_checked: false,
            looking: None,
        }
    }

    fn show(&mut self, aid: Option<Aid>) {
        self.aid = aid;
        self.pending = None;
    }

    /// Has the coach ask about a move, if there is cause. A hint is not questioned.
    fn cautions(&mut self, played: Move, table: &Table, feedback: &mut Feedback) -> bool {
        let is_hinted = matches!(self.aid, Some(Aid::Hint(Some(hint))) if hint == played);
        let Some(caution) = Caution::before(&table.game, played).filter(|_| !is_hinted) else { return false };
        self.show(Some(Aid::Caution(played, coach::caution_words(caution, table.human()), caution.points())));
        feedback.cue(Cue::Mark);
        true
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
            Err(rule) => feedback.refuse_move(player, rule),
        }
    }
}

impl Page for Playing {
    const NAME: &str = "playing";
    type Intent = Intent;

    fn view(&self, world: &World, ui: &mut Ui<Intent>) {
        if let Some(table) = world.profile.tables.get(&self.slot) {
            super::view::show(self, table, world, ui);
        }
    }

    fn update(&mut self, intent: Intent, world: &mut World) -> Route {
        let is_coached = world.profile.tables.get(&self.slot).is_some_and(|table| world.coaches(table));
        let World { profile, feedback, .. } = world;
        let Some(table) = profile.tables.get_mut(&self.slot) else { return Route::Back };
        self.question = None;
        match intent {
            Intent::Tap(point) if is_coached && self.cautions(point.into(), table, feedback) => {}
            Intent::Tap(point) => {
                let asks =
                    profile.settings.confirms_on(table.game.board().size()) || table.costs_a_point(point);
                self.aid.take_if(|aid| matches!(aid, Aid::Caution(..)));
                if !feedback.waits(&mut self.pending, point, &table.game, asks) {
                    self.play(point.into(), table, feedback);
                }
            }
            Intent::Play(played) => self.play(played, table, feedback),
            Intent::Pass => match decisive_leftover(&table.game) {
                Some(points) => self.show(Some(Aid::Leftover(points))),
                None if is_coached && self.cautions(Move::Pass, table, feedback) => {}
                None => self.play(Move::Pass, table, feedback),
            },
            Intent::FillIn => table.fill_in(),
            Intent::Filled(game) => {
                let computer = table.game.to_move();
                table.game = *game;
                table.game.set_to_move(computer);
                self.play(Move::Pass, table, feedback);
                feedback.note(
                    Tone::Plain,
                    message("filled-at-once").with("player", computer).then("pass-or-play"),
                );
            }
            Intent::Look(moves) => {
                self.looking = moves;
                self.pending = None;
            }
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
            Intent::Estimate => {
                table.is_rated = false;
                self.show(Some(Aid::Estimate(None)));
            }
            Intent::Advise(advice) => {
                self.is_checked = advice.is_none();
                self.advice = advice;
            }
            Intent::Show(aid) => self.show(aid),
            Intent::AidFound(aid) => self.aid = Some(aid),
            Intent::AidFailed(cause) => {
                self.aid = None;
                feedback.notify("job-failed", verbatim(cause));
            }
            Intent::Ask(question) => self.question = question,
            Intent::Resign(player) => table.resign(player),
            Intent::Restart => {
                world.play_again(self.slot, None);
                world.feedback.note = None;
                self.show(None);
            }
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
        match self.aid {
            _ if self.advice.is_some() => None,
            _ if table.awaits_computer() && table.is_teaching && !self.is_checked => {
                Some(Thinking::Check(game(), world.rank_at(table)))
            }
            _ if table.awaits_computer() => Some(Thinking::Move(game(), table.computer?)),
            Some(Aid::Hint(None)) => Some(Thinking::Hint(game())),
            Some(Aid::Estimate(None)) => Some(Thinking::Estimate(game())),
            _ => None,
        }
    }
}
