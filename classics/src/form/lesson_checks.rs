//! The test that holds a classic's lesson and exam files to its code.

use pretty_assertions::assert_eq;

use super::{Classic, checks};

const KOREAN_SECTIONS: [&str; 5] = ["힌트", "추천 풀이", "흔한 실수", "다른 풀이", "다음 문제"];

pub fn lesson(module: &str) {
    let classic = checks::classic(module);
    in_english(classic);
    in_korean(classic);
    exam_files(classic);
}

fn in_english(classic: &Classic) {
    assert_eq!(
        classic.hints().len(),
        2,
        "hints, with an empty line between"
    );
    assert!(!classic.task().is_empty() && !checks::is_korean(&classic.task()));

    let approaches = classic.approaches();
    let exams = format!("`{}`", approaches[classic.exam()].name);
    assert!(
        classic.advice().contains(&exams),
        "`## Which to use` names {exams}"
    );
    for approach in approaches {
        let name = &approach.name;
        assert!(approach.idea.ends_with('.'), "{name} opens with one line");
        let cost = approach.comment.rsplit("\n\n").next().unwrap();
        let needs_words = format!("{}{}", approach.time, approach.space) != "O(1)O(1)";
        assert!(
            !needs_words || cost.contains("where"),
            "{name} says what its cost is in"
        );
    }
}

fn in_korean(classic: &Classic) {
    let lesson = classic.korean_lesson.replace("\r\n", "\n");
    let headings = |mark| {
        lesson
            .lines()
            .filter_map(|line| line.strip_prefix(mark))
            .collect::<Vec<_>>()
    };
    assert_eq!(headings("# "), [classic.title()]);
    assert_eq!(headings("## "), KOREAN_SECTIONS);
    assert!(
        lesson.contains(&format!("/lessons/{}>", classic.number())),
        "a link to the site"
    );
    let folds = ["힌트 1</summary>", "힌트 2</summary>", "해설</summary>"];
    assert_eq!(headings("<summary>"), folds);
    assert_eq!(lesson.matches("</details>").count(), folds.len());

    let sections: Vec<_> = lesson.split("\n### ").skip(1).collect();
    assert_eq!(
        sections.len(),
        classic.approaches().len(),
        "a section for each approach"
    );
    // The one to write in an exam is last in the code, and first in the lesson.
    for (section, approach) in sections.iter().zip(classic.approaches().iter().rev()) {
        let (heading, text) = section.split_once('\n').unwrap();
        assert!(
            heading.ends_with(&format!("`{}`", approach.name)),
            "{heading}"
        );
        let cost = format!("시간 {}, 공간 {}.", approach.time, approach.space);
        assert!(text.contains(&cost), "{heading} lacks: {cost}");
    }
}

fn exam_files(classic: &Classic) {
    for (extension, source) in classic.exam_files {
        assert!(
            source.starts_with(['#', '/']),
            "exam.{extension} opens with its idea"
        );
        let declaration = source.split_once(" solution(").unwrap().1;
        let parameters = declaration.split_once(')').unwrap().0;
        let mut words = parameters.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        for (name, _) in classic.parameters() {
            assert!(
                words.any(|word| word == *name),
                "exam.{extension} has the site's parameter {name}"
            );
        }
    }
}
