//! Working a number out from divisors, digits or a formula, where counting would be slow.
//!
//! When the input is a number or two, and what they describe is too large to build.
//! Write out the small cases and look for the rule. Divisors come in pairs around the
//! square root, and a product can overflow though the answer fits.

technique! {
    name: pick("math", "수학");
    classics: [
        cola_bottles,
        counting_primes,
        knights_weapons,
        stacked_boxes,
        yellow_lights,
        matrix_product,
        least_common_multiple,
        next_with_same_ones,
        tournament,
        land_of_124,
        two_bits_apart,
        sliced_array,
        primes_in_base_k,
        number_cards,
        kth_lineup,
        number_blocks,
        best_set,
    ];
}
