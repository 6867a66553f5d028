//! # 42576 · 완주하지 못한 선수 · level 1 · efficiency tests
//!
//! `participant` names everyone who started a marathon, and `completion` everyone
//! who finished, which is all but one. Runners may share a name. Return the name of
//! the one who did not finish.
//!
//! `participant`는 마라톤에 출발한 선수들의 이름이고, `completion`은 그중 한 명을 뺀 완주자의
//! 이름입니다. 이름이 같은 선수도 있을 수 있습니다. 완주하지 못한 선수의 이름을 구합니다.

use std::collections::HashMap;

use crate::prelude::*;

/// Cross each finisher off the list of starters, and see who is left.
///
/// O(n²) time, O(n) space.
fn cross_off(participant: &[String], completion: &[String]) -> String {
    let mut running: Vec<&String> = participant.iter().collect();
    for name in completion {
        let place = running.iter().position(|&runner| runner == name);
        running.remove(place.expect("every finisher has started"));
    }
    running[0].clone()
}

/// Count the finishers of each name, and find the starter for whom none is left.
///
/// Crossing off is slow only because each name is searched for, and a hash map goes
/// straight to it. A set would not do, since it forgets how many share a name.
///
/// O(n) time, O(n) space.
fn count_names(participant: &[String], completion: &[String]) -> String {
    let mut finishers: HashMap<&String, usize> = HashMap::new();
    for name in completion {
        *finishers.entry(name).or_default() += 1;
    }
    for name in participant {
        match finishers.get_mut(name) {
            None | Some(0) => return name.clone(),
            Some(count) => *count -= 1,
        }
    }
    unreachable!("there is one starter more than there are finishers")
}

fn rules(check: &mut Rules, participant: &[String], completion: &[String]) {
    check.length("participant", participant.len(), 1..=100_000);
    check.letters("participant[i]", participant, LOWER);
    check.lengths(
        "participant[i]",
        participant.iter().map(String::len),
        1..=20,
    );
    check.promise(
        "completion is participant without one runner",
        "completion은 participant에서 한 명을 뺀 것입니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["a", "a", "b", "b", "b"], ["a", "a", "b", "b"]"#,
        english: "Two names are shared, and all who bear the first have finished.",
        korean: "겹치는 이름이 두 가지이고, 그중 한 이름의 선수들은 모두 완주했습니다.",
    },
    Trap {
        input: r#"["a", "b"], ["a"]"#,
        english: "The missing name sorts last, so the two sorted lists never differ.",
        korean: "정렬하면 완주하지 못한 선수가 맨 뒤에 오므로, 앞에서부터 비교해도 다른 이름이 나오지 않습니다.",
    },
    Trap {
        input: r#"["constructor", "a"], ["a"]"#,
        english: "Every JavaScript object already has a key `constructor`, so it takes a `Map` to count that name.",
        korean: "JavaScript의 객체에는 `constructor`라는 키가 이미 있으므로 이 이름은 `Map`으로 세어야 합니다.",
    },
];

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
    solution(participant: Vec<String>, completion: Vec<String>) -> String;
    approaches: [cross_off if participant.len() <= 5000, count_names];
    size: participant.len(), in 1..=100_000;
    shapes: [reversed, namesakes];
    untested_by_site: completion.is_empty() || participant.iter().any(|name| name == "constructor");
}
