//! When a file's time grows faster than it needs to.
//!
//! Saying so of an efficient file would send a learner after a fault that is not there.
//! So several things must all hold, and each leaves room for a noisy machine.
//!
//! The file is set against the *exam approach*: the solution that a classic recommends
//! writing in an exam. An *exponent* is the k in time ∝ nᵏ.

use std::time::Duration;

use crate::values::real;

/// How far the exponent must be above the exam approach's. A logarithm, cache
/// misses and a garbage collector together add less.
const EXCESS_EXPONENT: f64 = 0.5;
/// How far the exponent must also be above the one measured for the exam approach on
/// the same two inputs. The larger input may happen to need far more work than its size
/// suggests, for any solution.
const EXCESS_OVER_MEASURED: f64 = 0.3;
/// A quicker call is never called slow: no efficiency test on the site is known to fail
/// it, and so short a time is too noisy.
const NOTICEABLE: Duration = Duration::from_millis(50);
/// The call must take this many times as long as the exam approach. That approach is in
/// Rust and meets the same cache misses on a large input, so those cannot explain the
/// gap.
const TIMES_THE_EXAM: u32 = 25;
/// A call that was stopped does not show how fast it grows. It is still too slow if it
/// ran this many times as long as the exam approach, since no language is that much
/// slower than Rust at the same work.
const TIMES_THE_EXAM_IF_CUT_OFF: u32 = 5000;

/// A file is needlessly slow on one shape of input.
pub struct Slowness {
    pub shape: String,
    pub step: Step,
    /// The shape's size at the statement's limit.
    pub largest_size: usize,
}

impl Slowness {
    /// In seconds, what a call would take at the statement's limit if its time went on growing so.
    pub fn seconds_at_the_limit(&self) -> f64 {
        let growth = real(self.largest_size) / real(self.step.larger.size);
        self.step.larger.time.as_secs_f64() * growth.powf(self.step.exponent())
    }
}

/// The calls at two sizes of one shape.
#[derive(Clone, Copy)]
pub struct Step {
    pub smaller: TimeAt,
    pub larger: TimeAt,
    pub exam_exponent: u8,
    /// At the smaller size and at the larger.
    pub exam_times: [Duration; 2],
}

#[derive(Clone, Copy)]
pub struct TimeAt {
    pub size: usize,
    pub time: Duration,
    /// Whether the call was stopped, and would have taken longer.
    pub is_cut_off: bool,
}

impl Step {
    /// The k in time ∝ nᵏ.
    pub fn exponent(&self) -> f64 {
        self.exponent_of([self.smaller.time, self.larger.time])
    }

    pub fn is_too_steep(&self) -> bool {
        let (time, exam_time) = (self.larger.time, self.exam_times[1]);
        let stated = f64::from(self.exam_exponent) + EXCESS_EXPONENT;
        let measured = self.exponent_of(self.exam_times) + EXCESS_OVER_MEASURED;
        let grows_faster = self.exponent() >= stated.max(measured)
            || (self.larger.is_cut_off && time >= exam_time * TIMES_THE_EXAM_IF_CUT_OFF);
        grows_faster && time >= NOTICEABLE && time >= exam_time * TIMES_THE_EXAM
    }

    /// What a call would take at the next size, if its time grew by the same factor
    /// again.
    pub fn next_time(&self) -> Duration {
        let slowdown = slowdown([self.smaller.time, self.larger.time]);
        self.larger.time.mul_f64(slowdown)
    }

    fn exponent_of(&self, times: [Duration; 2]) -> f64 {
        slowdown(times).log(real(self.larger.size) / real(self.smaller.size))
    }
}

fn slowdown([smaller, larger]: [Duration; 2]) -> f64 {
    larger.div_duration_f64(smaller.max(Duration::from_micros(1)))
}
