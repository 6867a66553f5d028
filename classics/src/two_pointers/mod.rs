//! Moving both ends of a range forwards, so that no item is looked at more than twice.

technique! {
    "two pointers", "투 포인터":
    consecutive_sums,
    discount_days,
    shortest_run,
    equal_queues,
    gem_shopping,
}
