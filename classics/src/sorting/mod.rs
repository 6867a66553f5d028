//! Finding the order in which the answer can be read off.

technique! {
    "sorting", "정렬":
    kth_number,
    failure_rates,
    tuple_from_sets,
    file_names,
    largest_number,
    h_index,
}
