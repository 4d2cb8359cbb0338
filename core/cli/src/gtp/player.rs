//! Commands that choose a move.

use std::time::{Duration, Instant};

use agehama_core::Cancel;
use agehama_core::board::Player;
use agehama_core::game::Game;
use agehama_core::opponent::Decision;
use agehama_core::search::{Analysis, Limits};
use anyhow::Result;

use super::arguments::Arguments;
use super::session::Session;

const DEFAULT_VISITS: u32 = 400;

/// `genmove`, or with `capture_dead_stones`, `kgs-genmove_cleanup`.
pub(super) fn generate(
    session: &mut Session,
    args: &mut Arguments,
    capture_dead_stones: bool,
) -> Result<String> {
    let player = args.player()?;
    args.end()?;
    let mut limits = limits(session, player);
    limits.capture_dead_stones = capture_dead_stones;
    play(session, player, &limits, Duration::MAX, |_| {})
}

/// `reg_genmove`, which leaves the game as it is.
pub(super) fn suggest(session: &mut Session, args: &mut Arguments) -> Result<String> {
    let player = args.player()?;
    args.end()?;
    decide(session, player, &limits(session, player), Duration::MAX, |_| {}).map(word)
}

/// Decides and plays. A search calls `report` in each `interval`, and at its end.
pub(super) fn play(
    session: &mut Session,
    player: Player,
    limits: &Limits,
    interval: Duration,
    report: impl FnMut(&Analysis),
) -> Result<String> {
    let start = Instant::now();
    let decision = decide(session, player, limits, interval, report)?;
    if let Decision::Move(played) = decision {
        session.play(player, played)?;
    }
    session.clock.spend(player, start.elapsed());
    Ok(word(decision))
}

fn decide(
    session: &mut Session,
    player: Player,
    limits: &Limits,
    interval: Duration,
    mut report: impl FnMut(&Analysis),
) -> Result<Decision> {
    let game = with_turn(session, player);
    let cancel = Cancel::new();
    // A rank knows nothing of moves to avoid, so the plain search answers then.
    if let Some(opponent) = session.opponent()?.filter(|_| limits.avoid.is_empty()) {
        return Ok(if limits.capture_dead_stones {
            Decision::Move(opponent.clean_up(&game, &cancel)?)
        } else {
            opponent.decide(&game, &cancel)?
        });
    }
    let analysis = session.search().run_with_progress(&game, limits, &cancel, interval, &mut report)?;
    report(&analysis);
    Ok(Decision::Move(analysis.best))
}

fn word(decision: Decision) -> String {
    match decision {
        Decision::Move(played) => played.to_string(),
        Decision::Resign => "resign".into(),
    }
}

/// The options' limits for a move, and the clock's.
pub(super) fn limits(session: &Session, player: Player) -> Limits {
    let moves_to_come = session.game.board().empty().len() / 3;
    let mut limits = Limits::default();
    limits.time =
        session.options.seconds.into_iter().chain(session.clock.allowance(player, moves_to_come)).min();
    limits.visits = session.options.visits.or(limits.time.is_none().then_some(DEFAULT_VISITS));
    limits.stop_when_decided = true;
    limits
}

pub(super) fn with_turn(session: &Session, player: Player) -> Game {
    let mut game = session.game.clone();
    game.set_to_move(player);
    game
}
