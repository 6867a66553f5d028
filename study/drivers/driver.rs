//! Calls a learner's Rust `solution`. The protocol is in `docs/judge.md`.
//!
//! The learner's `solution` is private to their module, so the judge adds a
//! last line to their file that hands it to [`serve`].

mod learner_file;

use std::{
    env,
    fs::File,
    io::{self, BufRead, BufReader, BufWriter, Write},
    process,
    time::{Duration, Instant},
};

const FLUSH: Duration = Duration::from_millis(100);

fn main() -> io::Result<()> {
    learner_file::study_serve()
}

fn serve<Parameters>(solution: &impl Solution<Parameters>) -> io::Result<()> {
    let paths: Vec<String> = env::args().collect();
    let requests = BufReader::new(File::open(&paths[1])?);
    let mut replies = BufWriter::new(File::create(&paths[2])?);
    print!("\0");
    io::stdout().flush()?;
    writeln!(replies, "ready")?;
    replies.flush()?;

    for request in requests.lines() {
        let request = request?;
        let json = &mut &request[1..];
        let (mut first, mut flushed) = (true, Instant::now());
        while take(json, "[") {
            let Some((answer, time)) = solution.call(json) else {
                eprintln!("the parameters of `solution` do not fit the arguments");
                process::exit(1);
            };
            if std::mem::take(&mut first) {
                writeln!(replies, "@{}", time.as_nanos())?;
            }
            writeln!(replies, "{answer}")?;
            if !take(json, ",") || flushed.elapsed() > FLUSH {
                replies.flush()?;
                flushed = Instant::now();
            }
        }
    }
    Ok(())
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
    /// Reads the arguments, and gives the answer as JSON with the call's time.
    fn call(&self, json: &mut &str) -> Option<(String, Duration)>;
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
            fn call(&self, json: &mut &str) -> Option<(String, Duration)> {
                $(let $argument = item(json)?;)+
                take(json, "]").then(|| {
                    let start = Instant::now();
                    let answer = std::hint::black_box(self($($argument),+));
                    let time = start.elapsed();
                    (answer.encode(), time)
                })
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
                self.to_string()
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
