//! Solving each smaller problem once, and building the larger ones from those.
//!
//! When a brute force meets the same smaller problem many times over. The sign is a
//! count of ways, often with a remainder, or a best total that no greedy rule finds.
//! Ask what the last step was, and how little of the past the next step has to know.

technique! {
    name: pick("dynamic programming", "동적계획법/DP");
    classics: [
        fibonacci,
        long_jump,
        tiling,
        hopscotch,
        largest_square,
        tiling_three_rows,
        triangle,
        way_to_school,
        stickers,
        made_of_one_digit,
        mountain_tiling,
        training_plan,
        burglary,
        best_brackets,
    ];
}
