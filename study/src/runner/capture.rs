//! Keeping a little of a program's output, however much it writes.
//!
//! A pipe holds only so much, and a program that fills it stands still. So a
//! thread reads it all the time, and drops what would never be shown.

use std::{
    io::Read,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use crate::text::{self, END_BYTES};

/// How many bytes are kept of the output's start, and of its end. It is more than is
/// shown, so that the part which [`text::both_ends`] cuts out covers the part that was
/// dropped here.
const KEPT: usize = 2 * END_BYTES;

#[derive(Default)]
struct Ends {
    head: Vec<u8>,
    tail: Vec<u8>,
    /// Whether the NUL byte has come with which a driver says that the file has loaded.
    is_marked: bool,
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
                theirs.lock().expect("no panic").add(&chunk[..length]);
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
        let bytes = [&ends.head[..], &ends.tail].concat();
        let output = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        text::both_ends(&output, usize::MAX)
    }
}

impl Ends {
    fn add(&mut self, mut chunk: &[u8]) {
        // A driver prints NUL once the file has loaded. What came before it is
        // the top-level code's output, and not the call's.
        if !self.is_marked
            && let Some(mark) = chunk.iter().position(|&byte| byte == 0)
        {
            *self = Self {
                is_marked: true,
                ..Self::default()
            };
            chunk = &chunk[mark + 1..];
        }
        let (head, tail) = chunk.split_at(chunk.len().min(KEPT - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        let excess = self.tail.len().saturating_sub(KEPT);
        self.tail.drain(..excess);
    }
}
