//! The slow, obvious twin of the kernels: each operation by its definition.

use crate::layers::{Filter, Input, Write, padded};

fn activated(input: &Input, point: usize, channel: usize) -> f32 {
    let raw = input.values[point * input.stride + channel];
    input.activation.apply(raw * input.scale[channel] + input.bias[channel])
}

pub(crate) fn activate(input: &Input, output: &mut [f32]) {
    for point in 0..input.points() {
        for channel in 0..input.width() {
            output[point * input.width() + channel] = activated(input, point, channel);
        }
    }
}

pub(crate) fn convolve(
    filter: &Filter,
    values: &[f32],
    stride: usize,
    size: usize,
    output: &mut [f32],
    write: Write,
) {
    let on_board = |at: usize, tap: usize| (at + tap).checked_sub(filter.side / 2).filter(|&at| at < size);
    for (point, sums) in output.chunks_exact_mut(padded(filter.outputs)).take(size * size).enumerate() {
        if write == Write::Replace {
            sums.fill(0.0);
        }
        for (dy, dx) in (0..filter.side).flat_map(|dy| (0..filter.side).map(move |dx| (dy, dx))) {
            let (Some(y), Some(x)) = (on_board(point / size, dy), on_board(point % size, dx)) else {
                continue;
            };
            for channel in 0..filter.inputs {
                let value = values[(y * size + x) * stride + channel];
                for (sum, weight) in sums.iter_mut().zip(filter.row(dy, dx, channel)) {
                    *sum += value * weight;
                }
            }
        }
    }
}

pub(crate) fn pool(input: &Input, sums: &mut [f32], maxima: &mut [f32]) {
    for channel in 0..input.width() {
        let values = (0..input.points()).map(|point| activated(input, point, channel));
        sums[channel] = values.clone().sum();
        maxima[channel] = values.fold(f32::MIN, f32::max);
    }
}
