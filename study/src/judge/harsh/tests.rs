//! When a file is called slow, on made-up times.

use std::{sync::Mutex, time::Duration};

use anyhow::Result;
use pretty_assertions::assert_eq;

use crate::{
    judge::{calls::Caller, findings::Findings, machine::Machine, search::Search},
    problem::{Basis, Label, Role, SuiteBuilder},
    runner::{Fault, Listener, Reply, Request, Run},
};

const SIZES: [u64; 4] = [100, 1000, 10_000, 100_000];

/// A solution that answers n with n, in a made-up time.
struct Clocked<F> {
    /// From n and the number of calls so far to nanoseconds, or `None` for a wrong answer.
    takes: F,
    calls: Mutex<Vec<u64>>,
    /// How many processes share one core, and so how many times as long a call takes.
    sharers: usize,
    /// How many other programs want that core too.
    strangers: usize,
    /// From n to the nanoseconds that the exam solution in its language takes.
    exam_solution: Option<fn(u64) -> u64>,
}

impl<F: Fn(u64, usize) -> Option<u64> + Sync> Machine for Clocked<F> {
    fn run(&self, request: &Request, listener: &mut Listener) -> Result<Run> {
        let text = request.calls[0].trim_matches(['[', ']']);
        let mut calls = self.calls.lock().unwrap();
        let ns = (self.takes)(text.parse()?, calls.len());
        calls.push(text.parse()?);
        let sharers = if request.exclusive { 1 } else { self.sharers };
        let processor_time = Duration::from_nanos(ns.unwrap_or(1));
        // The machine's other work interrupts only a call that outlasts its turn.
        let is_interrupted = processor_time > Duration::from_millis(10);
        let crowd = sharers + usize::from(is_interrupted) * self.strangers;
        let time = processor_time * u32::try_from(crowd)?;
        let limit = request.limit;
        let fault = (time > limit).then_some(Fault::Timeout { limit, took: limit });
        if fault.is_none() {
            let text = ns.map_or("0", |_| text);
            listener(Some(Reply {
                text,
                time,
                processor_time,
            }));
        }
        Ok(Run {
            loaded: true,
            sharers,
            fault,
            ..Run::default()
        })
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn all_at_once<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
        (0..count).map(job).collect()
    }

    fn has_exam_solution(&self) -> bool {
        self.exam_solution.is_some()
    }

    fn time_exam_solution(&self, arguments: &str, _: Duration) -> Result<Option<Duration>> {
        let n = arguments.trim_matches(['[', ']']).parse()?;
        Ok(self
            .exam_solution
            .map(|takes| Duration::from_nanos(takes(n))))
    }
}

/// Judges a solution whose calls take these times. Gives whether it is called slow, the
/// size at which it fails, and the largest size that it was given.
fn outcome(takes: impl Fn(u64, usize) -> Option<u64> + Sync) -> (bool, Option<usize>, u64) {
    outcome_among(1, 0, takes)
}

fn outcome_among(
    sharers: usize,
    strangers: usize,
    takes: impl Fn(u64, usize) -> Option<u64> + Sync,
) -> (bool, Option<usize>, u64) {
    outcome_on(&Clocked {
        takes,
        calls: Mutex::default(),
        sharers,
        strangers,
        exam_solution: None,
    })
}

fn is_slow_beside(exam_solution: fn(u64) -> u64, takes: impl Fn(u64, usize) -> u64 + Sync) -> bool {
    let (is_slow, ..) = outcome_on(&Clocked {
        takes: |n, call| Some(takes(n, call)),
        calls: Mutex::default(),
        sharers: 1,
        strangers: 0,
        exam_solution: Some(exam_solution),
    });
    is_slow
}

fn outcome_on(
    machine: &Clocked<impl Fn(u64, usize) -> Option<u64> + Sync>,
) -> (bool, Option<usize>, u64) {
    let mut builder = SuiteBuilder::default();
    for size in SIZES {
        builder.push(Role::Harsh, size.try_into().unwrap(), &[size], Some(&size));
        builder.label(Label {
            shape: Some("rising".into()),
            exam_time: Duration::from_nanos(10 * size),
            ..Label::default()
        });
    }
    let mut suite = builder.finish(Basis::Cases);
    suite.exam_exponent = Some(1);
    let mut search = Search {
        caller: Caller::new(machine, &suite, Duration::from_secs(10)),
        findings: Findings::new(&suite),
        shards: 1,
    };
    search.try_harsh().unwrap();
    let findings = search.findings;
    let failed = findings.confirmed().next();
    let largest = *machine.calls.lock().unwrap().iter().max().unwrap();
    (
        findings.slowness.is_some(),
        failed.map(|alone| suite.size(alone.call.id)),
        largest,
    )
}

#[test]
fn a_quadratic_file_is_slow_and_not_rejected() {
    assert_eq!(outcome(|n, _| Some(n * n / 50)), (true, None, 100_000));
    assert_eq!(outcome(|n, _| Some(n * n * 5)), (true, None, 10_000));
    let hangs = |n, _| Some(if n > 100 { u64::MAX } else { 1000 });
    assert_eq!(outcome(hangs), (true, None, 1000));
}

#[test]
fn an_efficient_file_is_not_slow_whichever_call_is_held_up() {
    for held_up in 0..8 {
        for delay in [80_000_000, 900_000_000, 20_000_000_000] {
            let takes = |n: u64, call| {
                Some(40 * n * u64::from(n.ilog2()) + u64::from(call == held_up) * delay)
            };
            let (is_slow, failed, _) = outcome(takes);
            assert_eq!((is_slow, failed), (false, None), "{held_up} {delay}");
        }
    }
}

#[test]
fn an_input_that_is_harder_for_the_exam_approach_too_makes_no_file_slow() {
    let at = |size, ms| super::TimeAt {
        size,
        time: Duration::from_millis(ms),
        is_cut_off: false,
    };
    let step = |exam_micros: [u64; 2]| super::Step {
        smaller: at(10_000, 25),
        larger: at(100_000, 1000),
        exam_exponent: 1,
        exam_times: exam_micros.map(Duration::from_micros),
    };
    assert!(step([1000, 10_000]).is_too_steep());
    assert!(!step([250, 10_000]).is_too_steep());
}

#[test]
fn beside_an_exam_solution_the_ratio_decides_and_not_the_exponent() {
    let linear = |n| 1000 * n;
    assert!(is_slow_beside(linear, |n, _| 20_000 * n));
    assert!(!is_slow_beside(linear, |n, _| 3000 * n));
    assert!(!is_slow_beside(|n| n * n / 10, |n, _| n * n / 10));
    // At 10,000 this one is steep, but too quick to tell.
    assert!(is_slow_beside(linear, |n, _| n * n));
    assert!(is_slow_beside(linear, |_, _| u64::MAX));
    // A hundred times as long, but no longer than a tenth of a second.
    assert!(!is_slow_beside(|n| 10 * n, |n, _| 1000 * n));
}

#[test]
fn a_file_like_the_exam_solution_is_not_slow_whichever_call_is_held_up() {
    for held_up in 0..6 {
        for delay in [900_000_000, 20_000_000_000] {
            let takes = |n, call| 1000 * n + u64::from(call == held_up) * delay;
            assert!(!is_slow_beside(|n| 1000 * n, takes), "{held_up} {delay}");
        }
    }
}

#[test]
fn sharing_the_cores_ends_no_shape() {
    let overflows = |n, _| (n < 100_000).then_some(n * 20_000);
    for sharers in [1, 8] {
        let outcome = outcome_among(sharers, 0, overflows);
        assert_eq!(outcome, (false, Some(100_000), 100_000), "{sharers}");
    }
}

#[test]
fn a_busy_machine_makes_no_file_slow() {
    let linear = |n, _| Some(n * 900);
    assert_eq!(outcome_among(1, 5, linear), (false, None, 100_000));
}

#[test]
fn a_wrong_answer_counts_and_ends_the_search() {
    let overflows = |n, _| (n < 10_000).then_some(n);
    assert_eq!(outcome(overflows), (false, Some(10_000), 10_000));
}
