//! What is said of several files together.
//!
//! A few files get a table after their reports. A folder can have thousands, so
//! there only a rejected or slow file gets a line, and the rest are counted.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use problem_spec::{pick, say};

use super::verdict::{headline, short};
use crate::{
    judge::{Judgement, Verdict},
    problem::{Basis, Problem},
    selection::{Sign, Subject},
    text::{self, clipped, printable},
    wording::{
        layout::{prose, unwrapped_table},
        numbers::{count, counted, elapsed, memory},
        problem::short_heading,
        problem::short_name,
        values::arguments_of,
    },
};

/// What an overview keeps of a judgement.
pub struct Row {
    pub verdict: Verdict,
    pub problem: String,
    pub basis: Basis,
    pub cases: usize,
    mistake: Option<&'static str>,
    pub is_slow: bool,
    pub guessed_from: Option<Sign>,
    pub time: String,
    pub memory: String,
}

impl Row {
    pub fn new(subject: &Subject, judgement: &Judgement) -> Self {
        let problem = &subject.problem;
        // A rejected file's figures would be those of the few cases that it passed.
        let has_passed = !judgement.verdict().is_rejection();
        let slowest = judgement.slowest().filter(|_| has_passed);
        let peak_bytes = judgement.peak_bytes().filter(|_| has_passed);
        Self {
            verdict: judgement.verdict(),
            problem: short_heading(&problem.task),
            guessed_from: subject.guessed_from,
            basis: judgement.suite.basis,
            cases: judgement.total().run,
            mistake: judgement.mistake(problem).map(|mistake| mistake.name),
            is_slow: judgement.slowness().is_some() && judgement.failure().is_none(),
            time: slowest.map_or_else(String::new, elapsed),
            memory: peak_bytes.map_or_else(String::new, memory),
        }
    }

    pub fn words(&self) -> &'static str {
        if self.is_slow {
            pick("accepted but slow", "정답이지만 느림")
        } else {
            short(self.verdict, self.basis)
        }
    }
}

#[derive(Default)]
pub struct Overview {
    /// A file that could not be judged has no row.
    pub files: Vec<(PathBuf, Option<Row>)>,
}

impl Overview {
    pub fn table(&self) -> String {
        let cells = |(file, row): &(PathBuf, Option<Row>)| match row {
            Some(row) => vec![
                text::path(file),
                row.words().into(),
                count(row.cases),
                row.time.clone(),
                row.memory.clone(),
                // A mistake's name is English, and its report says the same in words.
                pick(row.mistake.unwrap_or_default(), "").into(),
            ],
            None => vec![text::path(file), pick("not judged", "채점 못 함").into()],
        };
        unwrapped_table(
            &pick(
                ["file", "verdict", ">cases", ">time", ">memory", "mistake"],
                ["파일", "결과", ">케이스", ">시간", ">메모리", "실수"],
            ),
            self.files.iter().map(cells).collect(),
        )
    }

    pub fn counts(&self) -> String {
        let rows = || self.files.iter().filter_map(|(_, row)| row.as_ref());
        let mut by_verdict: BTreeMap<_, usize> = BTreeMap::new();
        for row in rows() {
            *by_verdict.entry((row.verdict, row.words())).or_default() += 1;
        }
        let mut counts: Vec<_> = by_verdict
            .iter()
            .map(|((_, words), &files)| tally(words, files))
            .collect();
        let unjudged = self.files.len() - rows().count();
        if unjudged > 0 {
            counts.push(tally(pick("not judged", "채점 못 함"), unjudged));
        }
        if counts.is_empty() {
            return String::new();
        }

        let (number, files) = (count(self.files.len()), counted(self.files.len(), "file"));
        let counts = counts.join(", ");
        let mut lines = vec![say!("{files}: {counts}.", "파일 {number}개: {counts}")];
        let guessed = rows().filter(|row| row.guessed_from.is_some()).count();
        if guessed > 0 {
            let (number, files) = (count(guessed), counted(guessed, "file"));
            lines.push(say!(
                "The problem of {files} was recognised by a name or a link.",
                "파일 {number}개는 이름이나 링크로 문제를 추정했습니다."
            ));
        }
        if rows().any(|row| row.verdict == Verdict::Accepted && row.basis == Basis::Examples) {
            lines.push(say!(
                "A wrong file can pass the examples. Without --quick, more is tried if the problem \
                 is built in, or has a `reference.py` and an `inputs.py` beside its README.",
                "틀린 코드도 입출력 예는 통과할 수 있습니다. 내장 문제이거나 README 옆에 `reference.py`와 \
                 `inputs.py`가 있으면, --quick이 없을 때 더 많은 입력으로 채점합니다."
            ));
        }
        if rows().any(|row| row.verdict.is_rejection() || row.is_slow) {
            // A blank line parts this from those files' lines.
            lines.insert(0, String::new());
            lines.push(say!(
                "Judge a file by itself for its full report.",
                "파일을 하나만 지정해 채점하면 자세한 결과를 볼 수 있습니다."
            ));
        }
        prose(&lines.join("\n"))
    }
}

fn tally(verdict: &str, files: usize) -> String {
    let files = count(files);
    say!("{files} {verdict}", "{verdict} {files}개")
}

/// Empty for a file that is neither rejected nor slow. The path stays whole, for pasting.
pub fn line(file: &Path, problem: &Problem, judgement: &Judgement) -> String {
    if !judgement.verdict().is_rejection() && judgement.slowness().is_none() {
        return String::new();
    }
    let (name, verdict, file) = (
        printable(&short_name(&problem.task)),
        headline(judgement),
        text::path(file),
    );
    match judgement.failure() {
        Some(failure) => {
            let input = clipped(
                &arguments_of(judgement.suite.arguments(failure.call.id)),
                40,
            );
            say!(
                "{name}: {verdict} on {input} · {file}\n",
                "{name}: {verdict}, 반례 {input} · {file}\n"
            )
        }
        None => format!("{name}: {verdict} · {file}\n"),
    }
}
