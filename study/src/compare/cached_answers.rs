//! Finding out whether a file remembers its answers.
//!
//! Timing repeats the same inputs in one process. A file with a global table of
//! answers would then only look them up, and beat every honest one. The site
//! starts a new process for each call, where such a table saves nothing. The judge
//! cannot see this kind of state, since every answer is right.
//!
//! So a new process is warmed up on other inputs, and then gets the largest input
//! for the first time. If it is far quicker on that input ever after, it remembers.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::{
    problem::Workload,
    runner::{Program, Session},
};

/// To count as remembering, a file's first call must take this many times as long as a
/// repeat. New memory and cold code alone can make it take several times as long.
const RATIO: u32 = 30;
/// The first call must also be slower by at least this much, since any call can be held
/// up for some microseconds. A JVM or V8 gets more, since it may have to compile code
/// anew for a larger input.
const EXCESS: Duration = Duration::from_micros(40);
const EXCESS_IF_WARMS_UP: Duration = Duration::from_micros(400);
/// How many new processes must all show it. Noise can slow one first call, but hardly
/// that of each.
const TRIALS: usize = 3;
const REPEATS: u32 = 20;

pub fn remembers_answers(
    program: &Program,
    workloads: &[Workload],
    limit: Duration,
) -> Result<bool> {
    for _ in 0..TRIALS {
        // If a call fails, the timing will meet that failure too, and tell it.
        if trial(program, workloads, limit)? != Some(true) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the file seems to remember, in one new process. `None` if a call failed.
fn trial(program: &Program, workloads: &[Workload], limit: Duration) -> Result<Option<bool>> {
    let shape: Vec<_> = workloads
        .iter()
        .take_while(|workload| workload.name == workloads[0].name && !workload.is_harsh)
        .collect();
    let (smallest, largest) = (&shape[0].cases, &shape[shape.len() - 1].cases);
    let new_input = largest.arguments(largest.len() - 1);
    let others = (0..smallest.len())
        .map(|id| smallest.arguments(id))
        .filter(|&other| other != new_input);

    let mut session = Session::for_timing(program)?;
    let mut time =
        |calls: &[&str]| -> Result<_> { Ok(session.sample(calls, limit)?.map(|(time, _)| time)) };
    let warms_up = program.language().warms_up;
    let start = Instant::now();
    let mut is_warm = false;
    for other in others.cycle().take(if warms_up { 100 } else { 10 }) {
        is_warm = time(&[other])?.is_some();
        if !is_warm || start.elapsed() > Duration::from_millis(500) {
            break;
        }
    }
    // Without a warm-up, any first call is slow.
    if !is_warm {
        return Ok(None);
    }

    let (Some(first), Some(second)) = (time(&[new_input])?, time(&[new_input])?) else {
        return Ok(None);
    };
    let excess = if warms_up { EXCESS_IF_WARMS_UP } else { EXCESS };
    if first < 3 * second + excess {
        return Ok(Some(false));
    }
    // A single call's time includes waking its process up, which hides how quick a
    // look-up is. So time many repeats together.
    let repeats = time(&[new_input; REPEATS as usize])?;
    Ok(repeats.map(|repeats| first > repeats * RATIO / REPEATS))
}
