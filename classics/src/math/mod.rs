//! Working a number out from divisors, digits or a formula, where counting would be slow.

technique! {
    "math", "수학":
    counting_primes,
    knights_weapons,
    least_common_multiple,
    next_with_same_ones,
    tournament,
    sliced_array,
    primes_in_base_k,
}
