//! The rules of the input, and the inputs that solutions are tried on.

use super::{backtracking, every_code};
use crate::prelude::*;

fn rules(check: &mut Rules, n: usize, q: &[[usize; 5]], ans: &[usize]) {
    check.value("n", n, 10..=30);
    check.length("q", q.len(), 1..=10);
    check.each("q[i][j]", q.iter().flatten(), up_to("n", 1..=n));
    check.promise("q[i][j] < q[i][j + 1]", || {
        q.iter().all(|guess| guess.is_sorted_by(|a, b| a < b))
    });
    check.promise("ans.length = q.length", || ans.len() == q.len());
    check.each("ans[i]", ans, 0..=5);
    check.promise(
        pick(
            "some code agrees with all the guesses",
            "모든 응답에 맞는 비밀 코드가 하나 이상 있습니다",
        ),
        || every_code(n, q, ans) > 0,
    );
}

const EXAMPLES: &[Example] = &[
    (
        "10, [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [3, 7, 8, 9, 10], [2, 5, 7, 9, 10], [3, 4, 5, 6, 7]], [2, 3, 4, 3, 3]",
        "3",
    ),
    (
        "15, [[2, 3, 9, 12, 13], [1, 4, 6, 7, 9], [1, 2, 8, 10, 12], [6, 7, 11, 13, 15], [1, 4, 10, 11, 14]], [2, 1, 3, 0, 1]",
        "5",
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "10, [[1, 2, 3, 4, 5]], [0]",
            about: pick(
                "The reply is 0, and the only code left is the five largest numbers.",
                "응답이 0이고, 가능한 코드는 가장 큰 다섯 수뿐입니다.",
            ),
        },
        Trap {
            input: "11, [[1, 2, 3, 4, 5]], [4]",
            about: pick(
                "Every possible code has a number that was never guessed.",
                "가능한 코드마다 한 번도 입력하지 않은 수가 들어 있습니다.",
            ),
        },
        Trap {
            input: "10, [[1, 2, 3, 4, 5], [1, 2, 3, 4, 5]], [5, 5]",
            about: pick(
                "The same guess is made twice, and is the code itself.",
                "같은 시도가 두 번 나오고, 그것이 곧 비밀 코드입니다.",
            ),
        },
        Trap {
            input: "15, [[1, 2, 3, 4, 5], [2, 3, 4, 5, 6]], [0, 0]",
            about: pick(
                "Two guesses both get 0, and they have numbers in common.",
                "응답이 0인 시도가 둘이고, 두 시도에 겹치는 수가 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let code = rng.distinct(5, 1..=n);
    let most = rng.one_of(&[2, 4, 10]);
    // The number of hits is drawn first, as free guesses would seldom get 4 or 5.
    let replies: &[usize] = if rng.one_in(5) {
        // Several replies of 0 rule out some numbers more than once.
        &[0, 0, 0, 1]
    } else {
        &[0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5]
    };
    let (mut q, mut ans) = (Vec::new(), Vec::new());
    for _ in 0..rng.usize(1..=most) {
        let hits = rng.one_of(replies);
        let misses = rng.shuffled((1..=n).filter(|number| !code.contains(number)));
        let mut guess = [&rng.shuffled(code.clone())[..hits], &misses[hits..5]].concat();
        guess.sort_unstable();
        q.push(guess.try_into().expect("five numbers"));
        ans.push(hits);
    }
    (n, q, ans)
}

/// Ten guesses that say no more than one, for the largest answer and the most checking.
fn same_guess(n: usize, _: &mut Rng) -> Input {
    (n, vec![[n - 4, n - 3, n - 2, n - 1, n]; 10], vec![1; 10])
}

classic! {
    number: 388_352;
    title: "비밀 코드 해독";
    level: 2;
    solution(n: usize, q: Vec<[usize; 5]>, ans: Vec<usize>) -> usize;
    approaches: [backtracking, every_code];
    exam_exponent: Some(5);
    size: n, in 10..=30;
    shapes: [same_guess];
    timed_up_to: 20;
    draws: |n| if n <= 12 { 150 } else { 10 };
}
