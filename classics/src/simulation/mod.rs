//! Doing just what the statement says, on a representation that leaves no special cases.
//!
//! When the statement already is the algorithm, and the limits let you follow it.
//! The work is to choose what to store: times as minutes, dates as days, a road as its
//! two ends. A good choice leaves no special cases.

technique! {
    name: pick("simulation", "구현");
    classics: [
        flexible_hours,
        keypad,
        video_player,
        bandaging,
        expired_records,
        binary_conversions,
        new_roads,
        lru_cache,
        adding_servers,
        parking_fees,
        collision_risks,
    ];
}
