//! # Crossing the stream
//!
//! Stone i can be stepped on `stones[i]` times. Friends cross one after another, each
//! stepping on every stone that is left. A leap can go at most `k` places ahead.
//! Return how many friends get across.

pub mod cases;

/// Find the `k` stones in a row that are all gone soonest.
///
/// Such a row blocks the way once its strongest stone is gone.
///
/// O(n²) time, O(1) space.
fn weakest_row(stones: &[usize], k: usize) -> usize {
    let strongest = stones.windows(k).filter_map(|row| row.iter().max());
    *strongest.min().expect("at least k stones")
}

/// Search for the last friend who still gets across.
///
/// Everyone steps on every stone that is left, so friend f finds exactly those gone
/// that began below f. One pass tells whether `k` of them lie in a row. If one friend
/// is stuck, so are all later ones, and the range can be halved.
///
/// O(n log strongest) time, O(1) space.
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
