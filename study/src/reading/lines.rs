//! Lines of standard input, one at a time and in bounded memory.
//!
//! The standard library's `lines` has no limit on a line's length, and does not
//! know a lone CR as a line end.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, ensure};

const MAX_LINE: usize = 1 << 20;

#[derive(Debug)]
pub enum LineError {
    TooLong,
    NotUtf8,
}

pub struct Lines<R> {
    reader: BufReader<R>,
    line: Vec<u8>,
    /// Whether the last line ended in CR, so that an LF next is still its end.
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader: BufReader::new(reader),
            line: Vec::new(),
            after_return: false,
        }
    }

    /// The next line, ended by LF, CRLF or CR. Calls `before_waiting` ahead of
    /// each read that could block.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> Result<Option<&str>> {
        self.line.clear();
        loop {
            if self.reader.buffer().is_empty() {
                before_waiting()?;
            }
            let bytes = self.reader.fill_buf()?;
            if bytes.is_empty() && self.line.is_empty() {
                return Ok(None);
            }
            if std::mem::take(&mut self.after_return) && bytes.starts_with(b"\n") {
                self.reader.consume(1);
                continue;
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let is_whole = end.is_some() || bytes.is_empty();
            let taken = end.map_or(bytes.len(), |end| end + 1);
            self.line.extend(&bytes[..end.unwrap_or(taken)]);
            self.after_return = bytes[..taken].ends_with(b"\r");
            self.reader.consume(taken);
            ensure!(self.line.len() <= MAX_LINE, LineError::TooLong);
            if is_whole {
                let line = str::from_utf8(&self.line).ok();
                return line.map(Some).context(LineError::NotUtf8);
            }
        }
    }
}
