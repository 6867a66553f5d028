//! Finding the order in which the answer can be read off.
//!
//! When the answer can be read off once the items are in the right order. The work
//! is to find that order and write it as a key. Settle what happens on a tie, and
//! mind that JavaScript sorts numbers as text unless it is told otherwise.

technique! {
    name: pick("sorting", "정렬");
    classics: [
        kth_number,
        data_analysis,
        failure_rates,
        tuple_from_sets,
        table_hash,
        file_names,
        largest_number,
        h_index,
        staff_review,
    ];
}
