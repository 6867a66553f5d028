//! # Lifeboats
//!
//! `people` holds everyone's weight. A boat takes one or two people, who together
//! weigh at most `limit`. Return the fewest boats that carry them all.
//!
//! ## Hints
//!
//! 1. There can be 50,000 people, which rules out trying every pair. Who is the hardest to
//!    find a partner for?
//!
//! 2. If anyone can share a boat with the heaviest person, the lightest can. Sort the
//!    weights, and work inwards from both ends.
//!
//! ## Which to use
//!
//! Write `two-pointers`. `every-pairing` can take only about fifteen people, and is there
//! to check that the greedy choice is right.

pub mod cases;

/// Send the first person alone or with each possible partner, and keep the best.
///
/// O(n!) time, O(n²) space, where n is the number of people.
fn every_pairing(people: &[usize], limit: usize) -> usize {
    let Some((first, others)) = people.split_first() else {
        return 0;
    };
    let mut fewest = every_pairing(others, limit);
    for (partner, weight) in others.iter().enumerate() {
        if first + weight <= limit {
            let mut on_shore = others.to_vec();
            on_shore.remove(partner);
            fewest = fewest.min(every_pairing(&on_shore, limit));
        }
    }
    1 + fewest
}

/// Put the heaviest person in a boat, with the lightest if the two fit.
///
/// If even the lightest is too much, the heaviest goes alone in any plan. If the
/// two fit, any plan can be changed to seat them together: their former partners
/// fit each other, since one of those fitted the heaviest. So after sorting, two
/// indices walk inwards. Taking people off the front of an array would move all
/// the others each time.
///
/// O(n log n) time, O(n) space, where n is the number of people.
fn two_pointers(people: &[usize], limit: usize) -> usize {
    let mut weights = people.to_vec();
    weights.sort_unstable();
    // Those still on the shore are `weights[lightest..end]`.
    let (mut lightest, mut end) = (0, weights.len());
    let mut boats = 0;
    while lightest < end {
        end -= 1;
        if weights[lightest] + weights[end] <= limit {
            lightest += 1;
        }
        boats += 1;
    }
    boats
}
