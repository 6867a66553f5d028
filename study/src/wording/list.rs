//! What `study list` prints: the problems, by topic.

use problem_spec::{pick, say};
use serde::Serialize;

use super::layout::{BOLD, prose, table};
use crate::{
    problem::{Lesson, Problem, Task},
    text::quoted,
};

/// `topic` is `None` for the problems that have a crate.
pub fn section(topic: Option<&str>, problems: &[Problem]) -> String {
    let rows = problems.iter().map(|Problem { task, .. }| {
        // In Korean, only a problem without a number needs its English name.
        let needs_name = pick(true, task.number.is_none());
        vec![
            task.number
                .map(|number| number.to_string())
                .unwrap_or_default(),
            task.level
                .map(|level| level.to_string())
                .unwrap_or_default(),
            if needs_name {
                task.english_name.clone()
            } else {
                String::new()
            },
            task.title.clone().unwrap_or_default(),
        ]
    });
    let headings = pick(
        [">number", ">level", "name", "title"],
        [">번호", ">레벨", "이름", "제목"],
    );
    let title = topic.unwrap_or(pick("in depth", "깊이 다루는 문제"));
    format!(
        "{BOLD}{title}{BOLD:#}\n{}",
        table(&headings, rows.collect())
    )
}

pub fn unknown_topic(wanted: &str, topics: &[&str]) -> String {
    let (wanted, topics) = (quoted(wanted), topics.join("\n  "));
    say!(
        "unknown topic {wanted}. The topics are:\n  {topics}",
        "{wanted} 유형은 없습니다. 고를 수 있는 유형:\n  {topics}"
    )
}

pub fn none_at_level(level: u8) -> String {
    prose(&say!(
        "None of these problems is at level {level}.",
        "조건에 맞는 레벨 {level} 문제가 없습니다."
    ))
}

/// Scripts rely on these fields: one may be added, but none renamed or removed.
#[derive(Serialize)]
struct Line<'a> {
    number: Option<u32>,
    name: &'a str,
    title: Option<&'a str>,
    topic: Option<&'a str>,
    approaches: Vec<&'a str>,
}

pub fn json(task: &Task, lesson: &Lesson) -> serde_json::Result<String> {
    let line = Line {
        number: task.number,
        name: &task.english_name,
        title: task.title.as_deref(),
        topic: lesson.topic.map(|name| name()),
        approaches: lesson
            .approaches
            .iter()
            .map(|approach| approach.name.as_str())
            .collect(),
    };
    Ok(serde_json::to_string(&line)? + "\n")
}
