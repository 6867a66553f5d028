//! Our end of one running driver. The protocol is in `docs/drivers.md`.

use std::{
    fs::{self, File},
    process::ExitStatus,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};

use super::{
    Fault, Listener, Missing, Reply, Run,
    folder::Folder,
    process::{self, Process},
    program::Program,
    replies::Replies,
    system,
    toolchain::Toolchain,
};

const MEMORY_LIMIT: u64 = 1 << 30;
/// The driver times each call itself. We end a silent one only this much after
/// its limit, and later still for each byte that the driver has to parse.
const GRACE: Duration = Duration::from_millis(150);
const GRACE_PER_BYTE: Duration = Duration::from_nanos(250);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Capture,
    Discard,
    Time,
}

/// What stopped the driver.
enum End {
    Exited(ExitStatus),
    Fault(Fault),
}

pub struct Session<'a> {
    // Before `folder`, so that it has ended when that is removed.
    process: Process,
    folder: Folder,
    program: &'a Program,
    mode: Mode,
    replies: Replies,
    files_sent: usize,
    end: Option<End>,
    run: Run,
}

impl<'a> Session<'a> {
    /// A process that stays for any number of [`Self::sample`]s, so that it
    /// warms up once and can take turns with others.
    pub fn for_timing(program: &'a Program) -> Result<Self> {
        Self::start(program, Mode::Time)
    }

    /// Makes the calls back to back. Gives their time together and the last
    /// one's answer, or nothing if the driver ended instead.
    pub fn sample(
        &mut self,
        calls: &[&str],
        limit: Duration,
    ) -> Result<Option<(Duration, String)>> {
        let mut sample = None;
        self.call(calls, limit, &mut |reply| {
            sample = reply.map(|reply| (reply.time, reply.text.to_owned()));
            sample.is_none()
        })?;
        Ok(sample)
    }

    pub(super) fn start(program: &'a Program, mode: Mode) -> Result<Self> {
        let (language, folder) = (program.language(), Folder::inside(program.folder.path())?);
        folder.write("replies", "")?;
        let replies = Replies::new(File::open(folder.path().join("replies"))?);
        let mut command = program.toolchain.command(language.run, folder.path());
        let (name, unbuffered) = match mode {
            Mode::Capture => ("capture", "1"),
            Mode::Discard => ("discard", ""),
            Mode::Time => ("time", ""),
        };
        command
            .env("STUDY_FUNCTION", program.function)
            .env("STUDY_MODE", name);
        command.env("PYTHONUNBUFFERED", unbuffered);
        let process = Toolchain::spawn(command, mode == Mode::Capture)?;
        // The driver waits for its calls, so none escapes the limit.
        process.limit((!language.limits_own_memory).then_some(MEMORY_LIMIT));
        Ok(Self {
            process,
            folder,
            program,
            mode,
            replies,
            files_sent: 0,
            end: None,
            run: Run::default(),
        })
    }

    /// Returns when all calls are answered, the listener has heard enough, or
    /// the driver has stopped.
    pub(super) fn call(
        &mut self,
        calls: &[&str],
        limit: Duration,
        listener: &mut Listener,
    ) -> Result<()> {
        let parsing =
            |bytes: usize| GRACE + GRACE_PER_BYTE * u32::try_from(bytes).unwrap_or(u32::MAX);
        // A driver may parse everything before its first call.
        let mut grace = parsing(self.send(calls)?);
        let later_grace = parsing(
            calls
                .iter()
                .map(|call| call.len())
                .max()
                .unwrap_or_default(),
        );

        let start = Instant::now();
        let (mut unanswered, mut silent_since, mut status) = (calls.len(), None, None);
        while unanswered > 0 && self.end.is_none() {
            let Some(line) = self.replies.next()? else {
                // What it wrote before exiting has been read by now.
                if let Some(status) = status {
                    self.end = Some(End::Exited(status));
                    break;
                }
                let waited = silent_since.get_or_insert_with(Instant::now).elapsed();
                if !self.keep_waiting(waited, limit, grace) || !listener(None) {
                    break;
                }
                process::pause(start.elapsed());
                status = self.process.wait(Duration::ZERO)?;
                continue;
            };
            silent_since = None;
            let line = self.replies.text(line);
            if let Some(message) = line.strip_prefix('!').map(str::to_owned) {
                self.hear(&message)?;
                continue;
            }
            let reply = reply(line);
            if reply.time > limit {
                let took = reply.time;
                self.end = Some(End::Fault(Fault::Timeout { limit, took }));
            } else if !listener(Some(reply)) {
                break;
            }
            (unanswered, grace) = (unanswered - 1, later_grace);
        }
        Ok(())
    }

    /// Ends the process, and tells what stopped it.
    pub(super) fn finish(mut self) -> Result<Run> {
        self.run.sharers = self.run.sharers.max(process::alive());
        if self.mode == Mode::Capture && self.end.is_none() {
            // A moment to flush the learner's prints.
            self.process.wait(Duration::from_millis(200))?;
        }
        let mut output = self.process.output();
        self.run.fault = match self.end {
            None => None,
            Some(End::Fault(fault)) => Some(fault),
            Some(End::Exited(status)) => {
                let errors = self
                    .program
                    .as_learners(&std::mem::take(&mut output.errors));
                Some(Fault::Crash(crash_message(status, &errors)))
            }
        };
        if matches!(self.run.fault, Some(Fault::Crash(_))) {
            self.folder.check_room()?;
        }
        let streams = [output.prints, output.errors];
        let streams = streams.each_ref().map(|text| text.trim_end_matches('\n'));
        streams
            .join("\n")
            .trim_matches('\n')
            .clone_into(&mut self.run.prints);
        Ok(self.run)
    }

    /// Gives the size of what was sent.
    fn send(&mut self, calls: &[&str]) -> Result<usize> {
        let text = self.program.lines(calls)?;
        let name = format!("calls-{}", self.files_sent);
        self.folder.write(&name, &text)?;
        // Renaming it into place would not do: on Windows, a file cannot be
        // opened until the renaming has let go of it.
        self.folder.write(&format!("{name}.ready"), "")?;
        if let Some(previous) = self.files_sent.checked_sub(1) {
            for name in [
                format!("calls-{previous}"),
                format!("calls-{previous}.ready"),
            ] {
                let _ = fs::remove_file(self.folder.path().join(name));
            }
        }
        self.files_sent += 1;
        Ok(text.len())
    }

    fn keep_waiting(&mut self, waited: Duration, limit: Duration, grace: Duration) -> bool {
        self.run.sharers = self.run.sharers.max(process::alive());
        let limit = if self.run.loaded {
            limit
        } else {
            self.program.load_limit
        };
        if waited > limit + grace {
            let took = waited.saturating_sub(grace);
            self.end = Some(End::Fault(Fault::Timeout { limit, took }));
        }
        self.end.is_none()
    }

    /// Takes in a line that is not an answer.
    fn hear(&mut self, message: &str) -> Result<()> {
        let (word, text) = message.split_once(' ').unwrap_or_default();
        let text: String = serde_json::from_str(text).unwrap_or_else(|_| text.into());
        let text = self.program.as_learners(&shortened(text));
        let function = self.program.function;
        match word {
            "ready" => self.run.loaded = true,
            "invalid" => self.end = Some(End::Fault(Fault::Invalid(text))),
            "error" => self.end = Some(End::Fault(Fault::Crash(text))),
            "missing" => bail!(Missing(text)),
            "redefined" => {
                let times = if text == "2" {
                    "twice".into()
                } else {
                    format!("{text} times")
                };
                let note = format!("`{function}` is defined {times}, and the last one was judged.");
                self.run.notes.push(note);
            }
            "input" => self.run.notes.push(format!(
                "Standard input is empty: the arguments come through `{function}`. The line that \
                 reads it can go below `{function}`."
            )),
            _ => bail!("the driver sent the unknown message `{word}`"),
        }
        Ok(())
    }
}

/// `@NANOSECONDS ANSWER`, or the answer alone.
fn reply(line: &str) -> Reply<'_> {
    let timed = line.strip_prefix('@').and_then(|line| line.split_once(' '));
    let (ns, text) = timed.map_or((0, line), |(ns, text)| {
        (ns.parse().unwrap_or_default(), text)
    });
    Reply {
        text,
        time: Duration::from_nanos(ns),
    }
}

/// An exception can carry any amount of text.
fn shortened(mut message: String) -> String {
    let (head, tail) = (2000, message.len().saturating_sub(2000));
    if head < tail {
        let middle = message.floor_char_boundary(head)..message.floor_char_boundary(tail);
        message.replace_range(middle, "\n[… output cut …]\n");
    }
    message
}

fn crash_message(status: ExitStatus, errors: &str) -> String {
    // 101 is how a Rust panic ends, and that explains itself.
    if status.code() == Some(101) && !errors.is_empty() {
        return errors.to_owned();
    }
    let (ending, cause) = system::describe(status);
    format!("{errors}\nThe process ended with {ending}.\n{cause}")
        .trim()
        .to_owned()
}
