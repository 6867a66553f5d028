//! The last step of a search, for a file that has passed so far: the *harsh* inputs,
//! which are valid but harder than any that the site is known to test. Each belongs to
//! a *shape*, a named kind of input such as prices that never fall.
//!
//! The site accepts some files that would need minutes on these, so a time-out here is
//! no failure, and only skips the larger inputs of its shape. Instead, each shape is
//! run at rising sizes, and `slowness` has the rules for calling the file slow.

#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

use anyhow::Result;

use super::{
    calls::{Alone, Caller},
    machine::Machine,
    search::Search,
    slowness::{LONG_ENOUGH, Slowness, Step, TimeAt, Yardstick},
};
use crate::problem::{Label, Role, Suite};

/// The time limit for one harsh call, unless `--time-limit` is lower.
const LIMIT: Duration = Duration::from_secs(3);
/// Once a call takes this long, the larger inputs of its shape are skipped.
const ENOUGH: Duration = Duration::from_secs(1);

impl TimeAt {
    fn is_long(self) -> bool {
        self.time > ENOUGH || self.is_cut_off
    }

    /// How often to repeat it before it is believed.
    fn repeats(self) -> usize {
        if self.is_long() { 1 } else { 3 }
    }

    fn or_quicker(self, other: Self) -> Self {
        if other.time < self.time { other } else { self }
    }
}

/// How far one shape has come.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// The id and the time of its latest call.
    last_call: Option<(usize, TimeAt)>,
    /// The call before that one.
    call_before: Option<TimeAt>,
    /// The size at which it has ended.
    end: Option<usize>,
}

fn shape_of(suite: &Suite, id: usize) -> &str {
    label_of(suite, id).shape.as_deref().unwrap_or_default()
}

fn label_of(suite: &Suite, id: usize) -> &Label {
    suite.label(id).expect("a harsh case has a label")
}

impl<'a, M: Machine> Search<'a, M> {
    pub fn try_harsh(&mut self) -> Result<()> {
        self.caller.limit = self.caller.limit.min(LIMIT);
        let mut shapes = BTreeMap::new();
        self.climb(&mut shapes)?;
        // A file that the site would find wrong has worse to mend than its speed.
        let suite = self.caller.suite;
        let is_untested = |alone: &Alone| suite.is_untested_by_site(alone.call.id);
        if self.caller.machine.has_exam_solution() && self.findings.confirmed().all(is_untested) {
            self.set_against_exam_solution(shapes.into_values().collect())?;
        }
        Ok(())
    }

    /// Runs the harsh cases from the smallest up, each alone, until one fails. Those of
    /// one size run side by side, which is fair because only their processor time is
    /// measured.
    fn climb(&mut self, shapes: &mut BTreeMap<&'a str, Progress>) -> Result<()> {
        let suite = self.caller.suite;
        let all: Vec<_> = suite.ids(|role| role == Role::Harsh).collect();

        for of_one_size in all.chunk_by(|&a, &b| suite.size(a) == suite.size(b)) {
            let has_ended = |id| {
                let end = shapes.get(shape_of(suite, id)).and_then(|shape| shape.end);
                end.is_some_and(|end| suite.size(id) >= end)
            };
            let wanted: Vec<_> = of_one_size
                .iter()
                .copied()
                .filter(|&id| !has_ended(id))
                .collect();
            for ids in wanted.chunks(self.shards) {
                if self.findings.confirmed().next().is_some() {
                    return Ok(());
                }
                let caller = &self.caller;
                let calls = caller
                    .machine
                    .all_at_once(ids.len(), |index| caller.alone(ids[index], false));
                for alone in calls {
                    // Ignore the calls that ran beside an earlier failure. Otherwise
                    // the counts would depend on how many run at once.
                    if self.findings.confirmed().next().is_none() {
                        let alone = alone?;
                        let shape = shapes.entry(shape_of(suite, alone.call.id)).or_default();
                        self.advance(shape, alone)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Records a shape's next call. Decides whether to skip the shape's larger inputs,
    /// and whether the time has grown too fast since its previous call.
    fn advance(&mut self, shape: &mut Progress, alone: Alone) -> Result<()> {
        let (suite, id) = (self.caller.suite, alone.call.id);
        let now = self.time_of(alone);
        if now.is_long() {
            shape.end = Some(now.size);
        }
        // A file that the site accepts may loop or crawl on an input that the site does
        // not test, so such a time says nothing about growth.
        if label_of(suite, id).is_untested_by_site {
            return Ok(());
        }
        let before = shape.last_call.replace((id, now));
        shape.call_before = before.map(|(_, call)| call);
        let (Some((smaller_id, smaller)), Some(exam_exponent)) = (before, suite.exam_exponent)
        else {
            return Ok(());
        };
        let step = Step {
            smaller,
            larger: now,
            exam_exponent,
            exam_times: [smaller_id, id].map(|id| label_of(suite, id).exam_time),
        };
        if !step.is_too_steep() {
            return Ok(());
        }
        // The exam solution is timed later, and needs a call that is long enough.
        let has_exam_solution = self.caller.machine.has_exam_solution();
        if step.next_time() > self.caller.limit
            && (!has_exam_solution || now.time >= 2 * LONG_ENOUGH)
        {
            shape.end = Some(now.size);
        }
        if !has_exam_solution && self.findings.slowness.is_none() {
            let step = self.measured_again(step, smaller_id, id)?;
            if step.is_too_steep() {
                let beside = Yardstick::Rust {
                    time: step.exam_times[1],
                    exponent: exam_exponent,
                };
                self.call_slow(id, step.larger, Some(step.smaller), beside);
            }
        }
        Ok(())
    }

    /// Times the exam solution on the last input of each shape, the file's longest first.
    fn set_against_exam_solution(&mut self, mut shapes: Vec<Progress>) -> Result<()> {
        let Caller { machine, suite, .. } = self.caller;
        shapes.sort_by_key(|shape| Reverse(shape.last_call.map(|(_, call)| call.time)));
        for shape in shapes {
            let Some((id, mut call)) = shape.last_call.filter(|(_, call)| call.time >= LONG_ENOUGH)
            else {
                break;
            };
            let Some(exam_time) = machine.time_exam_solution(suite.arguments(id), LIMIT)? else {
                continue;
            };
            // Noise only ever adds time, so one quick run of the file clears it.
            for _ in 0..call.repeats() {
                if call.is_slow_beside(exam_time) {
                    call = call.or_quicker(self.timed(id)?);
                }
            }
            if call.is_slow_beside(exam_time) {
                self.call_slow(
                    id,
                    call,
                    shape.call_before,
                    Yardstick::ExamSolution(exam_time),
                );
                break;
            }
        }
        Ok(())
    }

    fn call_slow(&mut self, id: usize, call: TimeAt, smaller: Option<TimeAt>, beside: Yardstick) {
        let suite = self.caller.suite;
        let shape = shape_of(suite, id);
        let of_shape = suite
            .ids(|role| role == Role::Harsh)
            .filter(|&other| shape_of(suite, other) == shape);
        self.findings.slowness = Some(Slowness {
            shape: shape.into(),
            id,
            call,
            smaller,
            beside,
            largest_size: of_shape
                .map(|other| suite.size(other))
                .fold(call.size, usize::max),
        });
    }

    /// Repeats both calls with the cores to themselves. Noise only ever adds time, so
    /// the larger input's best time is used, and one quick run clears the file. For the
    /// smaller input the median of three is used, which noise can hardly move.
    fn measured_again(&mut self, mut step: Step, smaller: usize, larger: usize) -> Result<Step> {
        let mut smaller_times = [step.smaller.time; 3];
        for time in &mut smaller_times[1..] {
            *time = self.timed(smaller)?.time;
        }
        smaller_times.sort();
        step.smaller.time = smaller_times[1];

        for _ in 0..step.larger.repeats() {
            if step.is_too_steep() {
                step.larger = step.larger.or_quicker(self.timed(larger)?);
            }
        }
        Ok(step)
    }

    /// Makes one call with the cores to itself.
    fn timed(&mut self, id: usize) -> Result<TimeAt> {
        let alone = self.caller.alone(id, true)?;
        Ok(self.time_of(alone))
    }

    /// The call's processor time, or the limit if it was stopped. Also records the call
    /// in the findings, where a time-out is no failure.
    fn time_of(&mut self, alone: Alone) -> TimeAt {
        let id = alone.call.id;
        let is_cut_off = alone.call.timed_out().is_some();
        let time = if is_cut_off {
            self.caller.limit
        } else {
            alone.processor_time
        };
        if is_cut_off {
            self.findings.stopped.push((id, time));
        } else {
            self.findings.record(alone);
        }
        TimeAt {
            size: self.caller.suite.size(id),
            time,
            is_cut_off,
        }
    }
}
