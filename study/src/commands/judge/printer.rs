//! Printing each file's result as it comes, and what sums them up at the end.

use std::{collections::HashMap, io, path::PathBuf};

use anyhow::{Error, Result, anyhow};

use crate::{
    commands::judging::status,
    problem::folder::SetupError,
    runner::{Interrupted, Missing},
    selection::{Selection, SkipReason, Skipped},
    terminal,
    wording::{
        self,
        group::{Details, Page},
        judge::{Overview, Row},
    },
};

/// What is printed for each file.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Json,
    /// Nothing, since all of the page is printed at the end.
    Markdown,
    Report,
    /// One line, and only if it is rejected. A file that was named gets a report instead.
    Line,
}

/// What is kept of a file's judgement.
pub struct Judged {
    pub row: Row,
    /// To print at once.
    pub text: String,
    /// For the Markdown page.
    pub details: Option<Details>,
}

/// Prints each file's result, and keeps what is needed for the end.
pub struct Printer {
    form: Form,
    has_folders: bool,
    has_several: bool,
    /// How many files are still to come.
    unheard: usize,
    overview: Overview,
    skipped: Vec<Skipped>,
    /// Each error that has been printed, with the first file that it stopped.
    causes: HashMap<String, PathBuf>,
    /// Only with `--markdown`.
    page: Option<Page>,
}

impl Printer {
    /// Takes over the selection's skipped files.
    pub fn new(form: Form, selection: &mut Selection) -> Self {
        Self {
            form,
            has_folders: selection.has_folders,
            has_several: selection.solutions.len() > 1,
            unheard: selection.solutions.len(),
            overview: Overview::default(),
            page: (form == Form::Markdown).then(|| Page::new(selection)),
            skipped: std::mem::take(&mut selection.skipped),
            causes: HashMap::new(),
        }
    }

    pub fn hear(&mut self, file: PathBuf, judged: Result<Judged>) -> Result<()> {
        self.unheard -= 1;
        match judged {
            Ok(Judged {
                row,
                mut text,
                details,
            }) => {
                self.overview.files.push((file, Some(row)));
                if self.form == Form::Report && self.has_several {
                    text += "\n";
                }
                if let Some(page) = &mut self.page {
                    page.add_details(details);
                }
                terminal::print(&text)?;
            }
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => match reason_to_skip(&error) {
                Some(reason) if self.has_folders => {
                    self.skipped.push(Skipped { path: file, reason });
                }
                _ => self.hear_error(file, error),
            },
        }
        Ok(())
    }

    fn hear_error(&mut self, file: PathBuf, error: Error) {
        // In a folder, one broken toolchain can stop hundreds of files, so a cause is
        // spelt out once. A doubt about the set-up is told for each file that meets it.
        let first = self
            .causes
            .entry(format!("{error:#}"))
            .or_insert(file.clone());
        let error = if *first != file && self.has_folders && !error.is::<SetupError>() {
            anyhow!(wording::commands::same_cause_as(first))
        } else {
            error
        };
        let error = error.context(wording::commands::cannot_judge(&file));
        terminal::print_error(&error);
        if let Some(page) = &mut self.page {
            page.add_details(Some(Details::of_error(&file, &error)));
        }
        self.overview.files.push((file, None));
    }

    pub fn finish(&self, list_skipped: bool) -> io::Result<()> {
        let skipped = wording::selection::skipped(&self.skipped, list_skipped);
        match (&self.page, self.form) {
            (Some(page), _) => terminal::print(&page.text(&self.overview, &skipped))?,
            (_, Form::Json) => terminal::warn(&skipped),
            (_, Form::Report) if self.overview.files.len() > 1 => {
                terminal::print(&(self.overview.table() + &skipped))?;
            }
            (_, Form::Line) => terminal::print(&(self.overview.counts() + &skipped))?,
            _ => terminal::print(&skipped)?,
        }
        if self.overview.files.is_empty() {
            terminal::print_error(&anyhow!(wording::commands::nothing_judged()));
        }
        Ok(())
    }

    pub fn status(&self) -> u8 {
        let statuses = self
            .overview
            .files
            .iter()
            .map(|(_, row)| status(row.as_ref().map(|row| row.verdict)));
        statuses.max().filter(|_| self.unheard == 0).unwrap_or(2)
    }
}

/// A wrong guess, or a toolchain that the file itself needs and that is not installed.
fn reason_to_skip(error: &Error) -> Option<SkipReason> {
    let missing = error
        .downcast_ref::<Missing>()
        .filter(|_| !error.is::<SetupError>());
    let wrong_guess = error.downcast_ref::<SkipReason>().cloned();
    wrong_guess.or(missing.cloned().map(SkipReason::Missing))
}
