//! The forward pass.

use std::sync::atomic::Ordering;
use std::{fmt, sync::Arc};

use crate::{
    GLOBAL_FEATURES, MAX_POINTS, MAX_SIZE, MIN_SIZE, Network, Output, RunError, SPATIAL_FEATURES,
    aligned::Aligned,
    attention::Attention,
    conv::Scratch,
    kernels::{self, Processor},
    layers::{CHANNEL_GROUP, Input, Norm, Write, padded},
    model::{Block, Layer, Middle, Model, PolicyHead, Pooling, ValueHead},
    output::all_finite,
    scalar,
};

/// The memory in which one thread runs a network. See the [crate's example](crate).
pub struct Session {
    network: Arc<Network>,
    boards: Vec<Aligned<f32>>,
    pass: Pass,
    output: Output,
}

impl Session {
    /// Allocates all that any board size will need.
    pub fn new(network: Arc<Network>) -> Self {
        let extent = &network.extent;
        let vector = || vec![0.0; extent.width];
        Self {
            boards: (0..extent.boards()).map(|_| Aligned::zeroed(MAX_POINTS * extent.width)).collect(),
            pass: Pass {
                processor: network.model.processor,
                size: 0,
                scratch: Scratch::new(extent),
                spare: Aligned::zeroed(
                    usize::from(extent.has_spare) * MAX_POINTS * extent.width + CHANNEL_GROUP,
                ),
                sums: vector(),
                maxima: vector(),
                pooled: vec![0.0; 3 * extent.width],
                vector: vector(),
            },
            output: Output::new(network.model.value.score_value.outputs()),
            network,
        }
    }

    /// The network that this session runs.
    pub fn network(&self) -> &Arc<Network> {
        &self.network
    }

    /// Evaluates a position on a board of `size` by `size` points, without allocating.
    ///
    /// `spatial` holds the [`SPATIAL_FEATURES`] of the first point, then those of the next, row by row.
    /// `global` holds the [`GLOBAL_FEATURES`]. Both are version 7 of KataGo's inputs.
    pub fn run(&mut self, size: usize, spatial: &[f32], global: &[f32]) -> Result<&Output, RunError> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(RunError::BoardSize(size));
        }
        if spatial.len() != size * size * SPATIAL_FEATURES || global.len() != GLOBAL_FEATURES {
            return Err(RunError::InputLength);
        }
        if !all_finite(spatial) || !all_finite(global) {
            return Err(RunError::NotFinite);
        }
        let Self { network, boards, pass, output } = self;
        network.runs.fetch_add(1, Ordering::Relaxed);
        pass.size = size;
        pass.stem(&network.model, spatial, global, &mut boards[0]);
        pass.blocks(&network.model.blocks, boards);
        pass.heads(&network.model, boards, output);
        if output.is_finite() { Ok(output) } else { Err(RunError::NotFinite) }
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session").field("network", &self.network).finish_non_exhaustive()
    }
}

/// The steps of one evaluation, and the small buffers between them.
struct Pass {
    processor: Option<Processor>,
    size: usize,
    scratch: Scratch,
    /// For a transformer's steps between convolutions.
    spare: Aligned<f32>,
    sums: Vec<f32>,
    maxima: Vec<f32>,
    pooled: Vec<f32>,
    vector: Vec<f32>,
}

/// The last of the three numbers that pooling gives for a channel.
#[derive(Clone, Copy)]
enum Third {
    Maximum,
    QuadraticInSize,
}

impl Pass {
    fn stem(&mut self, model: &Model, spatial: &[f32], global: &[f32], trunk: &mut [f32]) {
        let stride = model.stem.stride();
        self.vector.fill(0.0);
        model.global.apply(global, &mut self.vector);
        for point in trunk.chunks_exact_mut(stride).take(self.size * self.size) {
            point.copy_from_slice(&self.vector[..stride]);
        }
        model.stem.add_features(spatial, self.size, trunk);
    }

    /// The first board is the trunk, and the others are free.
    fn blocks(&mut self, blocks: &[Block], boards: &mut [Aligned<f32>]) {
        let (trunk, free) = boards.split_first_mut().expect("a board for each level of nesting");
        for Block { first, middle, last } in blocks {
            self.begin(first, trunk, &mut free[0]);
            let stride = first.conv.stride();
            let width = padded(last.norm.channels);
            let input = match middle {
                Middle::Ordinary => last.norm.view(&free[0], stride, self.size),
                Middle::Pooling(pooling) => {
                    let input = last.norm.view(&free[0], stride, self.size);
                    self.pool_into_bias(pooling, &last.norm, &input);
                    Input { bias: &self.vector[..width], ..input }
                }
                Middle::Nested(inner) => {
                    self.blocks(inner, free);
                    last.norm.view(&free[0], stride, self.size)
                }
                Middle::Attention(shape) => {
                    self.attend(shape, &mut free[0]);
                    last.norm.view(&self.spare, width, self.size)
                }
            };
            last.conv.run(&input, trunk, Write::Add, &mut self.scratch);
        }
    }

    fn begin(&mut self, layer: &Layer, trunk: &[f32], output: &mut [f32]) {
        let channels = layer.norm.channels;
        let mut board = &trunk[..self.size * self.size * padded(channels)];
        if let Some(rms) = layer.rms {
            match self.processor {
                Some(processor) => kernels::normalise(processor, rms, channels, board, &mut self.spare),
                None => scalar::normalise(rms, channels, board, &mut self.spare),
            }
            board = &self.spare;
        }
        let input = layer.norm.view(board, padded(channels), self.size);
        layer.conv.run(&input, output, Write::Replace, &mut self.scratch);
    }

    fn attend(&mut self, shape: &Attention, board: &mut [f32]) {
        let Self { size, spare, scratch, .. } = self;
        match self.processor {
            Some(processor) => kernels::attend(processor, shape, *size, board, spare, &mut scratch.workspace),
            None => scalar::attend(shape, *size, board, spare),
        }
    }

    fn heads(&mut self, model: &Model, boards: &mut [Aligned<f32>], output: &mut Output) {
        let [trunk, tip, ..] = boards else { unreachable!("there are at least two boards") };
        self.begin(&model.tip, trunk, tip);
        let stride = model.tip.conv.stride();
        self.policy_head(&model.policy, tip, stride, trunk, output);
        let first = stride - padded(model.value.ownership.norm.channels);
        self.value_head(&model.value, &tip[first..], stride, trunk, output);
    }

    fn policy_head(
        &mut self,
        head: &PolicyHead,
        tip: &[f32],
        stride: usize,
        free: &mut [f32],
        out: &mut Output,
    ) {
        let mut input = head.moves.norm.view(tip, stride, self.size);
        self.pool_into_bias(&head.pooling, &head.moves.norm, &input);
        input.bias = &self.vector[..input.width()];
        head.moves.conv.run(&input, free, Write::Replace, &mut self.scratch);
        out.policy.clear();
        out.policy.extend(free.iter().step_by(head.moves.conv.stride()).take(input.points()));

        let features: &[f32] = match &head.pass_hidden {
            Some(hidden) => hidden.apply(&self.pooled, &mut self.vector),
            None => &self.pooled,
        };
        out.policy.push(head.pass.apply(features, free)[0]);
    }

    fn value_head(
        &mut self,
        head: &ValueHead,
        tip: &[f32],
        stride: usize,
        free: &mut [f32],
        out: &mut Output,
    ) {
        let Layer { norm, conv, .. } = &head.ownership;
        let input = norm.view(tip, stride, self.size);
        conv.run(&input, free, Write::Replace, &mut self.scratch);
        out.ownership.clear();
        out.ownership.extend(free.iter().step_by(conv.stride()).take(input.points()));

        self.pool(&input, norm.channels, Third::QuadraticInSize);
        let hidden = head.hidden.apply(&self.pooled, &mut self.vector);
        head.value.apply(hidden, &mut out.value);
        head.score_value.apply(hidden, &mut out.score_value);
    }

    /// Pools the channels that follow those of `regular`. The result is to be added to `regular` before
    /// `norm`, which is the same as giving `norm` the bias that this leaves in `self.vector`.
    fn pool_into_bias(&mut self, pooling: &Pooling, norm: &Norm, regular: &Input) {
        let input = pooling.norm.view(&regular.values[regular.width()..], regular.stride, self.size);
        self.pool(&input, pooling.norm.channels, Third::Maximum);
        self.vector.fill(0.0);
        let shifts = pooling.to_bias.apply(&self.pooled, &mut self.vector);
        for ((shift, scale), bias) in shifts.iter_mut().zip(&norm.scale).zip(&norm.bias) {
            *shift = *shift * scale + bias;
        }
    }

    /// Fills `self.pooled`: each channel's mean, then that mean scaled by the board's size, then `third`.
    fn pool(&mut self, input: &Input, channels: usize, third: Third) {
        match self.processor {
            Some(processor) => kernels::pool(processor, input, &mut self.sums, &mut self.maxima),
            None => scalar::pool(input, &mut self.sums, &mut self.maxima),
        }
        let size_term = (self.size as f32 - 14.0) / 10.0;
        for channel in 0..channels {
            let mean = self.sums[channel] / input.points() as f32;
            self.pooled[channel] = mean;
            self.pooled[channels + channel] = mean * size_term;
            self.pooled[2 * channels + channel] = match third {
                // KataGo's maximum starts from -1. Only the identity activation goes below that.
                Third::Maximum => self.maxima[channel].max(-1.0),
                Third::QuadraticInSize => mean * (size_term * size_term - 0.1),
            };
        }
    }
}
