//! NEON with dot products of bytes. Three of them make sixteen multiply-adds of 16-bit integers, which takes
//! four instructions in floats: high by high, high by low and low by high. Low by low is too small to matter.

use std::arch::{aarch64::*, asm};

use crate::kernels::matrix::ROUNDER;
use crate::kernels::simd::{Form, Job, Simd, binary_methods};

#[derive(Clone, Copy)]
pub(in crate::kernels) struct Dot(float32x4_t);

/// Adds to each lane the dot product of its four weights with one group of four inputs. The intrinsic is unstable.
#[inline]
#[target_feature(enable = "dotprod")]
unsafe fn dot_product<const GROUP: usize>(
    mut sum: int32x4_t,
    weights: int8x16_t,
    inputs: int8x16_t,
) -> int32x4_t {
    asm!(
        "sdot {sum:v}.4s, {weights:v}.16b, {inputs:v}.4b[{group}]",
        sum = inout(vreg) sum,
        weights = in(vreg) weights,
        inputs = in(vreg) inputs,
        group = const GROUP,
        options(pure, nomem, nostack, preserves_flags),
    );
    sum
}

impl Simd for Dot {
    const ROWS: usize = 5;
    const FORM: Form = Form::Bytes;

    type Input = i16;
    /// The high bytes of eight inputs, then their low bytes.
    type Inputs = int8x16_t;
    /// The same for each lane, in groups of four.
    type Weights = [int8x16_t; 4];
    /// Of high by high, and of the two that are 256 times smaller.
    type Sum = [int32x4_t; 2];

    float_methods!();

    #[target_feature(enable = "neon,dotprod")]
    #[inline(never)]
    unsafe fn run(job: impl Job) {
        job.run::<Self>();
    }

    #[inline(always)]
    unsafe fn gauge(self, so_far: Self) -> Self {
        self.mul(self).max(so_far)
    }

    #[inline(always)]
    unsafe fn join_neighbours(self, other: Self) -> Self {
        Self(vpmaxq_f32(self.0, other.0))
    }

    #[inline(always)]
    unsafe fn store_inputs(low: Self, high: Self, scale: Self, to: *mut Self::Input) {
        let rounder = Self::splat(ROUNDER);
        let low = vreinterpretq_s16_f32(low.mul_add(scale, rounder).0);
        let whole = vuzp1q_s16(low, vreinterpretq_s16_f32(high.mul_add(scale, rounder).0));
        vst1q_s8(to.cast(), vmovn_high_s16(vrshrn_n_s16::<8>(whole), whole));
    }

    #[inline(always)]
    unsafe fn load_inputs(from: *const Self::Input) -> Self::Inputs {
        vld1q_s8(from.cast())
    }

    #[inline(always)]
    unsafe fn load_weights(from: *const u32) -> Self::Weights {
        from.cast::<Self::Weights>().read_unaligned()
    }

    #[inline(always)]
    unsafe fn zero_sum() -> Self::Sum {
        [vdupq_n_s32(0); 2]
    }

    #[inline(always)]
    unsafe fn accumulate(
        [large, small]: Self::Sum,
        weights: Self::Weights,
        inputs: Self::Inputs,
    ) -> Self::Sum {
        let large = dot_product::<1>(dot_product::<0>(large, weights[0], inputs), weights[1], inputs);
        let small = dot_product::<3>(dot_product::<2>(small, weights[0], inputs), weights[1], inputs);
        [large, dot_product::<1>(dot_product::<0>(small, weights[2], inputs), weights[3], inputs)]
    }

    /// It comes out 65536 times too small, for which the weights' scales allow.
    #[inline(always)]
    unsafe fn from_sum([large, small]: Self::Sum) -> Self {
        Self(vcvtq_f32_s32(vrsraq_n_s32::<8>(large, small)))
    }
}
