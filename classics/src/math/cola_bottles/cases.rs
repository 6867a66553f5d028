//! The rules of the input, and the inputs that solutions are tried on.

use super::{count_the_trades, one_trade_at_a_time, trade_in_rounds};
use crate::prelude::*;

const LARGEST_INT: usize = i32::MAX as usize;

fn rules(check: &mut Rules, a: usize, b: usize, n: usize) {
    check.value("n", n, 2..=1_000_000);
    check.value("a", a, up_to("n", 2..=n));
    check.value("b", b, up_to("a - 1", 1..=a.saturating_sub(1)));
    check.promise(
        pick(
            "the answer fits in a 32-bit int",
            "답은 int 범위를 넘지 않습니다",
        ),
        || count_the_trades(a, b, n) <= LARGEST_INT,
    );
}

const EXAMPLES: &[Example] = &[("2, 1, 20", "19"), ("3, 1, 20", "9")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "5, 2, 9",
            about: pick(
                "A trade gives more than one bottle, and the bottles do not divide evenly by `a`.",
                "한 번에 두 병을 받고, 빈 병의 수가 `a`로 나누어떨어지지 않습니다.",
            ),
        },
        Trap {
            input: "3, 1, 5",
            about: pick(
                "The second trade needs the bottles that were left over from the first.",
                "첫 교환에서 남은 빈 병을 보태야 두 번째 교환을 할 수 있습니다.",
            ),
        },
        Trap {
            input: "3, 2, 3",
            about: pick(
                "There are exactly `a` bottles, which is enough for one trade and no more.",
                "빈 병이 정확히 `a`개여서 딱 한 번 교환할 수 있습니다.",
            ),
        },
        Trap {
            input: "1000000, 999999, 1000000",
            about: pick(
                "All three numbers are as large as they can be, so `n` times `b` does not fit in an `int`.",
                "세 수가 모두 가능한 가장 큰 값이어서 `n`과 `b`의 곱이 int 범위를 넘습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    loop {
        let dearest = rng.one_of(&[5, n.isqrt() + 1, n, n]).min(n);
        let a = rng.usize(2..=dearest);
        let any = rng.usize(1..a);
        let b = rng.one_of(&[1, a - 1, any, any, any]);
        if count_the_trades(a, b, n) <= LARGEST_INT {
            return (a, b, n);
        }
    }
}

/// The most trades, though in few rounds.
fn two_for_one(n: usize, _: &mut Rng) -> Input {
    (2, 1, n)
}

/// A trade costs only one bottle, so the rounds are many and the answer nearly fills an `int`.
fn nearly_free(n: usize, _: &mut Rng) -> Input {
    let b = (n / 2).min(LARGEST_INT / n);
    (b + 1, b, n)
}

/// A few trades of very many bottles. The answer is below `n`, but `n * b` passes 32 bits.
fn large_trades(n: usize, _: &mut Rng) -> Input {
    let b = n.div_ceil(7);
    (2 * b, b, n)
}

classic! {
    number: 132_267;
    title: "콜라 문제";
    level: 1;
    solution(a: usize, b: usize, n: usize) -> usize;
    approaches: [one_trade_at_a_time, count_the_trades, trade_in_rounds];
    exam_exponent: Some(1);
    size: n, in 2..=1_000_000;
    shapes: [two_for_one, nearly_free, large_trades];
}
