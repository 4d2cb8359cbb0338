//! How a board is cut into Winograd tiles.
//!
//! A tile of four points a side needs six positions a side in the transformed domain. The last position only
//! serves the last point, so a tile of three needs five positions and the very same weights. Mixing the two
//! covers nearly any board exactly: 9 is 3 + 3 + 3, and 19 is 4 + 4 + 4 + 4 + 3.

use crate::MAX_SIZE;

/// The positions along a long tile.
pub(super) const SPAN: usize = 6;
pub(crate) const POSITIONS: usize = SPAN * SPAN;
pub(crate) const MAX_TILES: usize = MAX_SIZE.div_ceil(4) * MAX_SIZE.div_ceil(4);

/// The row and column of each position, in the order of their weights in memory. Those that short tiles need
/// come first, so that a board without long tiles reads one unbroken run.
pub(super) const ORDER: [(usize, usize); POSITIONS] = {
    let mut order = [(0, 0); POSITIONS];
    let mut index = 0;
    while index < POSITIONS {
        order[index] = match index {
            ..25 => (index / 5, index % 5),
            25..30 => (index - 25, 5),
            _ => (5, index - 30),
        };
        index += 1;
    }
    order
};

/// The tiles along one side of the board. The long ones come first.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub(super) count: usize,
    long: usize,
}

impl Tiling {
    pub(super) fn new(size: usize) -> Self {
        let count = size.div_ceil(4);
        Self { count, long: size.saturating_sub(3 * count) }
    }

    /// A tile's first point.
    pub(super) fn start(self, tile: usize) -> usize {
        3 * tile + tile.min(self.long)
    }

    pub(super) fn is_long(self, tile: usize) -> bool {
        tile < self.long
    }

    /// The positions along a tile.
    pub(super) fn span(self, tile: usize) -> usize {
        SPAN - 1 + usize::from(self.is_long(tile))
    }

    /// How many tiles along the side have this position.
    pub(super) fn having(self, position: usize) -> usize {
        if position == SPAN - 1 { self.long } else { self.count }
    }

    /// The positions that any tile has, in [`ORDER`].
    pub(super) fn positions(self) -> &'static [(usize, usize)] {
        &ORDER[..self.span(0) * self.span(0)]
    }

    /// A tile's row in the products of the positions in one column.
    pub(super) fn row(self, tile_y: usize, tile_x: usize, column: usize) -> usize {
        tile_y * self.having(column) + tile_x
    }
}
