//! The fast arithmetic, written once over the [`Simd`] trait. All of the crate's `unsafe` is here.
//!
//! Each operation has a safe entry point, which checks the lengths of its buffers and hands a [`Job`] to a
//! [`Processor`]. Below that, functions are unsafe as a whole. Besides what its own comment says, each needs
//! the processor to have the instructions of its `Simd` type. They are inlined by force, and use no closures
//! for vector work, because only code inlined into [`Simd::run`] is compiled with those instructions.

#![allow(unsafe_code, unsafe_op_in_unsafe_fn)]
// Loops over a fixed range are unrolled, which keeps their arrays in registers.
#![allow(clippy::needless_range_loop)]

mod activation;
mod attention;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod matrix;
#[cfg(all(target_arch = "aarch64", target_endian = "little"))]
mod neon;
mod pointwise;
mod pool;
mod portable;
mod product;
mod rms;
mod simd;
mod sparse;
mod staging;
mod winograd;
mod workspace;

use self::simd::{Job, Simd};
pub(crate) use self::{
    attention::attend, matrix::MAX_CHANNELS, pointwise::Pointwise, pool::pool, rms::normalise,
    sparse::Sparse, winograd::Winograd, workspace::Workspace,
};
use crate::Kernel;

/// Proof that this processor has a kernel's instructions.
#[derive(Clone, Copy)]
pub(crate) struct Processor(Kernel);

impl Processor {
    pub(crate) fn detect(kernel: Kernel) -> Option<Self> {
        let available = match kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => avx2::is_available(),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => avx512::is_available(),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kernel::Neon => std::arch::is_aarch64_feature_detected!("neon"),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kernel::NeonDot => std::arch::is_aarch64_feature_detected!("dotprod"),
            other => other == Kernel::Portable,
        };
        available.then_some(Self(kernel))
    }

    /// # Safety
    /// The job's own conditions must hold. `self` vouches for the instructions.
    unsafe fn run(self, job: impl Job) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => std::arch::x86_64::__m256::run(job),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => std::arch::x86_64::__m512::run(job),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kernel::Neon => neon::plain::Plain::run(job),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kernel::NeonDot => neon::dot::Dot::run(job),
            _ => portable::Lanes::run(job),
        }
    }
}
