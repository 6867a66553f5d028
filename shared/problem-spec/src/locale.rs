//! Saying a thing in English or in Korean.
//!
//! Both texts stand side by side in one [`say!`](crate::say!), so the compiler
//! refuses a message that lacks either, and a reader who knows only one language
//! can skip the other. Everything is English until a program chooses otherwise.

use std::{
    cell::Cell,
    sync::atomic::{AtomicBool, Ordering},
};

/// A language that people read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    /// The default.
    English,
    /// In the polite register of 합니다 and 하세요.
    Korean,
}

static IS_KOREAN: AtomicBool = AtomicBool::new(false);

thread_local! {
    static OVERRIDE: Cell<Option<Locale>> = const { Cell::new(None) };
}

impl Locale {
    /// The one that `say!` uses now.
    #[must_use]
    pub fn current() -> Self {
        let chosen = if IS_KOREAN.load(Ordering::Relaxed) {
            Self::Korean
        } else {
            Self::English
        };
        OVERRIDE.get().unwrap_or(chosen)
    }

    /// Makes it the language of the whole program.
    pub fn choose(self) {
        IS_KOREAN.store(self == Self::Korean, Ordering::Relaxed);
    }

    /// Uses it for one piece of work on this thread, whatever was chosen.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OVERRIDE.replace(Some(self));
        let result = work();
        OVERRIDE.set(before);
        result
    }
}

/// Whichever of the two is in the current language.
pub fn pick<T>(english: T, korean: T) -> T {
    match Locale::current() {
        Locale::English => english,
        Locale::Korean => korean,
    }
}

/// Formats the English text or the Korean one. Both can name variables in braces.
///
/// A Korean particle changes with the sound before it, so never put one such as
/// 이/가 or 을/를 right after a value. Put a noun between, or the value after a colon.
///
/// ```
/// use problem_spec::{Locale, say};
///
/// let line = 3;
/// let place = || say!("line {line}", "{line}번째 줄");
/// assert_eq!(place(), "line 3");
/// assert_eq!(Locale::Korean.during(place), "3번째 줄");
/// ```
#[macro_export]
macro_rules! say {
    ($english:literal, $korean:literal $(,)?) => {
        match $crate::Locale::current() {
            $crate::Locale::English => ::std::fmt::format(format_args!($english)),
            $crate::Locale::Korean => ::std::fmt::format(format_args!($korean)),
        }
    };
}
