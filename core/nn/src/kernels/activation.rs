//! Normalisation and activation on vectors.

use std::f32::consts::LOG2_E;

use super::{
    matrix::ROUNDER,
    simd::{Simd, each},
};
use crate::layers::{Activation, CHANNEL_GROUP, Input};

/// Panics unless `input` has `width` channels, in whole vectors, at each of its points.
pub(super) fn check_input(input: &Input, width: usize) {
    assert!((crate::MIN_SIZE..=crate::MAX_SIZE).contains(&input.size));
    assert!(input.width() == width && input.bias.len() == width && width.is_multiple_of(CHANNEL_GROUP));
    let read = if input.activation == Activation::Gate { 2 * width } else { width };
    assert!(input.values.len() >= (input.points() - 1) * input.stride + read);
}

/// Gives each of these activations a copy of `$work` in which it is constant, and so costs no branches.
macro_rules! specialised {
    ($input:ident: $($activation:ident)|+ => $work:expr) => {
        match $input.activation {
            $(Activation::$activation => {
                let $input = Input { activation: Activation::$activation, ..$input };
                $work
            })+
            _ => $work,
        }
    };
}
pub(super) use specialised;

/// The normalisation and activation of one vector of channels.
#[derive(Clone, Copy)]
pub(super) struct Activator<S> {
    scale: S,
    bias: S,
    activation: Activation,
    width: usize,
}

impl<S: Simd> Activator<S> {
    /// A whole vector from `channel` on must lie within the input's width.
    #[inline(always)]
    pub(super) unsafe fn new(input: &Input, channel: usize) -> Self {
        Self {
            scale: S::load(input.scale.as_ptr().add(channel)),
            bias: S::load(input.bias.as_ptr().add(channel)),
            activation: input.activation,
            width: input.width(),
        }
    }

    /// Activates several points side by side: one alone would wait for each of its own results.
    #[inline(always)]
    pub(super) unsafe fn load<const N: usize>(self, from: [*const f32; N]) -> [S; N] {
        let raw = each!(n => S::load(from[n]));
        let x = each!(n => raw[n].mul_add(self.scale, self.bias));
        match self.activation {
            Activation::Identity => x,
            Activation::Relu => each!(n => S::splat(0.0).max(x[n])),
            Activation::Mish => {
                // tanh(ln(1 + e)) = m / (m + 2), where m = e (e + 2).
                let [fraction, whole] = power_of_two(clamped(x), LOG2_E);
                let e = each!(n => fraction[n].mul(whole[n]));
                let m = each!(n => e[n].mul(e[n].add(S::splat(2.0))));
                each!(n => x[n].mul(m[n].div(m[n].add(S::splat(2.0)))))
            }
            Activation::Silu => silu(x),
            Activation::Gate => {
                let gates = silu(raw);
                each!(n => gates[n].mul(S::load(from[n].add(self.width))))
            }
        }
    }
}

#[inline(always)]
unsafe fn silu<S: Simd, const N: usize>(x: [S; N]) -> [S; N] {
    let [fraction, whole] = power_of_two(clamped(x), -LOG2_E);
    let divisors = each!(n => fraction[n].mul_add(whole[n], S::splat(1.0)));
    each!(n => x[n].div(divisors[n]))
}

/// Beyond this the activations have long been flat.
#[inline(always)]
unsafe fn clamped<S: Simd, const N: usize>(x: [S; N]) -> [S; N] {
    each!(n => x[n].max(S::splat(-40.0)).min(S::splat(40.0)))
}

/// Two factors of 2 to the power of `x * factor`, which must lie within ±126. They are exact to one part in ten
/// thousand: the products that follow round no finer.
#[inline(always)]
pub(super) unsafe fn power_of_two<S: Simd, const N: usize>(x: [S; N], factor: f32) -> [[S; N]; 2] {
    // This leaves the nearest integer in the lowest bits, with the exponent's bias.
    let rounder = S::splat(ROUNDER + 127.0);
    let shifted = each!(n => x[n].mul_add(S::splat(factor), rounder));
    let rest = each!(n => x[n].mul_add(S::splat(factor), rounder.sub(shifted[n])));
    let mut series = [S::splat(0.055_171_67); N];
    for coefficient in [0.242_611_12, 0.693_261, 0.999_928_06] {
        series = each!(n => series[n].mul_add(rest[n], S::splat(coefficient)));
    }
    [series, each!(n => shifted[n].shift_to_exponent())]
}
