//! Trying everything, once the limits show that everything is few enough.
//!
//! When the limits are so small that everything can be tried: about a million tries
//! for Python. That is all orders of 9 things, or all subsets of 20. Work this out
//! from the limits before you look for anything cleverer.

technique! {
    name: pick("exhaustive search", "완전탐색");
    classics: [
        smallest_wallet,
        mock_exam,
        carpet,
        vowel_dictionary,
        primes_from_digits,
        dungeons,
        secret_code,
        splitting_the_grid,
        emoticon_sale,
        largest_expression,
        candidate_keys,
        virus_pipes,
        wall_inspection,
    ];
}
