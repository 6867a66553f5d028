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
};

/// Up to this size, even a harsh shape costs any solution little time.
const SMALL_SHAPE: usize = 7;
/// Each input that the site does not test needs a process, so only a few are kept.
const MOST_UNTESTED: usize = 5;

pub fn examples(classic: &'static Classic) -> Suite {
    let mut maker = Maker::new(classic);
    maker.add_examples();
    maker.suite.finish(Basis::Examples)
}

pub fn all(classic: &'static Classic) -> Suite {
    let mut maker = Maker::new(classic);
    maker.add_examples();
    maker.add_traps();
    let every_input = classic.every_input();
    for input in &every_input {
        maker.add(Role::Ordinary, &**input, Label::default());
    }
    if every_input.is_empty() {
        maker.add_ordinary();
        maker.add_harsh();
    }
    let mut suite = maker.suite.finish(Basis::Cases);
    suite.exhaustive = !every_input.is_empty();
    suite.exam_exponent = classic.exam_exponent();
    suite.is_answered_by_an_approach = true;
    suite
}

struct Maker {
    classic: &'static Classic,
    rng: Rng,
    suite: SuiteBuilder,
    /// The arguments of the ordinary cases. The smallest sizes repeat themselves a lot.
    seen: HashSet<String>,
    untested: usize,
}

impl Maker {
    fn new(classic: &'static Classic) -> Self {
        Self {
            classic,
            rng: Rng::with_seed(classic.number().into()),
            suite: SuiteBuilder::default(),
            seen: HashSet::new(),
            untested: 0,
        }
    }

    /// The site tests its own examples, whatever kind of input they are.
    fn add_examples(&mut self) {
        for (arguments, _) in self.classic.examples() {
            let input = self.classic.own_input(arguments);
            self.seen.insert(input.json());
            self.push(Role::Example, &*input, Label::default());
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
            self.push(Role::Harsh, input, label);
        } else {
            self.push(role, input, label);
        }
    }

    fn push(&mut self, role: Role, input: &dyn Input, mut label: Label) {
        let start = processor_time();
        let answer = input.answer(self.classic.exam());
        label.exam_time = processor_time().saturating_sub(start);
        // Only a harsh case's time is used, and noise weighs most on a short one.
        if role == Role::Harsh && label.exam_time < Duration::from_millis(30) {
            for _ in 0..3 {
                let start = processor_time();
                input.run(self.classic.exam());
                label.exam_time = label.exam_time.min(processor_time().saturating_sub(start));
            }
        }
        self.suite
            .push(role, input.size(), &raw(input.json()), Some(&raw(answer)));
        self.suite.label(label);
    }
}

pub fn raw(json: String) -> Box<RawValue> {
    RawValue::from_string(json).expect("a classic writes valid JSON")
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use crate::problem::Role;

    /// The classics' own tests draw from another seed.
    #[test]
    fn every_case_keeps_the_rules_and_what_everyone_assumes() {
        for classic in classics::all() {
            let suite = super::all(classic);
            assert!(suite.ids(|role| role == Role::Ordinary).count() >= 50);
            for id in 0..suite.len() {
                let text = suite.arguments(id);
                let arguments: Vec<Value> = serde_json::from_str(text).unwrap();
                let is_fine = classic
                    .read(&arguments)
                    .is_ok_and(|input| input.is_as_assumed());
                assert!(is_fine, "{}: {text:.500}", classic.number());
            }
        }
    }
}
