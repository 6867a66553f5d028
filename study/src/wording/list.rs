//! What `study list` prints: the problems by topic, and with their approaches if they have no topic.

use problem_spec::{pick, say};
use serde::Serialize;

use super::{
    layout::{BOLD, table},
    problem::heading,
};
use crate::problem::{Lesson, Problem, Task};

pub fn approaches(task: &Task, lesson: &Lesson) -> String {
    let rows = lesson.approaches.iter().map(|approach| {
        [
            approach.name.as_str(),
            approach.time,
            approach.space,
            &approach.idea,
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

pub fn topic(topic: &str, problems: &[Problem]) -> String {
    let rows = problems.iter().map(|Problem { task, .. }| {
        vec![
            task.number
                .map(|number| number.to_string())
                .unwrap_or_default(),
            task.level
                .map(|level| level.to_string())
                .unwrap_or_default(),
            task.english_name.clone(),
            task.title.clone().unwrap_or_default(),
        ]
    });
    let table = table(
        &pick(
            [">number", ">level", "name", "title"],
            [">번호", ">레벨", "영문 이름", "제목"],
        ),
        rows.collect(),
    );
    let title = say!("Classics: {topic}", "유형: {topic}");
    format!("{BOLD}{title}{BOLD:#}\n{table}")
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
        topic: lesson.topic,
        approaches: lesson
            .approaches
            .iter()
            .map(|approach| approach.name.as_str())
            .collect(),
    };
    Ok(serde_json::to_string(&line)? + "\n")
}
