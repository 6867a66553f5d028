//! Going through the paths: reading each file's evidence, and keeping what is decided.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};

use super::{
    built_in::BuiltIn,
    decision::{Which, decide, problem_of_folder},
    evidence::{Evidence, Folder, Named, Place},
    skipped::{SkipReason, Skipped},
    subject::Subject,
    walk::{self, Found, canonical, folder_of},
};
use crate::{
    problem::folder::is_setup_file,
    reading::{FileError, TextFile},
    runner::Source,
    text,
};

pub struct Solution {
    pub file: PathBuf,
    /// An error only if the file was named. One that was found is skipped instead.
    pub subject: Result<Arc<Subject>, SkipReason>,
    /// Whether it was in a folder, and not itself among the arguments.
    pub was_found: bool,
}

pub struct Gathering {
    /// The problem that the arguments name, if they do.
    pub named: Option<Subject>,
    /// The whole path of `--problem-dir`.
    pub problem_folder: Option<PathBuf>,
    pub solutions: Vec<Solution>,
    pub skipped: Vec<Skipped>,
    /// Those of the skipped files that are for a known problem, but cannot be run.
    pub unfit: Vec<Solution>,
    /// Every folder that was searched.
    pub searched: Vec<PathBuf>,
    built_in: BuiltIn,
    /// By whole path, so that each README is read once.
    folders: HashMap<PathBuf, Rc<Folder>>,
    /// By folder and number, so that a folder's files share its generated cases.
    subjects: HashMap<(PathBuf, Option<u32>), Subject>,
    /// The whole paths of the files so far, so that none is judged twice.
    seen: HashSet<PathBuf>,
}

impl Gathering {
    pub fn new() -> Self {
        Self {
            named: None,
            problem_folder: None,
            solutions: Vec::new(),
            skipped: Vec::new(),
            unfit: Vec::new(),
            searched: Vec::new(),
            built_in: BuiltIn::new(),
            folders: HashMap::new(),
            subjects: HashMap::new(),
            seen: HashSet::new(),
        }
    }

    /// The problem that a folder is about. `wanted` is a number that its name may hold.
    pub fn subject_of_folder(
        &mut self,
        path: &Path,
        wanted: Option<u32>,
    ) -> Result<Subject, SkipReason> {
        let folder = self.folder(path);
        let problem = problem_of_folder(&folder, wanted, &self.built_in)?;
        Ok(self.subject(problem, &folder, path))
    }

    pub fn add(&mut self, paths: &[&Path]) {
        // A file that is both named and found counts as named.
        let named: HashSet<_> = paths.iter().map(|path| whole_path(path)).collect();
        for &path in paths {
            if !path.is_dir() {
                self.add_file(path, Place::Argument);
                continue;
            }
            let Found {
                files,
                folders,
                skipped,
            } = walk::source_files(path);
            self.searched.extend(folders);
            let is_new = |skip: &Skipped| !named.contains(&whole_path(&skip.path));
            self.skipped.extend(skipped.into_iter().filter(is_new));
            for file in files {
                if !is_setup_file(&file) && !named.contains(&whole_path(&file)) {
                    let is_inside = file.parent() == Some(path);
                    self.add_file(
                        &file,
                        if is_inside {
                            Place::Inside
                        } else {
                            Place::Deeper
                        },
                    );
                }
            }
        }
    }

    fn add_file(&mut self, file: &Path, place: Place) {
        if !self.seen.insert(whole_path(file)) {
            return;
        }
        let (file, was_found) = (file.to_owned(), place != Place::Argument);
        match self.subject_of_file(&file, place) {
            Err(reason) if was_found || matches!(reason, SkipReason::SetupFile) => {
                if matches!(reason, SkipReason::NoSolution | SkipReason::Language(_)) {
                    // A group's page must show that it was handed in, and so needs its problem.
                    // Ask as if the user had named the file, which skips these two checks.
                    let subject = self.subject_of_file(&file, Place::Argument).map(Arc::new);
                    let file = file.clone();
                    self.unfit.push(Solution {
                        file,
                        subject,
                        was_found,
                    });
                }
                self.skipped.push(Skipped { path: file, reason });
            }
            subject => self.solutions.push(Solution {
                file,
                subject: subject.map(Arc::new),
                was_found,
            }),
        }
    }

    fn subject_of_file(&mut self, file: &Path, place: Place) -> Result<Subject, SkipReason> {
        if text::is_pasted(file)
            && let Some(named) = &self.named
        {
            return Ok(named.clone());
        }
        let source = TextFile::read(file, Source::MAX_MIB);
        if self.named.is_none() && matches!(source, Err(FileError::Missing)) {
            return Err(SkipReason::Unreadable(FileError::Missing));
        }
        let folder = self.folder(folder_of(file));
        let evidence = Evidence {
            named: self.named.as_ref().map(|named| Named {
                task: &named.problem.task,
                folder: self.problem_folder.as_deref(),
            }),
            place,
            file,
            source: source.as_ref().ok().map(|file| file.text.as_str()),
            folder: &folder,
        };
        let decision = decide(&evidence, &self.built_in)?;
        let mut subject = self.subject(decision.problem, &folder, folder_of(file));
        subject.guessed_from = decision.guessed_from;
        subject.may_solve_another = decision.may_solve_another;
        Ok(subject)
    }

    fn subject(&mut self, problem: Which, folder: &Folder, path: &Path) -> Subject {
        let key = |number| (folder.path.clone(), number);
        let subject = match problem {
            Which::Named => self.named.as_ref().expect("a named problem"),
            Which::BuiltIn(problem) => self
                .subjects
                .entry(key(problem.task.number))
                .or_insert_with(|| Subject::built_in_or_better(problem, folder, path)),
            Which::Own(own) => self
                .subjects
                .entry(key(own.number))
                .or_insert_with(|| Subject::own(own, folder, path)),
        };
        subject.clone()
    }

    fn folder(&mut self, path: &Path) -> Rc<Folder> {
        let entry = self.folders.entry(canonical(path));
        Rc::clone(entry.or_insert_with(|| Rc::new(Folder::read(path))))
    }
}

/// A link to a file keeps its own name, which may tell another problem.
fn whole_path(file: &Path) -> PathBuf {
    canonical(folder_of(file)).join(file.file_name().unwrap_or_default())
}
