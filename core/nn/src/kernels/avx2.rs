//! AVX2, where a multiplication and an addition do 16 multiply-adds of 16-bit integers.

use std::arch::x86_64::*;

use super::matrix::ROUNDER;
use super::simd::{Form, Job, Simd, binary_methods};

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")
}

/// Instructions that narrow two vectors into one do so in each half of the register. This restores the order.
#[inline(always)]
unsafe fn join_halves(interleaved: __m256i) -> __m256i {
    _mm256_permute4x64_epi64::<0b11_01_10_00>(interleaved)
}

impl Simd for __m256 {
    const LANES: usize = 8;
    const ROWS: usize = 5;
    const FORM: Form = Form::Words;
    const INTERLEAVES: bool = true;

    type Input = i16;
    type Inputs = __m256i;
    type Weights = __m256i;
    type Sum = __m256i;

    #[target_feature(enable = "avx2,fma")]
    #[inline(never)]
    unsafe fn run(job: impl Job) {
        job.run::<Self>();
    }

    binary_methods! {
        add => _mm256_add_ps,
        sub => _mm256_sub_ps,
        mul => _mm256_mul_ps,
        div => _mm256_div_ps,
        min => _mm256_min_ps,
        max => _mm256_max_ps,
    }

    #[inline(always)]
    unsafe fn splat(value: f32) -> Self {
        _mm256_set1_ps(value)
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        _mm256_loadu_ps(from)
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        _mm256_storeu_ps(to, self);
    }

    #[inline(always)]
    unsafe fn mul_add(self, factor: Self, addend: Self) -> Self {
        _mm256_fmadd_ps(self, factor, addend)
    }

    #[inline(always)]
    unsafe fn sqrt(self) -> Self {
        _mm256_sqrt_ps(self)
    }

    #[inline(always)]
    unsafe fn join_neighbours(self, other: Self) -> Self {
        _mm256_castsi256_ps(join_halves(_mm256_castps_si256(_mm256_hadd_ps(self, other))))
    }

    #[inline(always)]
    unsafe fn shift_to_exponent(self) -> Self {
        _mm256_castsi256_ps(_mm256_slli_epi32::<23>(_mm256_castps_si256(self)))
    }

    #[inline(always)]
    unsafe fn store_inputs(low: Self, high: Self, scale: Self, to: *mut Self::Input) {
        let low = _mm256_castps_si256(low.mul_add(scale, Self::splat(ROUNDER)));
        let high = _mm256_castps_si256(high.mul_add(scale, Self::splat(ROUNDER)));
        _mm256_storeu_si256(to.cast(), _mm256_blend_epi16::<0b1010_1010>(low, _mm256_slli_epi32::<16>(high)));
    }

    #[inline(always)]
    unsafe fn load_inputs(from: *const Self::Input) -> Self::Inputs {
        _mm256_set1_epi32(from.cast::<i32>().read_unaligned())
    }

    #[inline(always)]
    unsafe fn load_weights(from: *const u32) -> Self::Weights {
        _mm256_loadu_si256(from.cast())
    }

    #[inline(always)]
    unsafe fn zero_sum() -> Self::Sum {
        _mm256_setzero_si256()
    }

    #[inline(always)]
    unsafe fn accumulate(sum: Self::Sum, weights: Self::Weights, pair: Self::Inputs) -> Self::Sum {
        _mm256_add_epi32(sum, _mm256_madd_epi16(weights, pair))
    }

    #[inline(always)]
    unsafe fn from_sum(sum: Self::Sum) -> Self {
        _mm256_cvtepi32_ps(sum)
    }

    #[inline(always)]
    unsafe fn prefetch(address: *const u8) {
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
}
