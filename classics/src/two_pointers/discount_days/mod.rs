//! # Discount days
//!
//! On day i, one item of the product `discount[i]` is on sale. You want `number[j]`
//! of each product `want[j]`, ten items in all. Return how many runs of ten days offer
//! exactly those.
//!
//! ## Hints
//!
//! 1. There are at most 100,000 days, so there is time to look at every starting day. Does
//!    the order within the ten days matter? And how do the ten days from today differ from
//!    the ten from tomorrow?
//!
//! 2. Only the count of each product matters, and a day later, one product has gone and one
//!    has come. Slide a window, with the counts in a hash map, and change only those two.
//!
//! ## Which to use
//!
//! Write `sliding-window`, whose time does not depend on the window's width. With only ten
//! days, `count-afresh` is quick enough too, and is harder to get wrong.

pub mod cases;

use std::collections::HashMap;

/// Count each wanted product afresh in every run of ten days.
///
/// That is up to ten products times ten days for each run.
///
/// O(100 n) time, O(1) space, where n is the number of days.
fn count_afresh(want: &[String], number: &[usize], discount: &[String]) -> usize {
    let offers_all = |days: &&[String]| {
        let on_sale = |product| days.iter().filter(|&offer| offer == product).count();
        want.iter().map(on_sale).eq(number.iter().copied())
    };
    discount.windows(10).filter(offers_all).count()
}

/// Slide a window of ten days, counting the day that comes and the day that goes.
///
/// Two neighbouring windows share nine days. `covered` is how many of the ten wanted
/// items the window offers: if two apples are wanted, a third adds nothing. Keeping it
/// up to date makes each step cost the same, however wide the window is.
///
/// O(n) time, O(n) space, where n is the number of days.
fn sliding_window(want: &[String], number: &[usize], discount: &[String]) -> usize {
    let wanted: HashMap<&String, usize> = want.iter().zip(number.iter().copied()).collect();
    let wanted = |product| wanted.get(product).copied().unwrap_or(0);
    let mut on_sale: HashMap<&String, usize> = HashMap::new();
    let (mut covered, mut good_days) = (0, 0);
    for (day, coming) in discount.iter().enumerate() {
        if day >= 10 {
            let going = &discount[day - 10];
            covered -= usize::from(on_sale[going] <= wanted(going));
            *on_sale.entry(going).or_default() -= 1;
        }
        *on_sale.entry(coming).or_default() += 1;
        covered += usize::from(on_sale[coming] <= wanted(coming));
        if covered == 10 {
            good_days += 1;
        }
    }
    good_days
}
