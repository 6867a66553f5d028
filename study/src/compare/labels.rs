//! Short names for files: as much of each path as tells it from the others.
//!
//! In a study group, everyone's file has the same name and a long path, and
//! only one folder in the middle says whose it is.

use std::path::{Component, Path};

use textwrap::core::display_width;
use unicode_normalization::UnicodeNormalization;

use crate::text;

/// What a row of the widest table leaves for a label.
const WIDTH: usize = 22;

pub fn labels(paths: &[&Path]) -> Vec<String> {
    let parts = |path: &&Path| {
        let parts = path.components().filter(|&part| part != Component::CurDir);
        parts
            .map(|part| text::path(part.as_ref()).nfc().collect())
            .collect()
    };
    let paths: Vec<Vec<String>> = paths.iter().map(parts).collect();
    let mut labels: Vec<String> = Vec::new();
    for path in &paths {
        let label = label(path, &paths);
        let numbered = (2..).map(|number| format!("{} ({number})", fitted(&label, WIDTH - 5)));
        let mut choices = [fitted(&label, WIDTH)].into_iter().chain(numbered);
        labels.extend(choices.find(|choice| !labels.contains(choice)));
    }
    labels
}

fn label(path: &[String], all: &[Vec<String>]) -> String {
    let Some((name, folders)) = path.split_last() else {
        return String::new();
    };
    // Keep only the folders that tell this path from some other: of `week1/kim/a.py`
    // and `week1/lee/a.py`, those are `kim` and `lee`.
    let mut alike: Vec<_> = all.iter().collect();
    let mut kept = String::new();
    for (depth, folder) in folders.iter().enumerate() {
        let before = alike.len();
        alike.retain(|other| other.get(depth) == Some(folder));
        if alike.len() < before {
            kept.extend([folder, "/"]);
        }
    }
    let extension = name.rsplit('.').next().unwrap_or_default();
    if kept.is_empty() && name.starts_with("exam.") {
        format!("./{name}")
    } else if alike.len() > 1
        || kept.is_empty()
        || display_width(&kept) + display_width(name) <= WIDTH
    {
        kept + name
    } else {
        format!("{kept}….{extension}")
    }
}

/// Cuts the middle out of a label that is too wide.
fn fitted(label: &str, width: usize) -> String {
    let mut characters: Vec<_> = label.chars().collect();
    let mut fitted = label.to_owned();
    while display_width(&fitted) > width {
        characters.remove(characters.len() / 2);
        let (start, end) = characters.split_at(characters.len().div_ceil(2));
        fitted = start.iter().chain(&['…']).chain(end).collect();
    }
    fitted
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn of<const N: usize>(paths: [&str; N]) -> Vec<String> {
        labels(&paths.map(Path::new))
    }

    #[test]
    fn a_label_is_what_tells_the_files_apart() {
        assert_eq!(
            of(["/home/a/first.py", "/home/a/B.java"]),
            ["first.py", "B.java"]
        );
        assert_eq!(
            of(["./g/one/x/s.py", "g/two/x/s.py"]),
            ["one/s.py", "two/s.py"]
        );
        assert_eq!(
            of([
                "g/one/1/가장 가까운 같은 글자.py",
                "g/two/1/가장 가까운 같은 글자.js"
            ]),
            ["one/….py", "two/….js"]
        );
        assert_eq!(
            of(["exam.py", "a.py", "a.py"]),
            ["./exam.py", "a.py", "a.py (2)"]
        );
    }

    #[test]
    fn labels_are_distinct_and_narrow() {
        let paths = proptest::collection::vec("([ab가]{1,15}/){0,3}[ab]{1,30}\\.py", 1..5);
        test_helpers::for_all(&paths, |paths| {
            let mut labels = labels(&paths.iter().map(Path::new).collect::<Vec<_>>());
            assert!(labels.iter().all(|label| display_width(label) <= WIDTH));
            labels.sort();
            labels.dedup();
            assert_eq!(labels.len(), paths.len());
        });
    }
}
