//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{distinct_lines, every_two_users, sets_of_reporters};
use crate::prelude::*;

fn rules(check: &mut Rules, id_list: &[String], report: &[String], k: usize) {
    check.length("id_list", id_list.len(), 2..=1000);
    check.letters("id_list[i]", id_list, LOWER);
    check.lengths("id_list[i]", id_list.iter().map(String::len), 1..=10);
    check.distinct("id_list", id_list);
    check.length("report", report.len(), 1..=200_000);
    check.promise(
        pick(
            "report[i] is two different ids of id_list, with one space between them",
            "report[i]는 id_list의 서로 다른 두 아이디를 공백 하나로 이은 것입니다",
        ),
        || {
            let ids: HashSet<&str> = id_list.iter().map(String::as_str).collect();
            let is_valid = |(from, to)| from != to && ids.contains(from) && ids.contains(to);
            report
                .iter()
                .all(|line| line.split_once(' ').is_some_and(is_valid))
        },
    );
    check.value("k", k, 1..=200);
}

const EXAMPLES: &[Example] = &[
    (
        r#"["muzi", "frodo", "apeach", "neo"], ["muzi frodo", "apeach frodo", "frodo neo", "muzi neo", "apeach muzi"], 2"#,
        "[2, 1, 1, 0]",
    ),
    (
        r#"["con", "ryan"], ["ryan con", "ryan con", "ryan con", "ryan con"], 3"#,
        "[0, 0]",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["a", "b"], ["a b", "b a", "a b"], 1"#,
            about: pick(
                "A repeated report brings only one mail, though it is not next to the first.",
                "같은 신고가 떨어져서 두 번 나와도 메일은 한 통만 받습니다.",
            ),
        },
        Trap {
            input: r#"["a", "ab", "b"], ["ab b", "b ab"], 1"#,
            about: pick(
                "The ids `a` and `b` are both part of the id `ab`, and all three are different users.",
                "아이디 `a`와 `b`가 모두 `ab`에 들어 있지만 셋은 서로 다른 유저입니다.",
            ),
        },
        Trap {
            input: r#"["abcdefghij", "abcdefghik"], ["abcdefghij abcdefghik"], 1"#,
            about: pick(
                "The ids are as long as allowed, and differ only in their last letter.",
                "두 아이디가 최대 길이이고 마지막 글자만 다릅니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let users = rng.usize(2..=(2 + n / 3).min(1000));
    // Among the first 60 names, some begin or end with others.
    let names = rng.distinct(users, 0..=users.max(60));
    let id_list: Vec<_> = names.into_iter().map(name_of).collect();
    let line = |_| {
        let from = rng.usize(..users);
        let to = (from + rng.usize(1..users)) % users;
        format!("{} {}", id_list[from], id_list[to])
    };
    let report = (0..n).map(line).collect();
    // Near the usual number of a user's reporters, so that some are banned.
    let usual = (n / users).min(users - 1);
    let k = rng.usize(usual / 2..=usual + 1).clamp(1, 200);
    (id_list, report, k)
}

/// No line is repeated, so a list of those seen so far grows the longest. At the
/// largest size there are 1,000 users and `k` is 200, and most get about 1,000 mails.
fn all_different(n: usize, rng: &mut Rng) -> Input {
    let users = (3 * n.isqrt()).min(1000);
    let pairs = (0..users).flat_map(|from| (1..users).map(move |gap| (from, (from + gap) % users)));
    let lines = pairs.map(|(from, to)| format!("{} {}", name_of(from), name_of(to)));
    let report = rng.shuffled(lines.take(n));
    (
        (0..users).map(name_of).collect(),
        report,
        (n / users).clamp(1, 200),
    )
}

classic! {
    number: 92334;
    title: "신고 결과 받기";
    level: 1;
    solution(id_list: Vec<String>, report: Vec<String>, k: usize) -> Vec<usize>;
    approaches: [every_two_users if report.len() <= 100, distinct_lines, sets_of_reporters];
    exam_exponent: Some(1);
    size: report.len(), in 1..=200_000;
    shapes: [all_different];
}
