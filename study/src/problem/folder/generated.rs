//! Making cases: inputs from the generator, answered by the reference.
//!
//! This goes through the sizes of `ladder` (1 to 12, then 20, 50, 100 and so on, each
//! called a *rung*) up to the generator's limit. It stops earlier where either program
//! gets slow or fails, and keeps the smaller cases: a brute force is a good reference,
//! and the small cases are the ones that count.

use std::iter;

use anyhow::{Result, bail, ensure};
use serde_json::value::RawValue;

use super::{
    errors::{Misstep, SetupError},
    generator::Generator,
    reference::{self, Reference},
    setup_program::{Answers, SLOW},
};
use crate::{
    problem::{
        caveat::{Caveat, SizesEnd},
        ladder::{self, SMALL},
        suite::{Basis, Role, Suite, SuiteBuilder},
    },
    reading::Examples,
    runner::{MAX_REPLY, is_cut},
    values::real,
};

/// Where the sizes end if the generator has no limit of its own.
const USUAL_TOP: usize = 1_000_000;
/// The largest n that a Java generator can take.
const HIGHEST_TOP: usize = i32::MAX as usize;
/// If an input is no longer than this many bytes at [`USUAL_TOP`], n is not its length
/// but a number in it, as in "count the primes up to n". Then larger sizes are tried.
const SHORT_INPUT: usize = 1000;

pub struct Generation<'a> {
    generator: Generator,
    reference: &'a Reference,
    /// Whether each call of the reference gets a process of its own.
    one_by_one: bool,
    groups: Vec<Group>,
    /// Why the sizes have ended early, once they have.
    end: Option<SizesEnd>,
    /// The first size at which some inputs were left out for want of time.
    thinned_from: Option<usize>,
}

/// The cases of one size, shortest first. There is at least one.
struct Group {
    size: usize,
    inputs: Vec<String>,
    answers: Vec<String>,
}

impl<'a> Generation<'a> {
    pub fn new(generator: Generator, reference: &'a Reference, one_by_one: bool) -> Self {
        let one_by_one = one_by_one || reference.keeps_state;
        Self {
            generator,
            reference,
            one_by_one,
            groups: Vec::new(),
            end: None,
            thinned_from: None,
        }
    }

    /// Adds the cases to a builder that holds the examples of `table`.
    pub fn finish(mut self, table: &Examples, mut builder: SuiteBuilder) -> Result<Suite> {
        self.climb(&ladder::up_to(USUAL_TOP))?;
        if self.end.is_none() {
            let reached = self.groups.last().map_or(0, |group| group.size);
            match self.limit(reached)? {
                Some(limit) => {
                    let mut sizes = ladder::up_to(limit);
                    sizes.retain(|&size| size > reached);
                    self.climb(&sizes)?;
                }
                None => self.end = Some(SizesEnd::NoLimit),
            }
        }
        ensure!(
            !self.groups.is_empty(),
            SetupError::NoInputs(self.generator.program.path)
        );

        let kind =
            reference::answer_type(table, self.groups.iter().flat_map(|group| &group.answers));
        for (index, group) in self.groups.iter().enumerate() {
            let is_last_size = index + 1 == self.groups.len();
            for (position, (input, answer)) in group.inputs.iter().zip(&group.answers).enumerate() {
                let is_among_last_two = position + 2 >= group.answers.len();
                let role = if is_last_size && is_among_last_two {
                    Role::Largest
                } else {
                    Role::Ordinary
                };
                let expected = self.reference.checked(input, answer, &kind)?;
                builder.push(
                    role,
                    group.size,
                    &serde_json::from_str::<&RawValue>(input)?,
                    Some(&expected),
                );
            }
        }
        let mut suite = builder.finish(Basis::Generated);
        suite.approximate = kind.holds_floats();
        if kind.holds_floats() && !table.answer.holds_floats() {
            suite.caveats.push(Caveat::FractionsFromReference);
        }
        // To see whether the generator is seeded, one size is asked for again. The
        // largest small one is cheap, and unlikely to come out the same by luck.
        let witness = self
            .groups
            .iter()
            .rfind(|group| group.size <= SMALL)
            .unwrap_or(&self.groups[0]);
        if !self.generator.repeats(witness.size, &witness.inputs)? {
            suite.caveats.push(Caveat::NotSeeded);
        }
        suite.caveats.extend(self.thinned_from.map(Caveat::Thinned));
        suite.caveats.extend(self.end.map(Caveat::SizesEnd));
        Ok(suite)
    }

    /// The generator's largest size, given the largest rung for which it gave an input.
    /// `None` if n is a number in the input, and the generator accepts any n.
    fn limit(&self, reached: usize) -> Result<Option<usize>> {
        if reached < USUAL_TOP {
            // The large rungs are all even, and a generator may have only odd sizes.
            let rungs = ladder::up_to(USUAL_TOP).into_iter().rev();
            let odd: Vec<_> = rungs
                .map(|rung| rung - 1)
                .take_while(|&size| size > reached)
                .collect();
            let offered = self.generator.first_offered(&odd)?.unwrap_or(reached);
            // The generator may refuse one rung and still accept larger sizes, so
            // search up to at least 1,000. That many sizes are quickly asked for.
            let refused = ladder::large_rung_above(offered + 1).clamp(1000, USUAL_TOP);
            return self.generator.limit_between(offered, refused).map(Some);
        }
        let grows_with_n = |group: &Group| group.longest() > SHORT_INPUT;
        if self.groups.last().is_some_and(grows_with_n) {
            return Ok(Some(reached));
        }
        for beyond in [HIGHEST_TOP, HIGHEST_TOP + 1] {
            if self.generator.first_offered(&[beyond])?.is_none() {
                return self.generator.limit_between(reached, beyond).map(Some);
            }
        }
        Ok(None)
    }

    fn climb(&mut self, mut sizes: &[usize]) -> Result<()> {
        while let Some((&size, larger)) = sizes.split_first()
            && self.end.is_none()
        {
            let inputs = self.inputs(size)?;
            sizes = larger;
            if !inputs.is_empty() {
                self.answer(size, inputs)?;
            } else if self.end.is_none() {
                // The generator has no input of this size, so skip to the next for
                // which it has one. Most often there is none, and asking for them all
                // in one process spares a process for each rung.
                let asks = larger
                    .iter()
                    .flat_map(|&size| iter::repeat_n(size, ladder::inputs_at(size)));
                let next = self.generator.first_offered(&asks.collect::<Vec<_>>())?;
                sizes =
                    &larger[larger.partition_point(|&size| next.is_none_or(|next| size < next))..];
            }
        }
        Ok(())
    }

    fn inputs(&mut self, size: usize) -> Result<Vec<String>> {
        if self.looks_too_large(size) && !self.generator.can_answer(size)? {
            self.end = Some(SizesEnd::LargeInputs);
            return Ok(Vec::new());
        }
        let Answers {
            texts,
            slowest,
            fault,
        } = self.generator.generate(size)?;
        if fault.is_none() && texts.len() < ladder::inputs_at(size) {
            self.thinned_from.get_or_insert(size);
        }
        self.end = match fault {
            Some(fault) if fault.is_timeout() && size > SMALL => Some(SizesEnd::SlowGenerator),
            // The generator may accept only round sizes such as 100 and 1,000, so a
            // failure on another size just ends the sizes.
            Some(fault) if !ladder::is_rung(size) => {
                Some(SizesEnd::GeneratorGivesOut { size, fault })
            }
            Some(fault) => bail!(self.generator.error(size, Misstep::Fault(fault))),
            None if texts.iter().any(|text| is_cut(text)) => Some(SizesEnd::LargeInputs),
            None if slowest > 2 * SLOW => Some(SizesEnd::SlowGenerator),
            None => None,
        };
        self.generator.inputs(size, &texts)
    }

    fn answer(&mut self, size: usize, mut inputs: Vec<String>) -> Result<()> {
        if self.one_by_one {
            inputs = evenly_spaced(inputs, if size <= SMALL { 12 } else { 3 });
        }
        let calls: Vec<_> = inputs.iter().map(String::as_str).collect();
        let Answers {
            mut texts,
            slowest,
            fault,
        } = if self.one_by_one {
            self.reference.answer_one_by_one(&calls)?
        } else {
            self.reference.program.call(&calls)?
        };

        if let Some(fault) = fault {
            let failed = calls[texts.len()];
            let has_cases = !self.groups.is_empty() || !texts.is_empty();
            if fault.is_timeout() && has_cases {
                self.end = Some(SizesEnd::SlowReference);
            } else if !self.one_by_one
                && !texts.is_empty()
                && self.reference.program.call_alone(failed)?.is_ok()
            {
                // The reference answers this input alone, so state from earlier calls
                // made it crash. Start this size again, with a process for each call.
                self.one_by_one = true;
                return self.answer(size, inputs);
            } else if size > SMALL && has_cases {
                self.end = Some(SizesEnd::ReferenceGivesOut { size, fault });
            } else {
                bail!(self.reference.program.error(failed, Misstep::Fault(fault)));
            }
        } else if slowest > SLOW {
            self.end = Some(SizesEnd::SlowReference);
        } else if texts.len() < inputs.len() {
            self.thinned_from.get_or_insert(size);
        }
        if let Some(first_cut) = texts.iter().position(|text| is_cut(text)) {
            texts.truncate(first_cut);
            self.end = Some(SizesEnd::LargeAnswers);
        }
        if !texts.is_empty() {
            inputs.truncate(texts.len());
            self.groups.push(Group {
                size,
                inputs,
                answers: texts,
            });
        }
        Ok(())
    }

    /// Whether an input of this size would be too long for a reply, going by how the
    /// length grew between the last two sizes. Asking for a grid of a million rows
    /// could only end in a crash or a long wait.
    fn looks_too_large(&self, size: usize) -> bool {
        let Some([before, last]) = self.groups.last_chunk().filter(|_| size > SMALL) else {
            return false;
        };
        let growth = (real(last.longest()) / real(before.longest()))
            .log(real(last.size) / real(before.size));
        real(last.longest()) * (real(size) / real(last.size)).powf(growth) > real(MAX_REPLY)
    }
}

impl Group {
    fn longest(&self) -> usize {
        self.inputs.last().map_or(0, String::len)
    }
}

/// At most `count` of the inputs.
fn evenly_spaced(inputs: Vec<String>, count: usize) -> Vec<String> {
    let step = inputs.len().div_ceil(count).max(1);
    inputs.into_iter().step_by(step).collect()
}
