//! Before a pass, or a chore that no search has chosen: would it lose anything?

use super::{Analysis, Limits, Search};
use crate::Cancel;
use crate::board::{PointSet, Symmetry};
use crate::game::{Game, Move, Setup};
use crate::neural::EvaluationError;
use crate::score::{Counting, Leftover, Risk};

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
        let Leftover { game, counting } = left;
        let player = game.to_move();
        let mut after = Game::clone(game);
        if after.play(proposed).is_err() || left.is_given_up() || cancel.is_cancelled() {
            return Ok(proposed);
        }
        let stones = game.board().stones(player) - counting.dead() - counting.seki();
        let immortal = after.board().pass_alive(player, game.rules().allows_suicide());
        let stones = stones - immortal;
        let territory = counting.territory(player) - immortal;
        if (stones | territory).is_empty() {
            return Ok(proposed);
        }
        let crowded = if proposed == Move::Pass { crowded(game, counting, stones) } else { PointSet::EMPTY };
        let doubt = Doubt { game, after: after.position(), stones, territory, crowded, limits, cancel };
        let kept = self.last.take();
        let others = doubt.other_moves(self);
        self.last = kept;
        let risk = Risk::of(game, counting);
        let is_sound =
            |&played: &Move| game.check(player, played).is_ok() && risk.after(played) <= risk.after(proposed);
        Ok(others?.into_iter().find(is_sound).unwrap_or(proposed))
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

struct Doubt<'a> {
    game: &'a Game,
    /// The position after the proposed move.
    after: Setup,
    /// What the side to move counts on, and is not pass-alive.
    stones: PointSet,
    territory: PointSet,
    crowded: PointSet,
    limits: &'a Limits,
    cancel: &'a Cancel,
}

impl Doubt<'_> {
    /// The moves to prefer, best first: those that do clearly better, or in a crowded territory no worse.
    fn other_moves(&self, search: &mut Search) -> Result<Vec<Move>, EvaluationError> {
        // The networks get careless in a decided game, so the komi is changed to make it even.
        let mut even = self.game.without_history();
        search.evaluator().evaluate(&even, Symmetry::default())?.even_out(&mut even);
        let Ok(attacked) = Game::new(Setup { komi: even.komi(), ..self.after.clone() }) else {
            return Ok(Vec::new());
        };
        let attack = self.explore(search, &attacked, Vec::new())?;
        let mut parts = self.stones.components().chain(self.territory.components());
        let is_safe = parts.all(|part| attack.ownership.mean_toward(even.to_move(), part) >= SAFE);
        let left = -attack.candidates.first().map_or(attack.lead, |best| best.lead);
        let mut avoid = self.limits.avoid.clone();
        let mut enough = left + NOISE;
        if !self.crowded.is_empty() {
            let board = even.board();
            let eyes =
                board.empty() - (board.points() - board.stones(even.to_move())).adjacent(board.empty());
            avoid.extend(((board.empty() - self.crowded) | eyes).iter().map(Move::Play));
            enough = left - NOISE;
        } else if is_safe {
            return Ok(Vec::new());
        }
        let found = self.explore(search, &even, avoid)?.candidates;
        Ok(found
            .iter()
            .filter(|found| found.visits > 1 && found.lead > enough)
            .map(|found| found.played)
            .collect())
    }

    fn explore(
        &self,
        search: &mut Search,
        game: &Game,
        mut avoid: Vec<Move>,
    ) -> Result<Analysis, EvaluationError> {
        avoid.push(Move::Pass);
        let visits = self.limits.visits.map_or(VISITS, |visits| visits.clamp(FEWEST_VISITS, VISITS));
        let time = self.limits.time.map(|time| time / 4);
        search.explore(game, &Limits { avoid, time, ..Limits::visits(visits) }, self.cancel)
    }
}
