//! The rules of the input, and the inputs that solutions are tried on.

use super::{every_state, two_queues, window_on_a_ring};
use crate::prelude::*;

fn rules(check: &mut Rules, queue1: &[usize], queue2: &[usize]) {
    check.length("queue1", queue1.len(), 1..=300_000);
    check.promise(
        pick("the queues are equally long", "두 큐의 길이는 같습니다"),
        || queue1.len() == queue2.len(),
    );
    check.each("queue1[i]", queue1, 1..=1_000_000_000);
    check.each("queue2[i]", queue2, 1..=1_000_000_000);
}

const EXAMPLES: &[Example] = &[
    ("[3, 2, 7, 2], [4, 6, 5, 1]", "2"),
    ("[1, 2, 1, 2], [1, 10, 1, 2]", "7"),
    ("[1, 1], [1, 5]", "-1"),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[1, 1, 1, 1, 1], [1, 1, 1, 9, 1]",
            about: pick(
                "It takes 12 moves, more than there are numbers in both queues.",
                "작업이 12번 필요해서 두 큐의 원소 수를 합한 것보다 많습니다.",
            ),
        },
        Trap {
            input: "[1], [2]",
            about: pick(
                "The total is odd, and half of it rounded down is no answer.",
                "전체 합이 홀수이므로, 절반을 내림한 값에 맞추어도 답이 아닙니다.",
            ),
        },
        Trap {
            input: "[3, 3], [3, 1]",
            about: pick(
                "The total is even and no number is more than half of it, yet the moves go round for ever.",
                "전체 합이 짝수이고 절반보다 큰 원소도 없지만, 작업이 끝없이 되풀이됩니다.",
            ),
        },
        Trap {
            input: "[1000000000, 1000000000, 1000000000], [999999998, 1, 1]",
            about: pick(
                "A queue's sum does not fit in an `int`.",
                "큐의 합이 int 범위를 넘습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let highest = rng.ceiling(n, 1_000_000_000);
    let mut numbers = rng.list(2 * n, 1..=highest);
    // Chance alone seldom allows equal sums, so one number often makes up the gap.
    let cut = rng.usize(1..2 * n);
    let [left, right]: [usize; 2] =
        [&numbers[..cut], &numbers[cut..]].map(|side| side.iter().sum());
    let lighter = if left < right { 0 } else { cut };
    if !rng.one_in(4) {
        numbers[lighter] = (numbers[lighter] + left.abs_diff(right)).min(1_000_000_000);
    }
    numbers.rotate_left(rng.usize(..2 * n));
    (numbers[..n].to_vec(), numbers[n..].to_vec())
}

/// One number must end up alone, and it starts where that takes longest.
fn most_moves(n: usize, _: &mut Rng) -> Input {
    let mut queue2 = vec![1; n];
    queue2[n.saturating_sub(2)] = 2 * n - 1;
    (vec![1; n], queue2)
}

/// The sums are huge and stay close, but never meet.
fn never_equal(n: usize, _: &mut Rng) -> Input {
    let mut queue2 = vec![1_000_000_000; n];
    queue2[0] -= 2;
    (vec![1_000_000_000; n], queue2)
}

classic! {
    number: 118_667;
    title: "두 큐 합 같게 만들기";
    level: 2;
    solution(queue1: Vec<usize>, queue2: Vec<usize>) -> Option<usize>;
    approaches: [every_state if queue1.len() <= 12, two_queues, window_on_a_ring];
    exam_exponent: Some(1);
    size: queue1.len(), in 1..=300_000;
    shapes: [most_moves, never_equal];
}
