use crate::board::{Board, ByPlayer, Player, PointSet};

/// The empty points of a board, by the colours that their region touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Regions {
    /// In regions that touch this colour alone.
    pub(crate) own: ByPlayer<PointSet>,
    /// In regions that touch both colours.
    pub(crate) dame: PointSet,
}

impl Regions {
    pub(crate) fn of(board: &Board) -> Self {
        let empty = board.empty();
        let reach = ByPlayer::from_fn(|player| board.stones(player).adjacent(empty).flood(empty));
        let dame = reach.black & reach.white;
        Self { own: ByPlayer::from_fn(|player| reach[player] - dame), dame }
    }

    /// Whose alone the region of a point is.
    pub(super) fn owner(&self, points: PointSet) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.own[player].intersects(points))
    }
}
