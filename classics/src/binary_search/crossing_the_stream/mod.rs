//! # Crossing the stream
//!
//! Stone i can be stepped on `stones[i]` times. Friends cross one after another, each
//! stepping on every stone that is left. A leap can go at most `k` places ahead.
//! Return how many friends get across.
//!
//! ## Hints
//!
//! 1. Up to 200 million friends get across, so you cannot send them one by one. Which
//!    stones are gone when the 100th friend sets out? Can you tell without sending the
//!    first 99?
//!
//! 2. When friend f sets out, the stones whose numbers began below f are gone, and `k` of
//!    them in a row block the way. Once one friend is stuck, so are all later ones. Binary
//!    search for the last who is not.
//!
//! ## Which to use
//!
//! Write `search-the-answer`, which needs only a loop and a counter. `sliding-maximum`
//! takes one pass instead of about 28, and is better if you know how to keep a window's
//! maximum in a deque. `weakest-row` is too slow when `k` is large.

pub mod cases;

use std::collections::VecDeque;

/// Find the `k` stones in a row that are all gone soonest.
///
/// Such a row blocks the way once its strongest stone is gone. So the answer is the
/// smallest of the rows' maximums.
///
/// O(n k) time, O(1) space, where n is the number of stones.
fn weakest_row(stones: &[usize], k: usize) -> usize {
    let strongest = stones.windows(k).filter_map(|row| row.iter().max());
    *strongest.min().expect("at least k stones")
}

/// Slide a window of `k` stones along, keeping its strongest at the front of a deque.
///
/// The answer is the smallest of the windows' maximums. A stone with one at least as
/// strong to its right is never needed as a maximum again, and is dropped. So the deque
/// falls from front to back, and each stone enters and leaves it at most once.
///
/// O(n) time, O(k) space, where n is the number of stones.
fn sliding_maximum(stones: &[usize], k: usize) -> usize {
    let mut places: VecDeque<usize> = VecDeque::new();
    let mut friends = usize::MAX;
    for (place, &stone) in stones.iter().enumerate() {
        while places.back().is_some_and(|&last| stones[last] <= stone) {
            places.pop_back();
        }
        places.push_back(place);
        if places[0] + k == place {
            places.pop_front();
        }
        if place + 1 >= k {
            friends = friends.min(stones[places[0]]);
        }
    }
    friends
}

/// Search for the last friend who still gets across.
///
/// Everyone steps on every stone that is left, so friend f finds exactly those gone
/// that began below f. One pass tells whether `k` of them lie in a row. If one friend
/// is stuck, so are all later ones, and the range can be halved.
///
/// O(n log m) time, O(1) space, where n is the number of stones and m the largest of
/// them.
fn search_the_answer(stones: &[usize], k: usize) -> usize {
    let gets_across = |friend: usize| {
        let mut gone_in_a_row = 0;
        stones.iter().all(|&stone| {
            gone_in_a_row = if stone < friend { gone_in_a_row + 1 } else { 0 };
            gone_in_a_row < k
        })
    };
    let (mut across, mut stuck) = (1_usize, stones.iter().max().expect("a stone") + 1);
    while stuck - across > 1 {
        let friend = across.midpoint(stuck);
        if gets_across(friend) {
            across = friend;
        } else {
            stuck = friend;
        }
    }
    across
}
