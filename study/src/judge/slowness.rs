//! When a right file is called slow.
//!
//! Saying so of an efficient file would send a learner after a fault that is not there,
//! so every rule here leaves room for a noisy machine.
//!
//! Where the problem has an exam solution in the file's language, the two are simply
//! timed on the same input. Elsewhere only the exam approach in Rust is at hand, and a
//! ratio to that would measure the language. Then the file's *exponent* decides: the k
//! in time ∝ nᵏ.

use std::time::Duration;

use crate::values::real;

/// A file is slow if it takes this many times as long as the exam solution in its
/// language. `docs/accuracy.md` says how many accepted files that is.
const TIMES_THE_EXAM_SOLUTION: u32 = 5;
/// Its call must also be long enough to matter. A new JVM can take a tenth of a second
/// just to load what a stream or a regular expression needs.
pub const LONG_ENOUGH: Duration = Duration::from_millis(250);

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
const TIMES_RUST: u32 = 25;
/// A call that was stopped does not show how fast it grows. It is still too slow if it
/// ran this many times as long as the exam approach, since no language is that much
/// slower than Rust at the same work.
const TIMES_RUST_IF_CUT_OFF: u32 = 5000;

/// A file is needlessly slow on one shape of input.
pub struct Slowness {
    pub shape: String,
    /// The case on which it is slow, and that call.
    pub id: usize,
    pub call: TimeAt,
    /// The shape's call before that one.
    pub smaller: Option<TimeAt>,
    pub beside: Yardstick,
    /// The shape's size at the statement's limit.
    pub largest_size: usize,
}

/// What a slow call was set against, with its time on the same input.
pub enum Yardstick {
    ExamSolution(Duration),
    Rust { time: Duration, exponent: u8 },
}

impl Slowness {
    /// How the file's time grew from the smaller input, if there was one.
    pub fn exponent(&self) -> Option<f64> {
        let smaller = self.smaller?;
        Some(exponent(
            [smaller.size, self.call.size],
            [smaller.time, self.call.time],
        ))
    }

    /// In seconds, what a call would take at the statement's limit if its time went on
    /// growing so. With no growth to go by, this is just the time that was measured.
    pub fn seconds_at_the_limit(&self) -> f64 {
        let growth = real(self.largest_size) / real(self.call.size);
        self.call.time.as_secs_f64() * growth.powf(self.exponent().unwrap_or(0.0).max(0.0))
    }
}

impl TimeAt {
    pub fn is_slow_beside(self, exam_solution: Duration) -> bool {
        self.time >= LONG_ENOUGH && self.time >= exam_solution * TIMES_THE_EXAM_SOLUTION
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
    fn exponent(&self) -> f64 {
        self.exponent_of([self.smaller.time, self.larger.time])
    }

    pub fn is_too_steep(&self) -> bool {
        let (time, exam_time) = (self.larger.time, self.exam_times[1]);
        let stated = f64::from(self.exam_exponent) + EXCESS_EXPONENT;
        let measured = self.exponent_of(self.exam_times) + EXCESS_OVER_MEASURED;
        let grows_faster = self.exponent() >= stated.max(measured)
            || (self.larger.is_cut_off && time >= exam_time * TIMES_RUST_IF_CUT_OFF);
        grows_faster && time >= NOTICEABLE && time >= exam_time * TIMES_RUST
    }

    /// What a call would take at the next size, if its time grew by the same factor
    /// again.
    pub fn next_time(&self) -> Duration {
        let slowdown = slowdown([self.smaller.time, self.larger.time]);
        self.larger.time.mul_f64(slowdown)
    }

    fn exponent_of(&self, times: [Duration; 2]) -> f64 {
        exponent([self.smaller.size, self.larger.size], times)
    }
}

fn exponent([smaller, larger]: [usize; 2], times: [Duration; 2]) -> f64 {
    slowdown(times).log(real(larger) / real(smaller))
}

fn slowdown([smaller, larger]: [Duration; 2]) -> f64 {
    larger.div_duration_f64(smaller.max(Duration::from_micros(1)))
}
