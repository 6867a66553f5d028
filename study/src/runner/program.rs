//! A learner's file, copied into a temporary folder and built.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use problem_spec::Kind;
use serde_json::value::RawValue;

use super::{
    Listener, Request, Run, declaration,
    folder::Folder,
    language::Language,
    process::CORES,
    session::{Mode, Session},
    source::Source,
    toolchain::Toolchain,
};

/// What a runtime gets for starting, beyond the time limit.
const START_UP: Duration = Duration::from_secs(3);

/// The function to call.
pub struct Signature<'a> {
    pub function: &'static str,
    pub parameters: &'a [(String, Kind)],
    /// Whether the file's names for the parameters decide their order.
    pub in_any_order: bool,
}

pub struct Program {
    // Before `toolchain`, whose folder holds this one.
    pub(super) folder: Folder,
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) function: &'static str,
    pub(super) load_limit: Duration,
    name: String,
    /// For each of its parameters, which argument it takes, if not in order.
    order: Option<Vec<usize>>,
    /// Sentences about the file that may explain a failure, and are noise
    /// without one.
    pub hints: Vec<String>,
}

impl Program {
    /// The inner error is the compiler's message.
    pub(super) fn build(
        toolchain: Arc<Toolchain>,
        source: &Source,
        signature: &Signature,
        time_limit: Duration,
    ) -> Result<Result<Self, String>> {
        let names: Vec<_> = signature
            .parameters
            .iter()
            .map(|(name, _)| name.as_str())
            .collect();
        let is_python = toolchain.language.extension() == "py";
        let order = || declaration::order(&source.text, is_python, signature.function, &names);
        let mut program = Self {
            order: signature.in_any_order.then(order).flatten(),
            folder: Folder::inside(toolchain.root.path())?,
            toolchain,
            function: signature.function,
            load_limit: time_limit + START_UP,
            name: source.name.clone(),
            hints: source.hints(),
        };
        Ok(program.compile(&source.text, signature)?.map(|()| program))
    }

    /// Makes the calls in one new process. The listener hears each answer, and
    /// the result tells what ended the process.
    pub fn run(&self, request: &Request, listener: &mut Listener) -> Result<Run> {
        let _shared = (!request.exclusive).then(|| CORES.read());
        let _exclusive = request.exclusive.then(|| CORES.write());
        let mode = if request.calls.len() == 1 {
            Mode::Capture
        } else {
            Mode::Discard
        };
        let mut session = Session::start(self, mode)?;
        session.call(request.calls, request.limit, listener)?;
        session.finish()
    }

    /// The calls as a driver reads them.
    pub(super) fn lines(&self, calls: &[&str]) -> Result<String> {
        let mut text = String::with_capacity(calls.iter().map(|call| call.len() + 1).sum());
        for call in calls {
            match &self.order {
                None => text.push_str(call),
                Some(order) => {
                    let arguments: Vec<&RawValue> = serde_json::from_str(call)?;
                    let reordered: Vec<_> = order.iter().map(|&index| arguments[index]).collect();
                    text.push_str(&serde_json::to_string(&reordered)?);
                }
            }
            text.push('\n');
        }
        Ok(text)
    }

    pub fn language(&self) -> &'static Language {
        self.toolchain.language
    }

    /// Fails if the machine is to blame for a file that does not load.
    pub fn check_toolchain(&self) -> Result<()> {
        self.toolchain.check()
    }

    /// Builds and runs a right file. The inner error is the toolchain's message.
    pub(super) fn try_trivial(toolchain: Arc<Toolchain>) -> Result<Result<(), String>> {
        let name = format!("trivial.{}", toolchain.language.extension());
        let source = Source::new(name, toolchain.language.trivial);
        let signature = Signature {
            function: "solution",
            parameters: &[("n".into(), Kind::Integer)],
            in_any_order: false,
        };
        let limit = Duration::from_secs(10);
        let program = match Self::build(toolchain, &source, &signature, limit)? {
            Ok(program) => program,
            Err(message) => return Ok(Err(message)),
        };
        let request = Request {
            calls: &["[1]"],
            limit,
            exclusive: false,
        };
        let run = program.run(&request, &mut |_| true)?;
        Ok(run
            .fault
            .map_or(Ok(()), |fault| Err(run.prints + &fault.message())))
    }

    fn compile(&mut self, text: &str, signature: &Signature) -> Result<Result<(), String>> {
        let language = self.language();
        let write = |epilogue| {
            let copy = [language.prologue, text, epilogue].concat();
            self.folder.write(&language.copy_name(), copy)
        };
        write(language.epilogue)?;
        if let Some((name, driver)) = language.beside {
            self.folder.write(name, driver)?;
        }
        // `List(Integer)` is `List<Integer>` to C++.
        let kinds = signature
            .parameters
            .iter()
            .map(|(_, kind)| format!("{kind:?}"));
        let kinds = kinds
            .collect::<Vec<_>>()
            .join(",")
            .replace('(', "<")
            .replace(')', ">");

        let mut first_error = None;
        for line in language.build {
            match self
                .toolchain
                .finish(&line.replace("{kinds}", &kinds), self.folder.path())?
            {
                Ok(output) => {
                    let warnings = self.missing_returns(&output.errors);
                    self.hints.extend(warnings);
                    return Ok(Ok(()));
                }
                Err(message) => first_error.get_or_insert(self.as_learners(&message)),
            };
        }
        let Some(message) = first_error else {
            return Ok(Ok(()));
        };
        let Some(diagnose) = language.diagnose else {
            return Ok(Err(message));
        };
        write("")?;
        Ok(Err(
            match self.toolchain.finish(diagnose, self.folder.path())? {
                Ok(_) => self.uncallable(&message),
                Err(message) => self.as_learners(&message),
            },
        ))
    }

    /// C++ lets a function end without its `return`, and then anything happens.
    fn missing_returns(&self, warnings: &str) -> Vec<String> {
        let is_one = |line: &&str| line.ends_with("[-Wreturn-type]") && !line.contains("ISO C++");
        let hint = |line| format!("The compiler warned: {}", self.as_learners(line));
        warnings.lines().filter(is_one).map(hint).collect()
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
             It needs one such function, on numbers, booleans, strings or arrays.\n{}",
            self.name,
            causes.take(1).collect::<String>()
        )
    }

    /// A toolchain's message, as it would be for the learner's own file.
    pub(super) fn as_learners(&self, message: &str) -> String {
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
        let (prologue, copy) = (self.language().prologue, self.language().copy_name());
        let mut message = lines.join("\n").replace(prologue, "");
        for folder in ["../", "./", "main/"] {
            message = message.replace(&format!("{folder}{copy}"), &copy);
        }
        message.trim().replace(&copy, &self.name)
    }
}
