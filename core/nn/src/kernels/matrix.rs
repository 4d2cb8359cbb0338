//! The 16-bit form of both sides of a matrix product.
//!
//! Each row of inputs and each column of weights is scaled to a fixed Euclidean length before it is rounded.
//! By the Cauchy-Schwarz inequality, no sum of their products can then overflow 32 bits, whatever the network
//! and the position. Nothing needs calibration. Where bytes are multiplied, sums have room to spare, and each is
//! scaled by its largest value instead.

use super::{
    Processor,
    simd::{Form, Job, Simd},
};

/// Rounding this many values lengthens their vector by at most 32, for which the two lengths leave room.
pub(crate) const MAX_CHANNELS: usize = 4096;
const INPUT_LENGTH: f32 = 32_700.0;
const WEIGHT_LENGTH: f32 = 65_500.0;
/// Its high byte, rounded, is still 127.
const LARGEST_FOR_BYTES: f32 = 32_600.0;
/// Added to squared lengths, so that a vector of zeros has a finite scale.
const TINY: f32 = 1e-30;

/// Adding 1.5 * 2^23 to a float leaves the nearest integer in its lowest bits.
pub(super) const ROUNDER: f32 = 12_582_912.0;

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

/// Packs the first `width` columns into `words`: a row for each step of inputs, then a row of scales.
pub(super) fn pack_panel(processor: Processor, weights: &[[f32; PANEL]], width: usize, words: &mut [u32]) {
    // SAFETY: this job is safe code.
    unsafe { processor.run(Pack { weights, width, words }) }
}

struct Pack<'a> {
    weights: &'a [[f32; PANEL]],
    width: usize,
    words: &'a mut [u32],
}

impl Job for Pack<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(self) {
        pack::<S>(self.weights, self.width, self.words);
    }
}

/// As [`pack_panel`], within a job.
#[inline(always)]
pub(super) fn pack<S: Simd>(weights: &[[f32; PANEL]], width: usize, words: &mut [u32]) {
    let steps = weight_steps(S::FORM, weights);
    let mut scales = steps;
    for scale in &mut scales {
        *scale = scale.recip();
    }
    let (body, last) = words.split_at_mut(weights.len() / 2 * width);
    if S::FORM == Form::Bytes {
        pack_bytes(weights, &scales, width, body);
    } else {
        pack_pairs::<S>(weights, &scales, width, body);
    }
    for (word, step) in last.iter_mut().zip(steps) {
        *word = if S::FORM == Form::Bytes { step * 65_536.0 } else { step }.to_bits();
    }
}

/// A word for each column and each pair of inputs.
#[inline(always)]
fn pack_pairs<S: Simd>(weights: &[[f32; PANEL]], scales: &[f32; PANEL], width: usize, words: &mut [u32]) {
    let apart = if S::INTERLEAVES { S::LANES } else { 1 };
    for (pair, words) in words.chunks_exact_mut(width).enumerate() {
        let row = 2 * pair - pair % apart;
        let mut packed = [0; PANEL];
        for (column, word) in packed.iter_mut().enumerate() {
            let (scale, first, second) = (scales[column], weights[row][column], weights[row + apart][column]);
            let low = round(first * scale);
            // Kernels that multiply floats take the whole word as the second weight, to save a shift.
            // The low half is then its fraction, and rounding allows for that.
            let fraction = if S::FORM == Form::Floats { low as f32 / 65_536.0 } else { 0.0 };
            *word = low | round(second * scale - fraction) << 16;
        }
        for (words, packed) in words.as_chunks_mut::<16>().0.iter_mut().zip(packed.as_chunks().0) {
            *words = *packed;
        }
    }
}

/// For each eight inputs and each four columns, four vectors: two of high bytes, and two of low ones.
#[inline(always)]
fn pack_bytes(weights: &[[f32; PANEL]], scales: &[f32; PANEL], width: usize, words: &mut [u32]) {
    for (words, rows) in words.chunks_exact_mut(4 * width).zip(weights.chunks_exact(8)) {
        for (group, rows) in rows.chunks_exact(4).enumerate() {
            let mut high = [0; PANEL];
            let mut low = [0; PANEL];
            for (byte, row) in rows.iter().enumerate() {
                for column in 0..PANEL {
                    let whole = round(row[column] * scales[column]);
                    // The low byte counts as signed.
                    high[column] |= ((whole + 0x80) >> 8 & 0xff) << (8 * byte);
                    low[column] |= (whole & 0xff) << (8 * byte);
                }
            }
            for (index, vectors) in words.chunks_exact_mut(16).enumerate() {
                vectors[4 * group..][..4].copy_from_slice(&high[4 * index..][..4]);
                vectors[8 + 4 * group..][..4].copy_from_slice(&low[4 * index..][..4]);
            }
        }
    }
}

/// For each column, the weight that the integer one stands for.
#[inline(always)]
fn weight_steps(form: Form, weights: &[[f32; PANEL]]) -> [f32; PANEL] {
    let mut squares = [TINY; PANEL];
    let mut largest = [0.0_f32; PANEL];
    for row in weights {
        for column in 0..PANEL {
            let size = row[column].abs();
            squares[column] += size * size;
            largest[column] = if size > largest[column] { size } else { largest[column] };
        }
    }
    std::array::from_fn(|column| match form {
        Form::Bytes => (largest[column] + TINY) / LARGEST_FOR_BYTES,
        _ => (squares[column].sqrt() / WEIGHT_LENGTH).max(largest[column] / f32::from(i16::MAX)),
    })
}

/// The 16 bits of the nearest integer.
#[inline(always)]
fn round(value: f32) -> u32 {
    (value + ROUNDER).to_bits() & 0xffff
}

/// For rows with these gauges: the factors that quantise them, and those that undo it.
#[inline(always)]
pub(super) unsafe fn input_scales<S: Simd>(squares: S) -> (S, S) {
    let size = if S::FORM == Form::Bytes { LARGEST_FOR_BYTES } else { INPUT_LENGTH };
    let step = squares.add(S::splat(TINY)).sqrt().mul(S::splat(1.0 / size));
    (S::splat(1.0).div(step), step)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_rounded_vectors_cannot_overflow() {
        let rounding = 0.5 * (MAX_CHANNELS as f64).sqrt();
        let largest = (f64::from(INPUT_LENGTH) + rounding) * (f64::from(WEIGHT_LENGTH) + rounding);
        assert!(largest < 0.999 * f64::from(i32::MAX));
    }
}
