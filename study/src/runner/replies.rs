//! The lines of a file that a driver is still writing.
//!
//! There can be a million of them, so they are read in chunks, and handed out
//! without being copied.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    ops::Range,
    time::Duration,
};

use super::{calls::Reply, system};

/// The most bytes that are kept of one reply. The rest is dropped, so a longer answer
/// is judged wrong.
pub const MAX_REPLY: usize = 16 << 20;

pub struct Replies {
    file: File,
    offset: u64,
    chunk: Vec<u8>,
    /// The start of a line whose end has not been written yet.
    partial: Vec<u8>,
    /// Whole lines, of which `taken` bytes have been handed out.
    lines: String,
    taken: usize,
    /// Whether the latest read got all that there was.
    caught_up: bool,
}

impl Replies {
    pub fn new(file: File) -> Self {
        Self {
            file,
            offset: 0,
            chunk: vec![0; 1 << 16],
            partial: Vec::new(),
            lines: String::new(),
            taken: 0,
            caught_up: false,
        }
    }

    /// Where the next whole line stands in [`Self::text`], if there is one yet. After
    /// reading all that has been written so far, it gives `None` once, so that the
    /// caller rests instead of chasing the driver line by line.
    pub fn next(&mut self) -> io::Result<Option<Range<usize>>> {
        while self.taken == self.lines.len() {
            if std::mem::take(&mut self.caught_up) {
                return Ok(None);
            }
            self.read()?;
        }
        let rest = &self.lines.as_bytes()[self.taken..];
        let length = rest
            .iter()
            .position(|&byte| byte == b'\n')
            .expect("whole lines");
        let line = self.taken..self.taken + length;
        self.taken = line.end + 1;
        Ok(Some(line))
    }

    pub fn text(&self, line: Range<usize>) -> &str {
        &self.lines[line]
    }

    fn read(&mut self) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.offset))?;
        let length = self.file.read(&mut self.chunk)?;
        // A driver that maps the file into memory first extends it with zeros. So what
        // has really been written ends at the first zero.
        let new = self.chunk[..length]
            .split(|&byte| byte == 0)
            .next()
            .unwrap_or_default();
        self.offset += new.len() as u64;

        let whole = new
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |end| end + 1);
        if whole > 0 {
            self.partial.extend(&new[..whole]);
            (self.lines, self.taken) = (String::from_utf8_lossy(&self.partial).into_owned(), 0);
            self.partial.clear();
        }
        self.partial.extend(&new[whole..]);
        self.partial.truncate(MAX_REPLY);
        self.caught_up = new.len() < self.chunk.len();
        Ok(())
    }
}

/// Reads `@TIME/PROCESSOR_TIME ANSWER`, `@TIME ANSWER` or the answer alone.
pub fn parse(line: &str) -> Reply<'_> {
    let parts = line.strip_prefix('@').and_then(|line| line.split_once(' '));
    let (times, text) = parts.unwrap_or(("", line));
    let (time, processor_time) = times.split_once('/').unwrap_or((times, times));
    let [time, processor_time] =
        [time, processor_time].map(|ns| Duration::from_nanos(ns.parse().unwrap_or_default()));
    Reply {
        text,
        time,
        // Add one tick, since a coarse clock can miss a short call. Cap it at `time`,
        // since the times of a runtime's threads can add up to more.
        processor_time: time.min(processor_time + system::PROCESSOR_CLOCK_TICK),
    }
}

/// Whether an answer, with the times in front of it, reached the most that is kept.
pub fn is_cut(answer: &str) -> bool {
    answer.len() + 32 > MAX_REPLY
}
