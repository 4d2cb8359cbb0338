//! Which groups are in seki, on a board whose dead stones are off.

use super::regions::Regions;
use crate::board::{Board, ByPlayer, Player, PointSet};
use crate::game::Rules;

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
