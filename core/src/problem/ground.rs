//! How much each point of a problem matters to a network's search.

use super::area;
use crate::board::{Board, Player, Point, PointSet};
use crate::score::Ownership;

/// A chain that faces the open board with so many liberties is scenery.
const AT_EASE: usize = 4;
/// A problem is about stones in trouble. These are the shares of such a stone for one that is scenery, for an empty
/// point in the thick of the fight, and for one outside it.
const SCENERY: f32 = 0.5;
const EMPTY_POINT: [f32; 2] = [0.2, 0.06];
/// A chain that is asked about counts as so many stones at least, since its fate is the question.
const ASKED: f32 = 12.0;
/// The share of its policy that a move outside the fight keeps.
const ASIDE: f32 = 0.05;

pub(super) struct Ground {
    area: PointSet,
    thick: PointSet,
    weights: Vec<(Point, f32)>,
}

impl Ground {
    pub(super) fn new(board: &Board, area: PointSet, asked: PointSet) -> Self {
        let open = area::open(board);
        let is_scenery =
            |chain: &PointSet| chain.touches(open) && chain.adjacent(board.empty()).len() >= AT_EASE;
        let scenery: PointSet = board.chains().filter(is_scenery).collect::<PointSet>() - asked;
        let troubled = board.occupied() - scenery;
        let near = |stones: PointSet| stones.spread(board.points(), 2);
        let thick = (near(troubled) & near(board.stones(Player::Black)) & near(board.stones(Player::White)))
            | (board.points() - open);
        let weight = |at: Point| match board.get(at) {
            Some(_) if asked.contains(at) => (ASKED / asked.len() as f32).max(1.0),
            Some(_) if scenery.contains(at) => SCENERY,
            Some(_) => 1.0,
            None => EMPTY_POINT[usize::from(!thick.contains(at))],
        };
        Self { area, thick, weights: area.iter().map(|at| (at, weight(at))).collect() }
    }

    /// The share of its policy that a move keeps, if it may be played at all.
    pub(super) fn interest(&self, at: Point) -> Option<f32> {
        self.area.contains(at).then(|| if self.thick.contains(at) { 1.0 } else { ASIDE })
    }

    /// What Black has of it, less what White has, in stones.
    pub(super) fn value(&self, ownership: &Ownership) -> f32 {
        self.weights.iter().map(|&(at, weight)| weight * ownership.toward(Player::Black, at)).sum()
    }
}
