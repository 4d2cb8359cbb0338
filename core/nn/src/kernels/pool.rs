//! Global pooling.

use super::{
    Processor,
    activation::{Activator, check_input},
    simd::{Job, Simd},
};
use crate::layers::Input;

/// Finds each channel's sum and maximum over the board.
pub(crate) fn pool(processor: Processor, input: &Input, sums: &mut [f32], maxima: &mut [f32]) {
    check_input(input, input.width());
    let job = Pool { input, sums: &mut sums[..input.width()], maxima: &mut maxima[..input.width()] };
    // SAFETY: the input was checked, and the outputs were cut to its width.
    unsafe { processor.run(job) }
}

struct Pool<'a> {
    input: &'a Input<'a>,
    sums: &'a mut [f32],
    maxima: &'a mut [f32],
}

impl Job for Pool<'_> {
    #[inline(always)]
    unsafe fn run<S: Simd>(self) {
        let input = self.input;
        for channel in (0..input.width()).step_by(S::LANES) {
            let activator = Activator::<S>::new(input, channel);
            let mut sum = S::splat(0.0);
            let mut maximum = S::splat(f32::MIN);
            for point in 0..input.points() {
                let [value] = activator.load([input.values.as_ptr().add(point * input.stride + channel)]);
                sum = sum.add(value);
                maximum = maximum.max(value);
            }
            sum.store(self.sums.as_mut_ptr().add(channel));
            maximum.store(self.maxima.as_mut_ptr().add(channel));
        }
    }
}
