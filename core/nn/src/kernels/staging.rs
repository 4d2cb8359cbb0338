//! Turns rows of floats into the inputs of products.
//!
//! A row's scale is known only when the whole row is. So rows wait here, in the first-level cache, while
//! their squares are summed. Instruction sets that do not quantise skip the wait.

use super::{
    matrix::{CHUNK, input_scales},
    simd::Simd,
    winograd::POSITIONS,
};
use crate::layers::CHANNEL_GROUP;

/// The rows that can wait at once, in whole vectors.
const SLOTS: usize = POSITIONS.next_multiple_of(CHANNEL_GROUP);

/// Where a channel lies in a buffer of [`POSITIONS`] rows. The rows are interleaved in groups of channels,
/// so the distance between them is a constant, whatever the depth.
#[inline(always)]
pub(super) fn offset(slot: usize, channel: usize) -> usize {
    (channel / CHANNEL_GROUP * POSITIONS + slot) * CHANNEL_GROUP + channel % CHANNEL_GROUP
}

pub(super) struct Staging<S> {
    /// Room for [`POSITIONS`] rows, in whole chunks.
    rows: *mut f32,
    depth: usize,
    chunk_stride: usize,
    squares: [S; SLOTS],
    scales: [f32; SLOTS],
    steps: [f32; SLOTS],
}

impl<S: Simd> Staging<S> {
    #[inline(always)]
    pub(super) unsafe fn new(rows: *mut f32, depth: usize, chunk_stride: usize) -> Self {
        let squares = [S::splat(0.0); SLOTS];
        Self { rows, depth, chunk_stride, squares, scales: [0.0; SLOTS], steps: [0.0; SLOTS] }
    }

    /// Takes one vector of the row whose first chunk belongs at `to`.
    #[inline(always)]
    pub(super) unsafe fn put(&self, slot: usize, channel: usize, value: S, to: *mut S::Input) {
        if S::QUANTISES {
            value.store(self.rows.add(offset(slot, channel)));
        } else {
            value.store(to.add(channel / CHUNK * self.chunk_stride + channel % CHUNK).cast());
        }
    }

    /// `squares` must have [gauged](Simd::gauge) the whole row.
    #[inline(always)]
    pub(super) fn set_squares(&mut self, slot: usize, squares: S) {
        if S::QUANTISES {
            self.squares[slot] = squares;
        }
    }

    /// Finds the scales of the first `count` rows from their squares.
    #[inline(always)]
    pub(super) unsafe fn measure(&mut self, count: usize) {
        if !S::QUANTISES {
            return;
        }
        for vector in 0..count.div_ceil(S::LANES) {
            let first = vector * S::LANES;
            let (scales, steps) = input_scales(S::totals(self.squares.as_ptr().add(first)));
            scales.store(self.scales.as_mut_ptr().add(first));
            steps.store(self.steps.as_mut_ptr().add(first));
        }
    }

    /// Quantises a measured row to `to`, and writes what undoes that to `step`.
    #[inline(always)]
    pub(super) unsafe fn flush(&self, slot: usize, to: *mut S::Input, step: *mut f32) {
        if !S::QUANTISES {
            return;
        }
        *step = self.steps[slot];
        let scale = S::splat(self.scales[slot]);
        // If the depth ends in the middle of a chunk, the rest is stale, and no product reads it.
        for chunk in 0..self.depth.div_ceil(CHUNK) {
            for pair in 0..CHUNK / (2 * S::LANES) {
                let within = pair * 2 * S::LANES;
                let from = self.rows.add(offset(slot, chunk * CHUNK));
                let low = S::load(from.add(offset(0, within)));
                let high = S::load(from.add(offset(0, within + S::LANES)));
                S::store_inputs(low, high, scale, to.add(chunk * self.chunk_stride + within));
            }
        }
    }
}
