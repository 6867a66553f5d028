//! The exam solution in a file's language, against which that file's time is set.

use std::{sync::OnceLock, time::Duration};

use anyhow::Result;

use crate::{
    problem::{Problem, Task},
    runner::{self, Language, Program, Request, Runner, Source},
};

pub struct ExamSolution<'a> {
    runner: &'a Runner,
    task: &'a Task,
    language: &'static Language,
    text: &'static str,
    /// Built only when it is first timed, since most files are too quick to need that.
    program: OnceLock<Option<Program>>,
}

impl<'a> ExamSolution<'a> {
    pub fn of(
        problem: &'a Problem,
        language: &'static Language,
        runner: &'a Runner,
    ) -> Option<Self> {
        Some(Self {
            runner,
            task: &problem.task,
            language,
            text: problem.lesson.as_ref()?.exam(language.extension())?,
            program: OnceLock::new(),
        })
    }

    /// The processor time of one call in a new process, with the cores to itself. `None`
    /// if it does not build or answer here, which is no fault of the learner's.
    pub fn time(&self, arguments: &str, limit: Duration) -> Result<Option<Duration>> {
        if self.program.get().is_none() {
            let source = Source::new(format!("exam.{}", self.language.extension()), self.text);
            let build = self
                .runner
                .build_source(self.language, &source, self.task.signature())?;
            self.program.get_or_init(|| build.program.ok());
        }
        let Some(Some(program)) = self.program.get() else {
            return Ok(None);
        };
        let request = Request {
            calls: &[arguments],
            limit,
            exclusive: true,
            afresh: false,
        };
        let mut time = None;
        runner::run(program, &request, &mut |reply| {
            time = time.or(reply.map(|reply| reply.processor_time));
            true
        })?;
        Ok(time)
    }
}
