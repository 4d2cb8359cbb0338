//! Arrays in place of vectors, for any processor. The compiler uses what vector instructions it can.

use std::array::from_fn;

use super::simd::{Form, Job, Simd, binary_methods};

pub(super) type Lanes = [f32; 4];

#[inline(always)]
fn lanewise(operation: impl Fn(f32, f32) -> f32) -> impl Fn(Lanes, Lanes) -> Lanes {
    move |a, b| from_fn(|lane| operation(a[lane], b[lane]))
}

impl Simd for Lanes {
    const LANES: usize = 4;
    const ROWS: usize = 5;
    const FORM: Form = Form::Floats;

    type Input = f32;
    type Inputs = [f32; 2];
    type Weights = [Lanes; 2];
    type Sum = Lanes;

    #[inline(never)]
    unsafe fn run(job: impl Job) {
        job.run::<Self>();
    }

    binary_methods! {
        add => lanewise(|a, b| a + b),
        sub => lanewise(|a, b| a - b),
        mul => lanewise(|a, b| a * b),
        div => lanewise(|a, b| a / b),
        min => lanewise(|a, b| if a < b { a } else { b }),
        max => lanewise(|a, b| if a > b { a } else { b }),
    }

    #[inline(always)]
    unsafe fn splat(value: f32) -> Self {
        [value; 4]
    }

    #[inline(always)]
    unsafe fn load(from: *const f32) -> Self {
        from.cast::<Self>().read()
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut f32) {
        to.cast::<Self>().write(self);
    }

    #[inline(always)]
    unsafe fn mul_add(self, factor: Self, addend: Self) -> Self {
        self.mul(factor).add(addend)
    }

    #[inline(always)]
    unsafe fn sqrt(self) -> Self {
        self.map(f32::sqrt)
    }

    #[inline(always)]
    unsafe fn join_neighbours(self, other: Self) -> Self {
        [self[0] + self[1], self[2] + self[3], other[0] + other[1], other[2] + other[3]]
    }

    #[inline(always)]
    unsafe fn shift_to_exponent(self) -> Self {
        self.map(|lane| f32::from_bits(lane.to_bits() << 23))
    }

    #[inline(always)]
    unsafe fn store_inputs(low: Self, high: Self, scale: Self, to: *mut Self::Input) {
        low.mul(scale).store(to);
        high.mul(scale).store(to.add(4));
    }

    #[inline(always)]
    unsafe fn load_inputs(from: *const Self::Input) -> Self::Inputs {
        from.cast::<[f32; 2]>().read()
    }

    #[inline(always)]
    unsafe fn load_weights(from: *const u32) -> Self::Weights {
        // Both come out 65536 times too large, until `from_sum`.
        let words = from.cast::<[i32; 4]>().read();
        [from_fn(|lane| (words[lane] << 16) as f32), from_fn(|lane| words[lane] as f32)]
    }

    #[inline(always)]
    unsafe fn zero_sum() -> Self::Sum {
        [0.0; 4]
    }

    #[inline(always)]
    unsafe fn accumulate(sum: Self::Sum, weights: Self::Weights, pair: Self::Inputs) -> Self::Sum {
        weights[1].mul_add([pair[1]; 4], weights[0].mul_add([pair[0]; 4], sum))
    }

    #[inline(always)]
    unsafe fn from_sum(sum: Self::Sum) -> Self {
        sum.mul([1.0 / 65_536.0; 4])
    }

    #[inline(always)]
    unsafe fn prefetch(_address: *const u8) {}
}
