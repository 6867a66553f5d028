//! What `show` prints of a classic: all that is needed to solve it, and no solution.

use classics::{Classic, Rule};
use problem_spec::say;

use super::{
    layout::{BOLD, bullet, prose},
    lesson::offers,
    problem::heading,
};
use crate::{
    problem::{Lesson, Task},
    reading::site,
};

pub fn statement(task: &Task, classic: &Classic, lesson: &Lesson) -> String {
    let (level, url) = (classic.level(), site::url(classic.number()));
    let about = if classic.has_efficiency_tests() {
        say!(
            "Level {level}, with efficiency tests.",
            "레벨 {level}, 효율성 테스트 있음"
        )
    } else {
        say!("Level {level}.", "레벨 {level}")
    };
    let mut sections = vec![
        format!("{BOLD}{}{BOLD:#}\n{about}\n{url}\n", heading(task)),
        prose(classic.task().current()),
    ];

    let (assumed, stated): (Vec<_>, Vec<_>) = classic
        .rules()
        .into_iter()
        .partition(|rule| rule.is_assumed);
    let (assumed, stated) = (list(&assumed), list(&stated));
    sections.push(say!("Rules:\n{stated}", "제한사항:\n{stated}"));
    if !assumed.is_empty() {
        sections.push(say!(
            "The statement does not say this, but everyone assumes it, and so does the judge:\n{assumed}",
            "문제에는 없지만 누구나 가정하는 조건이며, 채점할 때도 이를 따릅니다:\n{assumed}"
        ));
    }

    let names: Vec<_> = classic.parameters().iter().map(|&(name, _)| name).collect();
    let examples: String = classic
        .examples()
        .iter()
        .map(|(arguments, answer)| bullet(&format!("{arguments} → {answer}")))
        .collect();
    let names = names.join(", ");
    sections.push(
        prose(&say!(
            "Examples of solution({names}):",
            "solution({names})의 입출력 예:"
        )) + &examples,
    );

    let (number, offers) = (classic.number(), offers(lesson));
    sections.push(prose(&say!(
        "{offers}\nRead one with `study show {number} NAME`. Add `--lesson` for the whole file.",
        "{offers}\n풀이 보기(Rust): `study show {number} 풀이이름`\n모범 답안 보기: `study show {number} python`\n파일 전체 보기(Rust): `study show {number} --lesson`"
    )));
    sections.join("\n")
}

pub fn not_as_assumed() -> String {
    prose(&say!(
        "warning: the input lacks what everyone assumes, so right solutions may differ on it. `study show` lists the assumptions.",
        "경고: 누구나 가정하는 조건에 어긋나는 입력이어서 풀이마다 답이 다를 수 있습니다. 그 조건은 `study show`로 볼 수 있습니다."
    ))
}

fn list(rules: &[Rule]) -> String {
    rules
        .iter()
        .map(|rule| bullet(rule.text.current()))
        .collect()
}
