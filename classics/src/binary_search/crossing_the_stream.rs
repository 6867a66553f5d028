//! # 64062 · 징검다리 건너기 · level 3 · efficiency tests
//!
//! Stone i can be stepped on `stones[i]` times. Friends cross one after another, each
//! stepping on every stone that is left. A leap can go at most `k` places ahead.
//! Return how many friends get across.
//!
//! i번 디딤돌은 `stones[i]`번 밟을 수 있습니다. 친구들은 한 명씩, 남아 있는 디딤돌을 모두 밟으며
//! 건너고, 한 번에 최대 `k`칸 앞까지 뛸 수 있습니다. 건널 수 있는 최대 인원을 구합니다.

use crate::prelude::*;

/// Find the `k` stones in a row that are all gone soonest.
///
/// Such a row blocks the way once its strongest stone is gone.
///
/// O(n²) time, O(1) space.
fn weakest_row(stones: &[usize], k: usize) -> usize {
    let strongest = stones.windows(k).filter_map(|row| row.iter().max());
    *strongest.min().expect("at least k stones")
}

/// Search for the last friend who still gets across.
///
/// Everyone steps on every stone that is left, so friend f finds exactly those gone
/// that began below f. One pass tells whether `k` of them lie in a row. If one friend
/// is stuck, so are all later ones, and the range can be halved.
///
/// O(n log strongest) time, O(1) space.
fn search_the_answer(stones: &[usize], k: usize) -> usize {
    let gets_across = |friend: usize| {
        let mut gone_in_a_row = 0;
        stones.iter().all(|&stone| {
            gone_in_a_row = if stone < friend { gone_in_a_row + 1 } else { 0 };
            gone_in_a_row < k
        })
    };
    let (mut across, mut stuck) = (1_usize, stones.iter().max().expect("a stone") + 1);
    while stuck - across > 1 {
        let friend = across.midpoint(stuck);
        if gets_across(friend) {
            across = friend;
        } else {
            stuck = friend;
        }
    }
    across
}

fn rules(check: &mut Rules, stones: &[usize], k: usize) {
    check.length("stones", stones.len(), 1..=200_000);
    check.each("stones[i]", stones, 1..=200_000_000);
    check.value("k", k, up_to("stones.length", 1..=stones.len()));
}

const EXAMPLES: &[Example] = &[("[2, 4, 5, 3, 2, 1, 4, 2, 5, 1], 3", "3")];

const TRAPS: &[Trap] = &[
    Trap {
        input: "[5, 1, 2], 2",
        english: "The stones that go first are the last ones, just before the far bank.",
        korean: "가장 먼저 없어지는 구간이 건너편 바로 앞의 마지막 디딤돌들입니다.",
    },
    Trap {
        input: "[1, 3, 2], 3",
        english: "Even with `k` as large as the number of stones, one stone is needed.",
        korean: "`k`가 디딤돌의 수와 같아도 디딤돌 하나는 밟아야 합니다.",
    },
    Trap {
        input: "[200000000], 1",
        english: "The answer is the very top of the range, and far too many friends to send one by one.",
        korean: "답이 탐색 범위의 맨 끝이고, 한 명씩 건너게 해 보기에는 너무 큽니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let strongest = rng.ceiling(n, 200_000_000);
    let longest_leap = rng.one_of(&[n, n.isqrt()]);
    (rng.list(n, 1..=strongest), rng.usize(1..=longest_leap))
}

/// The strongest stone of each row is the one that leaves it next.
fn falling(n: usize, _: &mut Rng) -> Input {
    (
        (1..=n).rev().map(|stone| 1000 * stone).collect(),
        n.div_ceil(2),
    )
}

classic! {
    solution(stones: Vec<usize>, k: usize) -> usize;
    approaches: [weakest_row if stones.len() <= 5000, search_the_answer];
    size: stones.len(), in 1..=200_000;
    shapes: [falling];
}
