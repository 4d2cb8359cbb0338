//! 3x3 convolution by Winograd's method: transform the tiles, multiply at each position, transform back.

use super::{
    Processor, Workspace,
    activation::{Activator, check_input},
    matrix::{CHUNK, PANEL, column_words, input_scales, pack_panel, panels, store_row},
    product::Product,
    simd::{Job, Simd},
    tiling::{MAX_TILES, ORDER, POSITIONS, SPAN, Tiling},
    transform::{backward, filter_factors, forward},
};
use crate::{
    aligned::Aligned,
    layers::{Activation, Filter, Input, Write, padded},
};

pub(crate) struct Winograd {
    depth: usize,
    columns: usize,
    /// For each panel, for each position, a packed matrix: the order in which they are used.
    words: Aligned<u32>,
}

impl Winograd {
    pub(crate) fn words(inputs: usize, outputs: usize) -> u64 {
        POSITIONS as u64 * (column_words(padded(inputs)) * padded(outputs)) as u64
    }

    /// The rows of all the products on a board of this size.
    pub(crate) fn rows(size: usize) -> usize {
        let tiling = Tiling::new(size);
        ORDER.iter().map(|&(y, x)| tiling.having(y) * tiling.having(x)).sum()
    }

    pub(crate) fn new(filter: &Filter) -> Self {
        let (depth, columns) = (padded(filter.inputs), padded(filter.outputs));
        let mut words = Aligned::zeroed(POSITIONS * column_words(depth) * columns);
        let factors = filter_factors();
        for (first, width) in panels(columns) {
            let used = width.min(filter.outputs - first);
            let mut taps = vec![[[0.0; PANEL]; 9]; filter.inputs];
            for (input, taps) in taps.iter_mut().enumerate() {
                for (tap, weights) in taps.iter_mut().enumerate() {
                    weights[..used].copy_from_slice(&filter.row(tap / 3, tap % 3, input)[first..][..used]);
                }
            }
            let mut panel = vec![[0.0; PANEL]; depth];
            let matrices =
                words[POSITIONS * first * column_words(depth)..].chunks_mut(width * column_words(depth));
            for ((y, x), matrix) in ORDER.into_iter().zip(matrices) {
                let factors: [f32; 9] = std::array::from_fn(|tap| factors[y][tap / 3] * factors[x][tap % 3]);
                for (row, taps) in panel.iter_mut().zip(&taps) {
                    for (column, weight) in row.iter_mut().enumerate() {
                        *weight = (0..9).map(|tap| factors[tap] * taps[tap][column]).sum();
                    }
                }
                pack_panel(&panel, width, matrix);
            }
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
        let size = input.size;
        // SAFETY: the input, the output and the workspace were just checked against the weights' shape.
        unsafe {
            processor.run(Forward { input, workspace });
            // One panel at a time, so that its products are still in the cache when they are read.
            for (first, width) in panels(self.columns) {
                processor.run(Multiply { conv: self, size, first, width, workspace });
                let output = &mut output[first..];
                processor.run(Backward { size, width, output, stride: self.columns, write, workspace });
            }
        }
    }
}

/// Where the inputs of one position's product lie, in units of [`Simd::Input`].
#[derive(Clone, Copy)]
struct Strides {
    chunk: usize,
    position: usize,
}

impl Strides {
    fn new(tiling: Tiling, depth: usize) -> Self {
        let chunk = tiling.count * tiling.count * CHUNK;
        Self { chunk, position: chunk * depth.div_ceil(CHUNK) }
    }
}

/// Activates, transforms and quantises the input.
struct Forward<'a> {
    input: &'a Input<'a>,
    workspace: &'a mut Workspace,
}

impl Job for Forward<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(self) {
        let Self { input, workspace } = self;
        let (tiling, depth) = (Tiling::new(input.size), input.width());
        let strides = Strides::new(tiling, depth);
        let inputs = workspace.inputs.as_mut_ptr().cast::<S::Input>();
        let steps = workspace.steps.as_mut_ptr();
        // Neighbouring tiles share two columns, so transformed columns are kept in a ring.
        let ring = workspace.staging.as_mut_ptr();
        let tile = ring.add(POSITIONS * depth);

        for tile_y in 0..tiling.count {
            let (top, height) = (tiling.start(tile_y), tiling.span(tile_y));
            let mut next_column = 0;
            for tile_x in 0..tiling.count {
                let (left, width) = (tiling.start(tile_x), tiling.span(tile_x));
                let mut columns = [ring; SPAN];
                for (x, column) in columns.iter_mut().enumerate() {
                    *column = ring.add((left + x) % SPAN * SPAN * depth);
                }
                for x in next_column..left + width {
                    // A constant activation gets a loop of its own, without the others' branches.
                    if input.activation == Activation::Relu {
                        let input = Input { activation: Activation::Relu, ..*input };
                        transform_column::<S>(&input, top, x, columns[x - left]);
                    } else {
                        transform_column::<S>(input, top, x, columns[x - left]);
                    }
                }
                next_column = left + width;

                let mut scales = [0.0; POSITIONS.next_multiple_of(16)];
                for y in 0..height {
                    let mut squares = [S::splat(0.0); SPAN];
                    for vector in 0..depth / S::LANES {
                        let channel = vector * S::LANES;
                        let mut values = [S::splat(0.0); SPAN];
                        for x in 0..SPAN {
                            values[x] = S::load(columns[x].add(y * depth + channel));
                        }
                        let values = forward(values);
                        for x in 0..SPAN {
                            values[x].store(tile.add((y * SPAN + x) * depth + channel));
                            squares[x] = values[x].mul_add(values[x], squares[x]);
                        }
                    }
                    for x in 0..SPAN {
                        scales[y * SPAN + x] = squares[x].total();
                    }
                }
                let mut tile_steps = scales;
                for index in (0..POSITIONS).step_by(S::LANES) {
                    let (scale, step) = input_scales(S::load(scales.as_ptr().add(index)));
                    scale.store(scales.as_mut_ptr().add(index));
                    step.store(tile_steps.as_mut_ptr().add(index));
                }
                for y in 0..height {
                    for x in 0..width {
                        let (position, row) = (y * SPAN + x, tiling.row(tile_y, tile_x, x));
                        *steps.add(position * MAX_TILES + row) = tile_steps[position];
                        let to = inputs.add(position * strides.position + row * CHUNK);
                        store_row::<S>(
                            tile.add(position * depth),
                            depth,
                            scales[position],
                            to,
                            strides.chunk,
                        );
                    }
                }
            }
        }
    }
}

/// Transforms six points down from (`top`, `x`), on the board with a border of zeros, into six rows at `to`.
#[inline(always)]
unsafe fn transform_column<S: Simd>(input: &Input, top: usize, x: usize, to: *mut f32) {
    let (size, depth) = (input.size, input.width());
    if x == 0 || x > size {
        return to.write_bytes(0, SPAN * depth);
    }
    for vector in 0..depth / S::LANES {
        let channel = vector * S::LANES;
        let activator = Activator::<S>::new(input, channel);
        let mut values = [S::splat(0.0); SPAN];
        for (y, value) in values.iter_mut().enumerate() {
            let y = (top + y).wrapping_sub(1);
            if y < size {
                *value =
                    activator.load(input.values.as_ptr().add((y * size + x - 1) * input.stride + channel));
            }
        }
        let values = forward(values);
        for (y, value) in values.iter().enumerate() {
            value.store(to.add(y * depth + channel));
        }
    }
}

/// Computes one panel of the product at each position.
struct Multiply<'a> {
    conv: &'a Winograd,
    size: usize,
    first: usize,
    width: usize,
    workspace: &'a mut Workspace,
}

impl Job for Multiply<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(self) {
        let Self { conv, size, first, width, workspace } = self;
        let tiling = Tiling::new(size);
        let strides = Strides::new(tiling, conv.depth);
        let matrix_words = width * column_words(conv.depth);
        let panel = conv.words.as_ptr().add(POSITIONS * first * column_words(conv.depth));
        for (index, &(y, x)) in tiling.positions().iter().enumerate() {
            let position = y * SPAN + x;
            let next = if index + 1 < tiling.positions().len() { index + 1 } else { POSITIONS };
            let product = Product {
                inputs: workspace.inputs.as_ptr().cast::<S::Input>().add(position * strides.position).cast(),
                chunk_stride: strides.chunk,
                steps: workspace.steps.as_ptr().add(position * MAX_TILES),
                rows: tiling.having(y) * tiling.having(x),
                depth: conv.depth,
                weights: panel.add(index * matrix_words),
                width,
                upcoming: panel.add(next * matrix_words),
                output: workspace.products.as_mut_ptr().add(position * MAX_TILES * PANEL),
                output_stride: PANEL,
                write: Write::Replace,
            };
            product.compute::<S>();
        }
    }
}

/// Transforms one panel of products back to the board.
struct Backward<'a> {
    size: usize,
    width: usize,
    output: &'a mut [f32],
    stride: usize,
    write: Write,
    workspace: &'a Workspace,
}

impl Job for Backward<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(self) {
        let Self { size, width, output, stride, write, workspace } = self;
        let tiling = Tiling::new(size);
        for tile_y in 0..tiling.count {
            for tile_x in 0..tiling.count {
                let (top, left) = (tiling.start(tile_y), tiling.start(tile_x));
                let (tall, wide) = (tiling.is_long(tile_y), tiling.is_long(tile_x));
                let rows = (size - top).min(3 + usize::from(tall));
                let columns = (size - left).min(3 + usize::from(wide));
                for vector in 0..width / S::LANES {
                    let channel = vector * S::LANES;
                    let mut halfway = [[S::splat(0.0); SPAN]; 4];
                    for x in 0..SPAN {
                        if x == SPAN - 1 && !wide {
                            break;
                        }
                        let from =
                            workspace.products.as_ptr().add(tiling.row(tile_y, tile_x, x) * PANEL + channel);
                        let mut values = [S::splat(0.0); SPAN];
                        for (y, value) in values.iter_mut().enumerate() {
                            if y < SPAN - 1 || tall {
                                *value = S::load(from.add((y * SPAN + x) * MAX_TILES * PANEL));
                            }
                        }
                        let values = backward(values);
                        for y in 0..4 {
                            halfway[y][x] = values[y];
                        }
                    }
                    for (y, &values) in halfway.iter().enumerate() {
                        if y < rows {
                            for (x, &value) in backward(values).iter().enumerate() {
                                if x < columns {
                                    let to = output
                                        .as_mut_ptr()
                                        .add(((top + y) * size + left + x) * stride + channel);
                                    (if write == Write::Add { value.add(S::load(to)) } else { value })
                                        .store(to);
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
