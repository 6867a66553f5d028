//! # Discount days
//!
//! On day i, one item of the product `discount[i]` is on sale. You want `number[j]`
//! of each product `want[j]`, ten items in all. Return how many runs of ten days offer
//! exactly those.

pub mod cases;

use std::collections::HashMap;

/// Count each wanted product afresh in every run of ten days.
///
/// O(100 n) time, O(1) space.
fn count_afresh(want: &[String], number: &[usize], discount: &[String]) -> usize {
    let offers_all = |days: &&[String]| {
        let on_sale = |product| days.iter().filter(|&offer| offer == product).count();
        want.iter().map(on_sale).eq(number.iter().copied())
    };
    discount.windows(10).filter(offers_all).count()
}

/// Slide a window of ten days, counting the day that comes and the day that goes.
///
/// Two neighbouring windows share nine days. Keeping the number of wanted items that
/// the window covers makes each step cost the same, however wide the window is.
///
/// O(n) time, O(n) space.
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
