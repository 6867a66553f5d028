//! Moving both ends of a range forwards, so that no item is looked at more than twice.
//!
//! When the answer is a run of neighbours, and growing a run changes it in only one
//! direction, as with a sum of positive numbers. Then neither end ever moves back, and
//! n² runs take 2n steps. With a fixed width, this is a sliding window.

technique! {
    name: pick("two pointers", "투 포인터");
    classics: [
        consecutive_sums,
        discount_days,
        shortest_run,
        equal_queues,
        gem_shopping,
    ];
}
