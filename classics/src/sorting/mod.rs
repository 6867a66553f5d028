//! Finding the order in which the answer can be read off.

technique! {
    "sorting", "정렬":
    kth_number,
    largest_number,
    h_index,
}
