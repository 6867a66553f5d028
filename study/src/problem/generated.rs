//! Cases from a generator, answered by a reference, at sizes that grow until
//! either of them would get slow.

use std::{collections::BTreeSet, time::Duration};

use anyhow::{Result, ensure};
use problem_spec::Kind;
use serde_json::{Value, value::RawValue};

use super::{
    Role, SuiteBuilder, answer,
    arguments::fit,
    helper::{Answers, Helper},
};
use crate::{
    runner::{Fault, MAX_REPLY},
    terminal::{clipped, counted},
};

/// Up to this size, there are many inputs of each.
pub const SMALL: usize = 12;
const LARGE: [usize; 15] = [
    20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000,
    1_000_000,
];
/// A call that takes this long makes its size the last. The next would take up
/// to six times as long in quadratic code.
const SLOW: Duration = Duration::from_secs(1);
/// For the calls of one size.
const BUDGET: Duration = Duration::from_secs(2);
const TOO_LARGE: &str = "larger inputs would pass 16 MiB";

pub struct Generation<'a> {
    pub generator: &'a Helper,
    pub reference: &'a Helper,
    pub parameters: &'a [(String, Kind)],
    /// Whether the reference keeps state, and needs a process for each call.
    pub one_by_one: bool,
}

impl Generation<'_> {
    /// Adds the cases to a suite, and tells why the sizes end where they do.
    pub fn fill(&mut self, suite: &mut SuiteBuilder) -> Result<Option<String>> {
        let (mut groups, mut bytes, mut ending) = (Vec::new(), Vec::new(), None);
        for size in (1..=SMALL).chain(LARGE) {
            if would_be_too_large(&bytes, size) {
                ending = Some(TOO_LARGE);
                break;
            }
            let inputs;
            (inputs, ending) = self.inputs(size)?;
            if let Some(longest) = inputs.last() {
                bytes.push((size, longest.len()));
                let Answers {
                    texts,
                    slowest,
                    fault,
                } = self.answers(&inputs)?;
                if let Some(fault) = fault
                    .as_ref()
                    .filter(|_| texts.is_empty() && groups.is_empty())
                {
                    return Err(self.reference.failure(&inputs[0], &fault.message()));
                }
                if fault.is_some() || slowest > SLOW {
                    ending = Some("the reference gets slow there");
                }
                if texts.iter().any(|text| is_cut(text)) {
                    ending = Some("larger answers pass 16 MiB");
                } else if !texts.is_empty() {
                    groups.push((size, inputs, texts));
                }
            }
            if ending.is_some() {
                break;
            }
        }
        ensure!(
            !groups.is_empty(),
            self.generator
                .failure("[1]", "It gives no input at any size.")
        );

        let last = groups.len() - 1;
        for (index, (size, inputs, answers)) in groups.into_iter().enumerate() {
            for (left, (input, text)) in (0..answers.len()).rev().zip(inputs.iter().zip(&answers)) {
                let role = if index == last && left < 2 {
                    Role::Largest
                } else {
                    Role::Ordinary
                };
                let expected = checked_answer(self.reference, input, text)?;
                suite.push(
                    role,
                    size,
                    &serde_json::from_str::<&RawValue>(input)?,
                    Some(&expected),
                );
            }
        }
        Ok(ending.map(|why| format!("The sizes end where they do because {why}.")))
    }

    /// Distinct inputs of one size, shortest first, and any reason to stop at it.
    fn inputs(&self, size: usize) -> Result<(Vec<String>, Option<&'static str>)> {
        let count = match size {
            ..=SMALL => 300,
            _ => (20_000 / size).clamp(3, 20),
        };
        let call = format!("[{size}]");
        let made = self.generator.call(&vec![call.as_str(); count], BUDGET)?;
        if let Some(fault) = made.fault {
            return Err(self.generator.failure(&call, &fault.message()));
        }
        let mut inputs = BTreeSet::new();
        for text in made.texts.iter().filter(|text| !is_cut(text)) {
            let input = self
                .arguments(text)
                .map_err(|error| self.generator.failure(&call, &format!("{error:#}")))?;
            inputs.extend(input.map(|input| (input.len(), input)));
        }
        let mut inputs: Vec<_> = inputs.into_iter().map(|(_, input)| input).collect();
        if self.one_by_one {
            inputs = thinned(inputs, if size <= SMALL { 12 } else { 3 });
        }
        let too_large = made
            .texts
            .iter()
            .any(|text| is_cut(text))
            .then_some(TOO_LARGE);
        let too_slow = (made.slowest > 2 * SLOW).then_some("the generator gets slow there");
        Ok((inputs, too_large.or(too_slow)))
    }

    /// `None` if the generator has no input of the size.
    fn arguments(&self, text: &str) -> Result<Option<String>> {
        let mut made = answer::read(text);
        if made.is_null() || matches!(answer::foreign(&made), Some("None" | "undefined")) {
            return Ok(None);
        }
        let names: Vec<_> = self
            .parameters
            .iter()
            .map(|(name, _)| name.as_str())
            .collect();
        let values = made
            .as_array_mut()
            .filter(|values| values.len() == names.len());
        ensure!(
            values.is_some(),
            "`generate` must return a list of {}, `[{}]`, and returned {}",
            counted(names.len(), "argument"),
            names.join(", "),
            clipped(text, 100)
        );
        for (value, (name, kind)) in values.into_iter().flatten().zip(self.parameters) {
            fit(value, *kind, &|| format!("`{name}`"))?;
        }
        Ok(Some(made.to_string()))
    }

    /// A time-out ends the answers, and a crash is an error.
    fn answers(&mut self, inputs: &[String]) -> Result<Answers> {
        let calls: Vec<_> = inputs.iter().map(String::as_str).collect();
        if !self.one_by_one {
            let answers = self.reference.call(&calls, BUDGET)?;
            if !matches!(answers.fault, Some(Fault::Crash(_))) {
                return Ok(answers);
            }
            // The crash may come from state.
            self.reference.call_alone(calls[answers.texts.len()])?;
            self.one_by_one = true;
            return self.answers(&inputs[..inputs.len().min(12)]);
        }
        let mut all = Answers {
            texts: Vec::new(),
            slowest: Duration::ZERO,
            fault: None,
        };
        for call in calls {
            let one = self.reference.call(&[call], BUDGET)?;
            if let Some(Fault::Crash(message)) = &one.fault {
                return Err(self.reference.failure(call, message));
            }
            all.texts.extend(one.texts);
            (all.slowest, all.fault) = (all.slowest.max(one.slowest), one.fault);
            if all.fault.is_some() || all.slowest > SLOW {
                break;
            }
        }
        Ok(all)
    }
}

pub fn checked_answer(reference: &Helper, arguments: &str, text: &str) -> Result<Value> {
    let value = answer::read(text);
    if value.is_null() || answer::holds_foreign(&value) {
        let shown = answer::foreign(&value).unwrap_or(text);
        return Err(reference.failure(arguments, &format!("It returns {}.", clipped(shown, 100))));
    }
    Ok(value)
}

/// Whether a reply, with the time in front of it, reached the most that is kept.
fn is_cut(text: &str) -> bool {
    text.len() + 32 > MAX_REPLY
}

/// Goes by how the length of an input grew between the last two sizes. Asking
/// for a grid of a million rows could only end in a time-out.
fn would_be_too_large(bytes: &[(usize, usize)], size: usize) -> bool {
    let Some(&[(before, shorter), (last, longer)]) = bytes.last_chunk().filter(|_| size > LARGE[1])
    else {
        return false;
    };
    let real = |count: usize| f64::from(u32::try_from(count).unwrap_or(u32::MAX));
    let growth = (real(longer) / real(shorter)).log(real(last) / real(before));
    real(longer) * (real(size) / real(last)).powf(growth) > real(MAX_REPLY)
}

/// At most `count` of the inputs, evenly spaced.
fn thinned(inputs: Vec<String>, count: usize) -> Vec<String> {
    let step = inputs.len().div_ceil(count).max(1);
    inputs.into_iter().step_by(step).collect()
}
