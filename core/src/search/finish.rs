//! When to pass. The networks learned to play on until every dead stone is captured, which costs
//! nothing under area rules and tries a person's patience.

use super::Analysis;
use crate::board::{Player, PointSet};
use crate::game::{Game, Move, Scoring};
use crate::score::{Counting, Ownership, Proposal, Warning};

/// An ownership from which a point is taken to be settled.
const SURE: f32 = 0.8;

/// The count of the present position, with the stones that `ownership` has dead.
pub(super) fn count(game: &Game, ownership: &Ownership) -> Counting {
    Counting::with_proposal(
        &game.without_history(),
        Proposal::by_ownership(game, [ownership; 2], Proposal::THRESHOLD),
    )
}

/// The move to play. `allowed` holds those that may be chosen, likeliest first.
pub(super) fn choose(game: &Game, analysis: &Analysis, allowed: &[Move], capture_dead_stones: bool) -> Move {
    if capture_dead_stones || !game.rules().lifts_dead_stones() {
        let capture = || attack_on_dead_stones(game, analysis, allowed);
        return if analysis.best == Move::Pass { capture().unwrap_or(Move::Pass) } else { analysis.best };
    }
    if allowed.contains(&Move::Pass) && nothing_is_left(game, analysis) { Move::Pass } else { analysis.best }
}

fn attack_on_dead_stones(game: &Game, analysis: &Analysis, allowed: &[Move]) -> Option<Move> {
    let (board, player) = (game.board(), analysis.player);
    let is_ours = |&point: &_| analysis.ownership.toward(player, point) >= Proposal::THRESHOLD;
    let dead: PointSet = board.stones(player.opponent()).iter().filter(is_ours).collect();
    let liberties = dead.adjacent(board.empty());
    let searched = analysis.candidates.iter().map(|candidate| candidate.played);
    searched
        .chain(allowed.iter().copied())
        .find(|played| played.point().is_some_and(|at| liberties.contains(at)))
}

/// Whether the count as it stands is beyond doubt, and as good as anything that the search has found.
fn nothing_is_left(game: &Game, analysis: &Analysis) -> bool {
    let (counting, player) = (count(game, &analysis.ownership), analysis.player);
    let (board, seki) = (game.board(), counting.seki());
    let is_settled = |side: Player| {
        let area = (board.stones(side) - counting.dead()) | counting.territory(side);
        let in_seki = seki.flood(area);
        (area - in_seki).iter().all(|point| analysis.ownership.toward(side, point) >= SURE)
    };
    let is_urgent = |warning: &Warning| match warning {
        Warning::CaptureInSeki(side, _) => *side == player,
        _ => warning.is_about_open_space(),
    };
    let dame = counting.neutral() - seki.adjacent(counting.neutral());
    let margin = player.sign() * counting.black_lead().points() as f32;
    let (hoped, win_rate) = analysis
        .candidates
        .first()
        .map_or((analysis.lead, analysis.win_rate), |best| (best.lead, best.win_rate));
    (dame.is_empty() || (game.rules().scoring() == Scoring::Territory && game.passes_in_a_row() > 0))
        && margin > hoped - 1.0
        && (margin > 0.0 || win_rate < 0.05)
        && Player::BOTH.into_iter().all(is_settled)
        && !counting.warnings().iter().any(is_urgent)
}
