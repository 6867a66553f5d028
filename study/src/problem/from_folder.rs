//! An [`Entry`] from a folder: a README, and perhaps a reference and a generator.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, OnceLock},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use problem_spec::Kind;
use serde_json::Value;

use super::{
    Basis, Entry, Inputs, Role, Suite, SuiteBuilder, Workload, answer,
    examples::Examples,
    generated::{Generation, SMALL, checked_answer},
    helper::Helper,
};
use crate::{
    runner::{self, Signature, Workshop, language::Language},
    terminal::{self, clipped},
};

/// An example's n is unknown. It ranks between the small inputs and the large.
const EXAMPLE_SIZE: usize = SMALL + 1;

/// Whether a file is a folder's `reference` or `inputs`, and so no learner's.
pub fn is_helper(file: &Path) -> bool {
    has_stem(file, "reference") || has_stem(file, "inputs")
}

fn has_stem(file: &Path, stem: &str) -> bool {
    file.file_stem()
        .is_some_and(|own| own.eq_ignore_ascii_case(stem))
        && Language::of(file).is_some()
}

impl Entry {
    pub fn from_folder(
        folder: &Path,
        name: String,
        number: Option<u32>,
        examples: Examples,
    ) -> Self {
        Self {
            title: name.clone(),
            name,
            number,
            lesson: "",
            parameters: examples.parameters.clone(),
            in_any_order: true,
            approaches: Vec::new(),
            mistakes: Vec::new(),
            exams: &[],
            describe_size: |size| format!("n = {}", terminal::count(size)),
            explain: |_| Ok(String::new()),
            inputs: Box::new(Folder {
                path: folder.to_owned(),
                examples,
                reference: OnceLock::new(),
                made: Mutex::default(),
            }),
        }
    }
}

struct Folder {
    path: PathBuf,
    examples: Examples,
    /// Built, and right on the examples. The flag is whether it keeps state.
    reference: OnceLock<Result<Option<(Helper, bool)>>>,
    made: Mutex<Made>,
}

#[derive(Default)]
struct Made {
    suite: Option<Result<Arc<Suite>>>,
    /// Whether the reference gave each answer in a process of its own.
    one_by_one: bool,
}

impl Inputs for Folder {
    fn examples(&self) -> Suite {
        self.finish(self.with_examples(), Basis::Examples)
    }

    fn all(&self, workshop: &Workshop) -> Result<Arc<Suite>> {
        let Made { suite, one_by_one } = &mut *self.made.lock().expect("no panic");
        let suite = suite.get_or_insert_with(|| self.make(workshop, one_by_one).map(Arc::new));
        suite.as_ref().cloned().map_err(runner::copy_error)
    }

    fn answer(&self, arguments: &Value, workshop: &Workshop) -> Result<Option<Value>> {
        if let Some((_, answer)) = self
            .rows()
            .find(|&(example, _)| arguments.as_array().is_some_and(|given| given == example))
        {
            return Ok(Some(answer.clone()));
        }
        let arguments = arguments.to_string();
        let answer = |(reference, _): &(Helper, _)| {
            checked_answer(reference, &arguments, &reference.call_alone(&arguments)?)
        };
        self.reference(workshop)?.map(answer).transpose()
    }

    fn confirm(&self, suite: &Suite, id: usize, workshop: &Workshop) -> Result<bool> {
        if suite.role(id) == Role::Example {
            return Ok(true);
        }
        let (reference, _) = self.reference(workshop)?.context("the reference is gone")?;
        let again = reference.call_alone(suite.arguments(id))?;
        if suite.is_right(id, &again) {
            return Ok(true);
        }
        let mut made = self.made.lock().expect("no panic");
        // Another file may have had the suite made anew already.
        if matches!(&made.suite, Some(Ok(current)) if std::ptr::eq(&raw const **current, suite)) {
            let how = "It gives different answers to it. Problems with several right answers are not supported.";
            ensure!(
                !made.one_by_one,
                reference.failure(suite.arguments(id), how)
            );
            *made = Made {
                suite: None,
                one_by_one: true,
            };
        }
        Ok(false)
    }

    fn has_workloads(&self) -> bool {
        ["reference", "inputs"]
            .iter()
            .all(|stem| !matches!(self.file(stem), Ok(None)))
    }

    /// Up to three sizes, far enough apart to show growth.
    fn workloads(&self, workshop: &Workshop) -> Result<Vec<Workload>> {
        let suite = self.all(workshop)?;
        if suite.basis != Basis::Generated {
            bail!(
                "there is nothing to time the files on. {}",
                suite.remarks.join(" ")
            );
        }
        let ids: Vec<_> = suite.ids(|role| role != Role::Example).collect();
        let mut workloads: Vec<Workload> = Vec::new();
        for ids in ids.chunk_by(|&a, &b| suite.size(a) == suite.size(b)).rev() {
            let size = suite.size(ids[0]);
            let is_far =
                |next: &Workload| size * if next.size >= 200 { 10 } else { 2 } <= next.size;
            if workloads.len() < 3 && workloads.first().is_none_or(is_far) {
                let workload = Workload {
                    name: "generated",
                    size,
                    cases: Arc::new(suite.part(ids)),
                    pass: Box::new(|_| unreachable!("a folder has no approaches")),
                };
                workloads.insert(0, workload);
            }
        }
        Ok(workloads)
    }
}

impl Folder {
    fn make(&self, workshop: &Workshop, one_by_one: &mut bool) -> Result<Suite> {
        let advice = match (self.file("reference")?, self.file("inputs")?) {
            (Some(_), Some(generator)) => return self.generate(&generator, workshop, one_by_one),
            (Some(_), None) => {
                "The folder has a reference, but its generator is missing: add `inputs.py` with a function `generate(n)`."
            }
            (None, Some(_)) => {
                "The folder has a generator, but its reference is missing: add `reference.py`, or one in any other language."
            }
            (None, None) => {
                "To try more inputs, put `reference.py` (any right solution) and `inputs.py` (a function `generate(n)`) beside the README."
            }
        };
        let mut suite = self.examples();
        suite.remarks.push(advice.into());
        Ok(suite)
    }

    fn generate(
        &self,
        generator: &Path,
        workshop: &Workshop,
        one_by_one: &mut bool,
    ) -> Result<Suite> {
        ensure!(
            Language::of(generator)
                .is_some_and(|language| ["py", "js", "java"].contains(&language.extension())),
            "{} must be in Python, JavaScript or Java",
            terminal::path(generator)
        );
        let signature = Signature {
            function: "generate",
            parameters: &[("n".into(), Kind::Integer)],
            in_any_order: false,
        };
        let (reference, keeps_state) =
            self.reference(workshop)?.context("the reference is gone")?;
        let mut generation = Generation {
            generator: &Helper::build(generator, &signature, workshop)?,
            reference,
            parameters: &self.examples.parameters,
            one_by_one: *one_by_one || *keeps_state,
        };
        // As it is now, since answers from before a later switch are in doubt.
        *one_by_one = generation.one_by_one;
        let mut builder = self.with_examples();
        let ending = generation.fill(&mut builder)?;
        let mut suite = self.finish(builder, Basis::Generated);
        suite.remarks.extend(ending);
        Ok(suite)
    }

    fn reference(&self, workshop: &Workshop) -> Result<Option<&(Helper, bool)>> {
        let open = || {
            self.file("reference")?
                .map(|path| self.open_reference(&path, workshop))
                .transpose()
        };
        self.reference
            .get_or_init(open)
            .as_ref()
            .map(Option::as_ref)
            .map_err(runner::copy_error)
    }

    fn open_reference(&self, path: &Path, workshop: &Workshop) -> Result<(Helper, bool)> {
        let signature = Signature {
            function: "solution",
            parameters: &self.examples.parameters,
            in_any_order: true,
        };
        let (reference, examples) = (Helper::build(path, &signature, workshop)?, self.examples());
        // Twice over, so that state shows even with one example.
        let ids: Vec<_> = (0..examples.len()).chain(0..examples.len()).collect();
        let calls: Vec<_> = ids.iter().map(|&id| examples.arguments(id)).collect();
        let answers = reference.call(&calls, Duration::MAX)?.texts;
        if answers.len() == ids.len()
            && ids
                .iter()
                .zip(&answers)
                .all(|(&id, text)| examples.is_right(id, text))
        {
            return Ok((reference, false));
        }
        for id in 0..examples.len() {
            let actual = reference.call_alone(examples.arguments(id))?;
            if !examples.is_right(id, &actual) {
                let (actual, expected) = (
                    clipped(&actual, 100),
                    clipped(examples.expected(id).unwrap_or_default(), 100),
                );
                let how =
                    format!("That is an example, whose answer is {expected} and not {actual}.");
                return Err(reference.failure(examples.arguments(id), &how));
            }
        }
        Ok((reference, true))
    }

    /// The one file with this name, in whatever language.
    fn file(&self, stem: &str) -> Result<Option<PathBuf>> {
        let entries = fs::read_dir(&self.path)
            .with_context(|| format!("cannot read {}", terminal::path(&self.path)))?;
        let mut files = entries
            .flatten()
            .map(|entry| entry.path())
            .filter(|file| has_stem(file, stem));
        let first = files.next();
        ensure!(
            files.next().is_none(),
            "{} has more than one `{stem}` file: keep one",
            terminal::path(&self.path)
        );
        Ok(first)
    }

    /// Each example's arguments and answer.
    fn rows(&self) -> impl Iterator<Item = (&[Value], &Value)> {
        self.examples
            .rows
            .iter()
            .filter_map(|row| row.split_last())
            .map(|(answer, arguments)| (arguments, answer))
    }

    fn with_examples(&self) -> SuiteBuilder {
        let mut builder = SuiteBuilder::default();
        for (arguments, answer) in self.rows() {
            builder.push(Role::Example, EXAMPLE_SIZE, &arguments, Some(answer));
        }
        builder
    }

    fn finish(&self, builder: SuiteBuilder, basis: Basis) -> Suite {
        let mut suite = builder.finish(basis);
        suite.approximate = self.rows().any(|(_, answer)| answer::holds_float(answer));
        suite
    }
}
