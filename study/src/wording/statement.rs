//! What `show` prints by default: all that is needed to solve a problem, and no solution.

use problem_spec::say;

use super::{
    layout::{BOLD, bullet, prose},
    lesson::{exam_commands, hint_command, lesson_command},
    plain_text,
    problem::heading,
};
use crate::{
    problem::{Lesson, Task},
    reading::site,
};

pub fn whole(task: &Task, lesson: &Lesson) -> String {
    let page = (lesson.page)();
    let mut sections = vec![head(task, &page.task), plain_text::of(&page.task)];

    let list = |lines: &[String]| lines.iter().map(|line| bullet(line)).collect::<String>();
    let (rules, assumed) = (list(&page.rules), list(&page.assumptions));
    if !rules.is_empty() {
        sections.push(say!("Rules:\n{rules}", "제한사항:\n{rules}"));
    }
    if !assumed.is_empty() {
        sections.push(say!(
            "The statement does not say this, but everyone assumes it, and so does the judge:\n{assumed}",
            "문제에는 없지만 채점할 때 가정하는 조건:\n{assumed}"
        ));
    }
    if !page.examples.is_empty() {
        sections.push(examples(task, page.examples));
    }

    sections.push(ways_onward(task, lesson, !page.hints.is_empty()));
    sections.join("\n")
}

/// Even an approach's name can give the idea away, so this names only commands.
fn ways_onward(task: &Task, lesson: &Lesson, has_hints: bool) -> String {
    let mut lines = Vec::new();
    lines.extend(has_hints.then(|| hint_command(task)));
    lines.push(lesson_command(task));
    lines.extend(exam_commands(task, lesson));
    prose(&lines.join("\n"))
}

/// The names, the level, and the problem's address unless its `text` has that.
fn head(task: &Task, text: &str) -> String {
    let mut lines = vec![format!("{BOLD}{}{BOLD:#}", heading(task))];
    lines.extend(task.level.map(|level| {
        if task.has_efficiency_tests {
            say!(
                "Level {level}, with efficiency tests.",
                "레벨 {level}, 효율성 테스트 있음"
            )
        } else {
            say!("Level {level}.", "레벨 {level}")
        }
    }));
    lines.extend(task.number.map(site::url).filter(|url| !text.contains(url)));
    lines.join("\n") + "\n"
}

fn examples(task: &Task, examples: &[(&str, &str)]) -> String {
    let names: Vec<_> = task
        .parameters
        .iter()
        .map(|parameter| parameter.name.as_str())
        .collect();
    let names = names.join(", ");
    let mut text = prose(&say!(
        "Examples of solution({names}):",
        "solution({names})의 입출력 예:"
    ));
    for (arguments, answer) in examples {
        text += &bullet(&format!("{arguments} → {answer}"));
    }
    text
}

pub fn not_as_assumed() -> String {
    prose(&say!(
        "warning: the input lacks what everyone assumes, so right solutions may differ on it. `study show` lists the assumptions.",
        "경고: 누구나 가정하는 조건에 어긋나는 입력이어서 풀이마다 답이 다를 수 있습니다. 그 조건은 `study show`로 볼 수 있습니다."
    ))
}
