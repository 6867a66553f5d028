//! Finding the input in what people copy from the site: a row of the example
//! table, or the pane of results. A pane looks like this, once for each test:
//!
//! ```text
//! 테스트 1
//! 입력값 〉 "1S2D*3T"      the input
//! 기댓값 〉 37             the right answer
//! 실행 결과 〉 …           the verdict
//! 출력 〉 …                any prints, over several lines
//! ```

use super::{
    blank::{self, is_blank},
    markdown_table,
};
use crate::values::Parameter;

/// Follows a pane of results line by line.
#[derive(Default)]
pub struct Pane {
    /// Whether the lines are a solution's output, which has no label of its own.
    in_output: bool,
}

impl Pane {
    /// The line without its `입력값 〉`, unless it is blank or another part of a pane.
    pub fn input<'a>(&mut self, whole_line: &'a str) -> Option<&'a str> {
        let line = blank::trim(whole_line);
        if let Some(input) = after_label(line, "입력값") {
            self.in_output = false;
            return Some(input);
        }
        let is_heading = line.strip_prefix("테스트").is_some_and(|rest| {
            let rest = rest.trim_start_matches(is_blank);
            rest.starts_with(|first: char| first.is_ascii_digit()) || rest.starts_with("결과")
        });
        let is_tally = line.contains("개 중") && line.ends_with("개 성공");
        let is_output = ["실행 결과", "출력"]
            .iter()
            .any(|label| after_label(line, label).is_some());
        self.in_output = is_output || (self.in_output && !is_heading && !line.is_empty());
        let is_other =
            is_heading || is_tally || self.in_output || after_label(line, "기댓값").is_some();
        (!is_other && !line.is_empty()).then_some(whole_line)
    }
}

/// The inputs in a pane of results, or else the text itself.
pub fn inputs(text: &str) -> Vec<&str> {
    let labelled = |line| after_label(blank::trim(line), "입력값");
    let is_pane = text
        .lines()
        .any(|line| Pane::default().input(line).is_none() && !line.trim().is_empty());
    let inputs: Vec<_> = text.lines().filter_map(labelled).collect();
    if inputs.len() > 1 || (is_pane && inputs.len() == 1) {
        return inputs;
    }
    vec![labelled(text).unwrap_or(text)]
}

/// The `기댓값 〉` that follows each `입력값 〉`, if one does.
pub fn expected_answers(text: &str) -> Vec<Option<&str>> {
    let mut answers = Vec::new();
    for line in text.lines().map(blank::trim) {
        if after_label(line, "입력값").is_some() {
            answers.push(None);
        } else if let Some(last @ None) = answers.last_mut() {
            *last = after_label(line, "기댓값");
        }
    }
    answers
}

/// What follows a label such as `입력값 〉`. The bracket may be either of two Unicode
/// characters that look alike, or a `>` that someone typed.
fn after_label<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let is_gap = |c| is_blank(c) || matches!(c, '\u{3009}' | '\u{232a}' | '>');
    let rest = line.strip_prefix(label)?;
    rest.starts_with(is_gap)
        .then(|| rest.trim_start_matches(is_gap))
}

/// The cells that hold the arguments, if the text is a row of an example table:
/// cells between tabs or bars, with the answer after the arguments.
pub fn row(text: &str, parameters: &[Parameter]) -> Option<Vec<String>> {
    let text = blank::trim(text);
    if text.contains('\n') {
        return parameters
            .iter()
            .map(|parameter| value_beside(text, &parameter.name))
            .collect();
    }
    let cells: Vec<_> = if text.starts_with('|') && text.ends_with('|') {
        markdown_table::cells(text)
    } else {
        text.split('\t').map(plain_cell).collect()
    };

    // Arguments as the site prints them may have tabs too, after their commas.
    let is_whole = |cell: &String| !cell.is_empty() && !cell.ends_with(',');
    let count = parameters.len();
    if cells.len() <= count || !cells.iter().all(is_whole) {
        return None;
    }
    // Some tables number their rows, as `1` or `예1`.
    let label = cells[0].trim_start_matches(['예', '제', '#', ' ']);
    let is_numbered = cells.len() >= count + 2 && label.parse::<u8>().is_ok();
    Some(cells[usize::from(is_numbered)..][..count].to_vec())
}

/// A table on its side has a line for each parameter: its name, a tab, its value.
fn value_beside(table: &str, name: &str) -> Option<String> {
    let mut lines = table.lines().filter_map(|line| line.split_once('\t'));
    let (_, value) = lines.find(|(first, _)| plain_cell(first) == name)?;
    Some(plain_cell(value))
}

fn plain_cell(cell: &str) -> String {
    blank::trim(cell).trim_matches('`').to_owned()
}
