//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashMap;

use super::{count_names, cross_off, sort_both};
use crate::prelude::*;

fn rules(check: &mut Rules, participant: &[String], completion: &[String]) {
    check.length("participant", participant.len(), 1..=100_000);
    check.letters("participant[i]", participant, LOWER);
    check.lengths(
        "participant[i]",
        participant.iter().map(String::len),
        1..=20,
    );
    check.promise(
        pick(
            "completion is participant without one runner",
            "completion은 participant에서 한 명을 뺀 것입니다",
        ),
        || {
            let mut balance: HashMap<&String, i64> = HashMap::new();
            for (names, change) in [(participant, 1), (completion, -1)] {
                for name in names {
                    *balance.entry(name).or_default() += change;
                }
            }
            completion.len() + 1 == participant.len() && balance.values().all(|&left| left >= 0)
        },
    );
}

const EXAMPLES: &[Example] = &[
    (r#"["leo", "kiki", "eden"], ["eden", "kiki"]"#, r#""leo""#),
    (
        r#"["marina", "josipa", "nikola", "vinko", "filipa"], ["josipa", "filipa", "marina", "nikola"]"#,
        r#""vinko""#,
    ),
    (
        r#"["mislav", "stanko", "mislav", "ana"], ["stanko", "ana", "mislav"]"#,
        r#""mislav""#,
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["a", "a", "b", "b", "b"], ["a", "a", "b", "b"]"#,
            about: pick(
                "Two names are shared, and all who bear the first have finished.",
                "겹치는 이름이 두 가지이고, 그중 한 이름의 선수들은 모두 완주했습니다.",
            ),
        },
        Trap {
            input: r#"["a", "b"], ["a"]"#,
            about: pick(
                "The missing name sorts last, so the two sorted lists never differ.",
                "정렬하면 완주하지 못한 선수가 맨 뒤에 오므로, 앞에서부터 비교해도 다른 이름이 나오지 않습니다.",
            ),
        },
        Trap {
            input: r#"["constructor", "a"], ["a"]"#,
            about: pick(
                "Every JavaScript object already has a key `constructor`, so it takes a `Map` to count that name.",
                "JavaScript의 객체에는 `constructor`라는 키가 이미 있으므로 이 이름은 `Map`으로 세어야 합니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let names = rng.ceiling(n, 1_000_000);
    let width = rng.one_of(&[1, 1, 1, 20]);
    let name = |_| format!("{:z>width$}", name_of(rng.usize(..names)));
    let participant: Vec<_> = (0..n).map(name).collect();
    let mut completion = rng.shuffled(participant.clone());
    completion.pop();
    (participant, completion)
}

/// They finish in reverse order, so a search from the front reads every name. The
/// last starter is the missing one, so a loop over the starters cannot end early.
fn reversed(n: usize, rng: &mut Rng) -> Input {
    let participant = rng.shuffled((0..n).map(name_of));
    let completion = participant[..n - 1].iter().rev().cloned().collect();
    (participant, completion)
}

/// Two names for everyone, so their counts pass what a small integer can hold.
fn namesakes(n: usize, rng: &mut Rng) -> Input {
    let participant: Vec<_> = (0..n).map(|_| rng.word(1, "ab")).collect();
    (participant.clone(), rng.shuffled(participant[1..].to_vec()))
}

classic! {
    number: 42576;
    title: "완주하지 못한 선수";
    level: 1;
    has_efficiency_tests: true;
    solution(participant: Vec<String>, completion: Vec<String>) -> String;
    approaches: [cross_off if participant.len() <= 5000, sort_both, count_names];
    exam_exponent: Some(1);
    size: participant.len(), in 1..=100_000;
    shapes: [reversed, namesakes];
    untested_by_site: completion.is_empty() || participant.iter().any(|name| name == "constructor");
}
