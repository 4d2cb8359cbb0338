//! Direct convolution in floats that skips zeros. Nine in ten of the first layer's inputs are zero.

use super::{
    Processor,
    simd::{Job, Simd},
};
use crate::{
    MAX_POINTS, MAX_SIZE,
    aligned::Aligned,
    layers::{Filter, padded},
};

pub(crate) const MAX_SIDE: usize = 7;

pub(crate) struct Sparse {
    side: usize,
    inputs: usize,
    columns: usize,
    /// A row of `columns` weights for each row of the filter, column of the filter, and input.
    weights: Aligned<f32>,
}

/// An input that is not zero.
#[derive(Clone, Copy, Default)]
struct Term {
    /// Its row of weights, if the filter's left edge were at the board's.
    row: u32,
    value: f32,
}

/// Room for lists of terms.
pub(crate) struct Terms {
    /// Those of the whole board, point by point.
    board: Vec<Term>,
    /// Those that one row of the output needs, column by column: each point needs an unbroken run.
    band: Vec<Term>,
}

impl Terms {
    pub(crate) fn new(side: usize, inputs: usize) -> Self {
        let [board, band] = Self::lengths(side, inputs).map(|length| vec![Term::default(); length]);
        Self { board, band }
    }

    pub(crate) fn words(side: usize, inputs: usize) -> usize {
        2 * Self::lengths(side, inputs).iter().sum::<usize>()
    }

    fn lengths(side: usize, inputs: usize) -> [usize; 2] {
        [MAX_POINTS * inputs, MAX_SIZE * side * inputs]
    }
}

impl Sparse {
    pub(crate) fn words(side: usize, inputs: usize, outputs: usize) -> u64 {
        (side * side * inputs) as u64 * padded(outputs) as u64
    }

    pub(crate) fn new(filter: &Filter) -> Self {
        let Filter { side, inputs, outputs, .. } = *filter;
        let columns = padded(outputs);
        let mut weights = Aligned::zeroed(side * side * inputs * columns);
        for (to, from) in weights.chunks_exact_mut(columns).zip(filter.weights.chunks_exact(outputs)) {
            to[..outputs].copy_from_slice(from);
        }
        Self { side, inputs, columns, weights }
    }

    /// Adds the convolution of `values`, whose points are `stride` apart, to `output`.
    pub(crate) fn add(
        &self,
        processor: Processor,
        values: &[f32],
        stride: usize,
        size: usize,
        output: &mut [f32],
        terms: &mut Terms,
    ) {
        let mut starts = [0; MAX_POINTS + 1];
        let mut count = 0;
        for point in 0..size * size {
            let first_row = point % size * self.inputs;
            for (input, &value) in values[point * stride..][..self.inputs].iter().enumerate() {
                // Always writing, and only sometimes advancing, avoids a branch that cannot be predicted.
                terms.board[count] = Term { row: (first_row + input) as u32, value };
                count += usize::from(value != 0.0);
            }
            starts[point + 1] = count;
        }

        let reach = self.side / 2;
        for (y, output) in output.chunks_exact_mut(size * self.columns).take(size).enumerate() {
            let mut band_starts = [0; MAX_SIZE + 1];
            let mut count = 0;
            for x in 0..size {
                for from_y in y.saturating_sub(reach)..size.min(y + reach + 1) {
                    let (point, shift) = (from_y * size + x, (from_y + reach - y) * self.side * self.inputs);
                    for term in &terms.board[starts[point]..starts[point + 1]] {
                        terms.band[count] = Term { row: term.row + shift as u32, ..*term };
                        count += 1;
                    }
                }
                band_starts[x + 1] = count;
            }
            let job = Row { conv: self, terms: &terms.band, starts: &band_starts[..=size], output };
            // SAFETY: `output` is one row of the board, and the terms were listed as `Row` needs them.
            unsafe { processor.run(job) }
        }
    }
}

/// Computes one row of the board. `starts` says where the terms of each column begin.
struct Row<'a> {
    conv: &'a Sparse,
    terms: &'a [Term],
    starts: &'a [usize],
    output: &'a mut [f32],
}

impl Job for Row<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(mut self) {
        let mut column = 0;
        while column < self.conv.columns {
            column += match (self.conv.columns - column) / S::LANES {
                1 => self.add_columns::<S, 1>(column),
                2 => self.add_columns::<S, 2>(column),
                3 => self.add_columns::<S, 3>(column),
                4 | 5 => self.add_columns::<S, 4>(column),
                6 | 7 | 12 => self.add_columns::<S, 6>(column),
                _ => self.add_columns::<S, 8>(column),
            };
        }
    }
}

impl Row<'_> {
    /// Computes `VECTORS` vectors of channels from `column` on, and returns how many channels that is.
    #[inline(always)]
    unsafe fn add_columns<S: Simd, const VECTORS: usize>(&mut self, column: usize) -> usize {
        let Sparse { side, inputs, columns, ref weights } = *self.conv;
        let (size, reach) = (self.starts.len() - 1, side / 2);
        for x in 0..size {
            let output = self.output.as_mut_ptr().add(x * columns + column);
            let mut sums = [S::splat(0.0); VECTORS];
            for (vector, sum) in sums.iter_mut().enumerate() {
                *sum = S::load(output.add(vector * S::LANES));
            }
            // This may lie outside the weights, but adding the row of a term within reach leads back in.
            let shift = (reach as isize - x as isize) * (inputs * columns) as isize;
            let base = weights.as_ptr().add(column).wrapping_offset(shift);
            for term in
                &self.terms[self.starts[x.saturating_sub(reach)]..self.starts[size.min(x + reach + 1)]]
            {
                let (row, value) = (base.wrapping_add(term.row as usize * columns), S::splat(term.value));
                for (vector, sum) in sums.iter_mut().enumerate() {
                    *sum = S::load(row.add(vector * S::LANES)).mul_add(value, *sum);
                }
            }
            for (vector, sum) in sums.iter().enumerate() {
                sum.store(output.add(vector * S::LANES));
            }
        }
        VECTORS * S::LANES
    }
}
