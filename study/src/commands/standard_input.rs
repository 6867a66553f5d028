//! Code or an input that is pasted into the terminal, or piped, in place of a `-`.
//!
//! Learners write in the site's editor, and have no file. And no shell can take the
//! quotes out of an input that does not pass through it.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, ensure};

use crate::{
    reading::{FileError, TextFile},
    runner::{Language, Source, languages},
    terminal,
    wording::standard_input::{self as wording, Wanted},
};

const MAX_INPUT_MIB: u64 = 16;

/// Linux's terminals drop the rest of a line that is longer, without a word.
const LONGEST_TYPED_LINE: usize = 4095;

pub fn code() -> Result<(&'static Language, Source)> {
    let TextFile { text, is_garbled } = read(Wanted::Code, Source::MAX_MIB)?;
    let language = languages::language_of_code(&text)?;
    let source = Source {
        // For the compiler's messages.
        name: format!("solution.{}", language.extension()),
        text,
        is_garbled,
    };
    Ok((language, source))
}

pub fn input() -> Result<String> {
    let TextFile { text, is_garbled } = read(Wanted::Input, MAX_INPUT_MIB)?;
    if is_garbled {
        return Err(FileError::NotUtf8).context(wording::cannot_read(Wanted::Input));
    }
    Ok(text)
}

fn read(wanted: Wanted, max_mib: u64) -> Result<TextFile> {
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        terminal::warn(&wording::how_to_paste(wanted));
    }
    let pasted = TextFile::from_reader(io::stdin().lock(), max_mib)
        .with_context(|| wording::cannot_read(wanted))?;
    if is_typed {
        terminal::warn("\n");
    }
    ensure!(!pasted.text.trim().is_empty(), wording::empty(wanted));

    let mut lines = pasted.text.lines();
    let is_cut = is_typed && cfg!(unix) && lines.any(|line| line.len() == LONGEST_TYPED_LINE);
    ensure!(!is_cut, wording::line_was_cut(LONGEST_TYPED_LINE));
    Ok(pasted)
}
