//! From the board to the inputs of the products: activation, transform and quantisation in one pass.

use std::array::from_fn;

use super::{
    tiling::{MAX_TILES, POSITIONS, SPAN, Tiling},
    transform::forward,
};
use crate::{
    MAX_SIZE,
    kernels::{
        Workspace,
        activation::{Activator, specialised},
        matrix::CHUNK,
        simd::{Job, Simd},
        staging::{self, Staging},
    },
    layers::{Activation, CHANNEL_GROUP, Input},
};

/// Where the inputs of each position's product lie, in units of [`Simd::Input`].
#[derive(Clone, Copy)]
pub(super) struct Strides {
    pub(super) chunk: usize,
    pub(super) position: usize,
}

impl Strides {
    pub(super) fn new(tiling: Tiling, depth: usize) -> Self {
        let chunk = tiling.count * tiling.count * CHUNK;
        Self { chunk, position: chunk * depth.div_ceil(CHUNK) }
    }
}

/// The input must have been checked, and be no wider than the workspace is deep.
pub(super) struct Forward<'a> {
    pub(super) input: &'a Input<'a>,
    pub(super) workspace: &'a mut Workspace,
}

impl Job for Forward<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(self) {
        let Self { input, workspace } = self;
        let input = *input;
        let tiling = Tiling::new(input.size);
        let depth = input.width();
        let strides = Strides::new(tiling, depth);
        // Neighbouring tiles share two columns, so transformed columns are kept in a ring.
        let ring = workspace.staging.as_mut_ptr();
        // They share two rows too, which are kept as they are after the activation.
        let shared = ring.add(POSITIONS * depth);
        let mut staging = Staging::<S>::new(shared.add(2 * MAX_SIZE * depth), depth, strides.chunk);
        let inputs = workspace.inputs.as_mut_ptr().cast::<S::Input>();
        let steps = workspace.steps.as_mut_ptr();

        specialised!(input: Relu | Silu => activate_top::<S>(input, shared));
        for tile_y in 0..tiling.count {
            let top = tiling.start(tile_y);
            let height = tiling.span(tile_y);
            let mut next_column = 0;
            for tile_x in 0..tiling.count {
                let left = tiling.start(tile_x);
                let width = tiling.span(tile_x);
                let mut columns = [ring; SPAN];
                for x in 0..SPAN {
                    columns[x] = ring.add(staging::offset((left + x) % SPAN * SPAN, 0));
                }
                for x in next_column..left + width {
                    let to = columns[x - left];
                    if x == 0 || x > input.size {
                        clear_column::<S>(depth, to);
                    } else {
                        let column =
                            Column { top, height, x: x - 1, shared: shared.add((x - 1) * 2 * depth), to };
                        specialised!(input: Relu | Silu => column.transform::<S>(input));
                    }
                }
                next_column = left + width;

                for y in 0..height {
                    let mut rows = [inputs; SPAN];
                    for x in 0..SPAN {
                        let offset =
                            (y * SPAN + x) * strides.position + tiling.row(tile_y, tile_x, x) * CHUNK;
                        rows[x] = inputs.add(offset);
                    }
                    if width == SPAN {
                        transform_row::<S, SPAN>(columns, y, depth, &mut staging, rows);
                    } else {
                        transform_row::<S, { SPAN - 1 }>(columns, y, depth, &mut staging, rows);
                    }
                }
                staging.measure(height * SPAN);
                for x in 0..width {
                    let row = tiling.row(tile_y, tile_x, x);
                    for y in 0..height {
                        let position = y * SPAN + x;
                        let to = inputs.add(position * strides.position + row * CHUNK);
                        staging.flush(position, to, steps.add(position * MAX_TILES + row));
                    }
                }
            }
        }
    }
}

/// Fills the shared rows with the border above the board, and the board's first line.
#[inline(always)]
unsafe fn activate_top<S: Simd>(input: Input, shared: *mut f32) {
    for channel in (0..input.width()).step_by(S::LANES) {
        let activator = Activator::<S>::new(&input, channel);
        for x in 0..input.size {
            let to = shared.add(2 * (x * input.width() + channel));
            let [value] = activator.load([input.values.as_ptr().add(x * input.stride + channel)]);
            S::splat(0.0).store(to);
            value.store(to.add(S::LANES));
        }
    }
}

/// For a column in the border of zeros.
#[inline(always)]
unsafe fn clear_column<S: Simd>(depth: usize, to: *mut f32) {
    for group in 0..depth / CHANNEL_GROUP {
        for vector in 0..SPAN * CHANNEL_GROUP / S::LANES {
            S::splat(0.0).store(to.add(staging::offset(0, group * CHANNEL_GROUP) + vector * S::LANES));
        }
    }
}

/// `height` points down from the one above (`top`, `x`).
struct Column {
    top: usize,
    height: usize,
    x: usize,
    /// The first two points. The last two take their place.
    shared: *mut f32,
    to: *mut f32,
}

impl Column {
    #[inline(always)]
    unsafe fn transform<S: Simd>(&self, input: Input) {
        match self.height.min(input.size + 1 - self.top) - 2 {
            4 => self.transform_with::<S, 4>(input),
            3 => self.transform_with::<S, 3>(input),
            2 => self.transform_with::<S, 2>(input),
            _ => self.transform_with::<S, 1>(input),
        }
    }

    /// `NEW` points after the first two are on the board.
    #[inline(always)]
    unsafe fn transform_with<S: Simd, const NEW: usize>(&self, input: Input) {
        let Self { top, height, x, shared, to } = *self;
        let line = input.size * input.stride;
        let second = input.values.as_ptr().add(top * line + x * input.stride);
        for channel in (0..input.width()).step_by(S::LANES) {
            let activator = Activator::<S>::new(&input, channel);
            let shared = [shared.add(2 * channel), shared.add(2 * channel + S::LANES)];
            let new = activator.load::<NEW>(from_fn(|y| second.wrapping_add((y + 1) * line + channel)));
            let mut values = [S::splat(0.0); SPAN];
            values[2..][..NEW].copy_from_slice(&new);
            [values[0], values[1]] = [S::load(shared[0]), S::load(shared[1])];
            let last = if height == SPAN { [values[4], values[5]] } else { [values[3], values[4]] };
            last[0].store(shared[0]);
            last[1].store(shared[1]);
            let values = forward(values);
            for y in 0..SPAN {
                values[y].store(to.add(staging::offset(y, channel)));
            }
        }
    }
}

/// Transforms one row across a tile's transformed `columns`, into the inputs that belong at `rows`.
#[inline(always)]
unsafe fn transform_row<S: Simd, const WIDTH: usize>(
    columns: [*mut f32; SPAN],
    y: usize,
    depth: usize,
    staging: &mut Staging<S>,
    rows: [*mut S::Input; SPAN],
) {
    let mut squares = [S::splat(0.0); WIDTH];
    for group in 0..depth / CHANNEL_GROUP {
        for vector in 0..CHANNEL_GROUP / S::LANES {
            let channel = group * CHANNEL_GROUP + vector * S::LANES;
            let mut values = [S::splat(0.0); SPAN];
            for x in 0..WIDTH {
                values[x] = S::load(columns[x].add(staging::offset(y, channel)));
            }
            let values = forward(values);
            for x in 0..WIDTH {
                staging.put(y * SPAN + x, channel, values[x], rows[x]);
                squares[x] = values[x].gauge(squares[x]);
            }
        }
    }
    for x in 0..WIDTH {
        staging.set_squares(y * SPAN + x, squares[x]);
    }
}
