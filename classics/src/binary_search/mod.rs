//! Halving the range of possible answers, where testing one is easy.
//!
//! When an answer is hard to find but easy to test, and the test changes its mind
//! only once. The sign is "the least time" or "the most people", with limits in the
//! hundreds of millions.

technique! {
    name: pick("binary search", "이분탐색");
    classics: [
        puzzle_challenge,
        ranking_search,
        immigration,
        crossing_the_stream,
        choosing_dice,
        stepping_stones,
    ];
}
