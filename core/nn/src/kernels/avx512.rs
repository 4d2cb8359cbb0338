//! AVX-512 with VNNI, where one instruction does 32 multiply-adds of 16-bit integers.

use std::arch::{asm, x86_64::*};

use super::simd::{Form, Job, Simd, binary_methods};

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vnni")
}

/// In assembly because the compiler splits the intrinsic into a multiplication and an addition.
#[inline]
#[target_feature(enable = "avx512f,avx512vnni")]
unsafe fn dot_product(mut sum: __m512i, weights: __m512i, pair: __m512i) -> __m512i {
    asm!(
        "vpdpwssd {sum}, {weights}, {pair}",
        sum = inout(zmm_reg) sum,
        weights = in(zmm_reg) weights,
        pair = in(zmm_reg) pair,
        options(pure, nomem, nostack, preserves_flags),
    );
    sum
}

impl Simd for __m512 {
    const LANES: usize = 16;
    const ROWS: usize = 13;
    const FORM: Form = Form::Words;

    type Input = i16;
    type Inputs = __m512i;
    type Weights = __m512i;
    type Sum = __m512i;

    #[target_feature(enable = "avx512f,avx512bw,avx512vnni")]
    #[inline(never)]
    unsafe fn run(job: impl Job) {
        job.run::<Self>();
    }

    binary_methods! {
        add => _mm512_add_ps,
        sub => _mm512_sub_ps,
        mul => _mm512_mul_ps,
        div => _mm512_div_ps,
        min => _mm512_min_ps,
        max => _mm512_max_ps,
    }

    #[inline(always)]
    unsafe fn splat(value: f32) -> Self {
        _mm512_set1_ps(value)
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        _mm512_loadu_ps(from)
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        _mm512_storeu_ps(to, self);
    }

    #[inline(always)]
    unsafe fn mul_add(self, factor: Self, addend: Self) -> Self {
        _mm512_fmadd_ps(self, factor, addend)
    }

    #[inline(always)]
    unsafe fn sqrt(self) -> Self {
        _mm512_sqrt_ps(self)
    }

    #[inline(always)]
    unsafe fn join_neighbours(self, other: Self) -> Self {
        let even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        let odd = _mm512_setr_epi32(1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
        _mm512_permutex2var_ps(self, even, other).add(_mm512_permutex2var_ps(self, odd, other))
    }

    #[inline(always)]
    unsafe fn shift_to_exponent(self) -> Self {
        _mm512_castsi512_ps(_mm512_slli_epi32::<23>(_mm512_castps_si512(self)))
    }

    #[inline(always)]
    unsafe fn store_inputs(low: Self, high: Self, scale: Self, to: *mut Self::Input) {
        let [low, high] = [low.mul(scale), high.mul(scale)];
        let packed = _mm512_packs_epi32(_mm512_cvtps_epi32(low), _mm512_cvtps_epi32(high));
        // Packing works within each quarter of the register, which interleaves the two vectors.
        _mm512_storeu_si512(
            to.cast(),
            _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed),
        );
    }

    #[inline(always)]
    unsafe fn load_inputs(from: *const Self::Input) -> Self::Inputs {
        _mm512_set1_epi32(from.cast::<i32>().read_unaligned())
    }

    #[inline(always)]
    unsafe fn load_weights(from: *const u32) -> Self::Weights {
        _mm512_loadu_si512(from.cast())
    }

    #[inline(always)]
    unsafe fn zero_sum() -> Self::Sum {
        _mm512_setzero_si512()
    }

    #[inline(always)]
    unsafe fn accumulate(sum: Self::Sum, weights: Self::Weights, pair: Self::Inputs) -> Self::Sum {
        dot_product(sum, weights, pair)
    }

    #[inline(always)]
    unsafe fn from_sum(sum: Self::Sum) -> Self {
        _mm512_cvtepi32_ps(sum)
    }

    #[inline(always)]
    unsafe fn prefetch(address: *const u8) {
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
}
