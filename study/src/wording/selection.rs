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
        let number = count(group.len());
        let (files, folders) = (counted(group.len(), "file"), counted(group.len(), "folder"));
        lines.push(prose(&match group[0].reason {
            SkipReason::IgnoredFolder => say!(
                "Skipped {folders}: {reason}.",
                "폴더 {number}개를 건너뛰었습니다: {reason}."
            ),
            _ => say!(
                "Skipped {files}: {reason}.",
                "파일 {number}개를 건너뛰었습니다: {reason}."
            ),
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
    if let Some(path) = &selection.shadowed {
        let path = unbroken_path(path);
        return prose(&say!(
            "{path} was read as the name of a built-in problem. For the file or folder of that name, write ./{path}",
            "{path} 인자를 내장 문제의 이름으로 읽었습니다. 같은 이름의 파일이나 폴더를 뜻한다면 이렇게 쓰세요: ./{path}"
        ));
    }
    let lacks_problem = |solution: &Solution| solution.subject.is_err();
    let may_be_misread =
        selection.first_is_redundant || selection.solutions.iter().any(lacks_problem);
    match &selection.shadowed_classic {
        Some((path, other)) if may_be_misread => {
            let path = unbroken_path(path);
            prose(&say!(
                "{path} was read as a path, since that exists. For the classic, write `{other}`.",
                "같은 이름의 파일이나 폴더가 있어서 {path} 인자를 경로로 읽었습니다. 내장 문제를 뜻한다면 \
                 이렇게 쓰세요: `{other}`"
            ))
        }
        _ => String::new(),
    }
}

impl Error for SkipReason {}

impl fmt::Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoSuchFile => say!("there is no such file", "그런 파일이 없습니다"),
            Self::Unreadable(cause) => {
                say!("it cannot be read: {cause}", "읽을 수 없습니다({cause})")
            }
            Self::LinkLoop => say!(
                "a link leads back to a folder that it is in",
                "자신이 들어 있는 폴더를 가리키는 링크입니다"
            ),
            Self::IgnoredFile => say!(
                "a .gitignore matches the file",
                ".gitignore로 제외한 파일입니다"
            ),
            Self::IgnoredFolder => say!(
                "a .gitignore matches the folder",
                ".gitignore로 제외한 폴더입니다"
            ),
            Self::Language(extension) => say!(
                "the language .{extension} is not supported",
                "지원하지 않는 언어입니다(.{extension})"
            ),
            Self::Missing(missing) => missing.to_string(),
            Self::SetupFile => say!(
                "a problem's reference or generator",
                "기준 풀이나 입력 생성기입니다"
            ),
            Self::NoReadmeOrSign => say!(
                "the folder has no README.md, and no name or link tells a built-in problem",
                "폴더에 README.md가 없고, 이름이나 링크로도 어느 내장 문제인지 알 수 없습니다"
            ),
            Self::NoTableOrSign => say!(
                "the README.md has no example table under a heading `입출력 예`, and no name or link tells a built-in problem",
                "README.md의 `입출력 예` 제목 아래에서 표를 찾지 못했고, 이름이나 링크로도 어느 내장 문제인지 알 수 없습니다"
            ),
            Self::SignsDisagree => say!(
                "its names and links tell different problems",
                "이름과 링크가 서로 다른 문제를 가리킵니다"
            ),
            Self::SeveralProblems(numbers) => {
                let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
                let numbers = numbers.join(", ");
                say!(
                    "it could be any of the problems {numbers}",
                    "{numbers} 중 어느 문제인지 알 수 없습니다"
                )
            }
            Self::NotBuiltIn => say!(
                "its problem is not built in, and no README.md beside it has the examples",
                "내장되지 않은 문제이고, 입출력 예가 담긴 README.md도 없습니다"
            ),
            Self::ReadsStandardInput => say!(
                "it is a program that reads standard input",
                "표준 입력을 읽는 프로그램입니다"
            ),
            Self::OtherArguments => say!(
                "its `solution` does not seem to take the arguments of the problem that was guessed",
                "추정한 문제의 인자를 `solution`이 받지 못하는 것 같습니다"
            ),
            Self::NamedLikeAnother => say!(
                "it fails the examples, and its name may be another problem's",
                "입출력 예를 통과하지 못했고, 파일 이름도 다른 문제의 것으로 보입니다"
            ),
            Self::OtherSite => say!("the problem is another site's", "다른 사이트의 문제입니다"),
            Self::OtherProblem => say!(
                "not known to solve this problem",
                "이 문제의 풀이로 보이지 않습니다"
            ),
            Self::NoSolution => say!("the file has no `solution`", "파일에 `solution`이 없습니다"),
            Self::NoReadme => say!("the folder has no README.md", "폴더에 README.md가 없습니다"),
            Self::Readme(cause) => say!(
                "the README.md cannot be read: {cause}",
                "README.md를 읽을 수 없습니다: {cause}"
            ),
            Self::Table(cause) => cause.to_string(),
        })
    }
}

/// For a file that was named, and whose problem is not known.
pub fn no_problem(reason: &SkipReason) -> String {
    match reason {
        SkipReason::NoReadmeOrSign
        | SkipReason::NoReadme
        | SkipReason::SignsDisagree
        | SkipReason::SeveralProblems(_)
        | SkipReason::OtherArguments
        | SkipReason::NamedLikeAnother => say!(
            "{reason}. Name a built-in problem first, or a problem's folder with --problem-dir",
            "{reason}. 파일 앞에 내장 문제의 번호를 쓰거나 --problem-dir로 문제 폴더를 지정하세요"
        ),
        SkipReason::NoTableOrSign => say!(
            "{reason}. A table needs tabs or `|` between its columns. For a built-in problem, put its number before the file",
            "{reason}. 표의 열은 탭이나 `|` 기호로 구분하세요. 내장 문제라면 파일 앞에 번호를 쓰세요"
        ),
        SkipReason::NotBuiltIn => say!(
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
            Self::NothingToCompare => say!("there is no file to compare", "비교할 파일이 없습니다"),
        })
    }
}
