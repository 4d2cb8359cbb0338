//! Where only stones count, a side's area is filled down to two eyes for each group.

use super::Leftover;
use crate::board::{Player, Point, PointSet};
use crate::game::{Game, Move, Scoring, Status};
use crate::reading::Position;
use crate::reading::eyes::has_room_for_two_eyes;
use crate::score::Counting;

/// Points on which `player` could still put stones, all at once, and keep two eyes for each group.
pub fn leftover(game: &Game, player: Player) -> PointSet {
    Leftover::by_shape(game).filled(player).board().stones(player) - game.board().stones(player)
}

/// The [leftover] of the side to move, if only stones count and a pass would make the result worse.
pub fn decisive_leftover(game: &Game) -> Option<PointSet> {
    let player = game.to_move();
    // After a first pass the opponent goes on, and takes all that both could have had.
    let result = |after: &Game| {
        let end = if game.passes_in_a_row() > 0 { after } else { &filled_in(after, player.opponent()) };
        Counting::new(end).black_lead().half_points().signum() as f32 * player.sign()
    };
    let matters =
        game.rules().scoring() == Scoring::Stones && result(&filled_in(game, player)) > result(game);
    matters.then(|| leftover(game, player))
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
    let mut game = Leftover::by_shape(game).filled(player);
    while game.status() == Status::Playing && game.play(Move::Pass).is_ok() {}
    game
}

impl Leftover<'_> {
    /// The game after `player` has filled its ground while the opponent passes.
    pub(super) fn filled(&self, player: Player) -> Game {
        let mut game = self.game.reopened();
        let mut ground = self.ground(player);
        loop {
            let empty = ground & game.board().empty();
            let around_dead = (ground & game.board().stones(player.opponent())).adjacent(empty);
            let mut points = around_dead.iter().chain(empty - around_dead);
            let Some(point) = points.find(|&point| can_fill(&game, player, ground, point)) else {
                return game;
            };
            if game.to_move() != player {
                game.play(Move::Pass).ok();
                game.resume();
            }
            let Ok(captured) = game.play(point.into()) else { return game };
            ground |= captured;
        }
    }

    /// A side's living stones, with the territory, the dead stones and the dame that they reach.
    pub(super) fn ground(&self, player: Player) -> PointSet {
        let (counting, board) = (&self.counting, self.game.board());
        let own = board.stones(player);
        let open = own | counting.territory(player) | (counting.dead() - own) | self.dame();
        (own - counting.dead() - counting.seki()).flood(open)
    }
}

/// Whether a stone may go on `point`, and leaves room for two eyes in its part of `ground` once that is cleared.
pub(super) fn can_fill(game: &Game, player: Player, ground: PointSet, point: Point) -> bool {
    let mut after = game.board().without(ground - game.board().stones(player));
    after.set(point, Some(player));
    Position { board: *game.board(), to_move: player, ko: None }.after(point.into()).is_some()
        && game.check(player, point.into()).is_ok()
        && has_room_for_two_eyes(&after, player, PointSet::from(point).flood(ground))
}
