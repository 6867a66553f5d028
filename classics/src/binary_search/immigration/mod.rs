//! # Immigration
//!
//! `n` people wait for passport control. Desk i takes `times[i]` minutes for each
//! person, and anyone may wait for a quicker desk. Return the fewest minutes in
//! which all can get through.
//!
//! ## Hints
//!
//! 1. A billion people are too many to seat one by one. Suppose that the desks `[7, 10]`
//!    stay open for just 20 minutes: how many people get through?
//!
//! 2. In t minutes a desk serves t / time people, rounded down, and more time never serves
//!    fewer. So binary search for the first t in which the desks serve at least `n`.
//!
//! ## Which to use
//!
//! Write `search-the-answer`, as whenever an answer is hard to compute but easy to test.
//! `person-by-person` is the check for small inputs: even with a heap, a billion people are
//! too many.

pub mod cases;

/// Send each person to the desk at which they would be done first.
///
/// A desk finishes someone at each multiple of its time. This takes the earliest of all
/// those moments, one for each person, so no plan can end sooner.
///
/// O(n m) time, O(m) space, where n is the number of people and m of desks.
fn person_by_person(people: u64, times: &[u64]) -> u64 {
    let mut would_finish = times.to_vec();
    let mut minutes = 0;
    for _ in 0..people {
        let desk = (0..times.len())
            .min_by_key(|&desk| would_finish[desk])
            .expect("a desk");
        minutes = would_finish[desk];
        would_finish[desk] += times[desk];
    }
    minutes
}

/// Search for the first minute by which the desks can have served everyone.
///
/// In t minutes a desk serves t / time people, so any t is easy to test, and more
/// time never serves fewer. The quickest desk alone gives a t that is surely enough.
/// Starting from the slowest instead, the count of people could pass 64 bits.
///
/// O(m log t) time, O(1) space, where m is the number of desks and t the time that the
/// quickest desk would take for everyone.
fn search_the_answer(people: u64, times: &[u64]) -> u64 {
    let quickest = times.iter().min().expect("a desk");
    let (mut too_short, mut enough) = (0, quickest * people);
    while enough - too_short > 1 {
        let minutes = too_short.midpoint(enough);
        let served: u64 = times.iter().map(|time| minutes / time).sum();
        if served >= people {
            enough = minutes;
        } else {
            too_short = minutes;
        }
    }
    enough
}
