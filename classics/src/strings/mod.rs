//! Reading and rewriting text, where the corners are empty pieces and the two ends.
//!
//! When the input is small and the work is to read or rewrite it exactly. Try the
//! empty piece, both ends, and two separators in a row. Going character by character
//! has fewer surprises than `split` and `replace`.

technique! {
    name: pick("strings", "문자열");
    classics: [
        splitting_a_string,
        secret_cipher,
        babbling,
        new_id,
        spoiler_words,
        least_and_greatest,
        jaden_case,
        skill_trees,
        base_n_game,
        compression,
        shortest_compression,
        that_song,
        longest_palindrome,
    ];
}
