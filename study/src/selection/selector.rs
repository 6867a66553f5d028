//! Giving each file its problem.
//!
//! What the user has named comes first, then a README beside the file, and last a
//! guess from its `signs`.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    signs::{self, Guess, Sign},
    skipped::{SkipReason, Skipped},
    subject::{Subject, Unused},
    topic::FolderTopic,
    walk::{self, canonical, folder_of},
};
use crate::{
    catalog,
    problem::{
        Problem,
        folder::{has_reference, is_setup_file},
    },
    reading::{TableError, TextFile, site},
    runner::languages,
};

pub struct Solution {
    pub file: PathBuf,
    /// An error only if the file was named. One that was found is skipped instead.
    pub subject: Result<Arc<Subject>, SkipReason>,
    /// Whether it was in a folder, and not itself among the arguments.
    pub was_found: bool,
}

pub struct Selector {
    /// The problem that the arguments name, if they do.
    pub named: Option<Arc<Subject>>,
    pub solutions: Vec<Solution>,
    pub skipped: Vec<Skipped>,
    built_in: Vec<Arc<Problem>>,
    /// By canonical path, so that each README is read once.
    folders: HashMap<PathBuf, FolderTopic>,
    /// Whether the problem was named with `--problem-dir`.
    is_named_by_folder: bool,
    /// The number that was named, if it is not built in.
    wanted: Option<u32>,
}

impl Selector {
    pub fn new() -> Self {
        Self {
            named: None,
            solutions: Vec::new(),
            skipped: Vec::new(),
            built_in: catalog::all_for_judging()
                .into_iter()
                .map(Arc::new)
                .collect(),
            folders: HashMap::new(),
            is_named_by_folder: false,
            wanted: None,
        }
    }

    pub fn name_by_folder(&mut self, folder: &Path) -> Result<(), SkipReason> {
        let about = FolderTopic::chosen_folder(folder, &self.built_in);
        // The folder's name and its files' are beside the point here.
        let subject = about.subject().map_err(|reason| match reason {
            SkipReason::NoReadmeOrSign => SkipReason::NoReadme,
            SkipReason::NoTableOrSign => SkipReason::Table(TableError::NoTable),
            other => other,
        })?;
        self.named = Some(subject.unguessed());
        self.is_named_by_folder = true;
        self.folders.insert(canonical(folder), about);
        Ok(())
    }

    /// Looks among `paths` for a folder of a number that is not built in. The error is
    /// such a folder that cannot be used, if there is no other.
    pub fn name_by_number(
        &mut self,
        number: u32,
        paths: &[&Path],
    ) -> Result<(), (PathBuf, SkipReason)> {
        self.wanted = Some(number);
        let mut folders = Vec::new();
        for &path in paths {
            folders.push(if path.is_dir() { path } else { folder_of(path) }.to_owned());
            let (files, _) = walk::source_files(path);
            folders.extend(files.iter().map(|file| folder_of(file).to_owned()));
        }
        let mut outcome = Ok(());
        for folder in folders {
            let about = self.about(&folder);
            match about.subject() {
                _ if about.number() != Some(number) => {}
                Ok(subject) => {
                    self.named = Some(subject);
                    return Ok(());
                }
                Err(reason) => outcome = Err((folder, reason)),
            }
        }
        outcome
    }

    pub fn add_file(&mut self, file: &Path) {
        let about = self.about(folder_of(file));
        if is_setup_file(file) && about.is_a_problem() {
            return self.skip(file, SkipReason::SetupFile);
        }
        let subject = match &self.named {
            Some(named) => Ok(self.best_version(named, &about)),
            None if !file.exists() => Err(SkipReason::NoSuchFile),
            None => self
                .own_subject(file, &about)
                .map(|subject| self.with_doubt(&subject, file, &about)),
        };
        self.solutions.push(Solution {
            file: file.to_owned(),
            subject,
            was_found: false,
        });
    }

    pub fn add_folder(&mut self, folder: &Path) {
        let (files, skipped) = walk::source_files(folder);
        self.skipped.extend(skipped);
        for file in files.into_iter().filter(|file| !is_setup_file(file)) {
            let about = self.about(folder_of(&file));
            let subject = match &self.named {
                Some(named) => {
                    self.if_it_solves(named, &file, &about, file.parent() == Some(folder))
                }
                None => self.own_subject(&file, &about),
            };
            let subject = subject.map(|subject| self.with_doubt(&subject, &file, &about));
            match (subject, walk::unsupported_extension(&file)) {
                (Err(SkipReason::OtherProblem), _) => self.skip(&file, SkipReason::OtherProblem),
                (subject, Some(extension)) if subject.is_ok() || about.is_a_problem() => {
                    self.skip(&file, SkipReason::Language(extension));
                }
                (Err(reason), _) => self.skip(&file, reason),
                _ if let Some(reason) = why_no_solution(&file) => self.skip(&file, reason),
                (subject, _) => self.solutions.push(Solution {
                    file,
                    subject,
                    was_found: true,
                }),
            }
        }
    }

    /// For a file that was found in a folder, when a problem was named.
    fn if_it_solves(
        &self,
        named: &Arc<Subject>,
        file: &Path,
        about: &FolderTopic,
        is_directly_inside: bool,
    ) -> Result<Arc<Subject>, SkipReason> {
        let subject = self.best_version(named, about);
        let is_in_its_folder = about.is_same_problem(named) || is_its_page(about, named);
        if is_in_its_folder && about.is_told() {
            return Ok(subject);
        }
        if !is_in_its_folder && about.is_known() {
            return Err(SkipReason::OtherProblem);
        }
        // No sign can speak for or against a problem that has no number.
        let Some(number) = named.problem.task.number else {
            return is_directly_inside
                .then_some(subject)
                .ok_or(SkipReason::OtherProblem);
        };

        let source = source_of(file);
        let guess = self.guess(file, &source, about);
        if is_directly_inside {
            // The user has pointed at it, so it is taken unless it names another.
            if matches!(guess, Ok(None)) && signs::names_another_site(file, &source) {
                return Err(SkipReason::OtherSite);
            }
            let names_another = guess?.is_some_and(|guess| !guess.numbers.contains(&number));
            return if names_another {
                Err(SkipReason::OtherProblem)
            } else {
                Ok(subject)
            };
        }
        match guess {
            Ok(Some(guess)) if guess.numbers.contains(&number) => {
                guessed(&subject, &guess, &source)
            }
            _ => Err(SkipReason::OtherProblem),
        }
    }

    /// Notes whether the file's own name casts doubt on its subject.
    fn with_doubt(&self, subject: &Subject, file: &Path, about: &FolderTopic) -> Arc<Subject> {
        let mut subject = subject.clone();
        let task = &subject.problem.task;
        let is_linked = matches!(subject.guessed_from, Some(Sign::Url));
        let is_confirmed = about.is_told() || (is_linked && signs::has_title_inside(file, task));
        subject.doubt = signs::doubt(file, task, is_confirmed, &self.built_in);
        Arc::new(subject)
    }

    fn own_subject(&self, file: &Path, about: &FolderTopic) -> Result<Arc<Subject>, SkipReason> {
        let source = source_of(file);
        let guess = self.guess(file, &source, about);
        let built_in = |guess: &Guess| {
            let problem = signs::with_number(*guess.numbers.first()?, &self.built_in)?;
            Some(Subject::built_in(Arc::clone(problem)))
        };
        if about.is_told() {
            let subject = guess.ok().flatten().as_ref().and_then(built_in);
            return subject
                .filter(|subject| is_its_page(about, subject))
                .map_or_else(|| about.subject(), |subject| Ok(Arc::new(subject)));
        }
        if site::reads_standard_input(&source) {
            return Err(SkipReason::ReadsStandardInput);
        }
        let Some(guess) = guess? else {
            return about.subject();
        };
        match about.number() {
            // The folder's own subject also knows what it has left unused.
            Some(number) if guess.numbers.contains(&number) => {
                guessed(about.subject()?.as_ref(), &guess, &source)
            }
            Some(_) => Err(SkipReason::SignsDisagree),
            None => {
                let mut subject = built_in(&guess).ok_or(SkipReason::NotBuiltIn)?;
                subject.unused = has_reference(folder_of(file)).then_some(Unused::Reference);
                guessed(&subject, &guess, &source)
            }
        }
    }

    fn guess(
        &self,
        file: &Path,
        source: &str,
        about: &FolderTopic,
    ) -> Result<Option<Guess>, SkipReason> {
        let sign = about
            .subject()
            .ok()
            .and_then(|subject| subject.guessed_from);
        match (about.number(), sign) {
            (Some(number), Some(Sign::Readme)) => signs::guess_by_readme(number, source).map(Some),
            _ => signs::guess(file, source, &self.built_in),
        }
    }

    /// A file's own folder may know more of the named problem, by having a reference.
    fn best_version(&self, named: &Arc<Subject>, about: &FolderTopic) -> Arc<Subject> {
        match about {
            FolderTopic::Problem(own) if !self.is_named_by_folder && own.is_same_problem(named) => {
                own.unguessed()
            }
            _ => Arc::clone(named),
        }
    }

    fn about(&mut self, folder: &Path) -> FolderTopic {
        let about = self.folders.entry(canonical(folder));
        about
            .or_insert_with(|| FolderTopic::folder(folder, &self.built_in, self.wanted))
            .clone()
    }

    fn skip(&mut self, file: &Path, reason: SkipReason) {
        self.skipped.push(Skipped {
            path: file.to_owned(),
            reason,
        });
    }
}

/// Whether the folder's README is only a copy of a built-in problem's page, without
/// its link. Then that problem's cases are better than its examples.
fn is_its_page(about: &FolderTopic, built_in: &Subject) -> bool {
    about.subject().is_ok_and(|own| {
        let task = &own.problem.task;
        task.number.is_none()
            && !task.cases.strength().has_cases()
            && own.shares_an_example(built_in)
    })
}

/// Marks a subject as guessed, unless the guess is too weak to run the file on.
fn guessed(subject: &Subject, guess: &Guess, source: &str) -> Result<Arc<Subject>, SkipReason> {
    if site::reads_standard_input(source) {
        return Err(SkipReason::ReadsStandardInput);
    }
    if !source.contains("solution") {
        return Err(SkipReason::NoSolution);
    }
    if guess.numbers.len() > 1 {
        return Err(SkipReason::SeveralProblems(
            guess.numbers.iter().copied().collect(),
        ));
    }
    let mut subject = subject.clone();
    subject.guessed_from = Some(guess.sign);
    Ok(Arc::new(subject))
}

/// A file that was only found may be any script, so it is not started unless it
/// defines `solution`. One that cannot be read is left for the judge to report.
fn why_no_solution(file: &Path) -> Option<SkipReason> {
    let source = TextFile::read(file, 1).ok()?.text;
    if languages::of(file)?.defines(&source, "solution") {
        None
    } else if site::reads_standard_input(&source) {
        Some(SkipReason::ReadsStandardInput)
    } else {
        Some(SkipReason::NoSolution)
    }
}

/// An unreadable file is treated as having a `solution`, so that judging it reports
/// the read error.
fn source_of(file: &Path) -> String {
    TextFile::read(file, 1).map_or_else(|_| "solution".into(), |file| file.text)
}
