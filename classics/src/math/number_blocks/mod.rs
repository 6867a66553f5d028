//! # Number blocks
//!
//! A road has the positions 1 to 1,000,000,000, and each holds a 0. For b = 1, 2, … up to
//! 10,000,000 in turn, a block with the number b is laid at 2b, 3b, 4b and so on, in place
//! of what was there. Return the numbers at the positions from `begin` to `end`.
//!
//! ## Hints
//!
//! 1. The road is too long to build, but at most 5,001 positions are asked for. Which blocks
//!    are ever laid at position 12, and which of them stays?
//!
//! 2. Its largest divisor stays, leaving out the position itself and any above 10,000,000.
//!    Divisors come in pairs, so try those up to the square root, and mind both of a pair.
//!
//! ## Which to use
//!
//! Write `divisor-pairs`, which the site accepts. `sieve-the-stretch` is far quicker on a
//! long stretch, and hardly longer. `lay-every-block` is only a check.

pub mod cases;

const LAST_BLOCK: usize = 10_000_000;

/// Lay the blocks in turn, on just the stretch that is asked for.
///
/// O(B + n log B) time, O(n) space, where n is the number of positions and B that of blocks.
fn lay_every_block(begin: usize, end: usize) -> Vec<usize> {
    let mut road = vec![0; end - begin + 1];
    for block in 1..=LAST_BLOCK.min(end) {
        let first = begin.next_multiple_of(block).max(2 * block);
        for position in (first..=end).step_by(block) {
            road[position - begin] = block;
        }
    }
    road
}

/// For each small number, visit its multiples in the stretch, and offer both factors.
///
/// Every pair of factors has one that is at most the square root of `end`. Stepping from
/// multiple to multiple spares all the divisions that leave a remainder.
///
/// O(√E + n log E) time, O(n) space, where n is the number of positions and E is `end`.
fn sieve_the_stretch(begin: usize, end: usize) -> Vec<usize> {
    let mut road = vec![0; end - begin + 1];
    for small in 1..=end.isqrt() {
        for other in begin.div_ceil(small)..=end / small {
            let position = small * other;
            for block in [small, other] {
                if block < position && block <= LAST_BLOCK {
                    road[position - begin] = road[position - begin].max(block);
                }
            }
        }
    }
    road
}

/// Find each position's largest divisor that is a block, by trial up to the square root.
///
/// As the small divisor rises its partner falls, so the first partner that is a block is
/// the answer. If all the partners are too large, it is the last small divisor.
///
/// O(n√E) time, O(n) space, where n is the number of positions and E is `end`.
fn divisor_pairs(begin: usize, end: usize) -> Vec<usize> {
    (begin..=end).map(block_at).collect()
}

fn block_at(position: usize) -> usize {
    let mut block = usize::from(position > 1);
    for small in (2..=position.isqrt()).filter(|&small| position.is_multiple_of(small)) {
        if position / small <= LAST_BLOCK {
            return position / small;
        }
        block = small;
    }
    block
}
