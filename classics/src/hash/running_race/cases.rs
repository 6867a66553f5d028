//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashMap;

use super::{look_up_places, search_the_field};
use crate::prelude::*;

fn rules(check: &mut Rules, players: &[String], callings: &[String]) {
    check.length("players", players.len(), 5..=50_000);
    check.letters("players[i]", players, LOWER);
    check.lengths("players[i]", players.iter().map(String::len), 3..=10);
    check.distinct("players", players);
    check.length("callings", callings.len(), 2..=1_000_000);
    check.promise(
        pick(
            "each call names a runner who is not in the lead",
            "불리는 이름은 그때 1등이 아닌 선수의 이름입니다",
        ),
        || {
            let numbers: HashMap<&String, usize> = players.iter().zip(0..).collect();
            let mut field: Vec<usize> = (0..players.len()).collect();
            let mut places = field.clone();
            callings.iter().all(|name| match numbers.get(name) {
                Some(&runner) if places[runner] > 0 => {
                    let place = places[runner];
                    places.swap(runner, field[place - 1]);
                    field.swap(place - 1, place);
                    true
                }
                _ => false,
            })
        },
    );
}

const EXAMPLES: &[Example] = &[(
    r#"["mumu", "soe", "poe", "kai", "mine"], ["kai", "kai", "mine", "mine"]"#,
    r#"["mumu", "kai", "mine", "soe", "poe"]"#,
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["aaa", "bbb", "ccc", "ddd", "eee"], ["ccc", "bbb"]"#,
            about: pick(
                "The runner who was passed is called next, from their new place.",
                "추월당한 선수가 곧바로 불리므로 그 선수의 등수도 고쳐 두어야 합니다.",
            ),
        },
        Trap {
            input: r#"["aaa", "bbb", "ccc", "ddd", "eee"], ["bbb", "aaa", "bbb"]"#,
            about: pick(
                "The lead changes with every call.",
                "이름이 불릴 때마다 1등이 바뀝니다.",
            ),
        },
        Trap {
            input: r#"["abc", "abcd", "abcdefghij", "abcdefghik", "bcd"], ["abcdefghik", "bcd"]"#,
            about: pick(
                "Some names are part of others, and the two longest differ only in their tenth letter.",
                "다른 이름에 들어 있는 이름이 있고, 가장 긴 두 이름은 열 번째 글자만 다릅니다.",
            ),
        },
    ]
}

/// Here n is the number of calls.
fn random(n: usize, rng: &mut Rng) -> Input {
    let runners = (n / 20).clamp(5, 50_000);
    let places = rng.list(n, 1..=runners - 1);
    race(runners, &places, rng)
}

/// The last two pass each other, so a search from the front reads every name.
fn at_the_back(n: usize, rng: &mut Rng) -> Input {
    let runners = (n / 20).clamp(5, 50_000);
    race(runners, &vec![runners - 1; n], rng)
}

/// A race in which whoever is at each of `places` is called in turn.
fn race(runners: usize, places: &[usize], rng: &mut Rng) -> Input {
    // Names of three letters begin after the 26 of one and the 26² of two.
    let players = rng.shuffled((0..runners).map(|runner| name_of(26 + 26 * 26 + runner)));
    let mut field = players.clone();
    let mut callings = Vec::new();
    for &place in places {
        callings.push(field[place].clone());
        field.swap(place - 1, place);
    }
    (players, callings)
}

classic! {
    number: 178_871;
    title: "달리기 경주";
    level: 1;
    solution(players: Vec<String>, callings: Vec<String>) -> Vec<String>;
    approaches: [search_the_field if callings.len() <= 10_000, look_up_places];
    exam_exponent: Some(1);
    size: callings.len(), in 2..=1_000_000;
    shapes: [at_the_back];
}
