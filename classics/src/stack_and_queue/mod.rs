//! Keeping what is unfinished in the order in which it will be needed.

technique! {
    "stack and queue", "스택/큐":
    no_repeats,
    balanced_brackets,
    feature_releases,
    processes,
    trucks_on_a_bridge,
    stock_prices,
}
