//! The slow, obvious twin of the kernels: each operation by its definition.

use crate::{
    MAX_POINTS,
    attention::Attention,
    layers::{Activation, Filter, Input, Rms, Write, padded},
};

fn activated(input: &Input, point: usize, channel: usize) -> f32 {
    let raw = input.values[point * input.stride + channel];
    match input.activation {
        Activation::Gate => {
            Activation::Silu.apply(raw) * input.values[point * input.stride + input.width() + channel]
        }
        activation => activation.apply(raw * input.scale[channel] + input.bias[channel]),
    }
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

/// `board` has `channels` at each of its points, and their padding.
pub(crate) fn normalise(rms: Rms, channels: usize, board: &[f32], output: &mut [f32]) {
    let length = if rms.is_spatial { board.len() } else { padded(channels) };
    for (from, to) in board.chunks_exact(length).zip(output.chunks_exact_mut(length)) {
        let mean = from.iter().map(|value| value * value).sum::<f32>()
            / (length / padded(channels) * channels) as f32;
        for (from, to) in from.iter().zip(to) {
            *to = from / (mean + rms.epsilon).sqrt();
        }
    }
}

pub(crate) fn attend(shape: &Attention, size: usize, board: &mut [f32], output: &mut [f32]) {
    shape.rotate(board, size);
    let points = || board.chunks_exact(shape.stride()).take(size * size);
    for (asking, sums) in points().zip(output.chunks_exact_mut(padded(shape.outputs()))) {
        sums.fill(0.0);
        for (group, head) in
            (0..shape.groups).flat_map(|group| shape.heads_of(group).map(move |head| (group, head)))
        {
            let query = &asking[head * shape.key_depth..][..shape.key_depth];
            let mut scores = [f32::NEG_INFINITY; MAX_POINTS];
            for (score, point) in scores.iter_mut().zip(points()) {
                let product: f32 =
                    query.iter().zip(&point[shape.keys(group)..]).map(|(one, other)| one * other).sum();
                *score = product / (shape.key_depth as f32).sqrt();
            }
            let most = scores.into_iter().fold(f32::MIN, f32::max);
            let weights = scores.map(|score| (score - most).exp());
            let total: f32 = weights.iter().sum();
            for (weight, point) in weights.iter().zip(points()) {
                for channel in 0..shape.value_depth {
                    sums[head * shape.value_depth + channel] +=
                        weight / total * point[shape.values(group) + channel];
                }
            }
        }
    }
}
