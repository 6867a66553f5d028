//! The rules of the input, and the inputs that solutions are tried on.

use super::{follow_the_steps, stack_of_endings};
use crate::prelude::*;

fn rules(check: &mut Rules, p: &str) {
    check.letters("p", [p], "()");
    check.length("p", p.len(), 2..=1000);
    check.promise(
        pick("p has as many ( as )", "p에 있는 (와 )의 개수는 같습니다"),
        || 2 * p.matches('(').count() == p.len(),
    );
}

const EXAMPLES: &[Example] = &[
    (r#""(()())()""#, r#""(()())()""#),
    (r#"")(""#, r#""()""#),
    (r#""()))((()""#, r#""()(())()""#),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"")))(()((""#,
            about: pick(
                "Turning each bracket inside u gives a different string from reading them backwards.",
                "u 안쪽의 괄호 방향을 하나씩 바꾼 결과가 순서를 거꾸로 한 결과와 다릅니다.",
            ),
        },
        Trap {
            input: r#"")()(""#,
            about: pick(
                "Neither u nor v pairs up, so the result for v is itself a changed string.",
                "u와 v가 모두 올바른 괄호 문자열이 아니어서 v도 변환해야 합니다.",
            ),
        },
        Trap {
            input: r#"")))((())((""#,
            about: pick(
                "Two pieces do not pair up, and the inside of the first comes last in the result.",
                "올바르지 않은 조각이 두 개이고, 앞 조각의 안쪽이 결과에서는 맨 뒤에 옵니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // One long shuffle balances in few places, so several short ones are often joined.
    let most_pairs = rng.one_of(&[4, n]);
    let mut p = String::new();
    while p.len() + 2 <= n {
        let pairs = most_pairs.min((n - p.len()) / 2);
        p.extend(rng.shuffled("()".repeat(pairs).chars()));
    }
    p
}

/// There is nothing to fix.
fn already_paired(n: usize, rng: &mut Rng) -> Input {
    let mut p = "(".repeat(n / 2 * 2);
    for [_, closing] in rng.nesting(n / 2) {
        p.replace_range(closing..=closing, ")");
    }
    p
}

/// The most pieces, and so the deepest recursion.
fn every_pair_backwards(n: usize, _: &mut Rng) -> Input {
    ")(".repeat(n / 2)
}

/// All of `p` is u, and the balance falls as low as it can.
fn one_piece(n: usize, _: &mut Rng) -> Input {
    ")".repeat(n / 2) + &"(".repeat(n / 2)
}

classic! {
    number: 60058;
    title: "괄호 변환";
    level: 2;
    solution(p: String) -> String;
    approaches: [stack_of_endings, follow_the_steps];
    exam_exponent: Some(2);
    size: p.len(), in 2..=1000;
    shapes: [already_paired, every_pair_backwards, one_piece];
}
