//! What a move or a pass leaves to be captured, by exact reading. The networks can overlook an atari on thirty
//! stones, most of all in a game that they think decided.

use crate::board::{Point, PointSet};
use crate::game::{Game, Move};
use crate::reading::ladder;
use crate::score::Counting;

/// The stones that the side to move counts on.
pub(crate) struct Risk<'a> {
    game: &'a Game,
    living: PointSet,
}

impl<'a> Risk<'a> {
    /// The stones of a seki are left out, since in some it is right to leave one in atari.
    pub(crate) fn of(game: &'a Game, counting: &Counting) -> Self {
        let board = game.board();
        let seki = counting.seki();
        let left_in_atari = seki.iter().filter(|&stone| board.chain(stone).len() <= 2).collect();
        Self { game, living: board.occupied() - counting.dead() - left_in_atari }
    }

    /// How many of them, with the new stone, the opponent then captures by ataris alone.
    pub(crate) fn after(&self, played: Move) -> usize {
        self.exposed_by(played).len()
    }

    /// Tells whether a stone [is safe](is_safe), and loses no more than a pass.
    pub(crate) fn soundness(&self) -> impl Fn(Point) -> bool {
        let after_pass = self.after(Move::Pass);
        move |point| is_safe(self.game, point) && self.after(point.into()) <= after_pass
    }

    /// The move that must come before a pass: one that saves stones, or else captures living ones, as in a
    /// ko. `likeliest` are the moves that may be chosen.
    pub(super) fn urgent(&self, likeliest: &[Point]) -> Option<Point> {
        let board = self.game.board();
        let exposed = self.exposed_by(Move::Pass);
        let theirs = board.stones(self.game.to_move().opponent());
        let liberties = |stones: PointSet| stones.adjacent(board.empty());
        let prey = theirs.components_at(theirs & self.living).filter(|&chain| liberties(chain).len() == 1);
        let captures = liberties(prey.collect());
        let near = liberties(exposed | exposed.adjacent(theirs).flood(theirs));
        let near = near | liberties(near) | captures;
        let tried = likeliest.iter().copied().filter(|&point| near.contains(point));
        let helps = |&(point, risk): &(Point, usize)| {
            risk < exposed.len() || risk == exposed.len() && captures.contains(point)
        };
        let helpful = tried.map(|point| (point, self.after(point.into()))).filter(helps);
        helpful.min_by_key(|&(_, risk)| risk).map(|(point, _)| point)
    }

    fn exposed_by(&self, played: Move) -> PointSet {
        let mut board = *self.game.board();
        let player = self.game.to_move();
        let mut living = self.living;
        let mut ko = None;
        let mut lost = PointSet::EMPTY;
        if let Some(point) = played.point() {
            let removed = board.place(player, point);
            ko = board.ko_left_by(player, point, removed);
            living |= point.into();
            lost = if removed.contains(point) { removed } else { PointSet::EMPTY };
        }
        let own = board.stones(player);
        let chains = own.components_at(living & own);
        lost | chains.filter(|&chain| ladder::can_be_caught(&board, player, chain, ko)).collect()
    }
}

/// Whether a stone of the side to move would have two liberties here, or capture.
pub(crate) fn is_safe(game: &Game, point: Point) -> bool {
    let mut after = *game.board();
    let removed = after.place(game.to_move(), point);
    !removed.contains(point) && (!removed.is_empty() || after.liberties(point).len() >= 2)
}
