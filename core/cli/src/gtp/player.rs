//! Commands that choose a move.

use std::time::{Duration, Instant};

use agehama_core::Cancel;
use agehama_core::board::Player;
use agehama_core::game::{Game, Move};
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
    Ok(play(session, player, &limits, Duration::MAX, |_| {})?.to_string())
}

/// `reg_genmove`, which leaves the game as it is.
pub(super) fn suggest(session: &mut Session, args: &mut Arguments) -> Result<String> {
    let player = args.player()?;
    args.end()?;
    let (game, limits) = (with_turn(session, player), limits(session, player));
    Ok(session.search()?.run(&game, &limits, &Cancel::new())?.best.to_string())
}

/// Searches and plays. `report` is called in each `interval`, and at the end.
pub(super) fn play(
    session: &mut Session,
    player: Player,
    limits: &Limits,
    interval: Duration,
    mut report: impl FnMut(&Analysis),
) -> Result<Move> {
    let (start, game) = (Instant::now(), with_turn(session, player));
    let analysis =
        session.search()?.run_with_progress(&game, limits, &Cancel::new(), interval, &mut report)?;
    report(&analysis);
    session.play(player, analysis.best)?;
    session.clock.spend(player, start.elapsed());
    Ok(analysis.best)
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
