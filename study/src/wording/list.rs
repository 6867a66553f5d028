//! What `study list` prints: the crates with their approaches, and then the
//! classics by technique.

use classics::Technique;
use problem_spec::{pick, say};
use serde::Serialize;

use super::{
    layout::{BOLD, table},
    problem::heading,
};
use crate::problem::{Lesson, Task};

pub fn approaches(task: &Task, lesson: &Lesson) -> String {
    let rows = lesson.approaches.iter().map(|approach| {
        [
            approach.name.as_str(),
            approach.time,
            approach.space,
            approach.idea,
        ]
        .map(String::from)
        .into()
    });
    let table = table(
        &pick(
            ["approach", "time", "space", "idea"],
            ["풀이", "시간", "공간", "아이디어"],
        ),
        rows.collect(),
    );
    format!("{BOLD}{}{BOLD:#}\n{table}", heading(task))
}

pub fn technique(technique: &Technique) -> String {
    let rows = technique.classics.iter().map(|classic| {
        vec![
            classic.number().to_string(),
            classic.level().to_string(),
            classic.name(),
            classic.title().into(),
        ]
    });
    let table = table(
        &pick(
            [">number", ">level", "name", "title"],
            [">번호", ">레벨", "영문 이름", "제목"],
        ),
        rows.collect(),
    );
    let Technique {
        english, korean, ..
    } = technique;
    let title = say!("Classics: {english}", "유형: {korean}");
    format!("{BOLD}{title}{BOLD:#}\n{table}")
}

/// Scripts rely on these fields: one may be added, but none renamed or removed.
#[derive(Serialize)]
struct Line<'a> {
    number: Option<u32>,
    name: String,
    title: Option<&'a str>,
    topic: Option<&'a str>,
    approaches: Vec<&'a str>,
}

/// `topic` is a classic's technique.
pub fn json(task: &Task, lesson: &Lesson, topic: Option<&str>) -> serde_json::Result<String> {
    let line = Line {
        number: task.number,
        name: task.english_name(),
        title: task.title.as_deref(),
        topic,
        approaches: lesson
            .approaches
            .iter()
            .map(|approach| approach.name.as_str())
            .collect(),
    };
    Ok(serde_json::to_string(&line)? + "\n")
}
