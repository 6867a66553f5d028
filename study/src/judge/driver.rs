//! Our end of the conversation with one running driver.

use std::{
    io::{self, BufRead, BufReader, PipeReader, Write},
    os::fd::AsRawFd,
    process::ExitStatus,
    sync::mpsc::{self, Sender},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use rustix::{
    event::{PollFd, PollFlags, poll},
    io::{Errno, FdFlags, fcntl_setfd},
};
use serde_json::Value;

use super::{
    process::{Output, Process},
    program::Program,
};

/// The exit status of a driver that finds a syntax error or no `solution`.
pub const NOT_COMPILED: i32 = 65;
/// What a runtime gets for starting, beyond the time limit.
const START_UP: Duration = Duration::from_secs(3);
/// How often a wait looks for Ctrl-C and for the process's end.
const TICK: Duration = Duration::from_millis(20);
/// The rest of a longer answer is dropped, which makes it a wrong one.
const MAX_REPLY: usize = 16 << 20;

/// How one call ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Answer(Value),
    /// A value that JSON cannot hold, such as `None`, as its language prints it.
    Foreign(String),
    /// An exception, a signal or an `exit`.
    Crash(ExitStatus),
    Timeout,
}

impl Outcome {
    pub fn answer(&self) -> Option<&Value> {
        match self {
            Self::Answer(answer) => Some(answer),
            _ => None,
        }
    }

    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Crash(_) | Self::Timeout)
    }
}

pub struct Driver<'a> {
    pub program: &'a Program,
    process: Process,
    requests: Sender<Vec<u8>>,
    replies: BufReader<PipeReader>,
    line: Vec<u8>,
    /// How long the first call of the latest batch took.
    pub time: Duration,
}

impl<'a> Driver<'a> {
    pub fn start(program: &'a Program, captured: bool) -> Result<Self> {
        // Two pipes of their own, so the learner's input and output are free.
        let (their_requests, mut our_requests) = io::pipe()?;
        let (our_replies, their_replies) = io::pipe()?;
        fcntl_setfd(&their_requests, FdFlags::empty())?;
        fcntl_setfd(&their_replies, FdFlags::empty())?;
        let paths = [their_requests.as_raw_fd(), their_replies.as_raw_fd()]
            .map(|fd| format!("/dev/fd/{fd}"));
        let prints = if captured { "capture" } else { "discard" };
        let process = program.run(&[&paths[0], &paths[1], prints], captured)?;

        // A stuck driver reads nothing, so only this thread may block on it.
        let (requests, queue) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || {
            queue
                .iter()
                .try_for_each(|line| our_requests.write_all(&line))
        });
        Ok(Self {
            program,
            process,
            requests,
            replies: BufReader::new(our_replies),
            line: Vec::new(),
            time: Duration::ZERO,
        })
    }

    /// Waits for the learner's top-level code to finish.
    pub fn load(&mut self, time_limit: Duration) -> Result<Result<(), Outcome>> {
        self.read_line(time_limit + START_UP)
    }

    /// Queues one batch of calls.
    pub fn send(&self, batch: &[&Value]) -> Result<()> {
        let mut line = serde_json::to_vec(batch)?;
        line.push(b'\n');
        // If the driver has gone, `reply` will say how.
        let _ = self.requests.send(line);
        Ok(())
    }

    /// The outcome of the oldest unanswered call.
    pub fn reply(&mut self, patience: Duration) -> Result<Outcome> {
        loop {
            if let Err(fault) = self.read_line(patience)? {
                return Ok(fault);
            }
            let line = String::from_utf8_lossy(&self.line);
            if let Some(Ok(ns)) = line.strip_prefix('@').map(str::parse) {
                self.time = Duration::from_nanos(ns);
                continue;
            }
            return Ok(match serde_json::from_str(&line) {
                Ok(answer) => Outcome::Answer(with_whole_numbers(answer)),
                Err(_) => Outcome::Foreign(line.into_owned()),
            });
        }
    }

    /// Ends the driver, giving it a moment to flush the learner's prints.
    pub fn finish(mut self) -> Result<Output> {
        drop(self.requests);
        self.process.wait(Duration::from_millis(200))?;
        let mut output = self.process.output();
        output.errors = self.program.as_learners(&output.errors);
        Ok(output)
    }

    fn read_line(&mut self, patience: Duration) -> Result<Result<(), Outcome>> {
        self.line.clear();
        let mut start = None;
        loop {
            if self.replies.buffer().is_empty() {
                let left =
                    patience.saturating_sub(start.get_or_insert_with(Instant::now).elapsed());
                if let Some(fault) = self.await_bytes(left)? {
                    return Ok(Err(fault));
                }
            }
            let bytes = self.replies.buffer();
            let end = bytes.iter().position(|&byte| byte == b'\n');
            let length = end.unwrap_or(bytes.len());
            self.line
                .extend(&bytes[..length.min(MAX_REPLY - self.line.len())]);
            self.replies.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Ok(()));
            }
        }
    }

    /// Waits up to a tick for the buffer to fill, or says why it never will.
    fn await_bytes(&mut self, left: Duration) -> Result<Option<Outcome>> {
        // A grandchild can hold the pipe open, so its end is not enough.
        let ended = self.process.wait(Duration::ZERO)?;
        let pipe = &mut [PollFd::new(self.replies.get_ref(), PollFlags::IN)];
        match poll(pipe, Some(&TICK.min(left).try_into()?)) {
            Ok(0) => {}
            Ok(_) if self.replies.fill_buf()?.is_empty() => {
                return Ok(Some(
                    self.process
                        .wait(left)?
                        .map_or(Outcome::Timeout, Outcome::Crash),
                ));
            }
            Ok(_) | Err(Errno::INTR) => return Ok(None),
            Err(error) => return Err(error.into()),
        }
        Ok(ended
            .map(Outcome::Crash)
            .or(left.is_zero().then_some(Outcome::Timeout)))
    }
}

/// Numbers count by value: `37.0` is 37 and `-0` is 0, up to 2⁵³.
fn with_whole_numbers(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(with_whole_numbers).collect(),
        Value::Number(ref number) if number.is_f64() => {
            let exact = number
                .as_f64()
                .filter(|float| float.abs() <= 2_f64.powi(53));
            let whole = exact.and_then(|float| float.to_string().parse::<i64>().ok());
            whole.map_or(value, Value::from)
        }
        _ => value,
    }
}
