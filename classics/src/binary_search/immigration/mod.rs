//! # Immigration
//!
//! `n` people wait for passport control. Desk i takes `times[i]` minutes for each
//! person, and anyone may wait for a quicker desk. Return the fewest minutes in
//! which all can get through.

pub mod cases;

/// Send each person to the desk at which they would be done first.
///
/// O(people · desks) time, O(desks) space.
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
/// O(desks · log answer) time, O(1) space.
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
