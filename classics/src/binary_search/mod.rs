//! Halving the range of possible answers, where testing one is easy.

technique! {
    "binary search", "이분탐색":
    immigration,
    crossing_the_stream,
    stepping_stones,
}
