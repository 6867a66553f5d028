//! A folder's cases, each part made when a file first needs it.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use anyhow::{Error, Result, anyhow, bail, ensure};
use serde_json::Value;

use super::{
    doubt,
    errors::{Misstep, SetupError},
    files,
    generated::Generation,
    generator::Generator,
    reference::{self, Reference},
};
use crate::{
    problem::{
        caveat::Caveat,
        ladder,
        suite::{Basis, Role, Suite, SuiteBuilder},
        task::{Cases, FailedCase, Strength, Workload},
    },
    reading::Examples,
    runner::{Interrupted, Program, Runner},
};

pub struct FolderCases {
    folder: PathBuf,
    table: Examples,
    reference: MadeOnce<Option<Reference>>,
    /// The suite that is made with many calls of the reference in one process.
    usual: MadeOnce<Arc<Suite>>,
    /// The suite that is made with a process for each call, for a reference that turns
    /// out to keep state. A file moves to this suite only when its own failure shows
    /// that, so its verdict does not depend on the other files.
    one_by_one: MadeOnce<Arc<Suite>>,
}

impl Cases for FolderCases {
    fn strength(&self) -> Strength {
        let has_generator = !matches!(files::generator(&self.folder), Ok(None));
        match (files::has_reference(&self.folder), has_generator) {
            (true, true) => Strength::OwnGenerator,
            (true, false) => Strength::Reference,
            (false, _) => Strength::Examples,
        }
    }

    fn examples(&self) -> Suite {
        let mut suite = self.with_examples().finish(Basis::Examples);
        suite.approximate = self.table.answer.holds_floats();
        suite.caveats.extend(self.unread_tables());
        suite
    }

    fn all(&self, runner: &Runner) -> Result<Arc<Suite>> {
        made_once(&self.usual, || self.make(runner, false)).cloned()
    }

    fn answer(&self, arguments: &Value, runner: &Runner) -> Result<Option<Value>> {
        if let Some(answer) = self.example_answer(arguments) {
            return Ok(Some(answer.clone()));
        }
        let Some(reference) = self.reference(runner)? else {
            return Ok(None);
        };
        let arguments = arguments.to_string();
        let text = reference.answer(&arguments)?;
        let kind = reference::answer_type(&self.table, [&text]);
        Ok(Some(reference.checked(&arguments, &text, &kind)?))
    }

    fn review(&self, failure: &FailedCase, runner: &Runner) -> Result<Option<Arc<Suite>>> {
        let FailedCase { suite, id, .. } = *failure;
        let is_example = self
            .example_answer(&serde_json::from_str(suite.arguments(id))?)
            .is_some();
        if !is_example && let Some(doubt) = doubt::about_input(failure) {
            bail!(doubt);
        }
        let vouches = |reference: &Reference| reference.vouches_for(&self.table);
        if let Some(doubt) = doubt::about_table(&self.table, failure)
            && !self.reference(runner)?.is_some_and(vouches)
        {
            bail!(doubt);
        }
        // The examples alone may not show that the answers are floating-point.
        if doubt::is_near_miss(failure) && self.all(runner)?.approximate {
            let mut lenient = suite.clone();
            lenient.approximate = true;
            lenient.caveats.push(Caveat::FractionsFromReference);
            return Ok(Some(Arc::new(lenient)));
        }
        if suite.role(id) == Role::Example {
            return Ok(None);
        }
        self.confirm_answer(suite, id, runner)
    }

    fn files_to_run(&self) -> Vec<PathBuf> {
        // Without a reference, the generator is not run either.
        let Ok(Some(reference)) = files::reference(&self.folder) else {
            return Vec::new();
        };
        let generator = files::generator(&self.folder).ok().flatten();
        [reference].into_iter().chain(generator).collect()
    }

    fn built_reference(&self, runner: &Runner) -> Result<Option<(&Path, &Program)>> {
        let reference = self.reference(runner)?;
        Ok(reference.map(|Reference { program, .. }| (program.path.as_path(), &program.built)))
    }

    fn workloads(&self, runner: &Runner) -> Result<Vec<Workload>> {
        let suite = self.all(runner)?;
        ensure!(
            suite.basis == Basis::Generated,
            SetupError::NothingToTime(suite.caveats.clone())
        );
        Ok(ladder::workloads("generated", &suite))
    }
}

impl FolderCases {
    pub fn new(folder: &Path, table: Examples) -> Self {
        Self {
            folder: folder.to_owned(),
            table,
            reference: OnceLock::new(),
            usual: OnceLock::new(),
            one_by_one: OnceLock::new(),
        }
    }

    fn make(&self, runner: &Runner, one_by_one: bool) -> Result<Arc<Suite>> {
        let generator = files::generator(&self.folder)?;
        if let Some(generator) = &generator
            && let Some(reference) = self.reference(runner)?
        {
            let generator = Generator::open(generator, &self.table.parameters, runner)?;
            let generation = Generation::new(generator, reference, one_by_one);
            let mut suite = generation.finish(&self.table, self.with_examples())?;
            suite.caveats.extend(self.unread_tables());
            return Ok(Arc::new(suite));
        }
        let mut suite = self.examples();
        suite
            .caveats
            .push(match (files::reference(&self.folder)?, generator) {
                (Some(_), _) => Caveat::NoGenerator,
                (None, Some(_)) => Caveat::NoReference,
                (None, None) => Caveat::NoReferenceOrGenerator,
            });
        Ok(Arc::new(suite))
    }

    /// Before a file is blamed, asks the reference for that answer again, in a new
    /// process. If it answers differently there, it keeps state, and this gives a suite
    /// that is made with a process for each call.
    fn confirm_answer(
        &self,
        suite: &Suite,
        id: usize,
        runner: &Runner,
    ) -> Result<Option<Arc<Suite>>> {
        let Some(reference) = self.reference(runner)? else {
            return Ok(None);
        };
        let arguments = suite.arguments(id);
        if suite.is_right(id, &reference.answer(arguments)?) {
            return Ok(None);
        }
        let careful = made_once(&self.one_by_one, || self.make(runner, true))?;
        let was_careful_already = std::ptr::eq(suite, careful.as_ref());
        ensure!(
            !was_careful_already,
            reference.program.error(arguments, Misstep::AnswersDiffer)
        );
        Ok(Some(Arc::clone(careful)))
    }

    fn reference(&self, runner: &Runner) -> Result<Option<&Reference>> {
        let open = || match files::reference(&self.folder)? {
            Some(path) => Reference::open(&path, &self.table, &self.examples(), runner).map(Some),
            None => Ok(None),
        };
        made_once(&self.reference, open).map(Option::as_ref)
    }

    fn example_answer(&self, arguments: &Value) -> Option<&Value> {
        let row = self
            .table
            .rows
            .iter()
            .find(|row| arguments.as_array() == Some(&row.arguments))?;
        Some(&row.answer)
    }

    fn with_examples(&self) -> SuiteBuilder {
        let mut builder = SuiteBuilder::default();
        for row in &self.table.rows {
            builder.push(
                Role::Example,
                ladder::EXAMPLE_SIZE,
                &row.arguments,
                Some(&row.answer),
            );
        }
        builder
    }

    fn unread_tables(&self) -> Option<Caveat> {
        (self.table.unread_tables > 0).then_some(Caveat::TablesNotRead(self.table.unread_tables))
    }
}

/// A value, or else the error that each file which needs it will get.
type MadeOnce<T> = OnceLock<Result<T, Arc<Error>>>;

fn made_once<T>(cell: &MadeOnce<T>, make: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get_or_init(|| make().map_err(Arc::new)) {
        Ok(value) => Ok(value),
        Err(cause) if cause.is::<Interrupted>() => Err(anyhow!(Interrupted)),
        Err(cause) => Err(anyhow!(SetupError::ForEveryFile(Arc::clone(cause)))),
    }
}
