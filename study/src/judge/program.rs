//! A learner's file, copied beside its driver in a temporary folder and built.

use std::{
    fs::{self, File},
    io::{ErrorKind, Read},
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::TempDir;

use super::{
    language::{self, Language},
    process::{self, Process},
};

const MAX_SOURCE: usize = 1 << 20;
const COMPILE_LIMIT: Duration = Duration::from_mins(1);
const MEMORY_LIMIT: u64 = 1 << 30;

pub struct Program {
    language: &'static Language,
    folder: TempDir,
    source: String,
    /// The learner's name for the file, which only ever goes into messages.
    pub name: String,
    copy_name: String,
}

impl Program {
    pub fn copy(file: &Path) -> Result<Self> {
        let language = language::of(file)?;
        ensure!(fs::metadata(file)?.is_file(), "it is not a regular file");
        let mut bytes = Vec::new();
        File::open(file)?
            .take(MAX_SOURCE as u64 + 1)
            .read_to_end(&mut bytes)?;
        ensure!(bytes.len() <= MAX_SOURCE, "it is larger than 1 MiB");

        process::check_interrupt()?;
        let folder = tempfile::Builder::new().prefix("study-").tempdir();
        let program = Self {
            language,
            folder: folder.context("cannot make a temporary folder")?,
            source: encoding_rs::UTF_8.decode(&bytes).0.into_owned(),
            name: file
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            copy_name: format!("learner_file.{}", language.extensions[0]),
        };
        let (driver_name, driver) = language.driver;
        fs::write(program.folder.path().join(driver_name), driver)?;
        program.write_source(language.epilogue)?;
        Ok(program)
    }

    /// The inner error is the learner's: a compile error.
    pub fn compile(&self) -> Result<Result<(), String>> {
        let deadline = Instant::now() + COMPILE_LIMIT;
        for step in self.language.build {
            let Err(message) = self.compile_step(step, deadline)? else {
                continue;
            };
            let Some(diagnose) = self.language.diagnose else {
                return Ok(Err(message));
            };
            self.write_source("")?;
            let alone = self.compile_step(diagnose, deadline)?;
            return Ok(alone.and_then(|()| Err(self.uncallable(&message))));
        }
        Ok(Ok(()))
    }

    /// Starts the driver with these arguments.
    pub fn run(&self, arguments: &[&str], captured: bool) -> Result<Process> {
        let process = self.spawn(self.language.run, arguments, captured)?;
        // No call comes before the first request, so none escapes the limit.
        process.limit((!self.language.limits_own_memory).then_some(MEMORY_LIMIT));
        Ok(process)
    }

    /// A toolchain's message, as it would be for the learner's own file.
    pub fn as_learners(&self, message: &str) -> String {
        // Node wraps its out-of-memory message in statistics and its own frames.
        let message = message
            .rsplit("<--- JS stacktrace --->")
            .next()
            .unwrap_or_default();
        let message = message
            .split("----- Native stack trace")
            .next()
            .unwrap_or_default();
        let lines: Vec<_> = message
            .lines()
            .filter(|line| !line.contains("RUST_BACKTRACE"))
            .collect();
        lines.join("\n").trim().replace(&self.copy_name, &self.name)
    }

    fn write_source(&self, epilogue: &str) -> Result<()> {
        let path = self.folder.path().join(&self.copy_name);
        Ok(fs::write(path, self.source.clone() + epilogue)?)
    }

    fn compile_step(&self, step: &str, deadline: Instant) -> Result<Result<(), String>> {
        let mut process = self.spawn(step, &[], true)?;
        Ok(
            match process.wait(deadline.saturating_duration_since(Instant::now()))? {
                Some(status) if status.success() => Ok(()),
                Some(_) => Err(self.as_learners(&process.output().errors)),
                None => Err(format!(
                    "compiling took more than {} s",
                    COMPILE_LIMIT.as_secs()
                )),
            },
        )
    }

    /// Explains a build that fails only once the driver is added.
    fn uncallable(&self, message: &str) -> String {
        let causes = message.lines().filter_map(|line| {
            let cause = line
                .find("undefined reference")
                .or_else(|| line.find("error"))?;
            Some(&line[cause..])
        });
        format!(
            "{} compiles, but has no `solution` that can be called.\n\
             It needs one such function, on integers, booleans, strings or arrays.\n{}",
            self.name,
            causes.take(1).collect::<String>()
        )
    }

    fn spawn(&self, line: &str, arguments: &[&str], captured: bool) -> Result<Process> {
        let mut words = line.split(' ');
        let tool = words.next().unwrap_or_default();
        let folder = self.folder.path();
        let mut command = match tool.strip_prefix("./") {
            Some(built) => Command::new(folder.join(built)),
            None => Command::new(tool),
        };
        command.args(words).args(arguments).current_dir(folder);
        // Java cannot name a class in Hangul outside a UTF-8 locale.
        command
            .env("LC_ALL", "C.UTF-8")
            .env("TMPDIR", folder)
            .env("RUST_BACKTRACE", "0");
        Process::spawn(&mut command, captured).map_err(|error| match error.kind() {
            ErrorKind::NotFound => anyhow!(
                "`{tool}` is not on PATH. Install {}",
                self.language.toolchain
            ),
            _ => anyhow!("cannot run `{tool}`: {error}"),
        })
    }
}
