//! Calls a learner's Rust `solution`. The protocol is in `docs/drivers.md`.
//!
//! The learner's `solution` is private to their module, so the judge adds a
//! last line to their file that hands it to [`serve`].

mod learner_file;

use std::{
    env,
    fs::{self, File},
    hint::black_box,
    io::{self, Write},
    path::Path,
    process::{self, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

/// In `fresh` mode a child process makes each call, and exits with this status once it
/// has replied. Any other status means that the learner's code crashed or exited.
const ANSWERED: i32 = 86;

fn main() -> io::Result<()> {
    learner_file::study_serve()
}

fn serve<Parameters>(solution: &impl Solution<Parameters>) -> io::Result<()> {
    let folder = env::current_dir()?;
    let mut replies = open_replies()?;
    let mode = env::var("STUDY_MODE").unwrap_or_default();
    let mut call = |lines: &[&str]| {
        let Some((times, answer)) = solution.call(lines, mode == "capture") else {
            replies.write_all(b"!misfit \"\"\n")?;
            process::exit(1);
        };
        replies.write_all(format!("@{times} {answer}\n").as_bytes())
    };
    if mode == "copy" {
        call(&[&io::read_to_string(io::stdin())?])?;
        process::exit(ANSWERED);
    }

    print!("\0");
    io::stdout().flush()?;
    eprint!("\0");
    open_replies()?.write_all(b"!ready \"\"\n")?;
    if mode == "time" {
        for number in 0..u32::MAX {
            call(&wait_for(&folder, number)?.lines().collect::<Vec<_>>())?;
        }
    }
    for line in wait_for(&folder, 0)?.lines() {
        if mode == "fresh" {
            call_in_a_copy(line)?;
        } else {
            call(&[line])?;
        }
    }
    wait_for(&folder, 1)?;
    process::exit(0)
}

fn open_replies() -> io::Result<File> {
    File::options().append(true).open("replies")
}

/// Starts this program again for one call, so that its statics are as they began.
fn call_in_a_copy(line: &str) -> io::Result<()> {
    let mut copy = Command::new(env::current_exe()?)
        .env("STUDY_MODE", "copy")
        .stdin(Stdio::piped())
        .spawn()?;
    if let Some(mut input) = copy.stdin.take() {
        input.write_all(line.as_bytes())?;
    }
    if copy.wait()?.code() != Some(ANSWERED) {
        process::exit(1);
    }
    Ok(())
}

fn wait_for(folder: &Path, number: u32) -> io::Result<String> {
    let path = folder.join(format!("calls-{number}"));
    let ready = path.with_extension("ready");
    for _ in (0..600_000).take_while(|_| !ready.exists()) {
        thread::sleep(Duration::from_millis(1));
    }
    fs::read_to_string(path)
}

/// This thread's processor time, in nanoseconds. Without `unsafe`, only Linux tells it.
fn processor_time() -> Option<u64> {
    // The kernel brings the figure up to date when a thread yields.
    thread::yield_now();
    let statistics = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    statistics.split(' ').next()?.parse().ok()
}

/// Consumes `token` if the JSON starts with it.
fn take(json: &mut &str, token: &str) -> bool {
    json.strip_prefix(token).map(|rest| *json = rest).is_some()
}

/// Reads a value and the comma after it.
fn item<T: Argument>(json: &mut &str) -> Option<T> {
    let value = T::read(json);
    take(json, ",");
    value
}

trait Solution<Parameters> {
    /// Makes some calls, and gives the two parts of the reply: their times, and the last answer.
    fn call(&self, lines: &[&str], is_alone: bool) -> Option<(String, String)>;
}

trait Argument: Sized {
    fn read(json: &mut &str) -> Option<Self>;
}

trait Answer {
    fn encode(&self) -> String;
}

macro_rules! solutions {
    ($(($($argument:ident: $type:ident),+))+) => {$(
        impl<S: Fn($($type),+) -> R, R: Answer, $($type: Argument),+> Solution<($($type,)+)> for S {
            fn call(&self, lines: &[&str], is_alone: bool) -> Option<(String, String)> {
                let mut calls = Vec::new();
                for line in lines {
                    let json = &mut line.strip_prefix('[')?;
                    calls.push(($(item::<$type>(json)?,)+));
                    take(json, "]").then_some(())?;
                }
                let mut answer = None;
                let had_worked = is_alone.then(processor_time).flatten();
                let start = Instant::now();
                for ($($argument,)+) in black_box(&mut calls).drain(..) {
                    answer = Some(black_box(self($($argument),+)));
                }
                let time = start.elapsed().as_nanos();
                let times = match had_worked {
                    Some(before) => format!("{time}/{}", processor_time()? - before),
                    None => time.to_string(),
                };
                Some((times, answer?.encode()))
            }
        }
    )+};
}
solutions! {
    (a: A) (a: A, b: B) (a: A, b: B, c: C) (a: A, b: B, c: C, d: D)
    (a: A, b: B, c: C, d: D, e: E) (a: A, b: B, c: C, d: D, e: E, f: F)
    (a: A, b: B, c: C, d: D, e: E, f: F, g: G) (a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H)
}

macro_rules! scalars {
    ($($type:ty)+) => {$(
        impl Argument for $type {
            fn read(json: &mut &str) -> Option<Self> {
                let (word, rest) = json.split_at(json.find([',', ']'])?);
                *json = rest;
                word.parse().ok()
            }
        }

        impl Answer for $type {
            fn encode(&self) -> String {
                // Unlike `to_string`, this writes a large float as `1e300`.
                format!("{self:?}")
            }
        }
    )+};
}
scalars!(bool i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

impl Argument for String {
    /// The judge writes `\u` only for control characters.
    fn read(json: &mut &str) -> Option<Self> {
        let mut characters = json.strip_prefix('"')?.chars();
        let mut text = String::new();
        loop {
            text.push(match characters.next()? {
                '"' => break,
                '\\' => match characters.next()? {
                    'u' => {
                        let code: String = characters.by_ref().take(4).collect();
                        u8::from_str_radix(&code, 16).ok()?.into()
                    }
                    letter => b"\"\\\x08\x0c\n\r\t"["\"\\bfnrt".find(letter)?].into(),
                },
                character => character,
            });
        }
        *json = characters.as_str();
        Some(text)
    }
}

impl Argument for char {
    fn read(json: &mut &str) -> Option<Self> {
        String::read(json)?.parse().ok()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn read(json: &mut &str) -> Option<Self> {
        *json = json.strip_prefix('[')?;
        let mut items = Vec::new();
        while !take(json, "]") {
            items.push(item(json)?);
        }
        Some(items)
    }
}

// A borrowed argument is leaked, which spares the driver all lifetimes. A run
// leaks about as much as the size of its cases.
impl Argument for &str {
    fn read(json: &mut &str) -> Option<Self> {
        Some(String::read(json)?.leak())
    }
}

impl<T: Argument> Argument for &[T] {
    fn read(json: &mut &str) -> Option<Self> {
        Some(Vec::read(json)?.leak())
    }
}

impl<T: Argument> Argument for &mut [T] {
    fn read(json: &mut &str) -> Option<Self> {
        Some(Vec::read(json)?.leak())
    }
}

impl<T: Argument> Argument for &T {
    fn read(json: &mut &str) -> Option<Self> {
        Some(Box::leak(Box::new(T::read(json)?)))
    }
}

impl Answer for &str {
    fn encode(&self) -> String {
        let mut json = String::from('"');
        for character in self.chars() {
            match character {
                '\0'..' ' | '"' | '\\' => json.extend([format!("\\u{:04x}", u32::from(character))]),
                _ => json.push(character),
            }
        }
        json + "\""
    }
}

impl Answer for char {
    fn encode(&self) -> String {
        self.to_string().encode()
    }
}

impl Answer for String {
    fn encode(&self) -> String {
        self.as_str().encode()
    }
}

impl<T: Answer> Answer for Vec<T> {
    fn encode(&self) -> String {
        let items: Vec<_> = self.iter().map(T::encode).collect();
        format!("[{}]", items.join(","))
    }
}
