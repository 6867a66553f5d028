//! Keeping what is unfinished in the order in which it will be needed.

technique! {
    "stack and queue", "스택/큐":
    no_repeats,
    hamburgers,
    balanced_brackets,
    removing_pairs,
    rotating_brackets,
    feature_releases,
    processes,
    parcels,
    trucks_on_a_bridge,
    stock_prices,
    next_greater,
}
