//! Halving the range of possible answers, where testing one is easy.

technique! {
    "binary search", "이분탐색":
    immigration,
    stepping_stones,
}
