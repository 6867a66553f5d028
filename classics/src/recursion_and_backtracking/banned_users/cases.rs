//! The rules of the input, and the inputs that solutions are tried on.

use super::{backtracking, every_order, grow_the_sets};
use crate::prelude::*;

fn rules(check: &mut Rules, user_id: &[String], banned_id: &[String]) {
    check.length("user_id", user_id.len(), 1..=8);
    check.letters("user_id[i]", user_id, &format!("{LOWER}{DIGITS}"));
    check.lengths("user_id[i]", user_id.iter().map(String::len), 1..=8);
    check.distinct("user_id", user_id);
    check.length(
        "banned_id",
        banned_id.len(),
        up_to("user_id.length", 1..=user_id.len()),
    );
    check.letters("banned_id[i]", banned_id, &format!("{LOWER}{DIGITS}*"));
    check.lengths("banned_id[i]", banned_id.iter().map(String::len), 1..=8);
    check.promise(
        pick(
            "banned_id[i] has at least one *",
            "banned_id[i]에는 *가 하나 이상 있습니다",
        ),
        || banned_id.iter().all(|pattern| pattern.contains('*')),
    );
    check.promise(
        pick(
            "each of banned_id can stand for a different user",
            "banned_id의 원소마다 서로 다른 응모자를 하나씩 대응시킬 수 있습니다",
        ),
        || grow_the_sets(user_id, banned_id) > 0,
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"["frodo", "fradi", "crodo", "abc123", "frodoc"], ["fr*d*", "abc1**"]"#,
        "2",
    ),
    (
        r#"["frodo", "fradi", "crodo", "abc123", "frodoc"], ["*rodo", "*rodo", "******"]"#,
        "2",
    ),
    (
        r#"["frodo", "fradi", "crodo", "abc123", "frodoc"], ["fr*d*", "*rodo", "******", "******"]"#,
        "3",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["aa", "ab"], ["a*", "**"]"#,
            about: pick(
                "Two users can trade two different patterns, which bans the same people.",
                "두 응모자가 서로 다른 두 패턴을 맞바꿔도 제재 아이디 목록은 같습니다.",
            ),
        },
        Trap {
            input: r#"["a", "ab", "abc"], ["a*"]"#,
            about: pick(
                "All three ids begin alike, but a `*` hides exactly one character.",
                "세 아이디의 앞부분이 같지만 `*` 하나는 정확히 한 글자를 가립니다.",
            ),
        },
        Trap {
            input: r#"["ab", "ac"], ["a*", "*b"]"#,
            about: pick(
                "The first user fits the first pattern, but is the only one who fits the second.",
                "첫 응모자는 첫 패턴에도 맞지만, 두 번째 패턴에 맞는 유일한 응모자입니다.",
            ),
        },
        Trap {
            input: r#"["a", "ab", "bc", "c"], ["*", "**"]"#,
            about: pick(
                "Two different sets, `a` with `bc` and `ab` with `c`, read the same when joined.",
                "`a`, `bc`와 `ab`, `c`는 서로 다른 목록이지만 이어 붙이면 같은 문자열이 됩니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Ids of one length and few letters fit one another's patterns.
    let letters_and_digits = format!("{LOWER}{DIGITS}");
    let alphabet = rng.one_of(&["abc", "abc", "a01", &letters_and_digits]);
    let [shortest, longest] = rng.one_of(&[[1, 2], [2, 2], [2, 2], [3, 3], [1, 8], [8, 8]]);
    let mut user_id = Vec::new();
    while user_id.len() < n {
        let length = rng.usize(shortest..=longest);
        let id = rng.word(length, alphabet);
        if !user_id.contains(&id) {
            user_id.push(id);
        }
    }
    // Each pattern is made from a user of its own, so that there is an answer.
    let banned = rng.usize(1..=n);
    let mut banned_id = rng.shuffled(user_id.clone())[..banned].to_vec();
    for pattern in &mut banned_id {
        let stars = rng.usize(1..=pattern.len());
        for place in rng.distinct(stars, 0..=pattern.len() - 1) {
            pattern.replace_range(place..=place, "*");
        }
    }
    (user_id, banned_id)
}

/// Everyone fits every pattern, so all 40,320 orders make one and the same set.
fn all_banned(n: usize, _: &mut Rng) -> Input {
    let user_id = (0..n).map(|user| format!("player0{user}"));
    (user_id.collect(), vec!["*".repeat(8); n])
}

/// Any half of the users will do, which gives the largest answer: 70.
fn half_banned(n: usize, rng: &mut Rng) -> Input {
    let (user_id, mut banned_id) = all_banned(n, rng);
    banned_id.truncate(n.div_ceil(2));
    (user_id, banned_id)
}

classic! {
    number: 64064;
    title: "불량 사용자";
    level: 3;
    solution(user_id: Vec<String>, banned_id: Vec<String>) -> usize;
    approaches: [every_order, grow_the_sets, backtracking];
    exam_exponent: None;
    size: user_id.len(), in 1..=8;
    shapes: [all_banned, half_banned];
    draws: |n| match n { 1 => 20, 2..=5 => 300, 6 => 100, _ => 15 };
}
