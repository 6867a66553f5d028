//! Which files a command's arguments mean, and the problem of each.

mod home;

use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, anyhow, bail, ensure};

use crate::{
    catalog,
    problem::{Entry, is_helper},
    runner::language::Language,
    terminal,
};
use home::{Home, Key};

/// The site takes these too. Any other file is not a solution, and is passed
/// over in silence.
const UNSUPPORTED: &[&str] = &["c", "cs", "go", "rb", "scala", "sql"];

#[derive(clap::Args)]
pub struct Targets {
    /// A built-in problem's name, number, Korean title or URL. Leave it out to
    /// judge each file on the problem of its folder
    #[arg(value_name = "PROBLEM|PATH", required_unless_present = "problem_dir")]
    problem: Option<PathBuf>,
    /// Solutions written as for the site, or folders of them
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder whose README is the problem of all the files
    #[arg(long, value_name = "DIR")]
    problem_dir: Option<PathBuf>,
}

pub struct Solution {
    pub file: PathBuf,
    /// An error if the file was named, but has no problem that can be used.
    pub entry: Result<Arc<Entry>>,
}

#[derive(Default)]
pub struct Selection {
    /// The one that the arguments name, if they do.
    pub problem: Option<Arc<Entry>>,
    /// In the order of the arguments, and by path within a folder.
    pub solutions: Vec<Solution>,
    pub has_paths: bool,
    pub has_folders: bool,
    /// How many files were skipped for each reason.
    pub skipped: BTreeMap<String, usize>,
}

impl Targets {
    pub fn select(&self) -> Result<Selection> {
        let mut selector = Selector {
            built_in: catalog::all().into_iter().map(Arc::new).collect(),
            homes: HashMap::new(),
            key: None,
            selection: Selection::default(),
        };
        let mut paths: Vec<_> = self.problem.iter().chain(&self.paths).collect();
        if let Some(first) = &self.problem {
            match catalog::find(&first.to_string_lossy()) {
                Ok(entry) => {
                    ensure!(
                        self.problem_dir.is_none(),
                        "give either a PROBLEM or --problem-dir, not both"
                    );
                    selector.key = Some(Key::of_crate(&entry));
                    selector.selection.problem = Some(Arc::new(entry));
                    paths.remove(0);
                }
                Err(unknown) if !first.exists() => bail!(
                    "there is no file or folder {}, and it is an {unknown}",
                    terminal::path(first)
                ),
                Err(_) => {}
            }
        }
        if let Some(folder) = &self.problem_dir {
            selector.choose_folder(folder)?;
        }
        selector.selection.has_paths = !paths.is_empty();
        for path in paths {
            if path.is_dir() {
                selector.add_folder(path);
            } else {
                selector.add_named(path);
            }
        }
        Ok(selector.selection)
    }
}

struct Selector {
    built_in: Vec<Arc<Entry>>,
    homes: HashMap<PathBuf, Arc<Home>>,
    /// That of the problem which the arguments name.
    key: Option<Key>,
    selection: Selection,
}

impl Selector {
    fn choose_folder(&mut self, folder: &Path) -> Result<()> {
        let name = terminal::path(folder);
        ensure!(folder.is_dir(), "--problem-dir: there is no folder {name}");
        let Home::Problem { key, entry } = Home::of(folder, &self.built_in) else {
            bail!("--problem-dir: {name} has no README.md with an example table");
        };
        self.selection.problem =
            Some(entry.map_err(|reason| anyhow!("cannot use {name}: {reason}"))?);
        self.key = Some(key);
        Ok(())
    }

    fn add_named(&mut self, file: &Path) {
        let entry = match self.selection.problem.clone() {
            _ if is_helper(file) && matches!(*self.home(file), Home::Problem { .. }) => {
                return self.skip("a problem's reference or generator".into());
            }
            Some(entry) => Ok(entry),
            None if !file.exists() => Err(anyhow!("there is no such file")),
            None => self.entry_of(file).map_err(|reason| {
                anyhow!("{reason}. Name a built-in problem first, or a problem's folder with --problem-dir")
            }),
        };
        let file = file.to_owned();
        self.selection.solutions.push(Solution { file, entry });
    }

    fn add_folder(&mut self, folder: &Path) {
        self.selection.has_folders = true;
        for found in ignore::WalkBuilder::new(folder)
            .sort_by_file_name(Ord::cmp)
            .build()
        {
            let found = match found {
                Ok(found) => found,
                Err(error) => {
                    self.skip(format!("unreadable: {error}"));
                    continue;
                }
            };
            let file = found.path();
            let extension = file
                .extension()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase();
            let is_unsupported = UNSUPPORTED.contains(&extension.as_str());
            if !(is_unsupported || Language::of(file).is_some())
                || is_helper(file)
                || !file.is_file()
            {
                continue;
            }
            let entry = match (self.selection.problem.clone(), &*self.home(file)) {
                (Some(entry), Home::Problem { key, .. }) if Some(key) == self.key.as_ref() => {
                    Ok(entry)
                }
                (Some(entry), home) if !home.is_known() && found.depth() == 1 => Ok(entry),
                (Some(_), _) => Err("not in a folder of this problem".into()),
                (None, Home::Problem { .. }) if is_unsupported => Err(String::new()),
                (None, _) => self.entry_of(file),
            };
            match entry {
                Ok(entry) if !is_unsupported => self.selection.solutions.push(Solution {
                    file: file.to_owned(),
                    entry: Ok(entry),
                }),
                Err(reason) if !reason.is_empty() => self.skip(reason),
                _ => self.skip(format!("the language .{extension} is not supported")),
            }
        }
    }

    /// The error is the reason for skipping the file.
    fn entry_of(&mut self, file: &Path) -> Result<Arc<Entry>, String> {
        match &*self.home(file) {
            Home::Plain => Err("the folder has no README.md with an example table".into()),
            Home::OtherSite => Err("the problem is another site's".into()),
            Home::Problem { entry, .. } => entry.clone(),
        }
    }

    fn home(&mut self, file: &Path) -> Arc<Home> {
        let folder = file
            .parent()
            .filter(|parent| parent != &Path::new(""))
            .unwrap_or(Path::new("."));
        let home = self.homes.entry(folder.to_owned());
        Arc::clone(home.or_insert_with(|| Arc::new(Home::of(folder, &self.built_in))))
    }

    fn skip(&mut self, reason: String) {
        *self.selection.skipped.entry(reason).or_default() += 1;
    }
}

/// A line for each reason, the most common first.
pub fn describe_skipped(skipped: &BTreeMap<String, usize>) -> String {
    let mut reasons: Vec<_> = skipped.iter().collect();
    reasons.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let line = |(reason, &count): (&String, &usize)| {
        terminal::prose(&format!(
            "Skipped {}: {}.",
            terminal::counted(count, "file"),
            terminal::printable(reason)
        ))
    };
    reasons.into_iter().map(line).collect()
}
