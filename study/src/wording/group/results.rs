//! Who passed what: members against problems, and a row for each file that is nobody's.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use problem_spec::{pick, say};

use super::fitting::{Item, Section};
use crate::{
    judge::Verdict,
    problem::Basis,
    selection::{Roster, Sign},
    text,
    wording::{
        judge::{Overview, Row},
        markdown::{code, table_lines},
        numbers::{count, counted},
    },
};

/// Each file's result, which is `None` if it could not be judged. A skipped file is not in it.
type Judged<'a> = HashMap<&'a Path, Option<&'a Row>>;

pub fn tables(roster: &Roster, overview: &Overview) -> Vec<Section> {
    let files = overview.files.iter();
    let judged = files.map(|(file, row)| (file.as_path(), row.as_ref()));
    vec![
        by_member(roster, &judged.collect()),
        by_file(roster, overview),
    ]
}

fn by_member(roster: &Roster, judged: &Judged) -> Section {
    let members = &roster.members;
    let mut rows = Vec::new();
    for (problem, files) in &roster.problems {
        let mut by_owner = vec![Vec::new(); members.names.len()];
        for file in files {
            if let Some(&owner) = members.owners.get(file) {
                by_owner[owner].push(file);
            }
        }
        if by_owner.iter().all(Vec::is_empty) {
            continue;
        }
        let mut cells = vec![code(problem)];
        for (owner, files) in by_owner.iter().enumerate() {
            cells.push(if !files.is_empty() {
                cell(files, judged)
            } else if roster.with_unknown_files.contains(&owner) {
                pick("➖ none recognised", "➖ 찾지 못함").into()
            } else {
                pick("➖ nothing handed in", "➖ 미제출").into()
            });
        }
        let mut results = files.iter().filter_map(|file| judged.get(file.as_path()));
        rows.push((cells, results.any(|&row| needs_a_look(row))));
    }
    let mut headings = vec![pick("problem", "문제").to_owned()];
    headings.extend(members.names.iter().map(|name| code(name)));
    table(
        &headings.iter().map(String::as_str).collect::<Vec<_>>(),
        rows,
    )
}

/// One member's files for one problem.
fn cell(files: &[&PathBuf], judged: &Judged) -> String {
    let words = |file: &&PathBuf| match judged.get(file.as_path()) {
        Some(&row) => verdict(row),
        None => pick("❔ skipped", "❔ 건너뜀").into(),
    };
    let mut verdicts: Vec<String> = files.iter().map(words).collect();
    verdicts.sort();
    verdicts.dedup();
    verdicts.join(", ")
}

/// Those of one problem stand together.
fn by_file(roster: &Roster, overview: &Overview) -> Section {
    let mut files: Vec<_> = overview.files.iter().collect();
    files.retain(|(file, _)| !roster.members.owners.contains_key(file));
    files.sort_by_key(|(_, row)| row.as_ref().map(|row| &row.problem));

    let mut rows = Vec::new();
    for (file, row) in files {
        let problem = row.as_ref().map(|row| code(&row.problem));
        let mut cells = vec![
            problem.unwrap_or_default(),
            code(&text::path(file)),
            verdict(row.as_ref()),
        ];
        if let Some(row) = row {
            // Only a failure can be the fault of a wrong guess at the problem.
            let guessed_from = row.guessed_from.filter(|_| row.verdict.is_rejection());
            cells.extend([count(row.cases), row.time.clone(), row.memory.clone()]);
            cells.extend(guessed_from.map(|guess| sign(guess).to_owned()));
        }
        rows.push((cells, needs_a_look(row.as_ref())));
    }
    let headings = [
        pick("problem", "문제"),
        pick("file", "파일"),
        pick("verdict", "결과"),
        pick(">cases", ">케이스"),
        pick(">time", ">시간"),
        pick(">memory", ">메모리"),
        pick("recognised by", "문제 추정 근거"),
    ];
    table(&headings, rows)
}

/// Each row comes with whether it is urgent.
fn table(headings: &[&str], rows: Vec<(Vec<String>, bool)>) -> Section {
    let (cells, urgencies): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    let (head, lines) = table_lines(headings, cells);
    let item = |(text, is_urgent)| Item { text, is_urgent };
    Section {
        head: format!("\n{head}"),
        items: lines.into_iter().zip(urgencies).map(item).collect(),
        tail: String::new(),
        name_of_items: |number| {
            let (number, rows) = (count(number), counted(number, "row"));
            say!("{rows} of the table", "표의 행 {number}개")
        },
    }
}

fn needs_a_look(row: Option<&Row>) -> bool {
    row.is_none_or(|row| row.verdict.is_rejection() || row.is_slow)
}

/// A mark and a few words. The green mark is kept for a file that has passed more than a
/// few inputs.
pub fn verdict(row: Option<&Row>) -> String {
    let Some(row) = row else {
        return pick("❔ not judged", "❔ 채점 불가").into();
    };
    let mark = match (row.verdict, row.basis) {
        (verdict, _) if verdict.is_rejection() => "❌",
        (Verdict::Unchecked, _) => "❔",
        _ if row.is_slow => "🐢",
        (_, Basis::Examples | Basis::Given) => "☑️",
        _ => "✅",
    };
    format!("{mark} {}", row.words())
}

fn sign(sign: Sign) -> &'static str {
    match sign {
        Sign::Readme => pick("link in the README", "README의 링크"),
        Sign::Url => pick("link in the file", "파일에 적힌 링크"),
        Sign::FileName => pick("file name", "파일 이름"),
        Sign::FolderName => pick("folder name", "폴더 이름"),
    }
}
