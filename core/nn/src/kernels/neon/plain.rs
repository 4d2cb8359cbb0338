//! Any NEON. Its 16-bit multiply-add is no wider than the fused one for floats, so inputs stay floats and the
//! weights are widened in registers. They still cross the memory bus as 16 bits.

use std::arch::{aarch64::*, asm};

use crate::kernels::simd::{Form, Job, Simd, binary_methods};

#[derive(Clone, Copy)]
pub(in crate::kernels) struct Plain(float32x4_t);

impl Simd for Plain {
    // Thirteen would fit, but the compiler then spills registers.
    const ROWS: usize = 12;
    const FORM: Form = Form::Floats;

    type Input = f32;
    type Inputs = float32x2_t;
    type Weights = [float32x4_t; 2];
    type Sum = float32x4_t;

    float_methods!();

    #[target_feature(enable = "neon")]
    #[inline(never)]
    unsafe fn run(job: impl Job) {
        job.run::<Self>();
    }

    #[inline(always)]
    unsafe fn join_neighbours(self, other: Self) -> Self {
        Self(vpaddq_f32(self.0, other.0))
    }

    #[inline(always)]
    unsafe fn store_inputs(low: Self, high: Self, scale: Self, to: *mut Self::Input) {
        low.mul(scale).store(to);
        high.mul(scale).store(to.add(4));
    }

    #[inline(always)]
    unsafe fn load_inputs(from: *const Self::Input) -> Self::Inputs {
        vld1_f32(from)
    }

    #[inline(always)]
    unsafe fn load_weights(from: *const u32) -> Self::Weights {
        let words = vld1q_s32(from.cast());
        [vcvtq_n_f32_s32::<16>(vshlq_n_s32::<16>(words)), vcvtq_n_f32_s32::<16>(words)]
    }

    #[inline(always)]
    unsafe fn zero_sum() -> Self::Sum {
        vdupq_n_f32(0.0)
    }

    #[inline(always)]
    unsafe fn accumulate(sum: Self::Sum, weights: Self::Weights, inputs: Self::Inputs) -> Self::Sum {
        vfmaq_lane_f32::<1>(vfmaq_lane_f32::<0>(sum, weights[0], inputs), weights[1], inputs)
    }

    #[inline(always)]
    unsafe fn from_sum(sum: Self::Sum) -> Self {
        Self(sum)
    }
}
