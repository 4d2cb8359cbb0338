use super::{Board, Player, Point, PointSet};

/// One of the eight ways to turn and mirror a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

impl Symmetry {
    /// All eight, numbered as KataGo does: bit 0 swaps top and bottom, bit 1 left and right, and then
    /// bit 2 mirrors in the diagonal through the top left corner. The first changes nothing.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where a point of `board` goes. A point off the board stays where it is.
    pub fn point(self, point: Point, board: &Board) -> Point {
        if !board.points().contains(point) {
            return point;
        }
        let last = board.size() as u8 - 1;
        let row = if self.0 & 1 == 0 { point.row() } else { last - point.row() };
        let column = if self.0 & 2 == 0 { point.column() } else { last - point.column() };
        if self.0 & 4 == 0 { Point::at(column, row) } else { Point::at(last - row, last - column) }
    }

    /// The whole board, turned.
    pub fn board(self, board: &Board) -> Board {
        let mut turned = board.without(board.points());
        for player in Player::BOTH {
            turned.set(self.points(board.stones(player), board), Some(player));
        }
        turned
    }

    /// The one that brings these sets to the same place, however they lie at first.
    pub(crate) fn canonical(board: &Board, sets: &[PointSet]) -> Self {
        let fingerprint =
            |symmetry: &Self| sets.iter().fold(0, |hash, &set| symmetry.points(set, board).mixed_into(hash));
        Self::ALL.into_iter().min_by_key(fingerprint).unwrap_or_default()
    }

    pub(crate) fn points(self, points: PointSet, board: &Board) -> PointSet {
        points.iter().map(|point| self.point(point, board)).collect()
    }
}
