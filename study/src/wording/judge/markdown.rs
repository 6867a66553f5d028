//! The results of many files for a pull request: who passed what, and then why not.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use problem_spec::pick;

use super::{
    overview::{Overview, Row},
    report::report,
};
use crate::{
    judge::{Judgement, Verdict},
    problem::Basis,
    selection::{Sign, Subject},
    wording::{
        commands,
        markdown::{block, code, table},
        numbers::count,
    },
};

/// A row for each file, with those of one problem together.
pub fn at_a_glance(overview: &Overview) -> String {
    let mut files: Vec<_> = overview.files.iter().collect();
    files.sort_by_key(|(_, row)| row.as_ref().map(|row| &row.problem));
    let cells = |(file, row): &(PathBuf, Option<Row>)| match row {
        Some(row) => vec![
            code(&row.problem),
            path(file),
            format!("{} {}", mark(row), row.words()),
            count(row.cases),
            row.time.clone(),
            row.memory.clone(),
            row.guessed_from.map(sign).unwrap_or_default().into(),
        ],
        None => vec![
            String::new(),
            path(file),
            pick("❔ not judged", "❔ 채점 못 함").into(),
        ],
    };
    if files.is_empty() {
        return String::new();
    }
    let headings = pick(
        [
            "problem",
            "file",
            "verdict",
            ">cases",
            ">time",
            ">memory",
            "recognised by",
        ],
        [
            "문제",
            "파일",
            "결과",
            ">케이스",
            ">시간",
            ">메모리",
            "문제 추정 근거",
        ],
    );
    table(&headings, files.into_iter().map(cells).collect())
}

/// The file's whole report, unless its row says all.
pub fn details(file: &Path, subject: &Subject, judgement: &Judgement) -> Result<String> {
    let row = Row::new(subject, judgement);
    if !row.verdict.is_rejection() && !row.is_slow && row.basis != Basis::Given {
        return Ok(String::new());
    }
    let report = block(&report(file, subject, judgement)?);
    Ok(format!("\n### {} {}\n{report}", mark(&row), path(file)))
}

pub fn not_judged(file: &Path, error: &Error) -> String {
    format!(
        "\n### ❔ {}\n{}",
        path(file),
        block(&commands::error(error))
    )
}

/// The green one is kept for a file that has passed more than a few inputs.
fn mark(row: &Row) -> &'static str {
    match (row.verdict, row.basis) {
        (verdict, _) if verdict.is_rejection() => "❌",
        (Verdict::Unchecked, _) => "❔",
        _ if row.is_slow => "🐢",
        (_, Basis::Examples | Basis::Given) => "☑️",
        _ => "✅",
    }
}

fn sign(sign: Sign) -> &'static str {
    match sign {
        Sign::Readme => pick("link in the README", "README의 링크"),
        Sign::Url => pick("link in the file", "파일에 적힌 링크"),
        Sign::FileName => pick("file name", "파일 이름"),
        Sign::FolderName => pick("folder name", "폴더 이름"),
    }
}

fn path(file: &Path) -> String {
    code(&file.to_string_lossy())
}
