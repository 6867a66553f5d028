//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_each_time, table_of_gifts};
use crate::prelude::*;

fn rules(check: &mut Rules, friends: &[String], gifts: &[String]) {
    check.length("friends", friends.len(), 2..=50);
    check.letters("friends[i]", friends, LOWER);
    check.lengths("friends[i]", friends.iter().map(String::len), 1..=10);
    check.distinct("friends", friends);
    check.length("gifts", gifts.len(), 1..=10_000);
    check.promise(
        pick(
            "gifts[i] is two different names from friends, with one space between",
            "gifts[i]는 friends에 있는 서로 다른 두 이름을 공백 하나로 이은 것입니다",
        ),
        || {
            let is_friend = |name: &str| friends.iter().any(|friend| friend == name);
            gifts.iter().all(|gift| {
                gift.split_once(' ')
                    .is_some_and(|(a, b)| a != b && is_friend(a) && is_friend(b))
            })
        },
    );
}

const EXAMPLES: &[Example] = &[
    (
        r#"["muzi", "ryan", "frodo", "neo"], ["muzi frodo", "muzi frodo", "ryan muzi", "ryan muzi", "ryan muzi", "frodo muzi", "frodo ryan", "neo muzi"]"#,
        "2",
    ),
    (
        r#"["joy", "brad", "alessandro", "conan", "david"], ["alessandro brad", "alessandro joy", "alessandro conan", "david alessandro", "alessandro david"]"#,
        "4",
    ),
    (
        r#"["a", "b", "c"], ["a b", "b a", "c a", "a c", "a c", "c a"]"#,
        "0",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["a", "b", "c"], ["a b", "b a", "a c"]"#,
            about: pick(
                "Two friends gave each other one gift, so their gift indices decide.",
                "두 사람이 선물을 하나씩 주고받아서 선물 지수로 정해야 합니다.",
            ),
        },
        Trap {
            input: r#"["a", "b", "c"], ["b a"]"#,
            about: pick(
                "One friend is in no record, and still has to be compared with the others.",
                "기록에 한 번도 나오지 않는 친구도 다른 친구들과 비교해야 합니다.",
            ),
        },
        Trap {
            input: r#"["a", "b", "c"], ["a b", "b c", "b c", "b c", "c a"]"#,
            about: pick(
                "The friend with the highest gift index owes a gift to one with a lower index.",
                "선물 지수가 가장 높은 친구가 지수가 더 낮은 친구에게 선물을 줘야 합니다.",
            ),
        },
        Trap {
            input: r#"["a", "aa"], ["aa a"]"#,
            about: pick(
                "One name is a part of the other.",
                "한 이름이 다른 이름에 포함됩니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let most = rng.one_of(&[3, 4, 4, 6, 6, 10, n.clamp(2, 50)]);
    let count = if rng.one_in(40) {
        50
    } else {
        rng.usize(2..=most)
    };
    // With two letters, names often contain one another.
    let (longest, letters) = rng.one_of(&[(2, LOWER), (2 + count / 4, "ab"), (10, LOWER)]);
    let mut friends = Vec::new();
    while friends.len() < count {
        let length = rng.usize(1..=longest.min(10));
        let name = rng.word(length, letters);
        if !friends.contains(&name) {
            friends.push(name);
        }
    }
    let mut gifts = Vec::new();
    while gifts.len() < n {
        let pair = rng.distinct(2, 0..=count - 1);
        let (giver, receiver) = (&friends[pair[0]], &friends[pair[1]]);
        gifts.push(format!("{giver} {receiver}"));
        // A gift in return makes for ties.
        if gifts.len() < n && rng.one_in(4) {
            gifts.push(format!("{receiver} {giver}"));
        }
    }
    (friends, rng.shuffled(gifts))
}

/// The most friends, with the longest names. The last gives every gift, and wins every pair.
fn one_giver(n: usize, _: &mut Rng) -> Input {
    let friends: Vec<String> = (0..50)
        .map(|number| format!("{:z>10}", name_of(number)))
        .collect();
    let gift = |turn: usize| format!("{} {}", friends[49], friends[turn % 49]);
    let gifts = (0..n).map(gift).collect();
    (friends, gifts)
}

/// Two friends tie at a high count. Above 127, Java's `==` can fail on equal `Integer`s.
fn long_tie(n: usize, _: &mut Rng) -> Input {
    let mut gifts = ["a b", "b a"].repeat((n - 1) / 2);
    gifts.resize(n, "a c");
    (
        ["a", "b", "c"].map(String::from).to_vec(),
        gifts.into_iter().map(String::from).collect(),
    )
}

/// Two friends who gave each other nothing tie at a high gift index, so neither gets a gift
/// from the other.
fn tied_indices(n: usize, _: &mut Rng) -> Input {
    let gifts = ["a c", "b c"].into_iter().cycle().take(n);
    (
        ["a", "b", "c"].map(String::from).to_vec(),
        gifts.map(String::from).collect(),
    )
}

classic! {
    number: 258_712;
    title: "가장 많이 받은 선물";
    level: 1;
    solution(friends: Vec<String>, gifts: Vec<String>) -> usize;
    approaches: [count_each_time if friends.len() <= 12, table_of_gifts];
    exam_exponent: Some(1);
    size: gifts.len(), in 1..=10_000;
    shapes: [one_giver, long_tie, tied_indices];
    draws: |n| if n <= 12 { 150 } else { 10 };
}
