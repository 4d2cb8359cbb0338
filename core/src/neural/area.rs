//! The area that KataGo's rules would give each side if the game ended now.

use crate::board::{Board, ByPlayer, Player, PointSet};
use crate::game::{Rules, Scoring};
use crate::score::Regions;

/// Nothing under territory scoring, where the networks are shown no area.
pub(super) fn area(board: &Board, rules: Rules) -> ByPlayer<PointSet> {
    if rules.scoring() == Scoring::Territory {
        return ByPlayer::default();
    }
    let safe = ByPlayer::from_fn(|player| board.pass_alive(player, rules.allows_suicide()));
    let regions = Regions::of(board);
    let area = ByPlayer::from_fn(|player: Player| {
        safe[player] | ((board.stones(player) | regions.own[player]) - safe[player.opponent()])
    });
    if rules.scoring() == Scoring::Area {
        return area;
    }
    // With a tax on groups, an area that touches dame or holds a chain in atari keeps only its stones.
    let dame = board.empty() - area.black - area.white;
    ByPlayer::from_fn(|player| {
        let stones = board.stones(player) & area[player];
        let in_atari: PointSet =
            stones.components().filter(|chain| chain.adjacent(board.empty()).len() == 1).collect();
        stones | (area[player] - (in_atari | dame.adjacent(area[player])).flood(area[player]))
    })
}
