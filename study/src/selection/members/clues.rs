//! What is left of a path once all that cannot be a person's name is taken out.
//!
//! Of `week1/체육복_kim.py` that is `kim`, and of `group/lee/lv1/42862. 체육복/Solution.java`
//! it is `group` and `lee`.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::{
    catalog,
    problem::Task,
    reading::name::{is_extra_word, is_like_a_date, squeezed},
};

/// Words that are in many paths and are nobody's name, with or without a number.
const FILLERS: &[&str] = &[
    "answer", "day", "level", "lv", "main", "pg", "prg", "pro", "prob", "problem", "solution",
    "src", "week", "년", "년월", "문제", "번", "월", "월일", "일", "일차", "주", "주차", "회",
    "회차",
];

/// Some groups have a folder for each language.
const LANGUAGES: &[&str] = &[
    "cpp",
    "java",
    "javascript",
    "js",
    "kotlin",
    "kt",
    "py",
    "python",
    "rust",
    "swift",
];

/// What a problem may be called in a path. Each is as [`squeezed`] gives it, the longest first.
pub fn names_of(task: &Task) -> Vec<String> {
    let mut names = vec![squeezed(&task.name)];
    names.extend(task.number.map(|number| number.to_string()));
    for title in task.titles() {
        names.extend([squeezed(title), squeezed(&catalog::bare(title))]);
    }
    names.sort_by_key(|name| std::cmp::Reverse(name.len()));
    names
}

/// One part of a path, which may be a person's name.
#[derive(Clone)]
pub struct Clue<'a> {
    /// As it was written.
    pub text: String,
    /// The folder that it is the name of, or `None` if it is from the file's own name.
    pub folder: Option<&'a Path>,
}

impl Clue<'_> {
    /// What `Kim` and `kim` have in common.
    pub fn key(&self) -> String {
        squeezed(&self.text)
    }
}

/// The outermost first. `names` are those of the file's problem.
pub fn in_file<'a>(file: &'a Path, names: &[String]) -> Vec<Clue<'a>> {
    let folders = file.ancestors().skip(1);
    let mut clues: Vec<_> = folders
        .filter_map(|folder| in_folder(folder, names))
        .collect();
    clues.reverse();

    let stem: String = file
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .nfc()
        .collect();
    let text = telling_words(&stem, names);
    clues.extend((!text.is_empty()).then_some(Clue { text, folder: None }));
    clues
}

/// From the folder's own name alone.
pub fn in_folder<'a>(folder: &'a Path, names: &[String]) -> Option<Clue<'a>> {
    let whole: String = folder.file_name()?.to_string_lossy().nfc().collect();
    let telling = telling_words(&whole, names);
    if telling.is_empty() {
        return None;
    }
    // A folder that is only for a person keeps its whole name: `member_1` is not `member_2`.
    let is_for_a_problem = names.iter().any(|name| squeezed(&whole).contains(name));
    Some(Clue {
        text: if is_for_a_problem { telling } else { whole },
        folder: Some(folder),
    })
}

/// The text without the problem's names, fillers, dates and short numbers.
fn telling_words(text: &str, names: &[String]) -> String {
    let is_a_gap = |character: char| !character.is_alphanumeric();
    // A problem's number may stick to anything, as in `Q42862` and `kim42862`. A short
    // number is left, since it might be part of a person's name, as in `kim12`.
    let number = names
        .iter()
        .find(|name| name.parse::<u32>().is_ok() && name.len() > 3);
    let text = number.map_or_else(|| text.to_owned(), |number| text.replacen(number, " ", 1));
    // Each word keeps the gap after it, so that `go-yj` comes out as it was.
    let mut words: Vec<&str> = text.split_inclusive(is_a_gap).collect();
    for name in names {
        if let Some((start, end)) = place_of(name, &words) {
            words.drain(start..end);
        }
    }
    words.retain(|word| !is_filler(&squeezed(word)));
    words.concat().trim_matches(is_a_gap).to_owned()
}

/// The first run of words that spells the name. A number may stick to a title, as in
/// `01체육복`.
fn place_of(name: &str, words: &[&str]) -> Option<(usize, usize)> {
    let words: Vec<String> = words.iter().map(|word| squeezed(word)).collect();
    let spells_it = |&(start, end): &(usize, usize)| {
        let run = words[start..end].concat();
        let without_number = run.trim_matches(|character: char| character.is_ascii_digit());
        run == name || without_number == name
    };
    (0..words.len())
        .flat_map(|start| (start + 1..=words.len()).map(move |end| (start, end)))
        .find(spells_it)
}

/// A long number is no filler, since it may be a student's number.
fn is_filler(word: &str) -> bool {
    let letters: String = word.chars().filter(|one| !one.is_ascii_digit()).collect();
    let is_short_number = letters.is_empty() && word.len() <= 4;
    // Such as `A`, `Q3` or `v2`.
    let is_a_label = letters.len() == 1 && word.len() <= 3;
    let is_a_date = word.parse().is_ok_and(is_like_a_date);
    let is_listed = FILLERS.contains(&letters.as_str()) || LANGUAGES.contains(&letters.as_str());
    is_short_number || is_a_label || is_a_date || is_listed || is_extra_word(word)
}
