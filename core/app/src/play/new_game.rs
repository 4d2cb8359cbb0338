use agehama_core::game::{RuleSet, Score};
use agehama_core::opponent::{Level, Rank};
use serde::{Deserialize, Serialize};

use super::clocks;
use crate::page::{Destination, Page, Route};
use crate::profile::{Allowance, Side, Slot, Terms};
use crate::screen::ranks::{self, rank_name};
use crate::screen::{Icon, ScreenKind, Tone, Ui, control, terms};
use crate::text::message;
use crate::world::World;

/// The form for the next game's terms.
#[derive(Serialize, Deserialize)]
pub(crate) struct NewGame;

pub(crate) enum Intent {
    Size(usize),
    Side(Side),
    Rank(Rank),
    Teaching(bool),
    Clock(Allowance),
    Handicap(u32),
    Komi(Score),
    Rules(RuleSet),
    Start,
}

impl Page for NewGame {
    const NAME: &str = "new-game";
    type Intent = Intent;

    fn view(&self, world: &World, ui: &mut Ui<Intent>) {
        let chosen = &playable(world);
        ui.title(ScreenKind::NewGame, "new-game");
        terms::sizes(ui, &[5, 7, 9, 13, 19], chosen.size, Intent::Size);
        let side = |id: &str, side| control(id, Intent::Side(side)).selected(side == chosen.side);
        let black = side("side-black", Side::Black).label("black").icon(Icon::BlackStone);
        let white = side("side-white", Side::White).label("white").icon(Icon::WhiteStone);
        ui.choice(Some("you-play"), [black, white, side("side-both", Side::Both)]);
        if chosen.side != Side::Both {
            opponent(chosen.rank, world.networks.strongest_rank(), ui);
        }
        terms::handicap(ui, chosen.handicap, chosen.most_handicap(), Intent::Handicap);
        ui.explain("handicap-detail");
        terms::komi(ui, chosen.komi, Intent::Komi);
        ui.explain("komi-detail");
        terms::rules(ui, chosen.rules, Intent::Rules);
        clocks::choose(ui, chosen.clock, Intent::Clock);
        if chosen.side != Side::Both {
            let teaching = control("teaching", Intent::Teaching(!chosen.is_teaching));
            ui.switch(teaching.selected(chosen.is_teaching), Some("teaching-detail"));
            ui.paragraph(Tone::Quiet, if chosen.is_rated() { "will-be-rated" } else { "will-not-be-rated" });
        }
        ui.bar(control("start", Intent::Start).icon(Icon::Play).primary());
    }

    fn update(&mut self, intent: Intent, world: &mut World) -> Route {
        let terms = &mut world.profile.terms;
        match intent {
            Intent::Size(size) => terms.change(|terms| terms.size = size),
            Intent::Side(side) => terms.side = side,
            Intent::Rank(rank) => terms.rank = rank,
            Intent::Teaching(is_on) => terms.is_teaching = is_on,
            Intent::Clock(clock) => terms.clock = clock,
            Intent::Handicap(stones) => terms.change(|terms| terms.handicap = stones),
            Intent::Komi(komi) => terms.komi = komi,
            Intent::Rules(rules) => terms.change(|terms| terms.rules = rules),
            Intent::Start => {
                world.start_game(&playable(world));
                return Route::Home(vec![Destination::Table(Slot::Game)]);
            }
        }
        Route::Stay
    }
}

/// The chosen rank may have come from a device with the standard network.
fn playable(world: &World) -> Terms {
    let terms = &world.profile.terms;
    Terms { rank: terms.rank.min(world.networks.strongest_rank()), ..terms.clone() }
}

fn opponent(rank: Rank, strongest: Rank, ui: &mut Ui<Intent>) {
    ranks::choose(ui, "opponent", rank, strongest, Intent::Rank);
    let level = Level::all().rfind(|level| level.rank() <= rank).unwrap_or_default();
    let detail = message("level-detail").with("level", level.number());
    ui.explain(match rank.raised(1).filter(|_| rank == strongest) {
        Some(next) => detail.then(message("rank-needs-network").with("rank", rank_name(next))),
        None => detail,
    });
}
