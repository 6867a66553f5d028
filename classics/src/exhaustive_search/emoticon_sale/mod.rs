//! # Emoticon sale
//!
//! Each price in `emoticons` is cut by 10, 20, 30 or 40%, as you choose. A user `[rate,
//! limit]` buys every emoticon that is cut by at least `rate`%. If that comes to `limit`
//! or more, they buy nothing and subscribe instead. Get the most subscribers, and then the
//! most sales, and return `[subscribers, sales]`.
//!
//! ## Hints
//!
//! 1. There are up to 100 users, but only seven emoticons. A deeper cut wins buyers and
//!    also lowers their bills. How many different sales could you hold?
//!
//! 2. At most 4⁷ = 16,384, so try them all. Work out each user's bill in integers, and
//!    compare sales by subscribers first.
//!
//! ## Which to use
//!
//! Either is quick enough. `four-bills` does less for each user, which shows in Python.

pub mod cases;

/// Number the sales in base 4, and take every user through each of them.
///
/// O(4ᵐ nm) time, O(m) space, where n is the number of users and m that of emoticons.
fn every_sale(users: &[[usize; 2]], emoticons: &[usize]) -> [usize; 2] {
    let mut best = [0, 0];
    for sale in 0..1_usize << (2 * emoticons.len()) {
        // Two bits of `sale` give each emoticon's cut.
        let cuts: Vec<usize> = (0..emoticons.len())
            .map(|i| 10 + 10 * (sale >> (2 * i) & 3))
            .collect();
        let [mut subscribers, mut sales] = [0, 0];
        for &[rate, limit] in users {
            let bought = emoticons.iter().zip(&cuts).filter(|&(_, &cut)| cut >= rate);
            let bill: usize = bought.map(|(price, cut)| price * (100 - cut) / 100).sum();
            if bill >= limit {
                subscribers += 1;
            } else {
                sales += bill;
            }
        }
        best = best.max([subscribers, sales]);
    }
    best
}

/// Choose each cut by recursion, and keep a bill for each of the four kinds of user.
///
/// Users who want 21% and 30% buy the same things, so only four bills can differ: those
/// for wanting up to 10, 20, 30 and 40%. Arrays compare item by item, which puts
/// subscribers before sales.
///
/// O(4ᵐ n) time, O(m) space, where n is the number of users and m that of emoticons.
fn four_bills(users: &[[usize; 2]], emoticons: &[usize]) -> [usize; 2] {
    best_from(users, emoticons, [0; 4])
}

fn best_from(users: &[[usize; 2]], prices: &[usize], bills: [usize; 4]) -> [usize; 2] {
    let Some((price, others)) = prices.split_first() else {
        return outcome(users, bills);
    };
    let mut best = [0, 0];
    for tens in 1..=4 {
        let mut next = bills;
        for bill in &mut next[..tens] {
            *bill += price / 10 * (10 - tens);
        }
        best = best.max(best_from(users, others, next));
    }
    best
}

fn outcome(users: &[[usize; 2]], bills: [usize; 4]) -> [usize; 2] {
    users
        .iter()
        .fold([0, 0], |[subscribers, sales], &[rate, limit]| {
            match bills[(rate - 1) / 10] {
                bill if bill >= limit => [subscribers + 1, sales],
                bill => [subscribers, sales + bill],
            }
        })
}
