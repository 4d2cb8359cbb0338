//! NEON. Its 16-bit multiply-add is no wider than the fused one for floats, so inputs stay floats and the
//! weights are widened in registers. They still cross the memory bus as 16 bits.

use std::arch::{aarch64::*, asm};

use super::simd::{Job, Simd, binary_methods};

impl Simd for float32x4_t {
    const LANES: usize = 4;
    // Thirteen would fit, but the compiler then spills registers.
    const ROWS: usize = 12;
    const QUANTISES: bool = false;

    type Input = f32;
    type Pair = float32x2_t;
    type Weights = [float32x4_t; 2];
    type Sum = float32x4_t;

    #[target_feature(enable = "neon")]
    #[inline(never)]
    unsafe fn run(job: impl Job) {
        job.run::<Self>();
    }

    binary_methods! {
        add => vaddq_f32,
        sub => vsubq_f32,
        mul => vmulq_f32,
        div => vdivq_f32,
        min => vminq_f32,
        max => vmaxq_f32,
    }

    #[inline(always)]
    unsafe fn splat(value: f32) -> Self {
        vdupq_n_f32(value)
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        vld1q_f32(from)
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        vst1q_f32(to, self);
    }

    #[inline(always)]
    unsafe fn mul_add(self, factor: Self, addend: Self) -> Self {
        vfmaq_f32(addend, self, factor)
    }

    #[inline(always)]
    unsafe fn sqrt(self) -> Self {
        vsqrtq_f32(self)
    }

    #[inline(always)]
    unsafe fn add_neighbours(self, other: Self) -> Self {
        vpaddq_f32(self, other)
    }

    #[inline(always)]
    unsafe fn shift_to_exponent(self) -> Self {
        vreinterpretq_f32_u32(vshlq_n_u32::<23>(vreinterpretq_u32_f32(self)))
    }

    #[inline(always)]
    unsafe fn store_inputs(low: Self, high: Self, to: *mut Self::Input) {
        low.store(to);
        high.store(to.add(4));
    }

    #[inline(always)]
    unsafe fn load_pair(from: *const Self::Input) -> Self::Pair {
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
    unsafe fn accumulate(sum: Self::Sum, weights: Self::Weights, pair: Self::Pair) -> Self::Sum {
        vfmaq_lane_f32::<1>(vfmaq_lane_f32::<0>(sum, weights[0], pair), weights[1], pair)
    }

    #[inline(always)]
    unsafe fn from_sum(sum: Self::Sum) -> Self {
        sum
    }

    #[inline(always)]
    unsafe fn prefetch(address: *const u8) {
        asm!("prfm pldl1keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags));
    }
}
