//! Before a pass, or a chore that no search has chosen: would it lose anything?

use super::{Limits, Search};
use crate::Cancel;
use crate::board::{PointSet, Symmetry};
use crate::game::{Game, Move, Setup};
use crate::neural::EvaluationError;
use crate::score::{Counting, Leftover};

/// The visits for each side of the question, unless the limits allow fewer.
const VISITS: u32 = 24;
const FEWEST_VISITS: u32 = 8;
/// The ownership from which a chain or a territory is out of danger.
const SAFE: f32 = 0.9;
/// A smaller difference in the lead is noise.
const NOISE: f32 = 3.0;
/// The fewest dead stones that can crowd a territory.
const CROWD: usize = 4;

impl Search {
    /// `proposed`, unless it may lose something that another move keeps.
    pub(crate) fn verified(
        &mut self,
        left: &Leftover,
        proposed: Move,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Result<Move, EvaluationError> {
        let (game, player) = (left.game, left.game.to_move());
        let mut after = game.clone();
        if after.play(proposed).is_err() || left.is_given_up() || cancel.is_cancelled() {
            return Ok(proposed);
        }
        let kept = self.last.take();
        let others = self.better_moves(left, &after, limits, cancel);
        self.last = kept;
        let risk = left.risk();
        let is_sound =
            |&played: &Move| game.check(player, played).is_ok() && risk.after(played) <= risk.after(proposed);
        Ok(others?.into_iter().find(is_sound).unwrap_or(proposed))
    }

    /// Best first: those that do clearly better than the last move of `after`, or in a crowded territory no worse.
    fn better_moves(
        &mut self,
        Leftover { game, counting }: &Leftover,
        after: &Game,
        limits: &Limits,
        cancel: &Cancel,
    ) -> Result<Vec<Move>, EvaluationError> {
        let (board, player) = (game.board(), game.to_move());
        let immortal = after.board().pass_alive(player, game.rules().allows_suicide());
        let stones = board.stones(player) - counting.dead() - counting.seki() - immortal;
        let territory = counting.territory(player) - immortal;
        if (stones | territory).is_empty() {
            return Ok(Vec::new());
        }
        // The networks get careless in a decided game, so the komi is changed to make it even.
        let mut even = game.without_history();
        self.evaluator().evaluate(&even, Symmetry::default())?.even_out(&mut even);
        let attacked = Game::from_checked(Setup { komi: even.komi(), ..after.position() });
        let visits = limits.visits.map_or(VISITS, |visits| visits.clamp(FEWEST_VISITS, VISITS));
        let time = limits.time.map(|time| time / 4);
        let mut brief = Limits { avoid: vec![Move::Pass], time, ..Limits::visits(visits) };
        let attack = self.explore(&attacked, &brief, cancel)?;
        let mut parts = stones.components().chain(territory.components());
        let lead = -attack.candidates.first().map_or(attack.lead, |best| best.lead);
        let crowded = if after.board() == board { crowded(game, counting, stones) } else { PointSet::EMPTY };
        let mut enough = lead + NOISE;
        if !crowded.is_empty() {
            let eyes = board.empty() - (board.points() - board.stones(player)).adjacent(board.empty());
            brief.avoid.extend(((board.empty() - crowded) | eyes).iter().map(Move::Play));
            enough = lead - NOISE;
        } else if parts.all(|part| attack.ownership.mean_toward(player, part) >= SAFE) {
            return Ok(Vec::new());
        }
        brief.avoid.extend(&limits.avoid);
        let found = self.explore(&even, &brief, cancel)?.candidates.into_iter();
        Ok(found.filter(|found| found.visits > 1 && found.lead > enough).map(|found| found.played).collect())
    }
}

/// The territories behind `mortal` walls that the opponent has filled to a quarter, if they are still playing on
/// inside. The networks have seen few such boards, and take a lost capturing race for a won one. An answer there
/// only gives back the prisoner that the opponent has just thrown in.
fn crowded(game: &Game, counting: &Counting, mortal: PointSet) -> PointSet {
    let territory = counting.territory(game.to_move());
    let last = game.moves().next_back().and_then(|(_, played)| played.point());
    if !last.is_some_and(|point| territory.contains(point)) || counting.black_lead().points().abs() <= 1.0 {
        return PointSet::EMPTY;
    }
    let is_crowded = |region: &PointSet| {
        let dead = (*region & counting.dead()).len();
        dead >= CROWD && 4 * dead >= region.len() && region.touches(mortal)
    };
    territory.components().filter(is_crowded).collect()
}
