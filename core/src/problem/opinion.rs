//! What a network's search makes of a position.

use super::frame::Frame;
use super::skirmish::{Future, Skirmish};
use super::solver::LONGEST_LINE;
use super::{Fate, Solution};
use crate::board::{Board, Point, PointSet};
use crate::game::Move;

/// The ownership of stones that are taken to live, and the change in it that puts stones at stake.
const ALIVE: f32 = 0.5;
const AT_STAKE: f32 = 0.8;

/// Its points are those of the whole board.
pub(super) struct Opinion {
    pub(super) solution: Solution,
    /// The stones that live whoever plays first.
    pub(super) living: PointSet,
    /// The first moves, the best first.
    pub(super) order: Vec<Point>,
}

impl Opinion {
    pub(super) fn of(skirmish: &Skirmish, frame: &Frame, board: &Board, target: Option<Point>) -> Self {
        let moves = skirmish.moves();
        let hoped = skirmish.future(moves.first().map_or(Move::Pass, |&best| best));
        let feared = skirmish.future(Move::Pass);
        let life = |future: &Future, chain: PointSet| {
            let owner = chain.first().and_then(|at| board.get(at)).unwrap_or_default();
            future.ownership.mean_toward(owner, frame.inward(chain))
        };
        let swing = |chain: PointSet| (life(&hoped, chain) - life(&feared, chain)).abs();
        let weight = |chain: &PointSet| swing(*chain) * chain.len() as f32;
        let at_stake = || board.chains().filter(|&chain| swing(chain) >= AT_STAKE);
        let largest = || at_stake().max_by(|one, other| weight(one).total_cmp(&weight(other)));
        let chain = target.map(|at| board.chain(at)).or_else(largest);
        let fate = chain.map(|chain| match life(&hoped, chain) {
            life if life.abs() < ALIVE && hoped.has_ko => Fate::Ko,
            life if life > 0.0 => Fate::Lives,
            _ => Fate::Dies,
        });
        let line: Vec<_> = hoped.line.iter().take(LONGEST_LINE).map(|&at| frame.outward(at)).collect();
        // A ko changes half as much.
        let is_settled = target.is_some() && chain.is_some_and(|chain| swing(chain) < AT_STAKE / 2.0);
        let answers = line.first().copied().filter(|_| !is_settled).into_iter().collect();
        Self {
            solution: Solution { stones: chain.unwrap_or_default(), fate, answers, line, is_proved: false },
            living: board
                .chains()
                .filter(|&chain| life(&hoped, chain).min(life(&feared, chain)) >= ALIVE)
                .collect(),
            order: moves.iter().filter_map(|&played| frame.outward_move(played).point()).collect(),
        }
    }
}
