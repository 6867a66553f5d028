//! A simulated solution, runner and clock, on which the search is tested without
//! starting a process or waiting.

use std::{sync::Mutex, time::Duration};

use anyhow::Result;
use fastrand::Rng;
use proptest::{collection::vec, option, prelude::*};

use super::machine::Machine;
use crate::{
    problem::{Basis, Role, Suite, SuiteBuilder},
    runner::{Fault, Listener, Reply, Request, Run},
};

pub const LIMIT: Duration = Duration::from_secs(10);
pub const CASES: usize = 60;

/// Case `id` has the argument `id` and the right answer `id`.
pub fn suite() -> Suite {
    let mut suite = SuiteBuilder::default();
    for id in 0..CASES {
        let role = match id {
            12 | 25 | 31 => Role::Example,
            18 | 44 => Role::Exposing,
            58.. => Role::Largest,
            _ => Role::Ordinary,
        };
        suite.push(role, id / 6, &[id], Some(&id));
    }
    suite.finish(Basis::Cases)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Wrong,
    Crash,
    Hang,
    /// Right, but a hundredth over the limit.
    Late,
    /// Right, and within the limit only if it has the cores to itself.
    NearLimit,
}

#[derive(Clone, Debug, Default)]
pub struct Solution {
    /// What it always does on these cases.
    pub flaws: Vec<(usize, Flaw)>,
    pub call: Duration,
    /// Added to the first call of a process.
    pub first_call: Duration,
    /// What it does once a process has made this many calls.
    pub state: Option<(usize, Flaw)>,
    /// It is wrong on a process's first call, from this case up.
    pub cold_from: Option<usize>,
    /// Whether that state is out of the driver's reach, so that only a new process is fresh.
    pub is_state_hidden: bool,
    /// What it does at random, on one call in this many.
    pub chance: Option<(u32, Flaw)>,
    pub seed: u64,
}

pub fn solutions() -> impl Strategy<Value = Solution> {
    let failing = || prop_oneof![Just(Flaw::Wrong), Just(Flaw::Crash), Just(Flaw::Hang)];
    let flaw = prop_oneof![3 => failing(), 1 => Just(Flaw::Late), 2 => Just(Flaw::NearLimit)];
    let ms =
        |choices: &'static [u64]| proptest::sample::select(choices).prop_map(Duration::from_millis);
    let parts = (
        vec((0..CASES, flaw), 0..4),
        ms(&[0, 0, 1, 300, 3000]),
        ms(&[0, 0, 1200, 6000]),
        option::weighted(0.3, (1..30_usize, failing())),
        option::weighted(0.15, 0..CASES),
        option::weighted(0.2, (5..100_u32, failing())),
        any::<bool>(),
        any::<u64>(),
    );
    parts.prop_map(
        |(flaws, call, first_call, state, cold_from, chance, is_state_hidden, seed)| Solution {
            flaws,
            call,
            first_call,
            state,
            cold_from,
            is_state_hidden,
            chance,
            seed,
        },
    )
}

impl Solution {
    pub fn flaw(&self, id: usize) -> Option<Flaw> {
        self.flaws
            .iter()
            .find(|flaw| flaw.0 == id)
            .map(|flaw| flaw.1)
    }

    /// What it does on the site, chance aside.
    pub fn flaw_alone(&self, id: usize) -> Option<Flaw> {
        let cold = self
            .cold_from
            .is_some_and(|from| id >= from)
            .then_some(Flaw::Wrong);
        self.flaw(id)
            .filter(|&flaw| flaw != Flaw::NearLimit)
            .or(cold)
    }
}

/// One call that the search heard of.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub id: usize,
    pub alone: bool,
    /// How the call failed. A time-out is recorded only if the call had the whole
    /// limit, and was not caused by sharing the cores.
    pub failure: Option<Flaw>,
    pub by_chance: bool,
}

pub struct Fake {
    solution: Solution,
    world: Mutex<World>,
}

struct World {
    now: Duration,
    sharers: u32,
    rng: Rng,
    events: Vec<Event>,
}

impl Fake {
    pub fn new(solution: &Solution) -> Self {
        let world = World {
            now: Duration::ZERO,
            sharers: 1,
            rng: Rng::with_seed(solution.seed),
            events: Vec::new(),
        };
        Self {
            solution: solution.clone(),
            world: Mutex::new(world),
        }
    }

    pub fn events(&self) -> Vec<Event> {
        self.world.lock().unwrap().events.clone()
    }

    /// Makes one call, and gives its time or its fault, and whether it is right.
    fn call(
        &self,
        request: &Request,
        id: usize,
        earlier: usize,
    ) -> Result<(Duration, bool), Fault> {
        let (solution, mut world) = (&self.solution, self.world.lock().unwrap());
        let chance = solution
            .chance
            .filter(|&(odds, _)| world.rng.u32(..odds) == 0);
        let usual = match earlier {
            0 => solution.flaw_alone(id),
            _ if request.afresh && !solution.is_state_hidden => solution.flaw_alone(id),
            _ => solution
                .state
                .filter(|&(calls, _)| earlier >= calls)
                .map(|state| state.1),
        };
        let flaw = chance
            .map(|chance| chance.1)
            .or(usual)
            .or(solution.flaw(id));
        let own_time = match flaw {
            Some(Flaw::Hang) => Duration::from_hours(1),
            Some(Flaw::Late) => LIMIT * 101 / 100,
            Some(Flaw::NearLimit) => LIMIT * 99 / 100,
            _ if earlier == 0 => solution.call + solution.first_call,
            _ => solution.call,
        };
        let time = own_time
            * if request.exclusive {
                1
            } else {
                world.sharers.min(2)
            };
        let (limit, took) = (request.limit, time.min(request.limit));
        world.now += took;

        let failure = flaw.filter(|&flaw| match flaw {
            Flaw::Wrong | Flaw::Crash => time <= limit,
            Flaw::Hang | Flaw::Late => limit == LIMIT,
            Flaw::NearLimit => false,
        });
        world.events.push(Event {
            id,
            alone: request.calls.len() == 1,
            failure,
            by_chance: chance.is_some(),
        });
        match flaw {
            _ if time > limit => Err(Fault::Timeout { limit, took }),
            Some(Flaw::Crash) => Err(Fault::Exception(String::new())),
            _ => Ok((time, flaw != Some(Flaw::Wrong))),
        }
    }
}

impl Machine for Fake {
    fn run(&self, request: &Request, listener: &mut Listener) -> Result<Run> {
        let mut world = self.world.lock().unwrap();
        world.now += Duration::from_millis(20);
        let mut run = Run {
            loaded: true,
            sharers: if request.exclusive {
                1
            } else {
                world.sharers as usize
            },
            ..Run::default()
        };
        drop(world);
        for (earlier, arguments) in request.calls.iter().enumerate() {
            if !listener(None) {
                break;
            }
            let right = arguments.trim_matches(['[', ']']);
            match self.call(request, right.parse()?, earlier) {
                Ok((time, is_right)) => {
                    let text = if is_right { right } else { "-1" };
                    if !listener(Some(Reply {
                        text,
                        time,
                        processor_time: time,
                    })) {
                        break;
                    }
                }
                Err(fault) => {
                    run.fault = Some(fault);
                    break;
                }
            }
        }
        Ok(run)
    }

    fn now(&self) -> Duration {
        self.world.lock().unwrap().now
    }

    /// Imitates parallel jobs: runs them one after another in a random order, and sets
    /// the clock back to the same moment for each.
    fn all_at_once<T: Send>(&self, count: usize, job: impl Fn(usize) -> T + Sync) -> Vec<T> {
        let world = || self.world.lock().unwrap();
        let mut order: Vec<_> = (0..count).collect();
        world().rng.shuffle(&mut order);
        world().sharers = count.try_into().unwrap();
        let (start, mut end, mut results) = (self.now(), self.now(), Vec::new());
        for index in order {
            world().now = start;
            results.push((index, job(index)));
            end = end.max(self.now());
        }
        world().now = end;
        world().sharers = 1;
        results.sort_by_key(|result| result.0);
        results.into_iter().map(|result| result.1).collect()
    }
}
