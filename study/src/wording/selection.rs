//! Which files were skipped and why, and how the arguments were read.

use std::{cmp::Reverse, collections::BTreeMap, error::Error, fmt};

use super::{layout::prose, numbers::counted, problem::known_problems};
use crate::{
    selection::{Selection, SelectionError, SkipReason, Skipped, Solution},
    text::{self, unbroken_path},
};

/// A line for each reason, the commonest first. `by_name` lists the files under it.
pub fn skipped(skipped: &[Skipped], by_name: bool) -> String {
    let mut groups: BTreeMap<String, Vec<&Skipped>> = BTreeMap::new();
    for skip in skipped {
        groups
            .entry(skip.reason.to_string())
            .or_default()
            .push(skip);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, group)| Reverse(group.len()));

    let mut lines = Vec::new();
    for (reason, group) in groups {
        lines.push(prose(&match group[0].reason {
            SkipReason::IgnoredFolder => {
                format!("Skipped {}: {reason}.", counted(group.len(), "folder"))
            }
            _ => format!("Skipped {}: {reason}.", counted(group.len(), "file")),
        }));
        if by_name {
            lines.extend(
                group
                    .iter()
                    .map(|skip| format!("  {}\n", text::path(&skip.path))),
            );
        }
    }
    if !by_name && !skipped.is_empty() {
        lines.push(prose("`--list-skipped` names them."));
    }
    lines.concat()
}

/// What a command says of how its first argument was read. Mostly nothing.
pub fn first_argument(selection: &Selection) -> String {
    if let Some(path) = &selection.shadowed {
        let path = unbroken_path(path);
        return prose(&format!(
            "{path} was read as the name of a built-in problem. For the file or folder of that name, write ./{path}"
        ));
    }
    let lacks_problem = |solution: &Solution| solution.subject.is_err();
    match &selection.shadowed_classic {
        Some(path) if selection.solutions.iter().any(lacks_problem) => prose(&format!(
            "{} was read as a path, since that exists. For the classic, write another of its \
             number, title and name.",
            unbroken_path(path)
        )),
        _ => String::new(),
    }
}

impl Error for SkipReason {}

impl fmt::Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoSuchFile => "there is no such file".into(),
            Self::Unreadable(cause) => format!("it cannot be read: {}", text::printable(cause)),
            Self::IgnoredFile => "a .gitignore matches the file".into(),
            Self::IgnoredFolder => "a .gitignore matches the folder".into(),
            Self::Language(extension) => format!("the language .{extension} is not supported"),
            Self::Missing(missing) => missing.to_string(),
            Self::SetupFile => "a problem's reference or generator".into(),
            Self::NoProblem => "the folder has no README.md with an example table".into(),
            Self::OtherSite => "the problem is another site's".into(),
            Self::OtherProblem => "not in a folder of this problem".into(),
            Self::NoReadme => "the folder has no README.md".into(),
            Self::Readme(cause) => format!("the README.md cannot be read: {cause}"),
            Self::Table(cause) => cause.to_string(),
        })
    }
}

/// For a file that was named, and whose problem is not known.
pub fn no_problem(reason: &SkipReason) -> String {
    match reason {
        SkipReason::NoProblem | SkipReason::NoReadme => {
            format!(
                "{reason}. Name a built-in problem first, or a problem's folder with --problem-dir"
            )
        }
        SkipReason::OtherSite => format!(
            "{reason}. To judge it on its README's table all the same, name its folder with --problem-dir"
        ),
        _ => reason.to_string(),
    }
}

impl Error for SelectionError {}

impl fmt::Display for SelectionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TwoProblems => "give either a PROBLEM or --problem-dir, not both".into(),
            Self::NeitherPathNorProblem(path) => format!(
                "there is no file or folder {}, and it is an unknown problem. The problems are:\n{}",
                unbroken_path(path),
                known_problems()
            ),
            Self::NoSingleProblem(cause) => cause.to_string(),
            Self::NoProblemFolder(folder) => format!("--problem-dir: there is no folder {}", unbroken_path(folder)),
            Self::UnusableProblemFolder(folder, SkipReason::NoProblem) => {
                format!("--problem-dir: {} has no README.md with an example table", unbroken_path(folder))
            }
            Self::UnusableProblemFolder(folder, reason) => format!("cannot use {}: {reason}", unbroken_path(folder)),
            Self::NoProblemFor(file, reason) => format!("cannot judge {}: {}", unbroken_path(file), no_problem(reason)),
            Self::NothingToCompare => "there is no file to compare".into(),
            Self::DifferentProblems(one, other) => format!(
                "the files solve different problems, as {} and {} do. Name one, or its folder with --problem-dir",
                unbroken_path(one),
                unbroken_path(other)
            ),
        })
    }
}
