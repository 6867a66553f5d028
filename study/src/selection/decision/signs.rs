//! Guessing a file's problem from links and names, where no README tells it.

use std::{collections::BTreeSet, sync::Arc};

use serde::Serialize;

use crate::{
    catalog,
    problem::Problem,
    reading::{
        Link,
        name::{Name, Site, is_like_a_date, squeezed},
        site,
    },
    selection::{
        built_in::BuiltIn,
        evidence::{Evidence, Folder},
        skipped::SkipReason,
    },
    text,
};

/// How many of the folders that a file is in may tell its site or its level.
const FOLDERS_THAT_COUNT: usize = 3;

/// The strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    /// The only link in a README that has no examples.
    Readme,
    /// A link in the file.
    Url,
    FileName,
    FolderName,
}

pub struct Signs {
    /// Each sign that says anything, with the problems that it allows.
    allowed: Vec<(Sign, BTreeSet<u32>)>,
    /// The file's, and then those of its folders, the nearest first.
    names: Vec<Name>,
    mentions_baekjoon: bool,
    has_readme: bool,
}

impl Signs {
    pub fn of(evidence: &Evidence, built_in: &BuiltIn) -> Self {
        let stem = evidence
            .file
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        Self::new(
            &stem,
            evidence.source.unwrap_or_default(),
            evidence.folder,
            built_in,
        )
    }

    pub fn of_folder(folder: &Folder, built_in: &BuiltIn) -> Self {
        Self::new("", "", folder, built_in)
    }

    fn new(stem: &str, source: &str, folder: &Folder, built_in: &BuiltIn) -> Self {
        let folders = folder.path.ancestors().take(FOLDERS_THAT_COUNT);
        let mut names = vec![Name::new(stem)];
        names.extend(folders.map(|folder| Name::new(&text::file_name(folder))));

        let mentioned = match folder.statement().and_then(|statement| statement.link) {
            Some(Link::Mentioned(number)) => Some(number),
            _ => None,
        };
        let in_front = site::number_of_folder(&text::file_name(&folder.path))
            .filter(|&number| !is_like_a_date(number));
        // In `PCCP 모의고사/외톨이 알파벳.py`, the folder holds several problems. So beside a file
        // with a title of its own, a folder's name must be nothing but a title.
        let of_folder = if names[0].is_like_a_title() {
            names[1].whole_titles()
        } else {
            names[1].possible_titles()
        };
        let [file_titled, folder_titled] =
            [names[0].possible_titles(), of_folder].map(|titles| built_in.titled(&titles));
        // People copy the comment at the top of their last file, and change the title but
        // not the link. So a title that both a name and the text give outweighs a link.
        let titled = &file_titled | &folder_titled;
        let mut linked: BTreeSet<u32> = site::linked_in(source).collect();
        if linked.is_disjoint(&titled)
            && titled
                .iter()
                .any(|&number| built_in.has_title(number, source))
        {
            linked.clear();
        }
        let mut allowed = vec![
            (Sign::Readme, mentioned.into_iter().collect()),
            (Sign::Url, linked),
            (Sign::FileName, built_in.numbers_in(&names[0])),
            (Sign::FileName, file_titled),
            (Sign::FolderName, built_in.numbers_in(&names[1])),
            (Sign::FolderName, folder_titled),
            (Sign::FolderName, in_front.into_iter().collect()),
        ];
        allowed.retain(|(_, numbers)| !numbers.is_empty());
        Self {
            allowed,
            names,
            mentions_baekjoon: site::mentions_baekjoon(source),
            has_readme: folder.readme.is_some(),
        }
    }

    /// The problem that every sign allows. They must all agree, since files do get into
    /// the wrong folder, and links are copied from one file to the next.
    pub fn guess(
        &self,
        wanted: Option<u32>,
        built_in: &BuiltIn,
    ) -> Result<(Arc<Problem>, Sign), SkipReason> {
        let strongest = self.allowed.first().map(|&(sign, _)| sign);
        // Baekjoon's numbers and titles overlap with the site's, but a link leaves no doubt.
        let is_linked = matches!(strongest, Some(Sign::Readme | Sign::Url));
        let nearest_site = self.names.iter().find_map(Name::site);
        if !is_linked && (self.mentions_baekjoon || nearest_site == Some(Site::Another)) {
            return Err(SkipReason::OtherSite);
        }
        let sign = strongest.ok_or(SkipReason::Unknown {
            has_readme: self.has_readme,
        })?;

        let all: BTreeSet<u32> = self.all_numbers().collect();
        let is_allowed = |number: &u32| {
            self.allowed
                .iter()
                .all(|(_, numbers)| numbers.contains(number))
        };
        let mut left: Vec<u32> = all.iter().copied().filter(is_allowed).collect();
        // Two problems are called 소수 찾기. The command or a level in the path tells which.
        let level = self.names.iter().find_map(Name::level);
        let has_level = |&number: &u32| {
            level.is_some()
                && built_in
                    .with_number(number)
                    .is_some_and(|problem| problem.task.level == level)
        };
        if !is_linked && left.iter().any(has_level) {
            left.retain(has_level);
        } else if let Some(wanted) = wanted.filter(|wanted| left.contains(wanted)) {
            left = vec![wanted];
        }
        match left[..] {
            [number] => match built_in.with_number(number) {
                Some(problem) => Ok((Arc::clone(problem), sign)),
                None => Err(SkipReason::NotBuiltIn(number)),
            },
            [] => Err(SkipReason::Ambiguous(all.into_iter().collect())),
            _ => Err(SkipReason::Ambiguous(left)),
        }
    }

    /// Every problem that any sign allows, those of the strongest first.
    pub fn all_numbers(&self) -> impl Iterator<Item = u32> {
        self.allowed
            .iter()
            .flat_map(|(_, numbers)| numbers)
            .copied()
    }

    /// Whether the file's name has this number, or one of these titles.
    pub fn file_name_fits<'a>(
        &self,
        number: Option<u32>,
        mut titles: impl Iterator<Item = &'a str>,
    ) -> bool {
        let (name, possible) = (&self.names[0], self.names[0].possible_titles());
        name.numbers().any(|own| Some(own) == number)
            || titles.any(|title| possible.contains(&squeezed(&catalog::bare(title))))
    }

    /// The problems, built in or not, whose number or title the file's name has.
    pub fn in_file_name(&self) -> impl Iterator<Item = u32> {
        let of_file_name = self
            .allowed
            .iter()
            .filter(|(sign, _)| *sign == Sign::FileName);
        of_file_name.flat_map(|(_, numbers)| numbers).copied()
    }

    /// Whether it could be the title or the number of a problem that is not built in.
    pub fn file_name_is_like_a_problems(&self) -> bool {
        let name = &self.names[0];
        name.is_like_a_title() || name.problem_numbers().next().is_some()
    }
}
