//! 1x1 convolution: a matrix product with a row for each point.

use super::{
    Processor, Workspace,
    activation::{Activator, check_input},
    matrix::{CHUNK, PANEL, column_words, input_scales, pack_panel, panels, store_row},
    product::Product,
    simd::{Job, Simd},
};
use crate::{
    aligned::Aligned,
    layers::{Activation, Filter, Input, Write, padded},
};

/// The points that are quantised together: a whole vector of scales.
const GROUP: usize = 16;
/// The points that are multiplied together. Their inputs stay in the cache from one panel to the next.
const BATCH: usize = 6 * GROUP;

pub(crate) struct Pointwise {
    depth: usize,
    columns: usize,
    words: Aligned<u32>,
}

impl Pointwise {
    pub(crate) fn words(inputs: usize, outputs: usize) -> u64 {
        (column_words(padded(inputs)) * padded(outputs)) as u64
    }

    pub(crate) fn new(filter: &Filter) -> Self {
        let (depth, columns) = (padded(filter.inputs), padded(filter.outputs));
        let mut words = Aligned::zeroed(column_words(depth) * columns);
        for (first, width) in panels(columns) {
            let mut panel = vec![[0.0; PANEL]; depth];
            let used = width.min(filter.outputs - first);
            for (input, row) in panel.iter_mut().take(filter.inputs).enumerate() {
                row[..used].copy_from_slice(&filter.row(0, 0, input)[first..][..used]);
            }
            pack_panel(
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
        for batch in (0..input.points()).step_by(BATCH) {
            let rows = BATCH.min(input.points() - batch);
            for row in (0..rows).step_by(GROUP) {
                let count = GROUP.min(rows - row);
                // A constant activation gets a loop of its own, without the others' branches.
                if input.activation == Activation::Relu {
                    let input = Input { activation: Activation::Relu, ..*input };
                    prepare::<S>(&input, batch + row, row, count, workspace);
                } else {
                    prepare::<S>(input, batch + row, row, count, workspace);
                }
            }
            for (first, width) in panels(conv.columns) {
                let weights = conv.words.as_ptr().add(first * column_words(conv.depth));
                let product = Product {
                    inputs: workspace.inputs.as_ptr().cast(),
                    chunk_stride: (BATCH + 1) * CHUNK,
                    steps: workspace.steps.as_ptr(),
                    rows,
                    depth: conv.depth,
                    weights,
                    width,
                    upcoming: weights.add(width * column_words(conv.depth)),
                    output: output.as_mut_ptr().add(batch * conv.columns + first),
                    output_stride: conv.columns,
                    write,
                };
                product.compute::<S>();
            }
        }
    }
}

/// Activates `count` points from `point` on, and stores them as the rows of inputs from `row` on.
#[inline(always)]
unsafe fn prepare<S: Simd>(input: &Input, point: usize, row: usize, count: usize, workspace: &mut Workspace) {
    let (depth, staging) = (input.width(), workspace.staging.as_mut_ptr());
    let mut scales = [0.0; GROUP];
    for (index, scale) in scales.iter_mut().take(count).enumerate() {
        let from = input.values.as_ptr().add((point + index) * input.stride);
        let mut squares = S::splat(0.0);
        for vector in 0..depth / S::LANES {
            let channel = vector * S::LANES;
            let value = Activator::<S>::new(input, channel).load(from.add(channel));
            value.store(staging.add(index * depth + channel));
            squares = value.mul_add(value, squares);
        }
        *scale = squares.total();
    }
    for index in (0..GROUP).step_by(S::LANES) {
        let (scale, step) = input_scales(S::load(scales.as_ptr().add(index)));
        scale.store(scales.as_mut_ptr().add(index));
        step.store(workspace.steps.as_mut_ptr().add(row + index));
    }
    let inputs = workspace.inputs.as_mut_ptr().cast::<S::Input>();
    for (index, &scale) in scales.iter().take(count).enumerate() {
        let to = inputs.add((row + index) * CHUNK);
        store_row::<S>(staging.add(index * depth), depth, scale, to, (BATCH + 1) * CHUNK);
    }
}
