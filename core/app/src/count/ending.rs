use agehama_core::game::{Game, Outcome, Scoring};
use agehama_core::opponent::{Level, Rank};
use agehama_core::rating::Scale;
use agehama_core::score::leftover;
use serde::{Deserialize, Serialize};

use super::sum;
use crate::page::{Destination, Page, Route};
use crate::profile::{Slot, Table, Timing};
use crate::screen::ranks::rank_name;
use crate::screen::terms::{size_name, summary};
use crate::screen::{Icon, Mark, Picture, ScreenKind, Tone, Ui, control, holdings, outcome_words};
use crate::text::message;
use crate::world::World;

/// A game's result.
#[derive(Serialize, Deserialize)]
pub(crate) struct Ending {
    pub(crate) slot: Slot,
}

pub(crate) enum Intent {
    Share,
    Recount,
    /// The same game again, against this rank.
    StepUp(Rank),
    Go(Route),
}

impl Page for Ending {
    const NAME: &str = "result";
    type Intent = Intent;

    fn view(&self, world: &World, ui: &mut Ui<Intent>) {
        let Some(table) = world.profile.tables.get(&self.slot) else { return };
        let Some(outcome) = table.outcome() else { return };
        let is_lesson = self.slot == Slot::Lesson;
        let is_disputed = table.is_disputed();
        let has_lost = table.winner().is_some_and(|side| table.is_computer(side));
        let has_won = table.winner().is_some_and(|side| table.is_computer(side.opponent())) && !is_disputed;
        let title = match () {
            () if is_lesson => "counted-rightly",
            () if has_won => "you-win",
            () if has_lost => "you-lose",
            () => "result",
        };
        ui.title(ScreenKind::Result, title);
        ui.status(if has_lost || is_disputed { Tone::Plain } else { Tone::Good }, outcome_words(outcome));
        let is_rated = table.computer.is_some_and(|computer| world.profile.career.has(computer.seed));
        if let Some(scale) = Scale::of(table.game.board().size()).filter(|_| is_rated) {
            let now = world.profile.career.standing(scale);
            ui.paragraph(
                Tone::Plain,
                message("rank-now").with("size", size_name(scale.size())).then(now.words()),
            );
        }
        board(table, ui);
        if is_disputed && table.computer.is_some() {
            ui.paragraph(Tone::Warning, "disputed-result");
        }
        if outcome == Outcome::NoResult {
            ui.paragraph(Tone::Plain, "no-result-detail");
        }
        ui.paragraph(Tone::Quiet, summary(&table.game));
        if !is_lesson {
            ui.menu(control("share", Intent::Share).icon(Icon::Share));
        }
        if table.sheet().is_some() && table.game.rules().lifts_dead_stones() && !is_lesson {
            ui.bar(control("recount", Intent::Recount).icon(Icon::Count));
        }
        if let Some(number) = table.number.or(table.source).filter(|_| table.game.move_count() > 0) {
            ui.bar(
                control("review", Intent::Go(Route::Open(Destination::Review(number)))).icon(Icon::Estimate),
            );
        }
        onwards(self.slot, table, has_won, is_rated, ui);
    }

    fn update(&mut self, intent: Intent, world: &mut World) -> Route {
        let Some(table) = world.profile.tables.get_mut(&self.slot) else { return Route::Back };
        match intent {
            Intent::Share => world.share_table(self.slot),
            Intent::Recount => table.recount(),
            Intent::StepUp(rank) => {
                let computer = table.computer.map(|computer| (computer.plays, rank));
                let is_teaching = table.is_teaching;
                let timing = Timing::new(table.timing.allowance);
                if let Ok(game) = Game::new(table.game.setup().clone()) {
                    world.profile.terms.rank = rank;
                    let table = world.sit_down(self.slot, game, computer);
                    table.is_teaching = is_teaching;
                    table.timing = timing;
                }
            }
            Intent::Go(route) => return route,
        }
        self.arrive(world)
    }

    fn arrive(&mut self, world: &mut World) -> Route {
        let is_over = world.profile.tables.get(&self.slot).is_some_and(Table::is_over);
        if is_over { Route::Stay } else { Route::Replace(Destination::Table(self.slot)) }
    }
}

fn board(table: &Table, ui: &mut Ui<Intent>) {
    let game = &table.game;
    let Some(counting) = table.sheet().map(|sheet| sheet.counting(game)) else {
        ui.seats(table.winner(), |player| (table.name(player), holdings(game, player)));
        return ui.board(&Picture::of_game(game), None);
    };
    let mut picture = Picture::of_count(game, counting);
    let is_practice = table.computer.is_some() && game.rules().scoring() == Scoring::Stones;
    if let Some(points) =
        is_practice.then(|| leftover(game, table.human())).filter(|points| !points.is_empty())
    {
        picture.mark(Mark::Noted, points);
        ui.paragraph(Tone::Warning, message("leftover-after").with("count", points.len()));
    }
    sum::seats(ui, table, counting);
    ui.board(&picture, None);
    sum::show(ui, game, counting);
}

fn onwards(slot: Slot, table: &Table, has_won: bool, is_rated: bool, ui: &mut Ui<Intent>) {
    let go = |id: &str, route| control(id, Intent::Go(route));
    match slot {
        Slot::Game if is_rated => {
            ui.bar(go("next-game", Route::Home(vec![Destination::FairGame])).icon(Icon::Play).primary());
        }
        Slot::Game => {
            let beaten = table.computer.filter(|_| has_won);
            let harder =
                beaten.and_then(|beaten| Level::all().map(Level::rank).find(|&rank| rank > beaten.rank));
            let again = go("play-again", Route::Home(vec![Destination::NewGame]));
            ui.bar(again.label("new-game").icon(Icon::Add).primary_if(harder.is_none()));
            if let Some(rank) = harder {
                let label = message("next-level").with("rank", rank_name(rank));
                ui.bar(control("next-level", Intent::StepUp(rank)).label(label).icon(Icon::Play).primary());
            }
        }
        Slot::Practice | Slot::Lesson => {
            if slot == Slot::Practice {
                ui.bar(go("play-again", Route::Back).icon(Icon::Reset));
            }
            let next = Destination::LessonAfter(table.lesson.clone().unwrap_or_default());
            ui.bar(go("next", Route::Home(vec![Destination::Course, next])).icon(Icon::Next).primary());
        }
        Slot::Entered => ui.bar(go("done", Route::Home(Vec::new())).icon(Icon::Done).primary()),
        Slot::Recorded => ui.bar(go("done", Route::Back).icon(Icon::Done).primary()),
    }
}
