//! Our end of one running driver. The protocol is in `docs/drivers.md`.
//!
//! The two ends talk through ordinary files, which a learner's prints and reads
//! cannot disturb. A file gives no signal when it grows, so we look at it every
//! few milliseconds, and at the same time check the clock and the process.

use std::{
    fs::{self, File},
    process::ExitStatus,
    time::{Duration, Instant},
};

use anyhow::{Result, bail};

use super::{
    calls::{Fault, Listener, Remark, Request, Run},
    checked::{self, Checks},
    cores,
    errors::{MachineError, Missing},
    launch::{self, Mode},
    process::{self, Process},
    program::Program,
    replies::{self, Replies},
    silence::Silence,
    system,
    temporary::TemporaryFolder,
};
use crate::text;

/// The driver times each call itself, but cannot report one that never returns. So we
/// end a driver that is silent for the time limit plus this grace, and a little more
/// for each byte of arguments that it has to parse.
const GRACE: Duration = Duration::from_millis(150);
const GRACE_PER_BYTE: Duration = Duration::from_nanos(250);

/// Makes the calls in one new process. The listener hears each answer, and the
/// result tells what ended the process.
pub fn run(program: &Program, request: &Request, listener: &mut Listener) -> Result<Run> {
    run_checked(program, None, request, listener)
}

/// As [`run`], on the build that `checks` has made, if any are given.
pub fn run_checked(
    program: &Program,
    checks: Option<&Checks>,
    request: &Request,
    listener: &mut Listener,
) -> Result<Run> {
    let mode = if request.calls.len() == 1 {
        Mode::Capture
    } else if request.afresh {
        Mode::Fresh
    } else {
        Mode::Discard
    };
    cores::with_turn(request.exclusive, || {
        let mut lap = program.stopwatch.lap();
        let mut session = Session::start(program, checks, mode)?;
        session.call(request.calls, request.limit, &mut |reply| {
            if reply.is_none() {
                lap.tick();
            }
            listener(reply)
        })?;
        session.finish()
    })
}

/// What stopped the driver.
enum End {
    Exited(ExitStatus),
    Fault(Fault),
}

pub struct Session<'a> {
    // Declared before `folder`, so that the process ends before its folder is removed.
    process: Process,
    folder: TemporaryFolder,
    program: &'a Program,
    is_checked: bool,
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
        Self::start(program, None, Mode::Time)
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

    fn start(program: &'a Program, checks: Option<&Checks>, mode: Mode) -> Result<Self> {
        let folder = TemporaryFolder::inside(program.folder.path())?;
        folder.write("replies", "")?;
        let replies = Replies::new(File::open(folder.path().join("replies"))?);
        let process = launch::start(program, checks, mode, folder.path())?;
        Ok(Self {
            process,
            folder,
            program,
            is_checked: checks.is_some(),
            mode,
            replies,
            files_sent: 0,
            end: None,
            run: Run::default(),
        })
    }

    /// Returns when all calls are answered, the listener has heard enough, or
    /// the driver has stopped.
    fn call(&mut self, calls: &[&str], limit: Duration, listener: &mut Listener) -> Result<()> {
        // A driver may parse all the calls before its first, and after that one at a time.
        let all_bytes = self.send(calls)?;
        let longest_call = calls
            .iter()
            .map(|call| call.len())
            .max()
            .unwrap_or_default();
        let mut grace = grace_for(all_bytes);

        let start = Instant::now();
        let mut unanswered = calls.len();
        let mut silence = None;
        let mut status = None;
        while unanswered > 0 && self.end.is_none() {
            let Some(line) = self.replies.next()? else {
                // The driver had exited before that last read, so nothing more will
                // come.
                if let Some(status) = status {
                    self.end = Some(End::Exited(status));
                    break;
                }
                let silence = silence.get_or_insert_with(Silence::begin);
                if !self.keep_waiting(silence, limit, grace) || !listener(None) {
                    break;
                }
                process::pause(start.elapsed());
                status = self.process.wait(Duration::ZERO)?;
                continue;
            };
            let before_it = silence.take();
            let line = self.replies.text(line);
            if let Some(message) = line.strip_prefix('!').map(str::to_owned) {
                self.hear(&message)?;
                continue;
            }
            let mut reply = replies::parse(line);
            let answer = self.program.as_compared(reply.text);
            reply.text = &answer;
            let overrun = match before_it {
                Some(silence) => silence.over(limit, reply.time, &self.process),
                None => Some(reply.time).filter(|&time| time > limit),
            };
            if let Some(took) = overrun {
                self.end = Some(End::Fault(Fault::Timeout { limit, took }));
            } else if !listener(Some(reply)) {
                break;
            }
            unanswered -= 1;
            grace = grace_for(longest_call);
        }
        Ok(())
    }

    /// Ends the process, and tells what stopped it.
    fn finish(mut self) -> Result<Run> {
        self.run.sharers = self.run.sharers.max(process::alive());
        if self.mode == Mode::Capture && self.end.is_none() {
            self.run.peak_bytes = self.process.peak_bytes();
            // An empty list of calls tells the driver to exit. If the judged code has
            // made the folder read-only, this fails, and the driver is killed below.
            let _ = self.send(&[]);
            // A moment to flush the learner's prints.
            self.process.wait(Duration::from_millis(200))?;
        }
        let mut output = self.process.output();
        self.run.fault = match self.end {
            None => None,
            Some(End::Fault(fault)) => Some(fault),
            Some(End::Exited(status)) => {
                let errors = std::mem::take(&mut output.errors);
                Some(death(self.program, self.is_checked, &errors, status))
            }
        };
        if matches!(
            self.run.fault,
            Some(Fault::Exception(_) | Fault::Died { .. })
        ) {
            // A full disk would explain the crash. Test that in the program's folder,
            // since the judged code may have made its own folder read-only.
            self.program.folder.check_room()?;
        }
        self.run.fault = self
            .run
            .fault
            .map(|fault| self.program.noting_denial(fault));
        let streams = [&output.prints, &output.errors].map(|text| text.trim_end_matches('\n'));
        self.run.prints = streams.join("\n").trim_matches('\n').into();
        Ok(self.run)
    }

    /// Gives the size of what was sent.
    fn send(&mut self, calls: &[&str]) -> Result<usize> {
        let text = self.program.lines(calls)?;
        let name = format!("calls-{}", self.files_sent);
        self.folder.write(&name, &text)?;
        // A second, empty file tells the driver that the calls are complete. Renaming
        // the first into place would not do: on Windows, a file cannot be opened until
        // the renaming has let go of it.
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

    /// Records a time-out if the driver has been silent for too long.
    fn keep_waiting(&mut self, silence: &mut Silence, limit: Duration, grace: Duration) -> bool {
        self.run.sharers = self.run.sharers.max(process::alive());
        let limit = if self.run.loaded {
            limit
        } else {
            self.program.load_limit
        };
        let waited = silence.watch(&self.process).saturating_sub(grace);
        if let Some(took) = silence.over(limit, waited, &self.process) {
            self.end = Some(End::Fault(Fault::Timeout { limit, took }));
        }
        self.end.is_none()
    }

    /// Takes in a line that is not an answer.
    fn hear(&mut self, message: &str) -> Result<()> {
        let (word, text) = message.split_once(' ').unwrap_or_default();
        let text: String = serde_json::from_str(text).unwrap_or_else(|_| text.into());
        // An exception can carry any amount of text.
        let text = self
            .program
            .in_learners_terms(&text::both_ends(&text, usize::MAX));
        let mut end_with = |fault| self.end = Some(End::Fault(fault));
        match word {
            "ready" => self.run.loaded = true,
            "invalid" => end_with(Fault::Invalid(text)),
            "absent" => end_with(Fault::NoFunction {
                file: self.program.name.clone(),
                function: self.program.function,
            }),
            "misfit" => end_with(Fault::Misfit(text)),
            "error" => end_with(Fault::Exception(text)),
            "missing" => bail!(Missing::Package {
                language: self.program.language().name,
                name: text
            }),
            "redefined" => self.run.remarks.push(Remark::Redefined(text.parse()?)),
            "rounded" => self.run.remarks.push(Remark::Rounded),
            "input" => self.run.remarks.push(Remark::WantedInput),
            _ => bail!(MachineError::UnknownMessage(word.into())),
        }
        Ok(())
    }
}

/// The fault of a process that ended after it wrote `errors`.
fn death(program: &Program, is_checked: bool, errors: &str, status: ExitStatus) -> Fault {
    let exit = system::describe(status);
    if is_checked && let Some(fault) = checked::fault(program, errors, &exit) {
        return fault;
    }
    let errors = program.in_learners_terms(errors);
    let panic_status = program.language().panic_status;
    let is_panic = panic_status.is_some() && status.code() == panic_status;
    if is_panic && !errors.is_empty() {
        Fault::Exception(errors)
    } else {
        Fault::Died { errors, exit }
    }
}

fn grace_for(bytes: usize) -> Duration {
    GRACE + GRACE_PER_BYTE * u32::try_from(bytes).unwrap_or(u32::MAX)
}
