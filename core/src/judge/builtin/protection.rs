//! Points inside a territory that its owner must defend once the dame are filled (*teire*).

use crate::board::{Board, Player, PointSet};
use crate::neural::Ladders;
use crate::score::Regions;

/// Where a chain could then be caught in a ladder that starts inside its own territory. `board` has the
/// dead stones off.
pub(super) fn needed(board: &Board) -> PointSet {
    let regions = Regions::of(board);
    let needed_by = |player: Player| {
        // The two take the dame in turn, but the opponent gets to choose, and so may take any.
        let mut filled = *board;
        filled.set(regions.dame, Some(player.opponent()));
        // A dame that joins two of the player's chains can be answered there.
        let own = board.stones(player);
        let joins = |&point: &_| own.components_at(PointSet::from(point).adjacent(own)).nth(1).is_some();
        filled.set(regions.dame.iter().filter(joins).collect::<PointSet>(), Some(player));
        Ladders::read(&filled, None).catching[player] & regions.own[player]
    };
    Player::BOTH.into_iter().map(needed_by).collect()
}
