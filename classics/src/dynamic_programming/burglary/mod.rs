//! # Burglary
//!
//! Houses stand in a circle, and `money` holds what is in each. An alarm goes off
//! if two neighbours are both robbed. Return the most that can be taken without it.
//!
//! ## Hints
//!
//! 1. With up to 1,000,000 houses, you can afford only a few passes. Suppose that they
//!    stood in a straight row: what does robbing the last house rule out? And what is
//!    different in a circle?
//!
//! 2. In a row, the best haul up to a house is the better of the best up to the one before,
//!    and its money plus the best up to two before (dynamic programming). Do that once
//!    without the first house and once without the last.
//!
//! ## Which to use
//!
//! Write `two-streets`. `every-set` can take only about twenty houses, and is there to
//! check that breaking the circle loses no plan.

pub mod cases;

/// Try every set of houses that has no two neighbours.
///
/// O(2ⁿ · n) time, O(1) space, where n is the number of houses.
fn every_set(money: &[usize]) -> usize {
    let n = money.len();
    let mut most = 0;
    for robbed in 0..1_usize << n {
        let is_robbed = |house: &usize| robbed >> house & 1 == 1;
        if !(0..n)
            .filter(is_robbed)
            .any(|house| is_robbed(&((house + 1) % n)))
        {
            most = most.max((0..n).filter(is_robbed).map(|house| money[house]).sum());
        }
    }
    most
}

/// Break the circle into two streets, one without the first house and one without the last.
///
/// Those two are neighbours, so any plan spares one of them. Along a street, the
/// best haul up to a house either spares it, and is the best up to the one before,
/// or robs it, and adds its money to the best up to two before.
///
/// O(n) time, O(1) space, where n is the number of houses.
fn two_streets(money: &[usize]) -> usize {
    best_along(&money[1..]).max(best_along(&money[..money.len() - 1]))
}

fn best_along(street: &[usize]) -> usize {
    let (mut two_before, mut one_before) = (0, 0);
    for here in street {
        (two_before, one_before) = (one_before, one_before.max(two_before + here));
    }
    one_before
}
