//! The rules of the input, and the inputs that solutions are tried on.

use super::{click_by_click, two_sets};
use crate::prelude::*;

fn rules(check: &mut Rules, message: &str, spoiler_ranges: &[[usize; 2]]) {
    check.length("message", message.len(), 1..=20_000);
    check.letters(
        pick("each word", "각 단어"),
        message.split(' '),
        &format!("{LOWER}{DIGITS}"),
    );
    check.promise(
        pick(
            "message has at least one word, and no two spaces in a row",
            "message에는 단어가 하나 이상 있고, 공백이 연달아 나오지 않습니다",
        ),
        || message != " " && !message.contains("  "),
    );
    check.length("spoiler_ranges", spoiler_ranges.len(), 1..=1000);
    check.promise(
        "0 ≤ spoiler_ranges[i][0] ≤ spoiler_ranges[i][1] < message.length",
        || {
            spoiler_ranges
                .iter()
                .all(|&[start, end]| start <= end && end < message.len())
        },
    );
    check.promise(
        pick(
            "the ranges go from left to right, and do not overlap",
            "구간은 왼쪽부터 순서대로 주어지고 서로 겹치지 않습니다",
        ),
        || {
            spoiler_ranges
                .windows(2)
                .all(|pair| pair[0][1] < pair[1][0])
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#""here is muzi here is a secret message", [[0, 3], [23, 28]]"#,
        "1",
    ),
    (
        r#""my phone number is 01012345678 and may i have your phone number", [[5, 5], [25, 28], [34, 40], [53, 59]]"#,
        "4",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""ab cd", [[2, 2]]"#,
            about: pick(
                "The range hides only the space between two words.",
                "구간이 두 단어 사이의 공백만 가립니다.",
            ),
        },
        Trap {
            input: r#""abc d", [[0, 0], [2, 4]]"#,
            about: pick(
                "One word lies in two ranges, and one range reaches into two words.",
                "한 단어가 두 구간에 걸쳐 있고, 한 구간이 두 단어에 걸쳐 있습니다.",
            ),
        },
        Trap {
            input: r#""a ab", [[0, 0]]"#,
            about: pick(
                "The spoiler is a part of a longer word that is not hidden.",
                "스포 방지 단어가, 가려지지 않은 더 긴 단어의 일부와 같습니다.",
            ),
        },
        Trap {
            input: r#""constructor a", [[0, 10]]"#,
            about: pick(
                "The spoiler is `constructor`, a key that every JavaScript object already has.",
                "스포 방지 단어가 JavaScript의 모든 객체에 이미 있는 키인 `constructor`입니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let letters = rng.one_of(&["a", "ab", "ab", "az09", LOWER, DIGITS]);
    let longest = rng.one_of(&[1, 2, 3, 3, n]);
    let may_have_outer_spaces = n > 1 && rng.one_in(8);
    let mut message = String::from(if may_have_outer_spaces && rng.bool() {
        " "
    } else {
        ""
    });
    let mut words = Vec::new();
    while message.len() < n {
        let room = n - message.len();
        let mut length = rng.usize(1..=longest.min(room));
        if length + 1 == room && !may_have_outer_spaces {
            length = room;
        }
        words.push([message.len(), message.len() + length - 1]);
        message += &rng.word(length, letters);
        message.push(' ');
    }
    message.truncate(n);

    let count = rng.usize(1..=n.div_ceil(2).min(1000));
    if rng.one_in(3) {
        let hidden = rng.ascending(count.min(words.len()), 0..=words.len() - 1);
        return (message, hidden.iter().map(|&word| words[word]).collect());
    }
    let mut starts = rng.ascending(count, 0..=n - 1);
    starts.push(n);
    let ranges = starts
        .windows(2)
        .map(|pair| [pair[0], rng.usize(pair[0]..pair[1])]);
    (message, ranges.collect())
}

/// All the words differ, so a search for one never ends early. Half of the text is hidden.
fn all_different(n: usize, _: &mut Rng) -> Input {
    let words: Vec<String> = (0..n).map(name_of).collect();
    let message = words.join(" ")[..n].trim_end().to_owned();
    let last = message.len() - 1;
    let ranges = (0..=last)
        .step_by(20)
        .map(|start| [start, last.min(start + 9)]);
    (message, ranges.collect())
}

classic! {
    number: 468_370;
    title: "중요한 단어를 스포 방지";
    level: 1;
    solution(message: String, spoiler_ranges: Vec<[usize; 2]>) -> usize;
    approaches: [click_by_click if message.len() <= 2000, two_sets];
    exam_exponent: Some(1);
    size: message.len(), in 1..=20_000;
    shapes: [all_different];
}
