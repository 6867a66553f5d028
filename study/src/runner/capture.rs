//! Keeping a little of a program's output, however much it writes.

use std::{
    io::{self, Read, Write},
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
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

/// A pipe that a thread is reading.
pub struct Capture {
    ends: Arc<Mutex<Ends>>,
    /// Disconnects when the pipe has closed.
    reading: Receiver<()>,
}

impl Capture {
    pub fn new(mut pipe: impl Read + Send + 'static) -> Self {
        let ends = Arc::new(Mutex::new(Ends::default()));
        let (open, reading) = mpsc::channel();
        let theirs = Arc::clone(&ends);
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let _ = theirs.lock().expect("no panic").write_all(&chunk[..length]);
            }
            drop(open);
        });
        Self { ends, reading }
    }

    /// Both ends of the text, once the process has ended.
    pub fn text(self) -> String {
        // A descendant that escaped can hold the pipe open for ever.
        let _ = self.reading.recv_timeout(Duration::from_secs(1));
        let ends = self.ends.lock().expect("no panic");
        let gap = if ends.cut {
            "\n[… output cut …]\n"
        } else {
            ""
        };
        let text = [&ends.head, gap.as_bytes(), &ends.tail].concat();
        String::from_utf8_lossy(&text).replace("\r\n", "\n")
    }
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
