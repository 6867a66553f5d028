//! A task and a lesson from a classic. `docs/classics.md` is the manual.

mod cases;
mod page;
mod workloads;

use std::sync::{Arc, Mutex, Weak};

use anyhow::{Result, ensure};
use classics::{Classic, Input, Technique};
use serde_json::Value;

use super::{
    lesson::{Approach, Lesson, LessonError, Solver, without_panic},
    suite::Suite,
    task::{Cases, SizeName, Strength, Task, Workload},
};
use crate::{
    runner::{Runner, like_a_process},
    values::declared,
};

pub fn task(classic: &'static Classic) -> Task {
    Task {
        name: classic.number().to_string(),
        english_name: classic.name(),
        number: Some(classic.number()),
        title: Some(classic.title().into()),
        former_title: classic.former_title(),
        level: Some(classic.level()),
        has_efficiency_tests: classic.has_efficiency_tests(),
        parameters: declared(classic.parameters()),
        in_any_order: false,
        size_name: SizeName::Variable(Box::new(|| classic.size_name())),
        cases: Box::new(ClassicCases {
            classic,
            all: Mutex::default(),
        }),
    }
}

pub fn lesson(classic: &'static Classic, technique: &Technique) -> Lesson {
    let approach = |(index, approach): (usize, classics::Approach)| Approach {
        name: approach.name.clone(),
        time: approach.time,
        source: approach.source,
        solve: solver(classic, index, approach),
    };
    let approaches = classic.approaches().into_iter().enumerate();
    Lesson {
        topic: Some(technique.name),
        page: Box::new(|| page::of(classic)),
        approaches: approaches.map(approach).collect(),
        mistakes: Vec::new(),
        traps: Box::new(|| classic.traps()),
        exams: classic.exam_files.into(),
        explain: Box::new(|_| Ok(String::new())),
        passes: Box::new(|| workloads::passes(classic)),
    }
}

struct ClassicCases {
    classic: &'static Classic,
    /// Kept only while a file is judged on it. A suite can take 50 MB, and a
    /// repository may have files for every classic.
    all: Mutex<Weak<Suite>>,
}

impl Cases for ClassicCases {
    fn strength(&self) -> Strength {
        Strength::Drawn
    }

    fn examples(&self) -> Suite {
        cases::examples(self.classic)
    }

    fn all(&self, _: &Runner) -> Result<Arc<Suite>> {
        let mut kept = self.all.lock().expect("no panic");
        let make = || Arc::new(like_a_process(|| cases::all(self.classic)));
        let suite = kept.upgrade().unwrap_or_else(make);
        *kept = Arc::downgrade(&suite);
        Ok(suite)
    }

    /// Right solutions may differ on an input without what everyone assumes.
    fn answer(&self, arguments: &Value, _: &Runner) -> Result<Option<Value>> {
        let input = read(self.classic, &arguments.to_string())?;
        if !input.is_as_assumed() {
            return Ok(None);
        }
        let answer = without_panic(None, || input.answer(self.classic.exam()))?;
        Ok(Some(serde_json::from_str(&answer)?))
    }

    /// Arguments that break a rule are refused elsewhere, with that rule.
    fn is_as_assumed(&self, arguments: &Value) -> bool {
        let input = arguments
            .as_array()
            .and_then(|all| self.classic.read(all).ok());
        input.is_none_or(|input| input.is_as_assumed())
    }

    fn workloads(&self, _: &Runner) -> Result<Vec<Workload>> {
        Ok(workloads::as_json(self.classic))
    }
}

fn read(classic: &Classic, arguments: &str) -> Result<Box<dyn Input>> {
    let arguments: Vec<Value> = serde_json::from_str(arguments)?;
    Ok(classic.read(&arguments)?)
}

fn solver(classic: &'static Classic, index: usize, approach: classics::Approach) -> Solver {
    Box::new(move |arguments| {
        let input = read(classic, arguments)?;
        ensure!(
            input.suits(index),
            LessonError::TooSlow {
                approach: approach.name.clone(),
                condition: approach.condition
            }
        );
        Ok(without_panic(Some(&approach.name), || input.answer(index))?)
    })
}
