//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_walk, skip_one_run};
use crate::prelude::*;

fn rules(check: &mut Rules, name: &str) {
    check.letters("name", [name], UPPER);
    check.length("name", name.len(), 1..=20);
}

const EXAMPLES: &[Example] = &[(r#""JEROEN""#, "56"), (r#""JAN""#, "23")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#""AAA""#,
            about: pick(
                "Nothing has to change, so the cursor need not move at all.",
                "바꿀 글자가 없으므로 커서를 움직일 필요도 없습니다.",
            ),
        },
        Trap {
            input: r#""ABAAAABB""#,
            about: pick(
                "The best walk goes right, and then turns back past the start.",
                "오른쪽으로 갔다가 되돌아와 왼쪽으로 넘어가는 것이 가장 짧습니다.",
            ),
        },
        Trap {
            input: r#""ABBAAAAB""#,
            about: pick(
                "The best walk goes left first, and then turns back to the right.",
                "왼쪽으로 먼저 갔다가 오른쪽으로 되돌아오는 것이 가장 짧습니다.",
            ),
        },
        Trap {
            input: r#""NO""#,
            about: pick(
                "`N` is 13 steps from `A` either way, and from `O` on it is shorter to go down.",
                "`N`은 어느 쪽으로 돌려도 13번이고, `O`부터는 아래로 돌리는 쪽이 짧습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // The runs of `A` are what makes it hard. A name that is all `N` takes the most pushes.
    let alphabet = rng.one_of(&["AB", "AAB", "AAAAB", "AAAAAAMNOZ", "N", UPPER]);
    rng.word(n, alphabet)
}

/// No letter can be skipped.
fn without_a(n: usize, rng: &mut Rng) -> Input {
    rng.word(n, &UPPER[1..])
}

classic! {
    number: 42860;
    title: "조이스틱";
    level: 2;
    solution(name: String) -> usize;
    approaches: [every_walk, skip_one_run];
    exam_exponent: Some(2);
    size: name.len(), in 1..=20;
    shapes: [without_a];
}
