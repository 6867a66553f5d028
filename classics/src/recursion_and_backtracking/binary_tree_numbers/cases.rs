//! The rules of the input, and the inputs that solutions are tried on.

use super::{parent_of_each_bit, split_at_the_root};
use crate::prelude::*;

const LARGEST: u64 = 1_000_000_000_000_000;

fn rules(check: &mut Rules, numbers: &[u64]) {
    check.length("numbers", numbers.len(), 1..=10_000);
    check.each("numbers[i]", numbers, 1..=LARGEST);
}

const EXAMPLES: &[Example] = &[("[7, 42, 5]", "[1, 1, 0]"), ("[63, 111, 95]", "[1, 1, 0]")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[8]",
            about: pick(
                "`1000` needs three zeros in front, and then has dummies below dummies.",
                "`1000`은 앞에 0을 세 개 붙여야 하고, 그러면 더미 노드 아래에 더미 노드가 있습니다.",
            ),
        },
        Trap {
            input: "[1, 2, 4]",
            about: pick(
                "In binary these have 1, 2 and 3 digits and a single 1, which is the root in only two of them.",
                "이진수로 한 자리, 두 자리, 세 자리이고 1이 하나뿐인데, 그 1이 루트인 수는 둘뿐입니다.",
            ),
        },
        Trap {
            input: "[129]",
            about: pick(
                "A real leaf hangs below two dummies in a row.",
                "더미 노드가 두 번 이어진 아래에 실제 리프 노드가 있습니다.",
            ),
        },
        Trap {
            input: "[2147483648, 281474976710655, 1000000000000000]",
            about: pick(
                "The numbers do not fit in an `int`, and their trees have 63 nodes.",
                "수가 int 범위를 넘고, 포화 이진트리의 노드가 63개입니다.",
            ),
        },
    ]
}

/// The most digits of a tree within the limit. Digits 49 and 50 hang below digit 52.
const LONGEST_TREE: u32 = 48;

fn random(n: usize, rng: &mut Rng) -> Input {
    let most_levels = rng.one_of(&[3, 4, 4, 5, 6, 6]);
    (0..n).map(|_| number(most_levels, rng)).collect()
}

/// Hardly any large number is a tree, so most are drawn as trees, some with one digit changed.
fn number(most_levels: u32, rng: &mut Rng) -> u64 {
    let levels = rng.u32(1..=most_levels).max(rng.u32(1..=most_levels));
    let digits: u32 = ((1 << levels) - 1).min(50);
    let root = 1 << (levels - 1);
    let number = match rng.usize(..8) {
        0 => rng.u64(1..1 << digits),
        1 => (1 << rng.u32(1..=digits)) - rng.u64(0..=1),
        2..=4 => tree(root, rng) ^ (1 << rng.u32(..digits)),
        _ => tree(root, rng),
    };
    number.clamp(1, LARGEST)
}

/// A random tree whose root is this digit, counted from 1 at the right.
fn tree(root: u32, rng: &mut Rng) -> u64 {
    let mut number = 1 << (root - 1);
    let reach = (1 << root.trailing_zeros()) / 2;
    for child in [root - reach, root + reach] {
        if reach > 0 && child <= LONGEST_TREE && !rng.one_in(4) {
            number |= tree(child, rng);
        }
    }
    number
}

/// Every number is a tree of six levels, so no check ends early.
fn tall_trees(n: usize, rng: &mut Rng) -> Input {
    // With all the inner nodes real, which are every second digit, any leaves will do.
    let inner_nodes = 0xAAAA_AAAA_AAAA;
    (0..n)
        .map(|_| inner_nodes | rng.u64(..1 << LONGEST_TREE))
        .collect()
}

classic! {
    number: 150_367;
    title: "표현 가능한 이진트리";
    level: 3;
    solution(numbers: Vec<u64>) -> Vec<usize>;
    approaches: [parent_of_each_bit, split_at_the_root];
    exam_exponent: Some(1);
    size: numbers.len(), in 1..=10_000;
    shapes: [tall_trees];
    draws: |n| if n <= 12 { 200 } else { 5 };
}
