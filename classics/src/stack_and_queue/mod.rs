//! Keeping what is unfinished in the order in which it will be needed.
//!
//! When things wait for their turn: the latest first is a stack, and the earliest
//! first a queue. Think of a stack when removing something brings its neighbours
//! together, or when each item looks for the nearest larger or smaller one.

technique! {
    name: pick("stack and queue", "스택/큐");
    classics: [
        no_repeats,
        claw_machine,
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
        homework,
        moving_110,
        table_editor,
    ];
}
