//! How much each point of a problem matters to a network's search.

use crate::board::{Board, Player, Point, PointSet};
use crate::search::Focus;

/// A chain that faces the open board with so many liberties is scenery.
const AT_EASE: usize = 4;
/// A problem is about stones in trouble. These are the shares of such a stone for one that is scenery, for an empty
/// point in the thick of the fight, and for one outside it.
const SCENERY: f32 = 0.5;
const EMPTY_POINT: [f32; 2] = [0.2, 0.06];
/// A chain that is asked about counts as so many stones at least, since its fate is the question.
const ASKED: f32 = 12.0;

/// Where to play if no area is given: within two lines of the stones in question, and on the edge beside that.
pub(super) fn around(board: &Board, target: Option<Point>) -> PointSet {
    let all = board.points();
    let near = target.map_or(board.occupied(), |at| board.chain(at).spread(all, 1)).spread(all, 2);
    near | near.adjacent(board.edge())
}

/// The empty part of the board, up to the outer liberties of the stones.
pub(super) fn open(board: &Board) -> PointSet {
    let far = board.points() - board.occupied().spread(board.points(), 2);
    (0..2).fold(far, |open, _| open | open.adjacent(board.empty()))
}

pub(super) fn focus(board: &Board, area: PointSet, asked: PointSet) -> Focus {
    let open = open(board);
    let is_scenery = |chain: &PointSet| chain.touches(open) && chain.adjacent(board.empty()).len() >= AT_EASE;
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
    Focus { thick, weights: area.iter().map(|at| (at, weight(at))).collect() }
}
