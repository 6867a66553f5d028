//! What must hold of the search, whatever mix of faults a solution has.

use std::time::Duration;

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use test_helpers::for_all;

use super::{
    Verdict,
    calls::Caller,
    fake::{CASES, Event, Fake, Flaw, LIMIT, Solution, solutions, suite},
    findings::{Findings, Isolation},
    machine::Machine,
    search::Search,
};
use crate::problem::Role;

const MINUTE: Duration = Duration::from_mins(1);
const AMPLE: Duration = Duration::from_hours(100);

struct Searched {
    findings: Findings,
    events: Vec<Event>,
    took: Duration,
}

impl Searched {
    fn new(solution: &Solution, shards: usize, budget: Duration) -> Self {
        let (suite, fake) = (suite(), Fake::new(solution));
        let mut search = Search {
            caller: Caller::new(&fake, &suite, LIMIT),
            findings: Findings::new(&suite),
            shards,
        };
        search.run(budget, false).unwrap();
        Self {
            findings: search.findings,
            events: fake.events(),
            took: fake.now(),
        }
    }

    /// The case that is blamed, and for what.
    fn blame(&self) -> Option<(usize, Verdict)> {
        let call = &self.findings.confirmed().next()?.call;
        Some((call.id, Verdict::of(call.outcome.as_ref())))
    }

    fn failures(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(|event| event.failure.is_some())
    }
}

fn verdict(flaw: Flaw) -> Verdict {
    match flaw {
        Flaw::Wrong => Verdict::WrongAnswer,
        Flaw::Crash => Verdict::RuntimeError,
        _ => Verdict::TimeLimit,
    }
}

fn settings() -> impl Strategy<Value = (Solution, usize, Duration)> {
    (
        solutions(),
        1..5_usize,
        prop_oneof![Just(Duration::ZERO), Just(MINUTE), Just(AMPLE)],
    )
}

fn steady(solution: Solution) -> Solution {
    Solution {
        state: None,
        cold_from: None,
        chance: None,
        ..solution
    }
}

#[test]
fn a_failure_in_a_new_process_is_never_dropped() {
    for_all(&settings(), |(solution, shards, budget)| {
        let searched = Searched::new(&solution, shards, budget);
        // Only a time-out that came from sharing the cores is tried again.
        let counts = |event: &&Event| event.alone && (shards == 1 || !event.by_chance);
        if searched.failures().any(|event| counts(&event)) {
            assert!(searched.blame().is_some());
        }
    });
}

#[test]
fn no_call_is_blamed_for_anothers_fault_or_for_state_or_for_sharing() {
    for_all(&settings(), |(solution, shards, budget)| {
        let searched = Searched::new(&solution, shards, budget);
        for alone in searched.findings.confirmed() {
            let (id, blamed_for) = (alone.call.id, Verdict::of(alone.call.outcome.as_ref()));
            if solution.chance.is_none() {
                assert_eq!(
                    solution.flaw_alone(id).map(verdict),
                    Some(blamed_for),
                    "{id}"
                );
            }
            let did_it =
                |event: &Event| event.id == id && event.failure.map(verdict) == Some(blamed_for);
            assert!(searched.events.iter().any(did_it), "{id}");
        }
    });
}

#[test]
fn state_that_slows_a_call_is_no_time_out_by_chance_on_shared_cores() {
    let solution = Solution {
        state: Some((5, Flaw::NearLimit)),
        ..Solution::default()
    };
    for shards in [1, 2, 4] {
        assert_eq!(
            Searched::new(&solution, shards, AMPLE).blame(),
            None,
            "{shards}"
        );
    }
}

#[test]
fn chance_that_was_seen_is_a_rejection() {
    for_all(&settings(), |(solution, shards, budget)| {
        let solution = Solution {
            state: None,
            ..solution
        };
        let searched = Searched::new(&solution, shards, budget);
        // A slow call that times out on shared cores looks just like a hang.
        let is_plain = |event: &Event| {
            event.failure != Some(Flaw::Hang)
                || (solution.call + solution.first_call).is_zero()
                    && solution.flaw(event.id).is_none()
        };
        if searched.failures().any(is_plain) {
            assert!(searched.blame().is_some());
        }
        assert!(
            !searched.findings.keeps_state()
                || solution.cold_from.is_some()
                || searched.blame().is_some()
        );
    });
}

#[test]
fn state_is_told_from_chance_and_judged_by_first_calls() {
    for_all(&settings(), |(solution, shards, budget)| {
        let solution = Solution {
            chance: None,
            ..solution
        };
        let searched = Searched::new(&solution, shards, budget);
        assert_eq!(searched.findings.by_chance, [0; 0]);
        let is_right = (0..CASES).all(|id| solution.flaw_alone(id).is_none());
        if is_right {
            assert_eq!(searched.blame(), None);
        }
        if searched.findings.keeps_state() {
            assert!(solution.state.is_some() || solution.cold_from.is_some());
        }
        if searched.findings.isolation == Isolation::OwnProcess {
            assert!(solution.is_state_hidden);
            assert!((0..CASES).all(|id| searched.findings.passed(id).is_none()
                || searched.findings.alone(id).is_some()));
        }
    });
}

#[test]
fn with_fresh_state_a_file_meets_every_case() {
    for_all(&(solutions(), 1..5_usize), |(solution, shards)| {
        let solution = Solution {
            chance: None,
            is_state_hidden: false,
            ..solution
        };
        let searched = Searched::new(&solution, shards, AMPLE);
        let findings = &searched.findings;
        if findings.keeps_state() && findings.fault().is_none() {
            for id in 0..CASES {
                assert_eq!(
                    findings.passed(id),
                    Some(solution.flaw_alone(id).is_none()),
                    "{id}"
                );
            }
        }
    });
}

#[test]
fn an_acceptance_has_run_the_essential_cases_and_counts_the_rest() {
    for_all(&settings(), |(solution, shards, budget)| {
        let (suite, searched) = (suite(), Searched::new(&solution, shards, budget));
        if searched.blame().is_some() {
            return;
        }
        let findings = &searched.findings;
        assert!(
            suite
                .ids(|role| role != Role::Ordinary)
                .all(|id| findings.passed(id) == Some(true))
        );
        let mut sizes: Vec<_> = searched
            .events
            .iter()
            .filter(|event| event.alone)
            .map(|event| suite.size(event.id))
            .collect();
        sizes.sort_unstable();
        sizes.dedup();
        assert!(sizes.len() >= 3, "{sizes:?}");
        assert!(solution.cold_from.is_none());

        let was_run = |id| searched.events.iter().any(|event| event.id == id);
        assert!((0..CASES).all(|id| findings.passed(id).is_none() || was_run(id)));
        if findings.count(0..CASES).left_out > 0 {
            assert!(findings.isolation == Isolation::OwnProcess || findings.out_of_time);
            assert!(findings.total(&suite).left_out > 0);
        }
    });
}

#[test]
fn an_endless_loop_costs_one_limit_on_an_example_and_two_elsewhere() {
    let hanging = (
        0..CASES,
        1..CASES,
        proptest::option::of(0..CASES),
        1..9_usize,
        any::<u64>(),
    );
    for_all(&hanging, |(first, step, wrong, shards, seed)| {
        let mut flaws: Vec<_> = (first..CASES)
            .step_by(step)
            .map(|id| (id, Flaw::Hang))
            .collect();
        let on_an_example = flaws
            .iter()
            .any(|&(id, _)| suite().role(id) == Role::Example);
        flaws.extend(wrong.map(|id| (id, Flaw::Wrong)));
        let solution = Solution {
            flaws,
            seed,
            ..Solution::default()
        };
        let searched = Searched::new(&solution, shards, MINUTE);
        assert!(
            searched
                .findings
                .confirmed()
                .any(|alone| alone.call.timed_out().is_some())
        );
        let limits = if on_an_example { 1 } else { 2 };
        assert!(
            searched.took <= LIMIT * limits + LIMIT / 10,
            "{:?}",
            searched.took
        );
    });
}

#[test]
fn the_limit_is_exact() {
    for_all(
        &(0..CASES, any::<bool>(), 1..5_usize),
        |(id, is_late, shards)| {
            let flaws = vec![(id, if is_late { Flaw::Late } else { Flaw::NearLimit })];
            let searched = Searched::new(
                &Solution {
                    flaws,
                    ..Solution::default()
                },
                shards,
                AMPLE,
            );
            assert_eq!(
                searched.blame(),
                is_late.then_some((id, Verdict::TimeLimit))
            );
            assert!(is_late || searched.findings.count(0..CASES).left_out == 0);
        },
    );
}

#[test]
fn without_state_or_chance_the_jobs_change_nothing() {
    for_all(
        &(solutions().prop_map(steady), 2..9_usize),
        |(solution, shards)| {
            let blame = Searched::new(&solution, 1, AMPLE).blame();
            assert_eq!(Searched::new(&solution, shards, AMPLE).blame(), blame);

            // It is the smallest failure, unless an example's time-out ended the search.
            let flaw = |id| solution.flaw_alone(id).map(|flaw| (id, verdict(flaw)));
            let times_out = |id| flaw(id).is_some_and(|flaw| flaw.1 == Verdict::TimeLimit);
            if !suite().ids(|role| role == Role::Example).any(times_out) {
                assert_eq!(blame, (0..CASES).find_map(flaw));
            }
        },
    );
}
