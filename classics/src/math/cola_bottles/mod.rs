//! # Cola bottles
//!
//! A shop gives `b` full bottles for every `a` empty ones, where `b` is less than `a`.
//! You start with `n` empty bottles, drink all that you get, and trade for as long as you
//! have `a` empty ones. Return how many full bottles you get in all.
//!
//! ## Hints
//!
//! 1. There are at most 1,000,000 bottles and each trade leaves fewer, so you can afford
//!    to follow the trades. Which bottles are in your hands after a visit to the shop?
//!
//! 2. Those that were too few to trade, and those that you were given. Divide by `a`: the
//!    quotient times `b` is what you get, and the remainder stays. Repeat until fewer than
//!    `a` are left.
//!
//! ## Which to use
//!
//! Write `trade-in-rounds`, which is hard to get wrong. `count-the-trades` is one line,
//! and the one for far larger limits. `one-trade-at-a-time` needs no division, and is
//! there to check them.

pub mod cases;

/// Hand over `a` bottles and take `b`, for as long as there are enough.
///
/// O(n) time, O(1) space, where n is the number of bottles at the start.
fn one_trade_at_a_time(a: usize, b: usize, n: usize) -> usize {
    let (mut empty, mut received) = (n, 0);
    while empty >= a {
        empty = empty - a + b;
        received += b;
    }
    received
}

/// Work out the number of trades, since each costs `a - b` bottles in the end.
///
/// A trade is possible exactly if it leaves at least the `b` bottles that it gives. So
/// `b` bottles can never be spent, and the other `n - b` pay for the trades.
///
/// O(1) time, O(1) space.
fn count_the_trades(a: usize, b: usize, n: usize) -> usize {
    (n - b) / (a - b) * b
}

/// Trade all that you can at once, and keep the remainder for the next round.
///
/// Every trade changes the number of bottles by the same amount, so making several at
/// once changes nothing. The rounds are few unless `b` is close to `a`.
///
/// O(n) time, O(1) space, where n is the number of bottles at the start.
fn trade_in_rounds(a: usize, b: usize, n: usize) -> usize {
    let (mut empty, mut received) = (n, 0);
    while empty >= a {
        let full = empty / a * b;
        received += full;
        empty = empty % a + full;
    }
    received
}
