//! Whose file is this? Nothing but the paths can tell, and groups lay them out in many
//! ways: `kim/체육복.py`, `체육복/kim.py`, `week1/체육복_kim.py`.
//!
//! In each, a member's name is where two files of the *same* problem first differ. So
//! the problem's names are taken out of the paths, and the `clues` that are left are
//! compared: `g/체육복/kim.py` and `g/체육복/lee.py` leave the *trails* `g, kim` and `g, lee`,
//! which fork after `g`. So `kim` and `lee` are members.
//!
//! One person's repository has one file for each problem, and so no members.

mod clues;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet},
    path::{Path, PathBuf},
};

use crate::reading::name::squeezed;
use clues::Clue;
pub use clues::names_of;

/// Folders that often stand beside the members' own.
const NOBODYS: &[&str] = &[
    "assets",
    "bin",
    "build",
    "common",
    "doc",
    "docs",
    "example",
    "examples",
    "image",
    "images",
    "img",
    "lib",
    "nodemodules",
    "notes",
    "out",
    "problems",
    "pycache",
    "resources",
    "scripts",
    "solutions",
    "target",
    "template",
    "templates",
    "test",
    "tests",
    "utils",
    "venv",
    "공지",
    "문서",
    "이미지",
    "자료",
    "회의록",
];

/// The files of one problem.
pub struct ProblemFiles {
    /// As [`names_of`] gives them.
    pub names: Vec<String>,
    pub files: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Members {
    /// In alphabetical order. Empty if the paths tell no two people apart.
    pub names: Vec<String>,
    /// For each file that is someone's, the index of their name.
    pub owners: HashMap<PathBuf, usize>,
}

/// A file, and the clues in its path.
struct Trail<'a> {
    file: &'a Path,
    clues: Vec<Clue<'a>>,
    /// Each clue's key.
    keys: Vec<String>,
}

impl Members {
    /// `folders` are all that were searched. One of them may be that of a member who has
    /// handed nothing in.
    pub fn of(problems: &[ProblemFiles], folders: &[PathBuf]) -> Self {
        let trails: Vec<Vec<Trail>> = problems.iter().map(trails_of).collect();
        let sure_keys = telling_keys(&trails);
        let trails: Vec<Trail> = trails.into_iter().flatten().collect();
        let sure_places = sure_places(&trails, &sure_keys);

        // Someone who shares no problem with the others makes no fork. But if their trail is
        // `g, park`, and the others' names come after `g`, then `park` is a name too.
        let with_places = || trails.iter().zip(&sure_places);
        let before_names: HashSet<&[String]> = with_places()
            .filter_map(|(trail, &place)| Some(&trail.keys[..place?]))
            .collect();
        let usual_place = |trail: &Trail| {
            (0..trail.keys.len()).rfind(|&place| before_names.contains(&trail.keys[..place]))
        };
        let claimed: Vec<(&Path, &Clue)> = with_places()
            .filter_map(|(trail, sure_place)| {
                let place = sure_place.or_else(|| usual_place(trail))?;
                Some((trail.file, &trail.clues[place]))
            })
            .collect();

        let mut by_key = BTreeMap::new();
        let active = claimed.iter().map(|&(_, clue)| clue.clone());
        for clue in active.chain(beside_the_members(&claimed, folders)) {
            by_key.entry(clue.key()).or_insert(clue.text);
        }
        let index: HashMap<&String, usize> = by_key.keys().zip(0..).collect();
        let owners = claimed
            .iter()
            .map(|(file, clue)| (file.to_path_buf(), index[&clue.key()]));
        Self {
            owners: owners.collect(),
            names: by_key.values().cloned().collect(),
        }
    }

    /// The index of the member whose name is in the path of a file for an unknown problem.
    pub fn named_in(&self, file: &Path) -> Option<usize> {
        let clues = clues::in_file(file, &[]);
        let is_named = |name: &String| {
            let name = squeezed(name);
            clues.iter().any(|clue| {
                let mut words = clue
                    .text
                    .split(|character: char| !character.is_alphanumeric());
                clue.key() == name || words.any(|word| squeezed(word) == name)
            })
        };
        self.names.iter().position(is_named)
    }
}

fn trails_of(problem: &ProblemFiles) -> Vec<Trail<'_>> {
    let mut trails = Vec::new();
    for file in &problem.files {
        let clues = clues::in_file(file, &problem.names);
        let keys = clues.iter().map(Clue::key).collect();
        trails.push(Trail { file, clues, keys });
    }
    trails
}

/// The keys that are surely members' names. A problem is *contested* if its trails fork.
fn telling_keys(problems: &[Vec<Trail>]) -> HashSet<String> {
    #[derive(Default)]
    struct Uses {
        in_files: usize,
        after_a_fork: usize,
        problems: HashSet<usize>,
    }
    let mut uses: HashMap<&String, Uses> = HashMap::new();
    let (mut contested_problems, mut contested_files) = (0, 0);
    for (problem, trails) in problems.iter().enumerate() {
        let forks = forks(trails);
        if forks.is_empty() {
            continue;
        }
        contested_problems += 1;
        contested_files += trails.len();
        for trail in trails {
            for (place, key) in trail.keys.iter().enumerate() {
                let uses = uses.entry(key).or_default();
                uses.in_files += 1;
                uses.after_a_fork += usize::from(forks.contains(&trail.keys[..place]));
                uses.problems.insert(problem);
            }
        }
    }
    // A folder such as `easy` tells files apart only where one problem is also in `hard`.
    uses.retain(|_, uses| 2 * uses.after_a_fork > uses.in_files);

    // Someone who works alone may well solve a few problems twice, or solve each in ways
    // that have names of their own: `체육복_set.py`, `체육복_sort.py`.
    let is_seldom_contested = 3 * contested_files < problems.iter().map(Vec::len).sum();
    let no_name_recurs =
        contested_problems > 1 && uses.values().all(|uses| uses.problems.len() == 1);
    if is_seldom_contested || no_name_recurs {
        return HashSet::new();
    }
    uses.into_keys().cloned().collect()
}

/// The beginnings after which the trails go on in more than one way.
fn forks<'a>(trails: &'a [Trail]) -> HashSet<&'a [String]> {
    let mut ways_on: HashMap<&[String], BTreeSet<&String>> = HashMap::new();
    for trail in trails {
        for (place, key) in trail.keys.iter().enumerate() {
            ways_on.entry(&trail.keys[..place]).or_default().insert(key);
        }
    }
    ways_on.retain(|_, ways| ways.len() > 1);
    ways_on.into_keys().collect()
}

/// For each trail, where its member's name stands, if it has one of the `sure_keys`.
///
/// That is mostly the outermost. But in `misspelt_title/kim.py` the folder tells the file
/// apart too, so the key that is the outermost in most trails wins.
fn sure_places(trails: &[Trail], sure_keys: &HashSet<String>) -> Vec<Option<usize>> {
    let is_sure = |key: &String| sure_keys.contains(key);
    let mut times_outermost: HashMap<&String, usize> = HashMap::new();
    for trail in trails {
        if let Some(key) = trail.keys.iter().find(|key| is_sure(key)) {
            *times_outermost.entry(key).or_default() += 1;
        }
    }
    let sure_place = |trail: &Trail| {
        (0..trail.keys.len())
            .filter(|&place| is_sure(&trail.keys[place]))
            .max_by_key(|&place| times_outermost.get(&trail.keys[place]))
    };
    trails.iter().map(sure_place).collect()
}

/// The folders without a solution that stand among members' folders, and so are members' too.
fn beside_the_members<'a>(claimed: &[(&Path, &Clue)], folders: &'a [PathBuf]) -> Vec<Clue<'a>> {
    let of_members: HashSet<&Path> = claimed.iter().filter_map(|(_, clue)| clue.folder).collect();
    let in_use: HashSet<&Path> = claimed
        .iter()
        .flat_map(|(file, _)| file.ancestors().skip(1))
        .collect();
    let is_among_members = |folder: &Path| {
        let beside = |set: &HashSet<&Path>| {
            let siblings = set.iter().filter(|other| other.parent() == folder.parent());
            siblings.count()
        };
        2 * beside(&of_members) > beside(&in_use)
    };
    folders
        .iter()
        .filter(|folder| !in_use.contains(folder.as_path()) && is_among_members(folder))
        .filter_map(|folder| clues::in_folder(folder, &[]))
        .filter(|clue| !NOBODYS.contains(&clue.key().as_str()))
        .collect()
}
