//! The 16-bit form of both sides of a matrix product.
//!
//! Each row of inputs and each column of weights is scaled to a fixed Euclidean length before it is rounded.
//! By the Cauchy-Schwarz inequality, no sum of their products can then overflow 32 bits, whatever the network
//! and the position. Nothing needs calibration.

use super::simd::Simd;

/// Rounding this many values lengthens their vector by at most 32, for which the two lengths leave room.
pub(crate) const MAX_CHANNELS: usize = 4096;
const INPUT_LENGTH: f32 = 32_700.0;
const WEIGHT_LENGTH: f32 = 65_500.0;
/// Added to squared lengths, so that a vector of zeros has a finite scale.
const TINY: f32 = 1e-30;

/// The columns of weights that are stored together.
pub(super) const PANEL: usize = 32;
/// The inputs of one row that are stored together. The same inputs of the next row follow them, so that a
/// product finds all of its rows at fixed distances from one pointer.
pub(super) const CHUNK: usize = 32;

/// The first column and the width of each panel. The last may be half as wide.
pub(super) fn panels(columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..columns).step_by(PANEL).map(move |first| (first, PANEL.min(columns - first)))
}

/// The 32-bit words of a column: one for each pair of weights, and one for the scale.
pub(super) const fn column_words(depth: usize) -> usize {
    depth / 2 + 1
}

/// Packs the first `width` columns into `words`: a row for each pair of inputs, then a row of scales.
pub(super) fn pack_panel(weights: &[[f32; PANEL]], width: usize, words: &mut [u32]) {
    let (mut squares, mut largest) = ([TINY; PANEL], [0.0_f32; PANEL]);
    for row in weights {
        for column in 0..PANEL {
            let size = row[column].abs();
            squares[column] += size * size;
            largest[column] = if size > largest[column] { size } else { largest[column] };
        }
    }
    let steps: [f32; PANEL] = std::array::from_fn(|column| {
        (squares[column].sqrt() / WEIGHT_LENGTH).max(largest[column] / f32::from(i16::MAX))
    });
    let scales = steps.map(f32::recip);
    // Adding 1.5 * 2^23 rounds to an integer and leaves it in the lowest bits.
    let round = |weight: f32, scale: f32| (weight * scale + 12_582_912.0).to_bits() & 0xffff;
    let (pairs, last) = words.split_at_mut(weights.len() / 2 * width);
    for (words, rows) in pairs.chunks_exact_mut(width).zip(weights.chunks_exact(2)) {
        for (((word, &scale), &first), &second) in words.iter_mut().zip(&scales).zip(&rows[0]).zip(&rows[1]) {
            *word = round(first, scale) | round(second, scale) << 16;
        }
    }
    for (word, step) in last.iter_mut().zip(steps) {
        *word = step.to_bits();
    }
}

/// For rows with these squared lengths: the factors that quantise them, and those that undo it.
#[inline(always)]
pub(super) unsafe fn input_scales<S: Simd>(squares: S) -> (S, S) {
    let step = squares.add(S::splat(TINY)).sqrt().mul(S::splat(1.0 / INPUT_LENGTH));
    (S::splat(1.0).div(step), step)
}
