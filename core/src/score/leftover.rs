//! What a pass gives up where only stones count.

use super::Counting;
use crate::board::{Board, Player, PointSet};
use crate::game::{Game, Move, RuleSet, Status};

/// Points on which `player` could still put stones, all at once, and keep two eyes for each group.
pub fn leftover(game: &Game, player: Player) -> PointSet {
    let mut by_area = game.clone();
    by_area.set_rules(RuleSet::Chinese);
    let counting = Counting::new(&by_area);
    let own = game.board().stones(player) - counting.dead();
    let area = counting.territory(player);
    let mut filled = *game.board();
    filled.set(counting.dead(), None);
    filled.set(area | (counting.neutral() - counting.seki().adjacent(game.board().empty())), Some(player));
    let groups = filled.stones(player).components_at(own - counting.seki());
    groups.filter_map(|group| Some(group - own - two_eyes(&filled, player, group, group & area)?)).collect()
}

/// The game after `player` has filled in all that is [left over](leftover) while the opponent passes, and has passed too.
///
/// ```
/// use agehama_core::board::Player;
/// use agehama_core::game::{Game, RuleSet, Setup};
///
/// let game = Game::new(Setup::new("..XO./O.XO./..XOO/..XO./..XO.".parse()?, RuleSet::StoneCounting))?;
/// let filled = agehama_core::score::filled_in(&game, Player::Black);
/// assert_eq!(filled.board().stones(Player::Black).len(), 13);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn filled_in(game: &Game, player: Player) -> Game {
    let mut game = game.reopened();
    // A capture frees points that are then filled, so none is played on more than twice.
    for _ in 0..2 * game.board().points().len() {
        let board = *game.board();
        let wanted = leftover(&game, player);
        let around_dead =
            (wanted & board.occupied()).flood(board.stones(player.opponent())).adjacent(board.empty());
        let legal = game.legal_points(player);
        let Some(point) = (around_dead & legal).first().or((wanted & legal).first()) else { break };
        if game.to_move() != player {
            game.play(Move::Pass).ok();
        }
        game.play(point.into()).ok();
    }
    while game.status() == Status::Playing && game.play(Move::Pass).is_ok() {}
    game
}

/// Two of `room` which, left empty, keep a solid group alive.
fn two_eyes(filled: &Board, player: Player, group: PointSet, room: PointSet) -> Option<PointSet> {
    // Stones that cut the group apart when they are missing make no eyes, and are soon passed over.
    let pairs = room.iter().flat_map(|one| {
        room.iter()
            .filter(move |&other| other > one && one.distance(other) > 1)
            .map(move |other| [one, other])
    });
    pairs.map(PointSet::from_iter).find(|&eyes| {
        let mut board = *filled;
        board.set(eyes, None);
        (group - eyes - board.pass_alive(player, false)).is_empty()
    })
}

#[cfg(test)]
mod tests {
    use crate::game::Setup;

    use super::*;

    fn left_for_black(diagram: &str) -> PointSet {
        let game = Game::new(Setup::new(diagram.parse().unwrap(), RuleSet::StoneCounting)).unwrap();
        leftover(&game, Player::Black)
    }

    #[test]
    fn all_but_two_eyes_can_be_filled() {
        assert_eq!(left_for_black("..XO./..XO./..XOO/..XO./..XO.").len(), 8);
        assert_eq!(left_for_black(".XXO./XXXO./.XXOO/XXXO./XXXO.").len(), 0);
    }

    #[test]
    fn dame_count_too() {
        assert_eq!(left_for_black(".X.O./XXXO./.XXOO/XXXO./XXXO.").to_string(), "C5");
    }
}
