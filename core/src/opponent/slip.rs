//! For teaching games: whether the last move lost much, and why.

use super::Rank;
use crate::Cancel;
use crate::board::{Player, PointSet, Symmetry};
use crate::game::{Game, Move};
use crate::neural::EvaluationError;
use crate::reading::ladder;
use crate::search::{Analysis, Limits, Search};

/// For the positions before and after a move that is suspect.
const VISITS: u32 = 40;
/// By how much a chain's ownership falls, of the 2 that it can, if it has changed hands.
const CHANGES_HANDS: f32 = 0.8;

/// A move that lost much.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slip {
    /// How many points it lost.
    pub points: f32,
    /// What to play in its place.
    pub better: Move,
    /// What went wrong.
    pub cause: Cause,
}

/// Why a move lost points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// These stones of the player's can now be captured by ataris alone.
    Captured(PointSet),
    /// These stones of the player's are now likely to die.
    Endangered(PointSet),
    /// These stones of the opponent's were likely to die, and no longer are.
    LetOff(PointSet),
    /// The better move is in another part of the board.
    Elsewhere,
    /// Nothing that can be named.
    Unknown,
}

impl Slip {
    /// Looks at a game's last move. It is a slip if it lost more than a player of this rank should: on 19×19, from
    /// 20 points at 25 kyu to 5 at 1 dan, and on 9×9 two thirds of that.
    pub fn find(
        search: &mut Search,
        game: &Game,
        rank: Rank,
        cancel: &Cancel,
    ) -> Result<Option<Self>, EvaluationError> {
        let Some((player, played)) = game.moves().next_back() else { return Ok(None) };
        let mut after = game.reopened();
        let mut before = after.clone();
        before.undo();
        before.set_to_move(player);
        // In a decided game the networks cannot tell the moves apart.
        search.evaluator().evaluate(&before, Symmetry::default())?.even_out(&mut before);
        after.set_komi(before.komi());
        let size = game.board().size() as f32;
        let least = (20.0 - 0.6 * f32::from(rank.steps())) * (size / 19.0).sqrt();
        let then = search.evaluator().evaluate(&before, Symmetry::default())?;
        let now = search.evaluator().evaluate(&after, Symmetry::default())?;
        // A network may see a vital point and still not see what hangs on it.
        let missed_vital_point = then.moves().any(|(other, prior)| other != played && prior > 0.5);
        if then.lead(player) - now.lead(player) < least / 3.0 && !missed_vital_point {
            return Ok(None);
        }
        let hoped = search.run(&before, &Limits::visits(VISITS), cancel)?;
        let found = search.explore(&after, &Limits::visits(VISITS), cancel)?;
        let points = best_lead(&hoped) + best_lead(&found);
        let is_slip = points >= least && hoped.best != played;
        Ok(is_slip.then(|| Self { points, better: hoped.best, cause: cause(&after, played, &hoped, &found) }))
    }
}

fn best_lead(analysis: &Analysis) -> f32 {
    analysis.candidates.first().map_or(analysis.lead, |best| best.lead)
}

fn cause(after: &Game, played: Move, hoped: &Analysis, found: &Analysis) -> Cause {
    let board = after.board();
    let player = hoped.player;
    let changed_hands = |side: Player| -> PointSet {
        let has_fallen = |&chain: &PointSet| {
            let now = found.ownership.mean_toward(player, chain);
            let then = hoped.ownership.mean_toward(player, chain);
            then - now >= CHANGES_HANDS && then > 0.0 && now < 0.0
        };
        board.stones(side).components().filter(has_fallen).collect()
    };
    let lost = changed_hands(player);
    let let_off = changed_hands(player.opponent());
    let ko = after.ko(player.opponent());
    let captured: PointSet =
        lost.components().filter(|&chain| ladder::can_be_caught(board, player, chain, ko)).collect();
    let is_elsewhere =
        played.point().zip(hoped.best.point()).is_some_and(|(one, other)| one.lines_from(other) > 3);
    if let_off.len() > lost.len() {
        Cause::LetOff(let_off)
    } else if 2 * captured.len() > lost.len() {
        Cause::Captured(captured)
    } else if !lost.is_empty() {
        Cause::Endangered(lost)
    } else if is_elsewhere {
        Cause::Elsewhere
    } else {
        Cause::Unknown
    }
}
