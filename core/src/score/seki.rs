//! Which groups are in seki, on a board whose dead stones are off.

use super::regions::Regions;
use crate::board::{Board, ByPlayer, PointSet};
use crate::game::Rules;
use crate::reading::eyes::has_room_for_two_eyes;

/// Each side's stones in seki, with their eye space.
///
/// A group is in seki if it cannot make two eyes, and shares liberties with the opponent or, as in a
/// double ko, leans on a group that cannot make two eyes either. No attack is read.
pub(super) fn seki(board: &Board, regions: &Regions, rules: Rules) -> ByPlayer<PointSet> {
    let eyeless = ByPlayer::from_fn(|player| {
        // Unopposed, a player can join all that is not parted by the opponent's stones.
        let free = board.points() - board.stones(player.opponent());
        let lacking: PointSet = free
            .components_at(board.stones(player))
            .filter(|&camp| !has_room_for_two_eyes(board, player, camp))
            .collect();
        if lacking.is_empty() {
            return lacking;
        }
        // An enemy stone that is left unmarked in an eye must not put a safe group in seki.
        lacking - (board.pass_alive(player, rules.allows_suicide()) & lacking).flood(lacking)
    });
    ByPlayer::from_fn(|player| {
        let causes = regions.dame | eyeless[player.opponent()].adjacent(board.stones(player));
        (causes & eyeless[player]).flood(eyeless[player]) - regions.dame
    })
}
