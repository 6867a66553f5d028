//! # Number cards
//!
//! Two people hold the cards `arrayA` and `arrayB`. Return the largest positive integer
//! that divides every card of one of them and no card of the other, or 0 if there is none.
//!
//! ## Hints
//!
//! 1. With 500,000 cards each, and numbers up to 100,000,000, you can test only a few
//!    candidates. If 6 divides none of the other person's cards, can 12 divide one?
//!
//! 2. It cannot, so if any common divisor of a hand works, the greatest does. Find each
//!    hand's by Euclid's algorithm, and test just those two.
//!
//! ## Which to use
//!
//! Write `greatest-common-divisors`. `every-number` is only a check, for small cards.

pub mod cases;

/// Try every number, from the largest card down.
///
/// O(nM) time, O(1) space, where n is the number of cards and M the largest of them.
fn every_number(hand_a: &[usize], hand_b: &[usize]) -> usize {
    let largest = *hand_a.iter().chain(hand_b).max().expect("a card");
    let works = |number: &usize| {
        let divided = |hand: &[usize]| hand.iter().filter(|&card| card % number == 0).count();
        let counts = (divided(hand_a), divided(hand_b));
        counts == (hand_a.len(), 0) || counts == (0, hand_b.len())
    };
    (1..=largest).rev().find(works).unwrap_or(0)
}

/// Test only the greatest common divisor of each hand.
///
/// Whatever divides a whole hand divides that number. So if it divides a card of the
/// other hand, all the smaller candidates do too, and if not, it is the best of them.
///
/// O(n + log M) time, O(log M) space, where n is the number of cards and M the largest.
fn greatest_common_divisors(hand_a: &[usize], hand_b: &[usize]) -> usize {
    best_divisor(hand_a, hand_b).max(best_divisor(hand_b, hand_a))
}

fn best_divisor(own: &[usize], other: &[usize]) -> usize {
    let divisor = own.iter().fold(0, |divisor, &card| gcd(card, divisor));
    let is_spoilt = other.iter().any(|card| card % divisor == 0);
    if is_spoilt { 0 } else { divisor }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
