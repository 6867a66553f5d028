//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{backtracking, hierholzer};
use crate::prelude::*;

fn rules(check: &mut Rules, tickets: &[[String; 2]]) {
    check.letters("tickets[i][j]", tickets.iter().flatten(), UPPER);
    check.lengths(
        "tickets[i][j]",
        tickets.iter().flatten().map(String::len),
        3..=3,
    );
    check.promise(
        pick(
            "there are 3 to 10,000 airports",
            "공항은 3개 이상 10,000개 이하입니다",
        ),
        || (3..=10_000).contains(&airports(tickets)),
    );
    check.promise(
        pick(
            "some journey uses every ticket",
            "항공권을 모두 쓰는 여행이 있습니다",
        ),
        || {
            let journey = hierholzer(tickets);
            let mut flown = flights_of(&journey);
            let mut held = tickets.to_vec();
            flown.sort();
            held.sort();
            flown == held && journey[0] == "ICN"
        },
    );
    check.assume(
        pick(
            "no flight ends where it starts",
            "출발지와 도착지가 같은 항공권은 없습니다",
        ),
        || tickets.iter().all(|[from, to]| from != to),
    );
}

fn airports(tickets: &[[String; 2]]) -> usize {
    tickets.iter().flatten().collect::<HashSet<_>>().len()
}

fn flights_of(journey: &[String]) -> Vec<[String; 2]> {
    journey
        .windows(2)
        .map(|pair| [pair[0].clone(), pair[1].clone()])
        .collect()
}

const EXAMPLES: &[Example] = &[
    (
        r#"[["ICN", "JFK"], ["HND", "IAD"], ["JFK", "HND"]]"#,
        r#"["ICN", "JFK", "HND", "IAD"]"#,
    ),
    (
        r#"[["ICN", "SFO"], ["ICN", "ATL"], ["SFO", "ATL"], ["ATL", "ICN"], ["ATL", "SFO"]]"#,
        r#"["ICN", "ATL", "ICN", "SFO", "ATL", "SFO"]"#,
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"[["ICN", "BBB"], ["ICN", "AAA"], ["BBB", "ICN"]]"#,
            about: pick(
                "The flight that comes first alphabetically is a dead end, and must be left for last.",
                "사전 순으로 앞서는 항공권이 막다른 길이어서 마지막에 써야 합니다.",
            ),
        },
        Trap {
            input: r#"[["ICN", "AAA"], ["AAA", "ICN"], ["ICN", "AAA"], ["AAA", "BBB"]]"#,
            about: pick(
                "The same ticket is there twice, and both must be used.",
                "같은 항공권이 두 장 있고 둘 다 써야 합니다.",
            ),
        },
        Trap {
            input: r#"[["ICN", "AAB"], ["AAB", "ICN"], ["ICN", "AAA"], ["AAA", "ICN"]]"#,
            about: pick(
                "Two airports differ only in their last letter.",
                "두 공항의 이름이 마지막 글자만 다릅니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    loop {
        let count = rng.usize(3.max(n / 3)..=3.max(n * 2 / 3));
        let mut codes: Vec<String> = vec!["ICN".into()];
        // Codes 25 apart have the same first letter.
        let step = if n < 100 { rng.one_of(&[1, 1, 25]) } else { 1 };
        let numbers = rng.distinct(count - 1, 0..=2 * count);
        codes.extend(numbers.into_iter().map(|number| code(number * step)));
        // Tickets cut from one journey always have one.
        let mut at = 0;
        let mut journey = vec![codes[at].clone()];
        for _ in 0..n {
            at = (at + rng.usize(1..count)) % count;
            journey.push(codes[at].clone());
        }
        let tickets = rng.shuffled(flights_of(&journey));
        if airports(&tickets) >= 3 {
            return tickets;
        }
    }
}

/// No airport comes twice, and the journey is as deep as a search can go.
fn one_long_way(n: usize, rng: &mut Rng) -> Input {
    let mut journey = rng.shuffled((0..n).map(code));
    journey.insert(0, "ICN".into());
    rng.shuffled(flights_of(&journey))
}

/// A different code for each number, on either side of `ICN` and never that.
fn code(number: usize) -> String {
    let first = "AZBYCXDWEVFUGTHSJRKQLPMON";
    let letter =
        |alphabet: &str, index: usize| char::from(alphabet.as_bytes()[index % alphabet.len()]);
    [
        letter(first, number),
        letter(UPPER, number / 25 / 26),
        letter(UPPER, number / 25),
    ]
    .into_iter()
    .collect()
}

classic! {
    number: 43164;
    title: "여행경로";
    level: 3;
    solution(tickets: Vec<[String; 2]>) -> Vec<String>;
    approaches: [backtracking if tickets.len() <= 12, hierholzer];
    exam_exponent: Some(1);
    size: tickets.len(), in 2..=9999;
    shapes: [one_long_way];
    timed_up_to: 10;
    untested_by_site: tickets.len() > 900;
}
