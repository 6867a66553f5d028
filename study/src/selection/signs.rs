//! Guessing a file's problem, where no README tells it.
//!
//! The signs are a link in the file, its name and its folder's name. A README with
//! nothing but a link takes the place of both names. Each sign that says anything must
//! allow the problem, since files do get into the wrong folder. Skipping a file costs
//! its author one more argument, while a wrong guess would send them after a bug that
//! is not there.

use std::{collections::BTreeSet, path::Path, sync::Arc};

use serde::Serialize;

use super::{
    skipped::SkipReason,
    walk::{canonical, folder_of},
};
use crate::{
    catalog,
    problem::{Problem, Task},
    reading::{
        name::{Name, Site, squeezed},
        site,
    },
    text,
};

/// How many folders above a file may say which site it is for.
const FOLDERS_OF_A_SITE: usize = 3;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    Readme,
    Url,
    FileName,
    FolderName,
}

/// The problems that all of a file's signs allow.
pub struct Guess {
    /// Mostly one. It may be of a problem that is not built in.
    pub numbers: BTreeSet<u32>,
    /// The strongest.
    pub sign: Sign,
}

/// For a file beside a README that only links to the problem `number`.
pub fn guess_by_readme(number: u32, source: &str) -> Result<Guess, SkipReason> {
    let links: Vec<u32> = site::linked_in(source).collect();
    if !links.is_empty() && !links.contains(&number) {
        return Err(SkipReason::SignsDisagree);
    }
    Ok(Guess {
        numbers: [number].into(),
        sign: Sign::Readme,
    })
}

/// `None` if the file has no sign at all.
pub fn guess(
    file: &Path,
    source: &str,
    built_in: &[Arc<Problem>],
) -> Result<Option<Guess>, SkipReason> {
    let folder = canonical(folder_of(file));
    let folders = folder.ancestors().take(FOLDERS_OF_A_SITE);
    let mut names = vec![name_of(file)];
    names.extend(folders.map(|folder| Name::new(&text::file_name(folder))));

    let mut signs = vec![(Sign::Url, site::linked_in(source).collect::<BTreeSet<_>>())];
    for (sign, name) in [Sign::FileName, Sign::FolderName].into_iter().zip(&names) {
        signs.extend(
            [by_number(name, built_in), by_title(name, built_in)].map(|numbers| (sign, numbers)),
        );
    }
    signs.retain(|(_, numbers)| !numbers.is_empty());
    let Some((sign, mut numbers)) = signs.first().cloned() else {
        return Ok(None);
    };

    let is_for_another_site = names_another_site(file, source)
        || names.iter().find_map(Name::site) == Some(Site::Another);
    if is_for_another_site && !matches!(sign, Sign::Url) {
        return Err(SkipReason::OtherSite);
    }
    numbers.retain(|number| signs.iter().all(|(_, allowed)| allowed.contains(number)));
    if numbers.is_empty() {
        return Err(SkipReason::SignsDisagree);
    }

    // Two problems are called 소수 찾기, and only their levels differ.
    let level = names.iter().find_map(Name::level);
    let has_level = |number: &u32| {
        with_number(*number, built_in).is_some_and(|problem| problem.task.level == level)
    };
    let is_shared_title = names
        .iter()
        .take(2)
        .any(|name| by_title(name, built_in) == numbers);
    if is_shared_title && numbers.iter().any(has_level) {
        numbers.retain(has_level);
    }
    Ok(Some(Guess { numbers, sign }))
}

/// Whether the file itself does, by its name or by a link to Baekjoon.
pub fn names_another_site(file: &Path, source: &str) -> bool {
    source.contains("acmicpc.net") || name_of(file).site() == Some(Site::Another)
}

/// How strongly a file's own name suggests another problem than the one it was given.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// It could be the title or the number of a problem that is not built in.
    MayNameAnother,
    /// It has another problem's number or title.
    NamesAnother,
}

/// If the task `is_confirmed`, as by a statement beside the file, a name that is only
/// like a title says nothing.
pub fn doubt(
    file: &Path,
    task: &Task,
    is_confirmed: bool,
    built_in: &[Arc<Problem>],
) -> Option<Doubt> {
    let name = name_of(file);
    let mut numbers = by_number(&name, built_in);
    numbers.extend(by_title(&name, built_in));
    let is_its_own = task.number.is_some_and(|number| numbers.contains(&number))
        || has_one_of(task, &name.possible_titles());
    // A pasted page tells no number, so one that is not built in may well be its own.
    let is_anothers =
        |&number: &u32| task.number.is_some() || with_number(number, built_in).is_some();
    if is_its_own {
        None
    } else if numbers.iter().any(is_anothers) {
        Some(Doubt::NamesAnother)
    } else if !numbers.is_empty() || (!is_confirmed && name.is_like_a_title()) {
        Some(Doubt::MayNameAnother)
    } else {
        None
    }
}

/// Such as `구명보트_그리디.py`. Alone this proves nothing, but it bears out a link.
pub fn has_title_inside(file: &Path, task: &Task) -> bool {
    let name = squeezed(&text::file_name(file));
    task.titles()
        .any(|title| name.contains(&squeezed(&catalog::bare(title))))
}

fn name_of(file: &Path) -> Name {
    Name::new(&file.file_stem().unwrap_or_default().to_string_lossy())
}

pub fn with_number(number: u32, built_in: &[Arc<Problem>]) -> Option<&Arc<Problem>> {
    built_in
        .iter()
        .find(|problem| problem.task.number == Some(number))
}

fn by_number(name: &Name, built_in: &[Arc<Problem>]) -> BTreeSet<u32> {
    let known = name
        .numbers()
        .filter(|&number| with_number(number, built_in).is_some());
    known.chain(name.problem_numbers()).collect()
}

fn by_title(name: &Name, built_in: &[Arc<Problem>]) -> BTreeSet<u32> {
    let possible = name.possible_titles();
    built_in
        .iter()
        .filter(|problem| has_one_of(&problem.task, &possible))
        .filter_map(|problem| problem.task.number)
        .collect()
}

/// Whether one of `titles` is the task's present or former one.
fn has_one_of(task: &Task, titles: &[String]) -> bool {
    task.titles()
        .any(|title| titles.contains(&squeezed(&catalog::bare(title))))
}
