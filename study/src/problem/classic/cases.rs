//! The cases on which a file is judged for a classic.
//!
//! Up to the size at which nearly every accepted file is still in time, they are
//! ordinary ones, on the usual ladder. From there to the statement's limit, each
//! shape has a few harsh ones. The exam approach answers them all, and the
//! classics' own tests check that approach against the others.

use std::{collections::HashSet, time::Duration};

use classics::{Classic, Input, Shape};
use fastrand::Rng;
use serde_json::value::RawValue;

use crate::{
    problem::{
        ladder,
        suite::{Basis, Label, Role, Suite, SuiteBuilder},
    },
    runner::processor_time,
    values::answer,
};

/// Up to this size, even a harsh shape costs any solution little time.
const SMALL_SHAPE: usize = 7;
/// Each input that the site does not test needs a process, so only a few are kept.
const MOST_UNTESTED: usize = 5;

pub fn examples(classic: &'static Classic) -> Suite {
    let mut suite = SuiteBuilder::default();
    Maker::new(classic, &mut |role, input, label| {
        push(&mut suite, classic, role, input, label);
    })
    .add_examples();
    finish(suite, classic, Basis::Examples)
}

pub fn all(classic: &'static Classic) -> Suite {
    let mut builder = SuiteBuilder::default();
    let is_exhaustive = Maker::new(classic, &mut |role, input, label| {
        push(&mut builder, classic, role, input, label);
    })
    .add_all();
    let mut suite = finish(builder, classic, Basis::Cases);
    suite.exhaustive = is_exhaustive;
    suite.exam_exponent = classic.exam_exponent();
    suite.is_answered_by_an_approach = true;
    suite
}

/// Answers are compared within a tolerance if those of the examples have fractions.
pub fn finish(builder: SuiteBuilder, classic: &Classic, basis: Basis) -> Suite {
    let mut suite = builder.finish(basis);
    let mut answers = classic.examples().iter().map(|&(_, answer)| answer);
    suite.approximate = answers.any(|text| answer::holds_fraction(&answer::read(text)));
    suite
}

/// Answers an input with the exam approach, and adds the two to a suite.
fn push(
    suite: &mut SuiteBuilder,
    classic: &Classic,
    role: Role,
    input: &dyn Input,
    mut label: Label,
) {
    let start = processor_time();
    let answer = input.answer(classic.exam());
    label.exam_time = processor_time().saturating_sub(start);
    // Only a harsh case's time is used, and noise weighs most on a short one.
    if role == Role::Harsh && label.exam_time < Duration::from_millis(30) {
        for _ in 0..3 {
            let start = processor_time();
            input.run(classic.exam());
            label.exam_time = label.exam_time.min(processor_time().saturating_sub(start));
        }
    }
    suite.push(role, input.size(), &raw(input.json()), Some(&raw(answer)));
    suite.label(label);
}

/// Draws a classic's inputs, and hands each to `keep`.
struct Maker<'a> {
    classic: &'static Classic,
    rng: Rng,
    keep: &'a mut dyn FnMut(Role, &dyn Input, Label),
    /// The arguments of the ordinary cases. The smallest sizes repeat themselves a lot.
    seen: HashSet<String>,
    untested: usize,
}

impl<'a> Maker<'a> {
    fn new(classic: &'static Classic, keep: &'a mut dyn FnMut(Role, &dyn Input, Label)) -> Self {
        Self {
            classic,
            rng: Rng::with_seed(classic.number().into()),
            keep,
            seen: HashSet::new(),
            untested: 0,
        }
    }

    /// Gives whether those were all the valid inputs.
    fn add_all(&mut self) -> bool {
        self.add_examples();
        self.add_traps();
        let every_input = self.classic.every_input();
        for input in &every_input {
            self.add(Role::Ordinary, &**input, Label::default());
        }
        if every_input.is_empty() {
            self.add_ordinary();
            self.add_harsh();
        }
        !every_input.is_empty()
    }

    /// The site tests its own examples, whatever kind of input they are.
    fn add_examples(&mut self) {
        for (arguments, _) in self.classic.examples() {
            let input = self.classic.own_input(arguments);
            self.seen.insert(input.json());
            (self.keep)(Role::Example, &*input, Label::default());
        }
    }

    fn add_traps(&mut self) {
        for (index, trap) in self.classic.traps().iter().enumerate() {
            let label = Label {
                trap: Some(index),
                ..Label::default()
            };
            let input = self.classic.own_input(trap.input);
            self.add(Role::Exposing, &*input, label);
        }
    }

    fn add_ordinary(&mut self) {
        let classic = self.classic;
        let (random, shapes) = classic.shapes().split_first().expect("`random`");
        let sizes = if classic.is_one_number() {
            (1..=classic.timed_up_to()).collect()
        } else {
            ladder::up_to(classic.timed_up_to())
        };
        for size in sizes
            .into_iter()
            .filter(|size| classic.sizes().contains(size))
        {
            // A classic's inputs cost next to nothing, so the middle sizes get more.
            let wanted = ladder::inputs_at(size).max(2000 / size.max(20));
            for _ in 0..wanted.min(classic.draws(size)) {
                self.draw(Role::Ordinary, random, size);
            }
            for shape in shapes.iter().filter(|_| size <= SMALL_SHAPE) {
                self.draw(Role::Ordinary, shape, size);
            }
        }
        self.draw(Role::Largest, random, classic.timed_up_to());
    }

    fn add_harsh(&mut self) {
        for shape in self.classic.shapes() {
            for size in ladder::steep(self.classic.sizes()) {
                self.draw(Role::Harsh, shape, size);
            }
        }
    }

    fn draw(&mut self, role: Role, shape: &Shape, size: usize) {
        let input = (shape.generate)(size, &mut self.rng);
        if role == Role::Ordinary && !self.seen.insert(input.json()) {
            return;
        }
        if role != Role::Harsh && input.is_untested_by_site() {
            self.untested += 1;
            if self.untested > MOST_UNTESTED {
                return;
            }
        }
        let label = Label {
            shape: Some(shape.name()),
            ..Label::default()
        };
        self.add(role, &*input, label);
    }

    /// An input that the site does not test is harsh, whatever its size.
    fn add(&mut self, role: Role, input: &dyn Input, mut label: Label) {
        label.is_untested_by_site = input.is_untested_by_site();
        label.is_wide = input.is_too_wide_for_javascript();
        if label.is_untested_by_site {
            (self.keep)(Role::Harsh, input, label);
        } else {
            (self.keep)(role, input, label);
        }
    }
}

pub fn raw(json: String) -> Box<RawValue> {
    RawValue::from_string(json).expect("a classic writes valid JSON")
}

#[cfg(test)]
mod tests {
    use crate::{parallel, problem::Role};

    /// The classics' own tests draw from another seed.
    #[test]
    fn every_case_keeps_the_rules_and_what_everyone_assumes() {
        parallel::map(classics::all().collect(), 4, |classic| {
            let (number, mut ordinary) = (classic.number(), 0);
            super::Maker::new(classic, &mut |role, input, _| {
                ordinary += usize::from(role == Role::Ordinary);
                assert!(
                    input.is_valid() && input.is_as_assumed(),
                    "{number}: {:.500}",
                    input.json()
                );
            })
            .add_all();
            // A problem that takes one small number has no fifty inputs.
            let enough = if classic.is_one_number() {
                (classic.timed_up_to() / 2).min(50)
            } else {
                50
            };
            assert!(ordinary >= enough, "{number}");
        });
    }
}
