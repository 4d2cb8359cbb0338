//! The value of a position at the end of a descent, and the moves worth trying there.

use super::finish;
use super::value::Value;
use crate::board::Symmetry;
use crate::game::{Game, Move, Status};
use crate::neural::{EvaluationError, Evaluator};
use crate::score::{Counting, Ownership};

/// Below the root, a search of any practical length never gets to the moves beyond these bounds.
const MOST_MOVES: usize = 48;
const FEWEST_MOVES: usize = 8;
const LEAST_PRIOR: f32 = 2e-4;

#[derive(Clone, Debug, Default)]
pub(super) struct Leaf {
    pub(super) value: Value,
    /// With their priors, likeliest first. There are none at the end of the game.
    pub(super) moves: Box<[(Move, f32)]>,
}

impl Leaf {
    pub(super) const MOST_BYTES: usize = size_of::<Self>() + (MOST_MOVES + 1) * size_of::<(Move, f32)>();

    pub(super) fn end(value: Value) -> Self {
        Self { value, moves: Box::default() }
    }

    /// With the pass, and the likeliest of the other moves.
    pub(super) fn new(value: Value, moves: impl Iterator<Item = (Move, f32)>) -> Self {
        let is_kept = |(rank, (played, prior)): &(usize, (Move, f32))| {
            *played == Move::Pass || *rank < FEWEST_MOVES || (*rank < MOST_MOVES && *prior >= LEAST_PRIOR)
        };
        let moves = likeliest_first(moves).into_iter().enumerate().filter(is_kept);
        Self { value, moves: moves.map(|(_, kept)| kept).collect() }
    }

    /// With every move but those to avoid.
    pub(super) fn root(value: Value, moves: impl Iterator<Item = (Move, f32)>, avoid: &[Move]) -> Self {
        let mut moves = likeliest_first(moves.filter(|(played, _)| !avoid.contains(played)));
        let sum: f32 = moves.iter().map(|(_, prior)| prior).sum();
        for (_, prior) in moves.iter_mut() {
            *prior /= sum.max(f32::MIN_POSITIVE);
        }
        if moves.is_empty() {
            moves.push((Move::Pass, 1.0));
        }
        Self { value, moves: moves.into() }
    }

    /// Also returns the network's ownership, if it was asked.
    pub(super) fn evaluate(
        game: &Game,
        evaluator: &mut Evaluator,
        symmetry: Symmetry,
    ) -> Result<(Self, Option<Ownership>), EvaluationError> {
        let counted = |counting: Counting| Self::end(Value::of_margin(counting.black_lead()));
        match game.status() {
            Status::Decided(_) => Ok((Self::default(), None)),
            Status::Passed if !game.rules().lifts_dead_stones() => Ok((counted(Counting::new(game)), None)),
            // Two passes are worth what the counting screen would make of them.
            Status::Passed => {
                let evaluation = evaluator.evaluate(&game.without_history(), symmetry)?;
                Ok((counted(finish::leftover(game, evaluation.ownership()).counting), None))
            }
            Status::Playing => {
                let evaluation = evaluator.evaluate(game, symmetry)?;
                let leaf = Self::new((&evaluation).into(), evaluation.moves());
                Ok((leaf, Some(evaluation.into_ownership())))
            }
        }
    }
}

fn likeliest_first(moves: impl Iterator<Item = (Move, f32)>) -> Vec<(Move, f32)> {
    let mut moves: Vec<_> = moves.collect();
    moves.sort_by(|one, other| other.1.total_cmp(&one.1));
    moves
}
