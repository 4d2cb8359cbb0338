//! The product of some rows of inputs with one panel of weights. Most of the time is spent here.

use super::{
    matrix::{CHUNK, column_words},
    simd::{Job, Simd},
};
use crate::layers::Write;

/// The operands, laid out as [`super::matrix`] describes. Each pointer but `upcoming` must be valid for
/// the shape that the other fields give.
#[derive(Clone, Copy)]
pub(super) struct Product {
    /// Points to [`Simd::Input`]s.
    pub(super) inputs: *const (),
    pub(super) chunk_stride: usize,
    /// What undoes the quantisation of each row.
    pub(super) steps: *const f32,
    pub(super) rows: usize,
    /// The inputs in a row.
    pub(super) depth: usize,
    pub(super) weights: *const u32,
    /// The columns in the panel.
    pub(super) width: usize,
    /// Weights that a later product needs. Most networks outgrow the caches, so these are fetched meanwhile.
    pub(super) upcoming: *const u32,
    pub(super) output: *mut f32,
    pub(super) output_stride: usize,
    pub(super) write: Write,
}

impl Product {
    /// Cuts the product into blocks whose sums fit in the registers.
    #[inline(always)]
    pub(super) unsafe fn compute<S: Simd>(&self) {
        let columns = self.width.min(2 * S::LANES);
        // Blocks are of nearly equal height, because a very low one would wait for its own results.
        let row_blocks = self.rows.div_ceil(S::ROWS);
        let (height, taller) = (self.rows / row_blocks, self.rows % row_blocks);
        let prefetch_step = (4 * columns).div_ceil(row_blocks);
        let mut prefetch = self.upcoming.cast::<u8>();
        let mut column = 0;
        while column < self.width {
            let mut row = 0;
            for index in 0..row_blocks {
                let block = Place { product: self, row, column, prefetch, prefetch_step };
                let rows = height + usize::from(index < taller);
                if S::LANES == 16 && columns == 16 {
                    block.run::<S, 1>(rows);
                } else {
                    block.run::<S, 2>(rows);
                }
                row += rows;
                prefetch = prefetch.wrapping_add(prefetch_step * column_words(self.depth));
            }
            column += columns;
        }
    }
}

/// Where a block lies in its product, and its share of the prefetching.
struct Place<'a> {
    product: &'a Product,
    row: usize,
    column: usize,
    prefetch: *const u8,
    prefetch_step: usize,
}

impl Place<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd, const VECTORS: usize>(&self, rows: usize) {
        macro_rules! by_height {
            ($($rows:literal)*) => {
                match rows {
                    $($rows if const { $rows <= S::ROWS } => S::run(Block::<$rows, VECTORS>(self)),)*
                    _ => unreachable!("a block is never taller than the registers allow"),
                }
            };
        }
        by_height!(1 2 3 4 5 6 7 8 9 10 11 12 13);
    }
}

struct Block<'a, const ROWS: usize, const VECTORS: usize>(&'a Place<'a>);

impl<const ROWS: usize, const VECTORS: usize> Job for Block<'_, ROWS, VECTORS> {
    #[inline(always)]
    unsafe fn run<S: Simd>(self) {
        let Place { product, row: first_row, column, mut prefetch, prefetch_step } = *self.0;
        let Product { depth, width, chunk_stride, output_stride, write, .. } = *product;
        let mut chunk = product.inputs.cast::<S::Input>().add(first_row * CHUNK);
        let mut weights = product.weights.add(column);
        let mut sums = [[S::zero_sum(); VECTORS]; ROWS];

        let mut left = depth;
        loop {
            let count = left.min(CHUNK);
            let (mut inputs, end) = (chunk, chunk.add(count));
            loop {
                prefetch_lines::<S, VECTORS>(prefetch);
                let mut loaded = [S::load_weights(weights); VECTORS];
                for vector in 1..VECTORS {
                    loaded[vector] = S::load_weights(weights.add(vector * S::LANES));
                }
                for row in 0..ROWS {
                    let pair = S::load_pair(inputs.add(row * CHUNK));
                    for vector in 0..VECTORS {
                        sums[row][vector] = S::accumulate(sums[row][vector], loaded[vector], pair);
                    }
                }
                prefetch = prefetch.wrapping_add(prefetch_step);
                weights = weights.add(width);
                inputs = inputs.add(2);
                if inputs == end {
                    break;
                }
            }
            left -= count;
            if left == 0 {
                break;
            }
            chunk = chunk.add(chunk_stride);
        }
        prefetch_lines::<S, VECTORS>(prefetch);

        let mut results = [[S::splat(0.0); VECTORS]; ROWS];
        for vector in 0..VECTORS {
            let scale = S::load(weights.add(vector * S::LANES).cast());
            for row in 0..ROWS {
                let mut value = S::from_sum(sums[row][vector]).mul(scale);
                if S::QUANTISES {
                    value = value.mul(S::splat(*product.steps.add(first_row + row)));
                }
                results[row][vector] = value;
            }
        }
        let output = product.output.add(first_row * output_stride + column);
        for row in 0..ROWS {
            for vector in 0..VECTORS {
                let (value, to) = (results[row][vector], output.add(row * output_stride + vector * S::LANES));
                (if write == Write::Add { value.add(S::load(to)) } else { value }).store(to);
            }
        }
    }
}

/// Fetches as many bytes as one step of a block reads.
#[inline(always)]
unsafe fn prefetch_lines<S: Simd, const VECTORS: usize>(address: *const u8) {
    for line in 0..(VECTORS * S::LANES).div_ceil(16) {
        S::prefetch(address.wrapping_add(64 * line));
    }
}
