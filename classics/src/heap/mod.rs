//! Taking the smallest or the largest again and again, while more arrive.

technique! {
    "heap", "힙":
    spicier,
    hotel_rooms,
    disk_controller,
    double_priority_queue,
}
