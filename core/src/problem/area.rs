//! Finding the area of a fight.

use super::ground::open;
use crate::board::{Board, Player, Point, PointSet};

/// A larger space that the fight only borders on is open ground.
const POCKET: usize = 4;
/// A chain with fewer liberties may be captured in the course of a fight, however safe it is otherwise.
const STEADY: usize = 3;
/// Stones in a space of so many points are not simply taken to live.
const CELL: usize = 12;

/// The chain, the stones near it that are not settled, and the empty points up to two steps from those.
pub(super) fn around(board: &Board, target: Point, living: PointSet) -> PointSet {
    let living = living - cramped(board);
    let empty = board.empty();
    let chain = board.chain(target);
    let sides = Player::BOTH.map(|player| board.stones(player));
    let chains_at = |seeds: PointSet| sides.into_iter().flat_map(move |stones| stones.components_at(seeds));
    let is_steady = |stones: &PointSet| stones.adjacent(empty).len() >= STEADY;
    let walls: PointSet = chains_at(living - chain).filter(is_steady).collect();
    let mut stones = chain;
    loop {
        let liberties = stones.adjacent(empty);
        // A step through a gap in the wall is answered by a block, and a wall's own stones run towards safety.
        let is_gap = |at: &Point| PointSet::from(*at).adjacent(walls).len() >= 2;
        let inner = (stones - (living - chain)).adjacent(empty);
        let mut area =
            stones | liberties | inner.iter().filter(|at| !is_gap(at)).collect::<PointSet>().adjacent(empty);
        let rest = empty - area;
        let pockets = rest.components_at(area.adjacent(rest)).filter(|space| space.len() <= POCKET);
        area |= pockets.filter(|space| (*space - walls.adjacent(*space)).len() * 2 >= space.len()).collect();
        let unsettled = (area.adjacent(board.occupied()) - living)
            | ((stones - living) | chain | inner).adjacent(living - walls);
        let more: PointSet = chains_at(unsettled - stones).collect();
        if more.is_empty() {
            return area;
        }
        stones |= more;
    }
}

/// Stones that the other side shuts into a small space, and that lack two eyes there. They are read, whatever a
/// network thinks of them.
fn cramped(board: &Board) -> PointSet {
    let of = |player: Player| {
        let cells = (board.points() - board.stones(player.opponent())).components();
        let small: PointSet = cells.filter(|cell| cell.len() <= CELL).collect();
        (small & board.stones(player)) - board.pass_alive(player, false)
    };
    of(Player::Black) | of(Player::White)
}

/// The chains that have no liberty in the open.
pub(super) fn shut_in(board: &Board) -> PointSet {
    let open = open(board);
    board.chains().filter(|chain| !chain.touches(open)).collect()
}
