//! What an eye is, for the reader and for the judges.

use crate::board::{Board, Player, PointSet};

/// How many more diagonal neighbours of a point the opponent needs, besides `hostile`, to make it a false eye.
pub(crate) fn margin(board: &Board, point: PointSet, hostile: PointSet) -> usize {
    let needed: usize = if point.intersects(board.edge()) { 1 } else { 2 };
    needed.saturating_sub(point.diagonal(hostile).len())
}

/// The points among `space` that are no false eyes, if the opponent holds `hostile`.
pub(crate) fn true_points(board: &Board, space: PointSet, hostile: PointSet) -> PointSet {
    space
        - hostile.diagonal(space).iter().filter(|&point| margin(board, point.into(), hostile) == 0).collect()
}

/// Whether filling all of `camp` but two points would make it pass-alive.
pub(crate) fn has_room_for_two_eyes(board: &Board, player: Player, camp: PointSet) -> bool {
    let theirs = board.stones(player.opponent());
    let candidates = (camp & board.empty()) - theirs.adjacent(camp);
    // Points with no enemy on a diagonal nearly always work, so they are tried first.
    let clean = candidates - theirs.diagonal(camp);
    let in_order = || clean.iter().chain(candidates - clean).map(PointSet::from);
    in_order().enumerate().any(|(index, one)| {
        in_order().take(index).filter(|&other| !one.touches(other)).any(|other| {
            (camp - one - other).components().all(|chain| chain.touches(one) && chain.touches(other))
        })
    })
}
