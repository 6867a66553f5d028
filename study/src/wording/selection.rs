//! Which files were skipped and why, and how the arguments were read.

use std::{cmp::Reverse, collections::BTreeMap, error::Error, fmt};

use problem_spec::say;

use super::{
    commands::cannot_judge,
    layout::prose,
    numbers::{count, counted},
    problem::instead_of,
};
use crate::{
    selection::{Selection, SelectionError, SkipReason, Skipped},
    text::{self, unbroken_path},
};

/// A line for each reason, the commonest first. `by_name` lists the files under it.
pub fn skipped(skipped: &[Skipped], by_name: bool) -> String {
    let mut groups: BTreeMap<(String, bool), Vec<&Skipped>> = BTreeMap::new();
    for skip in skipped {
        groups
            .entry((skip.reason.to_string(), skip.path.is_dir()))
            .or_default()
            .push(skip);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, group)| Reverse(group.len()));

    let mut lines = Vec::new();
    for ((reason, are_folders), group) in groups {
        let number = count(group.len());
        let (files, folders) = (counted(group.len(), "file"), counted(group.len(), "folder"));
        lines.push(prose(&if are_folders {
            say!(
                "Skipped {folders}: {reason}.",
                "폴더 {number}개를 건너뛰었습니다: {reason}."
            )
        } else {
            say!(
                "Skipped {files}: {reason}.",
                "파일 {number}개를 건너뛰었습니다: {reason}."
            )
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
        lines.push(prose(&say!(
            "`--list-skipped` names them.",
            "`--list-skipped`를 붙이면 어떤 파일인지 보여 줍니다."
        )));
    }
    lines.concat()
}

/// What a command says of how its first argument was read. Mostly nothing.
pub fn first_argument(selection: &Selection) -> String {
    let Some(path) = &selection.shadowed else {
        return String::new();
    };
    let path = unbroken_path(path);
    prose(&say!(
        "{path} was read as the name of a problem. For the file or folder of that name, write ./{path}",
        "{path} 인자를 문제 이름으로 읽었습니다. 같은 이름의 파일이나 폴더를 뜻한다면 이렇게 쓰세요: ./{path}"
    ))
}

impl Error for SkipReason {}

impl fmt::Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(cause) => cause.to_string(),
            Self::Ignored => say!("a .gitignore matches it", ".gitignore로 제외되어 있습니다"),
            Self::Language(extension) => say!(
                "the language .{extension} is not supported",
                "지원하지 않는 언어입니다(.{extension})"
            ),
            Self::Missing(missing) => missing.to_string(),
            Self::SetupFile => say!("a problem's reference or generator", "기준 풀이나 입력 생성기입니다"),
            Self::NoSolution => say!(
                "the file has no `solution` that takes the problem's arguments",
                "문제의 매개변수를 받는 `solution`이 파일에 없습니다"
            ),
            Self::Readme(cause) => say!(
                "the README.md cannot be read: {cause}",
                "README.md를 읽을 수 없습니다: {cause}"
            ),
            Self::Table(cause) => cause.to_string(),
            Self::Unknown { has_readme: false } => say!(
                "the folder has no README.md, and no name or link tells a built-in problem",
                "폴더에 README.md가 없고, 이름이나 링크로도 어느 내장 문제인지 알 수 없습니다"
            ),
            Self::Unknown { has_readme: true } => say!(
                "the README.md has no example table under a heading `입출력 예`, and no name or link tells a built-in problem",
                "README.md의 `입출력 예` 제목 아래에서 표를 찾지 못했고, 이름이나 링크로도 어느 내장 문제인지 알 수 없습니다"
            ),
            Self::Ambiguous(numbers) => {
                let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
                let numbers = numbers.join(", ");
                say!(
                    "by its names and links, it could be any of the problems {numbers}",
                    "이름과 링크만으로는 {numbers} 중 어느 문제인지 알 수 없습니다"
                )
            }
            Self::NotBuiltIn(_) => say!(
                "its problem is not built in, and no README.md beside it has the examples",
                "내장되지 않은 문제이고, 입출력 예가 담긴 README.md도 없습니다"
            ),
            Self::OtherSite => say!("the problem is another site's", "다른 사이트의 문제입니다"),
            Self::OtherProblem => say!("not known to solve this problem", "이 문제의 풀이로 보이지 않습니다"),
            Self::FailsTheExamples => say!(
                "it fails the examples, and may solve another problem. Name the file to get its report",
                "입출력 예부터 틀려서 다른 문제의 풀이일 수 있습니다. 파일을 직접 지정하면 결과를 볼 수 있습니다"
            ),
        })
    }
}

/// For a file that was named, and whose problem is not known.
pub fn no_problem(reason: &SkipReason) -> String {
    match reason {
        SkipReason::Unknown { has_readme: false } | SkipReason::Ambiguous(_) => say!(
            "{reason}. Name a built-in problem first, or a problem's folder with --problem-dir",
            "{reason}. 파일 앞에 내장 문제의 번호를 쓰거나 --problem-dir로 문제 폴더를 지정하세요"
        ),
        SkipReason::Unknown { has_readme: true } => say!(
            "{reason}. A table needs tabs or `|` between its columns. For a built-in problem, put its number before the file",
            "{reason}. 표의 열은 탭이나 `|` 기호로 구분하세요. 내장 문제라면 파일 앞에 번호를 쓰세요"
        ),
        SkipReason::NotBuiltIn(_) => say!(
            "{reason}. Paste the problem's page into one, in a folder for this problem alone",
            "{reason}. 이 문제만 담는 폴더를 만들고 문제 페이지를 README.md에 붙여 넣으세요"
        ),
        SkipReason::OtherSite => say!(
            "{reason}. To judge it all the same, put a built-in problem's number before the file, or name its README's folder with --problem-dir",
            "{reason}. 그래도 채점하려면 파일 앞에 내장 문제의 번호를 쓰거나 --problem-dir로 README가 있는 폴더를 지정하세요"
        ),
        _ => reason.to_string(),
    }
}

impl Error for SelectionError {}

impl fmt::Display for SelectionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TwoProblems => say!(
                "give either a PROBLEM or --problem-dir, not both",
                "PROBLEM과 --problem-dir 중 하나만 지정하세요"
            ),
            Self::NeitherPathNorProblem(path) => {
                let (path, instead) = (unbroken_path(path), instead_of(&path.to_string_lossy()));
                say!(
                    "there is no file or folder {path}, and it is an unknown problem\n{instead}",
                    "{path}에 해당하는 파일, 폴더, 내장 문제가 없습니다\n{instead}"
                )
            }
            Self::NoSingleProblem(cause) => cause.to_string(),
            Self::NoProblemFolder(folder) => {
                let folder = unbroken_path(folder);
                say!(
                    "--problem-dir: there is no folder {folder}",
                    "--problem-dir: {folder} 폴더가 없습니다"
                )
            }
            Self::UnusableProblemFolder(folder, reason) => {
                let folder = unbroken_path(folder);
                say!(
                    "cannot use {folder}: {reason}",
                    "{folder} 폴더를 사용할 수 없습니다: {reason}"
                )
            }
            Self::NoProblemFor(file, reason) => {
                format!("{}: {}", cannot_judge(file), no_problem(reason))
            }
            Self::NoProblemForPasted => say!(
                "pasted code needs its problem, as in `study judge 42862 -`, or a problem's folder with --problem-dir",
                "코드를 붙여 넣으려면 `study judge 42862 -`처럼 문제 번호를 쓰거나 --problem-dir로 문제 폴더를 지정하세요"
            ),
            Self::NothingToCompare => say!("there is no file to compare", "비교할 파일이 없습니다"),
        })
    }
}
