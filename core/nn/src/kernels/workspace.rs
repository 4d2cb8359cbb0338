//! The buffers between the stages of a convolution.

use super::{
    matrix::{CHUNK, PANEL},
    winograd::{MAX_TILES, POSITIONS},
};
use crate::{MAX_SIZE, aligned::Aligned};

/// The rows of inputs that there is room for.
pub(super) const ROWS: usize = POSITIONS * MAX_TILES;

pub(crate) struct Workspace {
    /// The most channels that a convolution may read.
    pub(super) depth: usize,
    /// The inputs of products. They are floats or half as large, depending on the instruction set.
    pub(super) inputs: Aligned<f32>,
    /// What undoes the quantisation of each row of `inputs`.
    pub(super) steps: Aligned<f32>,
    /// One panel of results for each row of `inputs`.
    pub(super) products: Aligned<f32>,
    /// Rows of floats on their way to `inputs`: two for each position of a tile, and two lines of the board.
    pub(super) staging: Aligned<f32>,
}

impl Workspace {
    pub(crate) fn new(depth: usize) -> Self {
        let [inputs, steps, products, staging] = Self::lengths(depth).map(Aligned::zeroed);
        Self { depth, inputs, steps, products, staging }
    }

    pub(crate) fn words(depth: usize) -> usize {
        Self::lengths(depth).iter().sum()
    }

    fn lengths(depth: usize) -> [usize; 4] {
        let depth = depth.next_multiple_of(CHUNK);
        [ROWS * depth, ROWS, ROWS * PANEL, 2 * (POSITIONS + MAX_SIZE) * depth]
    }
}
