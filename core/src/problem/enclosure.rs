//! A fight inside an area, and what can be told of it without reading.

use super::fight::Outlook;
use crate::board::{Board, Player, Point, PointSet};
use crate::reading::Position;

/// The board in three parts. A chain with a liberty outside cannot be captured, since nobody plays there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Enclosure {
    pub(super) area: PointSet,
    /// The empty points beside the area. The attacker blocks there.
    rim: PointSet,
    outside: PointSet,
    /// Whether the defender may play on the rim, and so break out.
    pub(super) is_leaky: bool,
}

impl Enclosure {
    pub(super) fn new(board: &Board, area: PointSet) -> Self {
        let area = area & board.points();
        let rim = area.adjacent(board.empty() - area);
        Self { area, rim, outside: board.empty() - area - rim, is_leaky: true }
    }

    /// The empty points where the defender may not play.
    fn barred(&self, board: &Board) -> PointSet {
        board.empty() & if self.is_leaky { self.outside } else { self.outside | self.rim }
    }

    /// The attacker's stones that cannot be captured.
    fn walls(&self, board: &Board, attacker: Player) -> PointSet {
        let stones = board.stones(attacker);
        self.barred(board).adjacent(stones).flood(stones)
    }

    /// All that the chain could ever grow into.
    fn reach(&self, board: &Board, chain: PointSet, walls: PointSet) -> PointSet {
        chain.flood(board.points() - walls - self.barred(board))
    }

    pub(super) fn moves(&self, position: &Position, defender: Player, chain: PointSet) -> PointSet {
        let board = &position.board;
        let reach = self.reach(board, chain, self.walls(board, defender.opponent()));
        let blocks = (reach & board.stones(defender)).adjacent(self.rim);
        let moves = match position.to_move == defender {
            true => reach,
            false => (reach - self.rim) | blocks,
        };
        moves & board.empty()
    }

    pub(super) fn outlook(&self, position: &Position, defender: Player, chain: PointSet) -> Outlook {
        let board = &position.board;
        let outside = self.outside & board.empty();
        if chain.touches(outside) {
            return Outlook::Safe;
        }
        let walls = self.walls(board, defender.opponent());
        let reach = self.reach(board, chain, walls);
        let own = reach & board.stones(defender);
        let has_exit = if self.is_leaky { reach } else { own }.touches(outside);
        let eyes = possible_eyes(board, reach - chain - self.rim, walls);
        let is_one_eye = eyes.len() < 2 || eyes.len() == 2 && eyes.touches(eyes);
        if is_one_eye && !has_exit {
            return Outlook::Doomed;
        }
        // Only the defender's moves make eyes.
        if position.to_move != defender && !is_one_eye && self.has_two_eyes(board, defender, chain, reach) {
            return Outlook::Safe;
        }
        let room = (eyes - own).len() as u32;
        let liberties = position.liberties(chain).len() as u32;
        let breadth = room + liberties.min(6);
        Outlook::Open { capture: breadth, life: 14u32.saturating_sub(breadth).max(2) / 2 }
    }

    fn has_two_eyes(&self, board: &Board, defender: Player, chain: PointSet, reach: PointSet) -> bool {
        // Benson's test is slow, and needs two spaces that the defender alone surrounds.
        let spaces = reach - board.stones(defender);
        let open = (board.points() - reach).adjacent(spaces).flood(spaces);
        (spaces - open).components().nth(1).is_some() && board.pass_alive(defender, false).intersects(chain)
    }
}

/// Those of `points` that the walls neither touch nor make false.
fn possible_eyes(board: &Board, points: PointSet, walls: PointSet) -> PointSet {
    let untouched = points - walls.adjacent(points);
    let doubtful = walls.diagonal(untouched);
    let is_real = |at: &Point| PointSet::from(*at).diagonal(walls).len() < 2;
    (untouched - doubtful) | (doubtful - board.edge()).iter().filter(is_real).collect()
}
