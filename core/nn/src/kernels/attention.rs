//! Attention, as two matrix products in which a head's keys, and then its values, take the place of weights.

use super::{
    Processor, Workspace,
    activation::power_of_two,
    matrix::{CHUNK, PANEL, column_words, input_scales, pack, panels},
    pointwise::{Matrix, Rows},
    simd::{Job, Simd, each},
};
use crate::{
    attention::Attention,
    layers::{CHANNEL_GROUP, Write, padded},
};

/// The queries whose scores stay in the first-level cache together.
const MOST_QUERIES: usize = 15;

/// `output` must have room for [`CHANNEL_GROUP`] floats after its last point.
pub(crate) fn attend(
    processor: Processor,
    shape: &Attention,
    size: usize,
    board: &mut [f32],
    output: &mut [f32],
    workspace: &mut Workspace,
) {
    let points = size * size;
    let depth = padded(shape.key_depth);
    assert!(workspace.depth >= depth && shape.query_norm.scale.len() == depth);
    let (keys, rest) = workspace.inputs.split_at_mut(column_words(depth) * padded(points));
    let (values, rest) = rest.split_at_mut(column_words(padded(points)) * padded(shape.value_depth));
    let job = Attend {
        shape,
        size,
        board: &mut board[..points * shape.stride()],
        output: &mut output[..points * padded(shape.outputs()) + CHANNEL_GROUP],
        keys,
        values,
        inputs: &mut rest[..MOST_QUERIES * depth.max(points).next_multiple_of(CHUNK)],
        scores: &mut workspace.products[..PANEL * padded(points)],
        staging: &mut workspace.staging,
    };
    // SAFETY: each buffer was just cut to what the shape needs.
    unsafe { processor.run(job) }
}

struct Attend<'a> {
    shape: &'a Attention,
    size: usize,
    board: &'a mut [f32],
    output: &'a mut [f32],
    /// Packed, with a column for each point.
    keys: &'a mut [f32],
    /// Packed, with a row for each point.
    values: &'a mut [f32],
    /// The queries, and then their shares of attention.
    inputs: &'a mut [f32],
    /// A row for each query.
    scores: &'a mut [f32],
    staging: &'a mut [f32],
}

impl Job for Attend<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(mut self) {
        let shape = self.shape;
        let points = self.size * self.size;
        shape.rotate(self.board, self.size);
        // A head's padding falls on its neighbour, and must then leave it as it is.
        let write = if shape.value_depth.is_multiple_of(CHANNEL_GROUP) { Write::Replace } else { Write::Add };
        if write == Write::Add {
            self.output.fill(0.0);
        }
        let together = MOST_QUERIES / S::ROWS * S::ROWS;
        for group in 0..shape.groups {
            self.pack_keys::<S>(group);
            self.pack_values::<S>(group);
            for head in shape.heads_of(group) {
                for first in (0..points).step_by(together) {
                    self.answer::<S>(head, first, together.min(points - first), write);
                }
            }
        }
    }
}

impl Attend<'_> {
    #[inline(always)]
    unsafe fn pack_keys<S: Simd>(&mut self, group: usize) {
        let shape = self.shape;
        let depth = padded(shape.key_depth);
        let panel = &mut self.staging.as_chunks_mut::<PANEL>().0[..depth];
        let mut points = self.board.chunks_exact(shape.stride());
        for (first, width) in panels(padded(self.size * self.size)) {
            panel.fill([0.0; PANEL]);
            for (column, point) in points.by_ref().take(PANEL).enumerate() {
                for (row, &key) in panel.iter_mut().zip(&point[shape.keys(group)..][..shape.key_depth]) {
                    row[column % PANEL] = key;
                }
            }
            let words = &mut self.keys[first * column_words(depth)..][..width * column_words(depth)];
            pack::<S>(panel, width, as_words(words));
        }
    }

    #[inline(always)]
    unsafe fn pack_values<S: Simd>(&mut self, group: usize) {
        let shape = self.shape;
        let panel = self.scores.as_chunks_mut::<PANEL>().0;
        let each = column_words(panel.len());
        for (first, width) in panels(padded(shape.value_depth)) {
            let used = width.min(shape.value_depth - first);
            panel.fill([0.0; PANEL]);
            for (row, point) in panel.iter_mut().zip(self.board.chunks_exact(shape.stride())) {
                row[..used].copy_from_slice(&point[shape.values(group) + first..][..used]);
            }
            pack::<S>(panel, width, as_words(&mut self.values[first * each..][..width * each]));
        }
    }

    /// Writes a head's output for `count` points from `first` on.
    #[inline(always)]
    unsafe fn answer<S: Simd>(&mut self, head: usize, first: usize, count: usize, write: Write) {
        let shape = self.shape;
        let points = self.size * self.size;
        let keys = padded(points);
        let mut steps = [0.0; MOST_QUERIES];
        let rows = Rows {
            inputs: self.inputs.as_mut_ptr().cast(),
            chunk_stride: MOST_QUERIES * CHUNK,
            steps: steps.as_mut_ptr(),
            count,
        };
        let queries = shape.query_norm.view(&self.board[head * shape.key_depth..], shape.stride(), self.size);
        rows.prepare::<S>(queries, first, self.staging.as_mut_ptr());
        let by_keys = Matrix { words: self.keys.as_ptr().cast(), depth: queries.width(), columns: keys };
        rows.multiply::<S>(by_keys, self.scores.as_mut_ptr(), keys, Write::Replace);

        for (row, scores) in self.scores.chunks_exact_mut(keys).take(count).enumerate() {
            scores[points..].fill(f32::MIN);
            soften::<S>(scores, rows, row);
        }
        let columns = padded(shape.value_depth);
        let by_values = Matrix { words: self.values.as_ptr().cast(), depth: keys, columns };
        let stride = padded(shape.outputs());
        let output = self.output.as_mut_ptr().add(first * stride + head * shape.value_depth);
        rows.multiply::<S>(by_values, output, stride, write);
    }
}

/// Stores the softmax of `scores`, which are powers of two, as one of the `rows`.
#[inline(always)]
unsafe fn soften<S: Simd>(scores: &mut [f32], rows: Rows, row: usize) {
    let length = scores.len();
    let scores = scores.as_mut_ptr();
    let mut most = [S::splat(f32::MIN); 4];
    for group in (0..length).step_by(CHANNEL_GROUP) {
        for vector in 0..CHANNEL_GROUP / S::LANES {
            most[vector] = most[vector].max(S::load(scores.add(group + vector * S::LANES)));
        }
    }
    let most = most[0].max(most[1]).max(most[2].max(most[3])).lanes();
    let most = S::splat(most[..S::LANES].iter().fold(f32::MIN, |most, &x| if x > most { x } else { most }));
    let mut totals = S::splat(0.0);
    let abreast = length - length % (4 * S::LANES);
    for at in (0..abreast).step_by(4 * S::LANES) {
        totals = totals.add(to_shares::<S, 4>(scores.add(at), most));
    }
    for at in (abreast..length).step_by(S::LANES) {
        totals = totals.add(to_shares::<S, 1>(scores.add(at), most));
    }
    let total: f32 = totals.lanes()[..S::LANES].iter().sum();
    // No share is above one, so their total is at least their gauge.
    let (scale, step) = input_scales(S::splat(total));
    *rows.steps.add(row) = step.lanes()[0] / total;
    let scale = if S::QUANTISES { scale } else { S::splat(1.0 / total) };
    let to = rows.inputs.cast::<S::Input>().add(row * CHUNK);
    for at in (0..length).step_by(2 * S::LANES) {
        let [low, high] = [S::load(scores.add(at)), S::load(scores.add(at + S::LANES))];
        S::store_inputs(low, high, scale, to.add(at / CHUNK * rows.chunk_stride + at % CHUNK));
    }
}

/// Replaces `N` vectors of scores, and returns their sum.
#[inline(always)]
unsafe fn to_shares<S: Simd, const N: usize>(scores: *mut f32, most: S) -> S {
    let below = each!(n => S::splat(-60.0).max(S::load(scores.add(n * S::LANES)).sub(most)));
    let [fraction, whole] = power_of_two(below, 1.0);
    let shares = each!(n => fraction[n].mul(whole[n]));
    let mut sum = shares[0];
    for n in 0..N {
        shares[n].store(scores.add(n * S::LANES));
        sum = if n == 0 { sum } else { sum.add(shares[n]) };
    }
    sum
}

fn as_words(floats: &mut [f32]) -> &mut [u32] {
    // SAFETY: the two types have the same layout, and any bits are valid in both.
    unsafe { std::slice::from_raw_parts_mut(floats.as_mut_ptr().cast(), floats.len()) }
}
