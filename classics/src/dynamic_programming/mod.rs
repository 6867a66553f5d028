//! Solving each smaller problem once, and building the larger ones from those.

technique! {
    "dynamic programming", "동적계획법":
    fibonacci,
    long_jump,
    tiling,
    hopscotch,
    triangle,
    way_to_school,
    made_of_one_digit,
    burglary,
    best_brackets,
}
