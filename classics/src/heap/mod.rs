//! Taking the smallest or the largest again and again, while more arrive.
//!
//! When the smallest or the largest is needed again and again, while items come and
//! go. The sign is a sort inside a loop. If nothing arrives after the start, one sort
//! is enough.

technique! {
    name: pick("heap", "힙");
    classics: [
        spicier,
        hotel_rooms,
        defence_game,
        overtime,
        disk_controller,
        double_priority_queue,
    ];
}
