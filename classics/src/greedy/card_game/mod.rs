//! # The n + 1 card game
//!
//! `cards` is a deck of the numbers 1 to n in the order of drawing, where n is a multiple
//! of 6. You start with the first third in your hand, and with `coin` coins. Each round
//! begins by drawing two cards, each of which you keep for a coin or throw away. Then you
//! must play two cards that add up to n + 1. The game ends in the round in which you cannot,
//! or in which the deck is already empty. Return the highest round that you can reach,
//! counting from 1.
//!
//! ## Hints
//!
//! 1. There can be over 300 rounds with four choices each, too many to try. When do you find
//!    out whether a card was worth its coin?
//!
//! 2. Only when you play it, so put every drawn card aside and pay then. Each card has one
//!    partner, and a pair costs 0, 1 or 2 coins. In each round, play the cheapest pair.
//!
//! ## Which to use
//!
//! Write `pay-when-played`. `every-choice` can take only a few dozen cards, and is there
//! to check that paying later changes nothing.

pub mod cases;

/// In each round, try all four ways to keep or throw away the two cards.
///
/// O(n·4ʳ) time, O(nr) space, where n is the number of cards and r that of the rounds.
fn every_choice(coin: usize, cards: &[usize]) -> usize {
    let (hand, deck) = cards.split_at(cards.len() / 3);
    rounds_from(coin, hand, deck, cards.len() + 1)
}

/// The most rounds that can be reached, with the one that now begins.
fn rounds_from(coins: usize, hand: &[usize], deck: &[usize], sum: usize) -> usize {
    let Some((drawn, deck)) = deck.split_at_checked(2) else {
        return 1;
    };
    let mut most = 1;
    for kept in [&[], &drawn[..1], &drawn[1..], drawn] {
        let mut hand = [hand, kept].concat();
        // Pairs share no cards, so it does not matter which of those in the hand is played.
        let playable = hand.iter().find(|&card| hand.contains(&(sum - card)));
        if let (Some(&played), Some(coins)) = (playable, coins.checked_sub(kept.len())) {
            hand.retain(|&card| card != played && card != sum - played);
            most = most.max(1 + rounds_from(coins, &hand, deck, sum));
        }
    }
    most
}

/// Pay for a drawn card only when it is played, and always play the cheapest pair.
///
/// The order of the deck is known, so this is the same as having kept just those cards.
/// Any pair lasts one round, and a dearer one can still be played later.
///
/// O(n) time, O(n) space, where n is the number of cards.
fn pay_when_played(mut coin: usize, cards: &[usize]) -> usize {
    let n = cards.len();
    let mut price_of = vec![None; n + 1];
    // How many complete pairs cost 0, 1 and 2 coins.
    let mut pairs = [0; 3];
    let mut seen = 0;
    let mut round = 1;
    while n / 3 + 2 * round <= n {
        while seen < n / 3 + 2 * round {
            let (card, price) = (cards[seen], usize::from(seen >= n / 3));
            price_of[card] = Some(price);
            if let Some(partners_price) = price_of[n + 1 - card] {
                pairs[price + partners_price] += 1;
            }
            seen += 1;
        }
        let Some(cost) = (0..3).find(|&cost| pairs[cost] > 0 && cost <= coin) else {
            break;
        };
        pairs[cost] -= 1;
        coin -= cost;
        round += 1;
    }
    round
}
