//! 1x1 convolution: a matrix product with a row for each point.

use super::{
    Processor, Workspace,
    activation::{Activator, check_input, specialised},
    matrix::{CHUNK, PANEL, column_words, pack_panel, panels},
    product::{Blocking, Product},
    simd::{Job, Simd},
    staging::Staging,
};
use crate::{
    aligned::Aligned,
    layers::{Activation, CHANNEL_GROUP, Filter, Input, Write, padded},
};

/// The points that are quantised together: a whole vector of scales.
const GROUP: usize = 16;
/// The points that are activated side by side, so that none waits for its own sum.
const ABREAST: usize = 4;
/// The points that are multiplied together. Their inputs stay in the cache from one panel to the next.
const BATCH: usize = 6 * GROUP;
/// One row more than is needed, so that the chunks of a row fall into different sets of the cache.
const CHUNK_STRIDE: usize = (BATCH + 1) * CHUNK;

pub(crate) struct Pointwise {
    depth: usize,
    columns: usize,
    words: Aligned<u32>,
}

impl Pointwise {
    pub(crate) fn words(inputs: usize, outputs: usize) -> u64 {
        (column_words(padded(inputs)) * padded(outputs)) as u64
    }

    pub(crate) fn new(processor: Processor, filter: &Filter) -> Self {
        let depth = padded(filter.inputs);
        let columns = padded(filter.outputs);
        let mut words = Aligned::zeroed(column_words(depth) * columns);
        for (first, width) in panels(columns) {
            let mut panel = vec![[0.0; PANEL]; depth];
            let used = width.min(filter.outputs - first);
            for (input, row) in panel.iter_mut().take(filter.inputs).enumerate() {
                row[..used].copy_from_slice(&filter.row(0, 0, input)[first..][..used]);
            }
            pack_panel(
                processor,
                &panel,
                width,
                &mut words[first * column_words(depth)..][..width * column_words(depth)],
            );
        }
        Self { depth, columns, words }
    }

    pub(crate) fn run(
        &self,
        processor: Processor,
        input: &Input,
        output: &mut [f32],
        write: Write,
        workspace: &mut Workspace,
    ) {
        check_input(input, self.depth);
        assert!(output.len() >= input.points() * self.columns && workspace.depth >= self.depth);
        // SAFETY: the input, the output and the workspace were just checked against the weights' shape.
        unsafe { processor.run(Convolve { conv: self, input, output, write, workspace }) }
    }
}

struct Convolve<'a> {
    conv: &'a Pointwise,
    input: &'a Input<'a>,
    output: &'a mut [f32],
    write: Write,
    workspace: &'a mut Workspace,
}

impl Job for Convolve<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(self) {
        let Self { conv, input, output, write, workspace } = self;
        let matrix = Matrix { words: conv.words.as_ptr(), depth: conv.depth, columns: conv.columns };
        let together = BATCH / S::ROWS * S::ROWS;
        for first in (0..input.points()).step_by(together) {
            let rows = Rows {
                inputs: workspace.inputs.as_mut_ptr().cast(),
                chunk_stride: CHUNK_STRIDE,
                steps: workspace.steps.as_mut_ptr(),
                count: together.min(input.points() - first),
            };
            rows.prepare::<S>(*input, first, workspace.staging.as_mut_ptr());
            rows.multiply::<S>(matrix, output.as_mut_ptr().add(first * conv.columns), conv.columns, write);
        }
    }
}

/// Packed weights, one panel after another.
#[derive(Clone, Copy)]
pub(super) struct Matrix {
    pub(super) words: *const u32,
    pub(super) depth: usize,
    pub(super) columns: usize,
}

/// Where some points lie as the inputs of a product. [`Product`] says what each field is.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    pub(super) inputs: *mut (),
    pub(super) chunk_stride: usize,
    pub(super) steps: *mut f32,
    pub(super) count: usize,
}

impl Rows {
    /// Fills the rows with the activated points from `first` on. `staging` is that of a deep enough workspace.
    #[inline(always)]
    pub(super) unsafe fn prepare<S: Simd>(self, input: Input, first: usize, staging: *mut f32) {
        S::run(Prepare { rows: self, input, first, staging });
    }

    #[inline(always)]
    pub(super) unsafe fn multiply<S: Simd>(self, by: Matrix, output: *mut f32, stride: usize, write: Write) {
        let blocking = Blocking::new::<S>(self.count, PANEL);
        for (first, width) in panels(by.columns) {
            let weights = by.words.add(first * column_words(by.depth));
            let product = Product {
                inputs: self.inputs,
                chunk_stride: self.chunk_stride,
                steps: self.steps,
                depth: by.depth,
                weights,
                width,
                upcoming: weights.add(width * column_words(by.depth)),
                output: output.add(first),
                output_stride: stride,
                write,
            };
            product.compute::<S>(blocking);
        }
    }
}

struct Prepare<'a> {
    rows: Rows,
    input: Input<'a>,
    first: usize,
    staging: *mut f32,
}

impl Job for Prepare<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(self) {
        let Self { rows, input, first, staging } = self;
        let mut staging = Staging::<S>::new(staging, input.width(), rows.chunk_stride);
        for group in (0..rows.count).step_by(GROUP) {
            let count = GROUP.min(rows.count - group);
            let to = rows.inputs.cast::<S::Input>().add(group * CHUNK);
            for slot in (0..count).step_by(ABREAST) {
                // A row too many repeats the last.
                let mut slots = [0; ABREAST];
                for row in 0..ABREAST {
                    slots[row] = (slot + row).min(count - 1);
                }
                specialised!(input: Identity | Relu | Silu | Gate => stage(input, first + group, slots, &mut staging, to));
            }
            staging.measure(count);
            for slot in 0..count {
                staging.flush(slot, to.add(slot * CHUNK), rows.steps.add(group + slot));
            }
        }
    }
}

/// Activates some points of the group that begins at `first`, and whose inputs belong at `to`.
#[inline(always)]
unsafe fn stage<S: Simd>(
    input: Input,
    first: usize,
    slots: [usize; ABREAST],
    staging: &mut Staging<S>,
    to: *mut S::Input,
) {
    let points = slots.map(|slot| input.values.as_ptr().wrapping_add((first + slot) * input.stride));
    let mut squares = [S::splat(0.0); ABREAST];
    for group in 0..input.width() / CHANNEL_GROUP {
        for vector in 0..CHANNEL_GROUP / S::LANES {
            let channel = group * CHANNEL_GROUP + vector * S::LANES;
            let values =
                Activator::<S>::new(&input, channel).load(points.map(|from| from.wrapping_add(channel)));
            for row in 0..ABREAST {
                staging.put(slots[row], channel, values[row], to.add(slots[row] * CHUNK));
                squares[row] = values[row].gauge(squares[row]);
            }
        }
    }
    for row in 0..ABREAST {
        staging.set_squares(slots[row], squares[row]);
    }
}
