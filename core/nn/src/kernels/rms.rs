//! Division by the root of the mean square.

use super::{
    Processor,
    simd::{Job, Simd},
};
use crate::layers::{Rms, padded};

/// `board` has `channels` at each of its points, and their padding.
pub(crate) fn normalise(processor: Processor, rms: Rms, channels: usize, board: &[f32], output: &mut [f32]) {
    let points = if rms.is_spatial { board.len() / padded(channels) } else { 1 };
    let job = Normalise {
        length: points * padded(channels),
        count: (points * channels) as f32,
        epsilon: rms.epsilon,
        board,
        output,
    };
    // SAFETY: each run is a slice of whole vectors.
    unsafe { processor.run(job) }
}

struct Normalise<'a> {
    /// The floats that share a mean, and how many of them are no padding.
    length: usize,
    count: f32,
    epsilon: f32,
    board: &'a [f32],
    output: &'a mut [f32],
}

impl Job for Normalise<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(self) {
        let Self { length, count, epsilon, board, output } = self;
        for (from, to) in board.chunks_exact(length).zip(output.chunks_exact_mut(length)) {
            let mut squares = S::splat(0.0);
            for vector in 0..length / S::LANES {
                let value = S::load(from.as_ptr().add(vector * S::LANES));
                squares = value.mul_add(value, squares);
            }
            let lanes = squares.lanes();
            let factor = S::splat((lanes[..S::LANES].iter().sum::<f32>() / count + epsilon).sqrt().recip());
            for vector in 0..length / S::LANES {
                let at = vector * S::LANES;
                S::load(from.as_ptr().add(at)).mul(factor).store(to.as_mut_ptr().add(at));
            }
        }
    }
}
