//! Keeping a little of a program's output, however much it writes.

use std::{
    io::{self, Read, Write},
    thread::{self, JoinHandle},
};

/// Bytes kept from each end. The end is where a crash explains itself.
const KEPT: usize = 2000;

#[derive(Default)]
struct Ends {
    head: Vec<u8>,
    tail: Vec<u8>,
    cut: bool,
    marked: bool,
}

/// Reads `pipe` to its end on a thread, and gives both ends of the text.
pub fn capture(mut pipe: impl Read + Send + 'static) -> JoinHandle<String> {
    thread::spawn(move || {
        let mut ends = Ends::default();
        ends.cut |= io::copy(&mut pipe, &mut ends).is_err();
        let gap = if ends.cut {
            "\n[… output cut …]\n"
        } else {
            ""
        };
        let text = [&ends.head, gap.as_bytes(), &ends.tail].concat();
        String::from_utf8_lossy(&text).into_owned()
    })
}

impl Write for Ends {
    fn write(&mut self, chunk: &[u8]) -> io::Result<usize> {
        // A driver prints NUL once the file has loaded: what came before it is
        // not the call's output.
        if let Some(mark) = chunk
            .iter()
            .position(|&byte| byte == 0)
            .filter(|_| !self.marked)
        {
            *self = Self {
                marked: true,
                ..Self::default()
            };
            return Ok(mark + 1);
        }
        let (head, tail) = chunk.split_at(chunk.len().min(KEPT - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        let excess = self.tail.len().saturating_sub(KEPT);
        self.tail.drain(..excess);
        self.cut |= excess > 0;
        Ok(chunk.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
