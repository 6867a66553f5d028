//! Trying everything, once the limits show that everything is few enough.

technique! {
    "exhaustive search", "완전탐색":
    smallest_wallet,
    mock_exam,
    carpet,
    vowel_dictionary,
    primes_from_digits,
    dungeons,
    splitting_the_grid,
}
