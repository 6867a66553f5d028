//! Finding a language's programs on `PATH`, and starting them.
//!
//! A command gets the user's environment, which the tools may need. But colours and
//! the locale are set, so that they change no verdict, and so is the temporary folder.

use std::{
    collections::BTreeMap,
    env,
    path::{self, Path, PathBuf},
    process::{Command, ExitStatus},
    time::Duration,
};

use anyhow::{Result, bail};

use super::{
    calls::Fault,
    cores,
    errors::{MachineError, Missing},
    language::{Language, Tool},
    process::{self, Output, Process},
    system,
};

const COMPILE_LIMIT: Duration = Duration::from_mins(1);

pub struct Tools {
    pub language: &'static Language,
    paths: BTreeMap<&'static str, PathBuf>,
}

/// A tool that did not succeed.
pub struct ToolFailure {
    /// `None` if it outlasted the limit.
    status: Option<ExitStatus>,
    pub output: String,
}

impl Tools {
    /// `folder` is where any trial commands may run.
    pub fn find(language: &'static Language, folder: &Path) -> Result<Self> {
        let mut tools = Self {
            language,
            paths: BTreeMap::new(),
        };
        for tool in language.tools {
            tools.locate(tool, folder)?;
        }
        Ok(tools)
    }

    fn locate(&mut self, tool: &Tool, folder: &Path) -> Result<()> {
        let names = std::iter::once(&tool.name).chain(tool.other_names);
        let mut last_failure = None;
        for found in names.filter_map(|name| which::which(name).ok()) {
            self.paths.insert(tool.name, path::absolute(found)?);
            let Some(question) = tool.real_path else {
                return Ok(());
            };
            match self.run_to_end(question, folder)? {
                Ok(Output { prints, .. }) => {
                    if Path::new(&prints).is_file() {
                        self.paths.insert(tool.name, prints.into());
                    }
                    return Ok(());
                }
                Err(failure) => last_failure = Some(failure),
            }
        }
        match last_failure {
            Some(failure) => bail!(self.broken(failure.into_fault())),
            None => bail!(Missing::Tool {
                name: tool.name,
                toolchain: self.language.toolchain
            }),
        }
    }

    /// Where each tool was found.
    pub fn paths(&self) -> Vec<&PathBuf> {
        self.paths.values().collect()
    }

    /// The error for tools that fail on what is known to be right.
    pub fn broken(&self, fault: Fault) -> MachineError {
        MachineError::BrokenToolchain {
            language: self.language.name,
            tools: self.language.tools.iter().map(|tool| tool.name).collect(),
            toolchain: self.language.toolchain,
            fault: Box::new(fault),
        }
    }

    /// Runs a compiler or its like. Like a call, it gets a second try with the
    /// cores to itself if it may have timed out for sharing them.
    pub fn run_to_end(&self, line: &str, folder: &Path) -> Result<Result<Output, ToolFailure>> {
        let attempt = || -> Result<_> {
            let mut process = Process::spawn(self.command(line, folder), true)?;
            let status = process.wait(COMPILE_LIMIT)?;
            Ok((status, process::alive() > 1, process.output()))
        };
        let (mut status, was_sharing, mut output) = cores::with_turn(false, attempt)?;
        if status.is_none() && was_sharing {
            (status, _, output) = cores::with_turn(true, attempt)?;
        }
        if status.is_some_and(|status| status.success()) {
            return Ok(Ok(output));
        }
        Ok(Err(ToolFailure {
            status,
            output: output.prints + &output.errors,
        }))
    }

    /// A line of the language's entry, ready to run in `folder`.
    pub fn command(&self, line: &str, folder: &Path) -> Command {
        let mut words = line.split(' ');
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(match self.paths.get(program) {
            Some(tool) => tool.clone(),
            // What is no tool is the executable that `build` made.
            None => folder
                .join(program)
                .with_extension(env::consts::EXE_EXTENSION),
        });
        command.args(words).current_dir(folder);

        let is_unusable = self.language.needs_ascii_tmpdir && !folder.as_os_str().is_ascii();
        let temporary = if is_unusable {
            Path::new("/tmp")
        } else {
            folder
        };
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary)));
        // Outside a UTF-8 locale, a tool may be unable to name a file in Hangul.
        command.env("LC_ALL", "C.UTF-8").env("NO_COLOR", "1");
        command
            .env_remove("FORCE_COLOR")
            .env_remove("CLICOLOR_FORCE");
        command.envs(self.language.environment.iter().copied());
        command
    }
}

impl ToolFailure {
    /// Every compiler that we use ends with status 1 on an error in the code.
    /// Its words prove nothing, since it quotes the learner's.
    pub fn is_crash(&self) -> bool {
        self.status.is_some_and(|status| status.code() != Some(1))
    }

    pub fn into_fault(self) -> Fault {
        match self.status {
            None => Fault::CompileTimeout(COMPILE_LIMIT),
            Some(status) if self.is_crash() || self.output.trim().is_empty() => Fault::Died {
                errors: self.output,
                exit: system::describe(status),
            },
            Some(_) => Fault::Invalid(self.output),
        }
    }
}
