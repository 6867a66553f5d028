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

/// How many times longer than a repeat the first call must take. New memory and
/// cold code alone can make it take several times as long.
const RATIO: u32 = 30;
/// And by how much, since any call can be held up for some microseconds. A JVM or
/// V8 may also have to compile code anew for a larger input.
const EXCESS: Duration = Duration::from_micros(40);
const EXCESS_IF_WARMS_UP: Duration = Duration::from_micros(400);
/// Noise can slow one first call, but hardly that of each of these processes.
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

/// `None` if a call failed.
fn trial(program: &Program, workloads: &[Workload], limit: Duration) -> Result<Option<bool>> {
    let shape: Vec<_> = workloads
        .iter()
        .take_while(|workload| workload.name == workloads[0].name)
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
    // One call by itself also pays for waking its process up, and many do not.
    let repeats = time(&[new_input; REPEATS as usize])?;
    Ok(repeats.map(|repeats| first > repeats * RATIO / REPEATS))
}
