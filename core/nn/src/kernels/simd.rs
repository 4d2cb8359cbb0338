//! What the kernels need from an instruction set.

use crate::layers::{CHANNEL_GROUP, Write};

/// Work that is generic over the instruction set.
pub(super) trait Job {
    /// Implementations must be `#[inline(always)]`.
    unsafe fn run<S: Simd>(self);
}

/// How the two sides of a product are multiplied. [`super::matrix`] says how each is scaled.
#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code, reason = "each processor has only some")]
pub(super) enum Form {
    Floats,
    /// As 16-bit integers.
    Words,
    /// As the high and low bytes of 16-bit integers.
    Bytes,
}

/// A vector of floats, with the 16-bit matrix arithmetic of the same instruction set.
///
/// Pointers need only their type's alignment.
pub(super) trait Simd: Copy {
    /// The floats in a vector: 4, 8 or 16.
    const LANES: usize;
    /// How many rows of a product, two vectors wide, fit in the registers.
    const ROWS: usize;
    const FORM: Form;
    /// Whether the inputs of a product are 16-bit integers. Otherwise `Input` must be `f32`.
    const QUANTISES: bool = !matches!(Self::FORM, Form::Floats);
    /// How many neighbouring inputs are multiplied at once.
    const STEP: usize = if matches!(Self::FORM, Form::Bytes) { 8 } else { 2 };
    /// Whether [`Self::store_inputs`] takes a lane from each vector in turn. The weights' rows then do likewise.
    const INTERLEAVES: bool = false;

    /// An input of a product.
    type Input: Copy;
    /// The inputs of one step, ready to be multiplied with each lane.
    type Inputs: Copy;
    /// For each lane, the weights of one step.
    type Weights: Copy;
    /// For each lane, a running sum of products.
    type Sum: Copy;

    /// Runs a job in a function of its own, compiled for this instruction set.
    unsafe fn run(job: impl Job);

    unsafe fn splat(value: f32) -> Self;
    unsafe fn load(from: *const f32) -> Self;
    unsafe fn store(self, to: *mut f32);
    unsafe fn add(self, other: Self) -> Self;
    unsafe fn sub(self, other: Self) -> Self;
    unsafe fn mul(self, other: Self) -> Self;
    unsafe fn div(self, other: Self) -> Self;
    unsafe fn min(self, other: Self) -> Self;
    unsafe fn max(self, other: Self) -> Self;
    /// `self * factor + addend`.
    unsafe fn mul_add(self, factor: Self, addend: Self) -> Self;
    unsafe fn sqrt(self) -> Self;
    /// Joins the [gauges](Self::gauge) in neighbouring lanes of `self`, then those of `other`.
    unsafe fn join_neighbours(self, other: Self) -> Self;
    /// Shifts each lane's bits left by 23, from the bottom of the mantissa into the exponent.
    unsafe fn shift_to_exponent(self) -> Self;

    /// Stores two vectors as inputs: scaled, and rounded if inputs are quantised.
    unsafe fn store_inputs(low: Self, high: Self, scale: Self, to: *mut Self::Input);
    unsafe fn load_inputs(from: *const Self::Input) -> Self::Inputs;
    /// Loads one step's words, packed as [`super::matrix`] does it for this instruction set.
    unsafe fn load_weights(from: *const u32) -> Self::Weights;
    unsafe fn zero_sum() -> Self::Sum;
    unsafe fn accumulate(sum: Self::Sum, weights: Self::Weights, inputs: Self::Inputs) -> Self::Sum;
    unsafe fn from_sum(sum: Self::Sum) -> Self;

    /// Asks for a cache line. The address need not be valid.
    unsafe fn prefetch(address: *const u8);

    /// Takes these values into the square of the size by which their row is scaled: as a rule, its length.
    #[inline(always)]
    unsafe fn gauge(self, so_far: Self) -> Self {
        self.mul_add(self, so_far)
    }

    /// Those beyond [`Self::LANES`] are zero.
    #[inline(always)]
    unsafe fn lanes(self) -> [f32; CHANNEL_GROUP] {
        let mut lanes = [0.0; CHANNEL_GROUP];
        self.store(lanes.as_mut_ptr());
        lanes
    }

    /// Stores the vector, or adds it to what is there.
    #[inline(always)]
    unsafe fn write(self, to: *mut f32, write: Write) {
        (if write == Write::Add { self.add(Self::load(to)) } else { self }).store(to);
    }

    /// Reads as many vectors as there are lanes, and joins the gauges in each.
    #[inline(always)]
    unsafe fn totals(vectors: *const Self) -> Self {
        let mut sums = [Self::splat(0.0); 4];
        for quarter in 0..Self::LANES / 4 {
            let [a, b, c, d] = vectors.cast::<[Self; 4]>().add(quarter).read();
            sums[quarter] = a.join_neighbours(b).join_neighbours(c.join_neighbours(d));
        }
        match Self::LANES {
            4 => sums[0],
            8 => sums[0].join_neighbours(sums[1]),
            _ => sums[0].join_neighbours(sums[1]).join_neighbours(sums[2].join_neighbours(sums[3])),
        }
    }
}

/// Implements methods that take two vectors by the intrinsics of the same meaning.
macro_rules! binary_methods {
    ($($method:ident => $intrinsic:expr),* $(,)?) => {$(
        #[inline(always)]
        unsafe fn $method(self, other: Self) -> Self {
            $intrinsic(self, other)
        }
    )*};
}
pub(super) use binary_methods;

/// An array of `N` vectors. A closure would not be compiled with the instructions of its caller.
macro_rules! each {
    ($index:ident => $vector:expr) => {{
        let mut vectors = [S::splat(0.0); N];
        for $index in 0..N {
            vectors[$index] = $vector;
        }
        vectors
    }};
}
pub(super) use each;
