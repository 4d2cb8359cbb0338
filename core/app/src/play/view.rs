//! A game in play on the screen.

use agehama_core::board::{Player, PointSet};
use agehama_core::coach::is_settled;
use agehama_core::game::{Move, Scoring};

use super::playing::{Aid, Intent, Playing, Question};
use super::{clocks, coach, hindsight};
use crate::page::{Destination, Route};
use crate::profile::{Slot, Table};
use crate::screen::terms::summary;
use crate::screen::{Icon, Layout, Mark, Picture, ScreenKind, Tone, Ui, control, holdings, outlook};
use crate::text::{Message, message};
use crate::world::World;

pub(super) fn show(page: &Playing, table: &Table, world: &World, ui: &mut Ui<Intent>) {
    let game = &table.game;
    let is_own_turn = !table.awaits_computer();
    let has_moved = table.last_human_move().is_some();
    ui.title(ScreenKind::Play, if page.slot == Slot::Practice { "practice" } else { "game" });
    ui.screen.layout = Layout::LargeBoard;
    ui.seats(Some(game.to_move()), |player| (table.name(player), holdings(game, player)));
    clocks::show(table, page.advice.is_some(), ui);
    let is_numbered = world.profile.settings.numbers_stones;
    if let Some(moves) = page.looking.filter(|_| page.question.is_none()) {
        return hindsight::show(table, moves, is_numbered, ui);
    }
    let is_quiet = page.aid.is_some() || page.advice.is_some() || !world.coaches(table);
    let comments = if is_quiet { Vec::new() } else { coach::comments(table) };
    let (hint, hinted) = match page.aid {
        Some(Aid::Hint(Some(Move::Play(point)))) => Some(coach::hint(game, point)),
        _ => None,
    }
    .unzip();
    let mut picture = picture(page, table, hinted.unwrap_or_default());
    picture.mark(Mark::Noted, comments.iter().flat_map(|&(.., stones)| stones));
    if is_numbered {
        picture.number_stones(game);
    }
    ui.board(&picture, is_own_turn.then_some(Intent::Tap));
    status(page, table, hint, ui);
    if let Some(point) = page.pending {
        let place = control("place", Intent::Play(point.into())).icon(Icon::Done).primary();
        ui.buttons([place.label(message("place").with("point", point))]);
    }
    for (tone, words, _) in comments {
        ui.notice(tone, words);
    }
    let terms = message("moves-and-terms").with("count", game.move_count()).with("terms", summary(game));
    ui.paragraph(
        Tone::Quiet,
        if table.is_rated { message("rated-terms").with("terms", terms) } else { terms },
    );

    if page.advice.is_some() {
        ui.bar(control("keep-move", Intent::Advise(None)).icon(Icon::Play));
        ui.bar(control("take-back", Intent::Undo).icon(Icon::Undo).primary());
    } else {
        bar(page, table, ui);
    }
    let look = Intent::Look(Some(game.move_count().saturating_sub(1)));
    ui.menu(control("look-back", look).icon(Icon::History).enabled(game.move_count() > 0));
    if page.slot == Slot::Practice {
        ui.menu(
            control("reset", Intent::Ask(Some(Question::RestartPractice)))
                .icon(Icon::Reset)
                .enabled(has_moved),
        );
    } else {
        ui.menu(control("resign", Intent::Ask(Some(Question::Resign))).icon(Icon::Resign));
        ui.menu(control("share", Intent::Share).icon(Icon::Share));
    }
    ui.menu(control("settings", Intent::Go(Route::Open(Destination::Settings))).icon(Icon::Settings));
    if let Some(question) = &page.question {
        ask(question, table, ui);
    }
}

/// A warning has two answers. The one that heeds it stands where Pass stood, so that a double press does not skip it.
fn bar(page: &Playing, table: &Table, ui: &mut Ui<Intent>) {
    let pass = control("pass-anyway", Intent::Play(Move::Pass)).icon(Icon::Pass);
    let think = control("think-again", Intent::Show(None)).icon(Icon::Play);
    let (insist, heed) = match page.aid {
        Some(Aid::Leftover(_)) if table.has_passed() => {
            (pass, control("fill-in", Intent::FillIn).icon(Icon::Territory))
        }
        Some(Aid::Leftover(_) | Aid::Caution(Move::Pass, ..)) => (pass, think),
        Some(Aid::Caution(played, ..)) => {
            (control("play-anyway", Intent::Play(played)).icon(Icon::Done), think)
        }
        _ => return usual_bar(page, table, ui),
    };
    ui.bar(insist);
    ui.bar(heed.primary());
}

fn usual_bar(page: &Playing, table: &Table, ui: &mut Ui<Intent>) {
    let is_own_turn = !table.awaits_computer();
    let has_moved = table.last_human_move().is_some();
    // It asks for help, and puts it away again.
    let aid = |id: &str, is_on: bool, ask: Intent| {
        control(id, if is_on { Intent::Show(None) } else { ask }).selected(is_on).enabled(is_own_turn)
    };
    let unless_rated = |intent, question| if table.is_rated { Intent::Ask(Some(question)) } else { intent };
    ui.bar(control("undo", unless_rated(Intent::Undo, Question::Undo)).icon(Icon::Undo).enabled(has_moved));
    let shows_hint = matches!(page.aid, Some(Aid::Hint(_)));
    ui.bar(aid("hint", shows_hint, unless_rated(Intent::Hint, Question::Hint)).icon(Icon::Hint));
    if table.game.rules().scoring() != Scoring::Stones {
        let shows_estimate = matches!(page.aid, Some(Aid::Estimate(_)));
        ui.bar(
            aid("estimate", shows_estimate, unless_rated(Intent::Estimate, Question::Estimate))
                .icon(Icon::Estimate),
        );
    }
    let is_hinted =
        matches!(page.aid, Some(Aid::Hint(Some(Move::Pass)))) || is_own_turn && is_settled(&table.game);
    ui.bar(control("pass", Intent::Pass).icon(Icon::Pass).enabled(is_own_turn).primary_if(is_hinted));
}

fn ask(question: &Question, table: &Table, ui: &mut Ui<Intent>) {
    let close = || Intent::Ask(None);
    match question {
        Question::Resign if table.computer.is_none() => {
            let [black, white] = [("black", Player::Black), ("white", Player::White)]
                .map(|(id, player)| control(format!("{id}-resigns"), Intent::Resign(player)).destructive());
            let answers = vec![control("cancel", close()), black, white];
            ui.dialog(message("who-resigns"), message("who-resigns-text"), answers, close());
        }
        Question::Resign => ui.ask(
            "resign",
            message("resign-text").with("player", table.human().opponent()),
            Intent::Resign(table.human()),
            close,
        ),
        Question::Undo => ui.ask("rated-undo", message("rated-undo-text"), Intent::Undo, close),
        Question::Hint => ui.ask("rated-hint", message("rated-hint-text"), Intent::Hint, close),
        Question::Estimate => ui.ask("rated-estimate", message("rated-hint-text"), Intent::Estimate, close),
        Question::RestartPractice => ui.ask("restart", message("restart-text"), Intent::Restart, close),
        Question::Stalled(cause) => {
            let answers = vec![
                control("leave", Intent::Go(Route::Home(Vec::new()))),
                control("try-again", close()).primary(),
            ];
            ui.dialog(
                message("stalled-title"),
                message("stalled-text").with("cause", cause.clone()),
                answers,
                close(),
            );
        }
    }
}

/// `hinted` are the points that a hint's reason is about.
fn picture(page: &Playing, table: &Table, hinted: PointSet) -> Picture {
    let mut picture = Picture::of_game(&table.game);
    picture.ghost = Some(table.game.to_move());
    match &page.aid {
        &Some(Aid::Hint(Some(Move::Play(point)))) => {
            picture.mark(Mark::Noted, hinted);
            picture.mark(Mark::Hint, [point]);
        }
        Some(Aid::Caution(played, _, points)) => {
            picture.mark(Mark::Noted, *points);
            picture.mark(Mark::Pending, played.point());
        }
        Some(Aid::Estimate(Some(estimate))) => picture.estimate(&estimate.toward_black),
        Some(Aid::Leftover(points)) => picture.mark(Mark::Noted, *points),
        _ => {}
    }
    if let Some(advice) = &page.advice {
        picture.mark(Mark::Noted, advice.stones);
        picture.mark(Mark::Hint, advice.better);
    }
    picture.mark(Mark::Pending, page.pending);
    picture
}

fn status(page: &Playing, table: &Table, hint: Option<Message>, ui: &mut Ui<Intent>) {
    if let Some(advice) = &page.advice {
        return ui.status(Tone::Warning, advice.words.clone());
    }
    match (page.pending, &page.aid) {
        _ if table.awaits_computer() => ui.busy("thinking"),
        (Some(point), _) if table.costs_a_point(point) => ui.status(Tone::Warning, "costs-a-point"),
        (Some(point), _) => ui.status(Tone::Plain, message("tap-again").with("point", point)),
        (_, Some(Aid::Hint(None))) => ui.busy("finding-hint"),
        (_, Some(Aid::Estimate(None))) => ui.busy("estimating"),
        (_, Some(Aid::Hint(Some(_)))) => ui.status(Tone::Plain, hint.unwrap_or_else(|| message("hint-pass"))),
        (_, Some(Aid::Caution(_, words, _))) => ui.status(Tone::Warning, words.clone()),
        (_, Some(Aid::Estimate(Some(estimate)))) => ui.status(Tone::Plain, outlook(estimate.black_lead)),
        (_, Some(Aid::Leftover(points))) => {
            ui.status(Tone::Warning, message("leftover").with("count", points.len()))
        }
        (_, None) => ui.status(Tone::Plain, turn(table)),
    }
}

fn turn(table: &Table) -> Message {
    let passed =
        table.has_passed().then(|| message("has-passed").with("player", table.game.to_move().opponent()));
    match (passed, is_settled(&table.game)) {
        (Some(passed), true) => return passed.then("nothing-left"),
        (Some(passed), false) => return passed.then("pass-or-play"),
        (None, true) => return message("nothing-left"),
        (None, false) => {}
    }
    if table.computer.is_some() {
        message("your-turn")
    } else {
        message("to-play").with("player", table.game.to_move())
    }
}
