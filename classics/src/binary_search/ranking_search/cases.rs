//! The rules of the input, and the inputs that solutions are tried on.

use super::{check_everyone, list_per_condition, list_per_group};
use crate::prelude::*;

const CHOICES: [&[&str]; 4] = [
    &["cpp", "java", "python"],
    &["backend", "frontend"],
    &["junior", "senior"],
    &["chicken", "pizza"],
];
const MOST_APPLICANTS: usize = 50_000;
const TOP_SCORE: usize = 100_000;

fn rules(check: &mut Rules, info: &[String], query: &[String]) {
    check.length("info", info.len(), 1..=MOST_APPLICANTS);
    check.length("query", query.len(), 1..=100_000);
    let is_score = |score: usize| (1..=TOP_SCORE).contains(&score);
    check.promise(
        pick(
            "info[i] is cpp/java/python, backend/frontend, junior/senior, chicken/pizza and a score from 1 to 100,000, with single spaces",
            "info[i]는 cpp/java/python, backend/frontend, junior/senior, chicken/pizza, 1 이상 100,000 이하의 점수를 공백 하나로 이은 것입니다",
        ),
        || info.iter().all(|line| score_of(line, " ", None).is_some_and(is_score)),
    );
    let least_scores: Option<Vec<usize>> = query
        .iter()
        .map(|line| score_of(line, " and ", Some("-")))
        .collect();
    check.promise(
        pick(
            "query[i] is those four choices, each of which may be -, joined by \" and \", and then a space and a score",
            "query[i]는 네 항목(각각 -일 수 있음)을 \" and \"로 잇고, 공백 하나와 점수를 붙인 것입니다",
        ),
        || least_scores.is_some(),
    );
    check.assume(
        pick(
            "the score of a query is from 1 to 100,000 too",
            "query의 점수도 1 이상 100,000 이하입니다",
        ),
        || least_scores.into_iter().flatten().all(is_score),
    );
}

/// The number that ends a line, if four choices with `joint` between them come before it.
fn score_of(mut line: &str, joint: &str, blank: Option<&str>) -> Option<usize> {
    for (choices, after) in CHOICES.into_iter().zip([joint, joint, joint, " "]) {
        let mut words = choices.iter().copied().chain(blank);
        line = words
            .find_map(|word| line.strip_prefix(word))?
            .strip_prefix(after)?;
    }
    number_of(line)
}

const EXAMPLES: &[Example] = &[(
    r#"["java backend junior pizza 150", "python frontend senior chicken 210", "python frontend senior chicken 150", "cpp backend senior pizza 260", "java backend junior chicken 80", "python backend senior chicken 50"], ["java and backend and junior and pizza 100", "python and frontend and senior and chicken 200", "cpp and - and senior and pizza 250", "- and backend and senior and - 150", "- and - and - and chicken 100", "- and - and - and - 150"]"#,
    "[1, 1, 1, 1, 2, 4]",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["cpp backend junior pizza 5"], ["java and - and - and - 1"]"#,
            about: pick(
                "No applicant has the choices that the query asks for.",
                "문의 조건에 맞는 항목을 고른 지원자가 한 명도 없습니다.",
            ),
        },
        Trap {
            input: r#"["cpp backend junior pizza 5", "cpp backend junior pizza 5", "cpp backend junior pizza 5"], ["cpp and backend and junior and pizza 5"]"#,
            about: pick(
                "Three applicants are alike, and have exactly the score that is asked for.",
                "항목이 같은 지원자 세 명의 점수가 모두 기준 점수와 정확히 같습니다.",
            ),
        },
        Trap {
            input: r#"["cpp backend junior pizza 5"], ["- and - and - and - 6", "- and - and - and - 4"]"#,
            about: pick(
                "One query asks for more than any score, and the other for less than any.",
                "기준 점수가 한 번은 모든 점수보다 높고, 한 번은 모든 점수보다 낮습니다.",
            ),
        },
        Trap {
            input: r#"["cpp backend junior pizza 100000", "cpp backend junior pizza 9"], ["- and - and - and - 10", "- and - and - and - 100000"]"#,
            about: pick(
                "The scores have different numbers of digits, and one is the highest possible.",
                "점수의 자릿수가 서로 다르고, 그중 하나는 최댓값입니다.",
            ),
        },
    ]
}

fn line(choices: [&str; 4], joint: &str, score: usize) -> String {
    format!("{} {score}", choices.join(joint))
}

/// Here n is the length of the longer list.
fn random(n: usize, rng: &mut Rng) -> Input {
    let other = rng.usize(1..=n.min(MOST_APPLICANTS));
    let (applicants, queries) = if n <= MOST_APPLICANTS {
        rng.either_order(n, other)
    } else {
        (other, n)
    };
    let top = rng.ceiling(n, TOP_SCORE);
    let any_choices = |rng: &mut Rng| CHOICES.map(|choices| rng.one_of(choices));
    // With only a few kinds of applicant, even a short list has some alike.
    let kinds: Vec<_> = (0..rng.one_of(&[n.div_ceil(4), 3 * n]).min(200))
        .map(|_| any_choices(rng))
        .collect();
    let info = (0..applicants)
        .map(|_| line(rng.one_of(&kinds), " ", rng.usize(1..=top)))
        .collect();
    let blank_odds = rng.one_of(&[2, 2, 6]);
    let query = (0..queries).map(|_| {
        let choices = if rng.one_in(4) {
            any_choices(rng)
        } else {
            rng.one_of(&kinds)
        };
        let wanted = choices.map(|choice| if rng.one_in(blank_odds) { "-" } else { choice });
        line(wanted, " and ", rng.usize(1..=top))
    });
    (info, query.collect())
}

/// Everyone meets every condition, so walking to the first score that passes is slow from
/// either end. A third of the scores are equal, so it is also slow from wherever a search
/// finds one of them. Another third are anything, so remembering answers does not help.
fn all_alike(n: usize, rng: &mut Rng) -> Input {
    let choices = CHOICES.map(|choices| rng.one_of(choices));
    let score = |rng: &mut Rng| {
        let (extreme, any) = (rng.one_of(&[1, TOP_SCORE]), rng.usize(1..=TOP_SCORE));
        rng.one_of(&[extreme, TOP_SCORE / 2, any])
    };
    let info = (0..n.min(MOST_APPLICANTS))
        .map(|_| line(choices, " ", score(rng)))
        .collect();
    let query = (0..n).map(|_| {
        let wanted = choices.map(|choice| rng.one_of(&[choice, "-"]));
        line(wanted, " and ", score(rng))
    });
    (info, query.collect())
}

classic! {
    number: 72412;
    title: "순위 검색";
    level: 2;
    has_efficiency_tests: true;
    solution(info: Vec<String>, query: Vec<String>) -> Vec<usize>;
    approaches: [check_everyone if info.len() * query.len() <= 100_000, list_per_group if query.len() <= 10_000, list_per_condition];
    exam_exponent: Some(1);
    size: info.len().max(query.len()), in 1..=100_000;
    size_name: pick("length of the longer list", "더 긴 배열의 길이");
    shapes: [all_alike];
    draws: |n| if n <= 12 { 100 } else { 3 };
}
