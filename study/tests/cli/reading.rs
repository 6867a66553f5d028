//! `list`, `show`, `explain`, `completions` and the help.

use pretty_assertions::assert_eq;

use crate::{assert_plain_and_narrow, output, refusal, study};

#[test]
fn list_names_the_problems() {
    let list = output(&mut study(&["list"]));
    assert_plain_and_narrow(&list);
    for name in ["dart-game", "[1차] 다트 게임", "42885", "구명보트"] {
        assert!(list.contains(name), "{name}");
    }
    assert!(!list.contains("stack-scan"));
}

#[test]
fn list_takes_a_topic_in_either_language_and_a_level() {
    let list = |words: &[&str]| output(study(&["list", "--level", "2"]).args(words));
    let heaps = list(&["heap"]);
    assert!(
        heaps.contains("더 맵게")
            && !heaps.contains("디스크 컨트롤러")
            && !heaps.contains("구명보트")
    );
    assert_eq!(list(&["힙"]), heaps);
    for words in [&["BFS"][..], &["너비", "우선"], &["breadth first"]] {
        assert!(list(words).contains("게임 맵 최단거리"), "{words:?}");
    }
    assert!(refusal(&mut study(&["list", "x"])).contains("two pointers"));
    assert_eq!(output(&mut study(&["list", "--level", "9"])), "");
}

#[test]
fn show_gives_the_statement_and_examples_but_not_the_solutions() {
    for (problem, example) in [
        ("dart-game", "1D2S#10S"),
        ("secret-map", "\"###  #\""),
        ("142086", "foobar"),
    ] {
        let text = output(&mut study(&["show", problem]));
        assert_plain_and_narrow(&text);
        assert!(
            text.contains(example) && text.contains("programmers.co.kr"),
            "{text}"
        );
        assert!(!text.contains("Pitfalls"), "{text}");
    }
}

#[test]
fn show_gives_an_approachs_source() {
    assert_eq!(
        output(&mut study(&["show", "dart-game", "stack-scan"])),
        include_str!("../../../problems/dart-game/src/approaches/stack_scan.rs")
    );
}

#[test]
fn show_gives_an_exam_solution_and_nothing_else() {
    for name in ["python", "py", "Python"] {
        let source = include_str!("../../../problems/dart-game/exam/exam.py");
        assert_eq!(output(&mut study(&["show", "dart-game", name])), source);
    }
    assert!(output(&mut study(&["show", "17681", "c++"])).contains("#include"));
    assert!(refusal(&mut study(&["show", "17681", "rust"])).contains("no exam solution in Rust"));
}

#[test]
fn two_approaches_stand_side_by_side_only_where_they_fit() {
    let both = |columns| {
        output(study(&["show", "17681", "bit-test", "bitwise-or"]).env("COLUMNS", columns))
    };
    let (wide, narrow) = (both("200"), both("100"));
    assert!(
        wide.lines().next().unwrap().ends_with("│ //! # Bitwise OR"),
        "{wide}"
    );
    assert!(!narrow.contains('│') && narrow.matches("pub fn solve").count() == 2);
}

#[test]
fn the_lesson_is_whole_and_has_no_links_to_files() {
    let lesson = output(&mut study(&["show", "dart-game", "--lesson"]));
    assert!(lesson.contains("## Pitfalls") && lesson.contains("In an exam: `stack-scan`"));
    assert!(
        !lesson.contains("](") && !lesson.contains("<!--"),
        "{lesson}"
    );
}

#[test]
fn a_problem_goes_by_name_number_or_title() {
    for name in [
        "dart-game",
        "17682",
        "[1차] 다트 게임",
        "다트 게임",
        "다트게임",
        "\u{1103}\u{1161}\u{1110}\u{1173} 게임",
        "https://school.programmers.co.kr/learn/courses/30/lessons/17682?language=java",
    ] {
        assert_eq!(output(&mut study(&["solve", name, "1S2D*3T"])), "37\n");
    }
}

#[test]
fn unknown_names_get_the_known_ones() {
    assert!(refusal(&mut study(&["show", "dart"])).contains("dart-game · 17682"));
    assert!(refusal(&mut study(&["show", "17681", "xor"])).contains("bitwise-or"));
    assert!(refusal(&mut study(&["solve", "17681", "--approach", "xor"])).contains("bit-test"));
}

#[test]
fn explain_works_valid_input_and_refuses_the_rest() {
    let steps = output(&mut study(&["explain", "dart-game", "1S2D*3T"]));
    assert!(
        steps.contains("3^3 = 27") && steps.ends_with(" 37\n"),
        "{steps}"
    );
    assert!(refusal(&mut study(&["explain", "dart-game", "1S"])).contains("3 throws"));
}

#[test]
fn every_commands_help_has_an_example() {
    let help = output(&mut study(&["--help"]));
    let lines = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands: Vec<_> = lines
        .map_while(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect();
    assert!(commands.contains(&"solve"));
    for command in commands {
        let help = output(&mut study(&[command, "--help"]));
        assert_plain_and_narrow(&help);
        assert!(
            help.split_once("Example:")
                .unwrap()
                .1
                .contains(&format!("study {command}"))
        );
    }
}

#[test]
fn version_and_completions() {
    assert_eq!(
        output(&mut study(&["--version"])),
        concat!("study ", env!("CARGO_PKG_VERSION"), "\n")
    );
    for shell in ["bash", "zsh", "fish"] {
        assert!(output(&mut study(&["completions", shell])).contains("approach"));
    }
    assert!(output(&mut study(&["completions", "bash"])).contains("secret-map"));
}
