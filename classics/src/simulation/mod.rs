//! Doing just what the statement says, on a representation that leaves no special cases.

technique! {
    "simulation", "구현":
    expired_records,
    binary_conversions,
    new_roads,
    lru_cache,
    parking_fees,
}
