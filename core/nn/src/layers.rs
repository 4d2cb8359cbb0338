//! The layers as the file gives them, and the views of the board that pass between them.

/// Each point's channels are padded with zeros to a multiple of this, the widest vector.
pub(crate) const CHANNEL_GROUP: usize = 16;

pub(crate) fn padded(channels: usize) -> usize {
    channels.next_multiple_of(CHANNEL_GROUP)
}

/// Each of these maps zero to zero, so padding stays zero.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Activation {
    Identity,
    Relu,
    Mish,
    Silu,
    /// SwiGLU: SiLU, times the value that lies a whole width of channels further on. It has no normalisation.
    Gate,
}

impl Activation {
    pub(crate) fn apply(self, x: f32) -> f32 {
        match self {
            Self::Identity => x,
            Self::Relu => x.max(0.0),
            Self::Mish => x * x.exp().ln_1p().tanh(),
            Self::Silu | Self::Gate => x / (1.0 + (-x).exp()),
        }
    }
}

/// Batch normalisation, reduced to a padded scale and bias, and the activation that follows it.
pub(crate) struct Norm {
    pub(crate) channels: usize,
    pub(crate) scale: Vec<f32>,
    pub(crate) bias: Vec<f32>,
    pub(crate) activation: Activation,
}

impl Norm {
    /// With no bias and no activation.
    pub(crate) fn scaling(mut scale: Vec<f32>) -> Self {
        let channels = scale.len();
        scale.resize(padded(channels), 0.0);
        Self { channels, bias: vec![0.0; scale.len()], scale, activation: Activation::Identity }
    }

    /// The first channels of each point in `values`, as they are after this layer.
    pub(crate) fn view<'a>(&'a self, values: &'a [f32], stride: usize, size: usize) -> Input<'a> {
        Input { values, stride, size, scale: &self.scale, bias: &self.bias, activation: self.activation }
    }
}

/// Division by the root of the mean square.
#[derive(Clone, Copy)]
pub(crate) struct Rms {
    pub(crate) epsilon: f32,
    /// Whether the mean is over the whole board, and not over each point's channels.
    pub(crate) is_spatial: bool,
}

/// A board of channels that is normalised and activated while it is read, which saves a pass over memory.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub(crate) values: &'a [f32],
    /// The distance from one point to the next in `values`.
    pub(crate) stride: usize,
    pub(crate) size: usize,
    pub(crate) scale: &'a [f32],
    pub(crate) bias: &'a [f32],
    pub(crate) activation: Activation,
}

impl Input<'_> {
    /// The number of channels, padding included.
    pub(crate) fn width(&self) -> usize {
        self.scale.len()
    }

    pub(crate) fn points(&self) -> usize {
        self.size * self.size
    }
}

/// What a convolution does with the values that are in its output already.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Write {
    Replace,
    Add,
}

/// A convolution's weights in the file's order: row, column, input channel, output channel.
pub(crate) struct Filter {
    pub(crate) side: usize,
    pub(crate) inputs: usize,
    pub(crate) outputs: usize,
    pub(crate) weights: Vec<f32>,
}

impl Filter {
    /// The weights from one input channel, at one offset, to each output channel.
    pub(crate) fn row(&self, y: usize, x: usize, input: usize) -> &[f32] {
        &self.weights[((y * self.side + x) * self.inputs + input) * self.outputs..][..self.outputs]
    }

    /// Makes one filter of several that read the same input, so that it is transformed only once. The
    /// outputs of each part are padded.
    pub(crate) fn join(parts: &[Self]) -> Self {
        let (side, inputs, outputs) = Self::joined_shape(parts);
        let mut weights = vec![0.0; side * side * inputs * outputs];
        let mut first = 0;
        for part in parts {
            let margin = (side - part.side) / 2;
            for (y, x) in (0..part.side).flat_map(|y| (0..part.side).map(move |x| (y, x))) {
                for input in 0..inputs {
                    let row = ((y + margin) * side + x + margin) * inputs + input;
                    weights[row * outputs + first..][..part.outputs].copy_from_slice(part.row(y, x, input));
                }
            }
            first += padded(part.outputs);
        }
        Self { side, inputs, outputs, weights }
    }

    /// The side, inputs and outputs of [`Self::join`]'s result.
    pub(crate) fn joined_shape(parts: &[Self]) -> (usize, usize, usize) {
        let side = parts.iter().map(|part| part.side).max().unwrap_or(1);
        (side, parts[0].inputs, parts.iter().map(|part| padded(part.outputs)).sum())
    }
}

/// A fully connected layer. These are too small to need a kernel.
pub(crate) struct Dense {
    /// By input, then output.
    pub(crate) weights: Vec<f32>,
    pub(crate) bias: Vec<f32>,
    pub(crate) activation: Activation,
}

impl Dense {
    pub(crate) fn outputs(&self) -> usize {
        self.bias.len()
    }

    /// Fills the start of `output`, and returns that part.
    pub(crate) fn apply<'a>(&self, input: &[f32], output: &'a mut [f32]) -> &'a mut [f32] {
        let output = &mut output[..self.outputs()];
        output.copy_from_slice(&self.bias);
        for (row, x) in self.weights.chunks_exact(self.outputs()).zip(input) {
            for (sum, weight) in output.iter_mut().zip(row) {
                *sum += weight * x;
            }
        }
        for x in output.iter_mut() {
            *x = self.activation.apply(*x);
        }
        output
    }
}
