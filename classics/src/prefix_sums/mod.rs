//! Adding up once, so that the sum of any range is one subtraction.
//!
//! When the sums of many ranges are wanted, or something is added to many ranges. For the
//! first, keep the total up to each place. For the second, note only where each change
//! starts and ends, and add up once at the end.

technique! {
    name: pick("prefix sums", "누적 합");
    classics: [
        circular_sums,
        hailstone_areas,
        pulse_sums,
        placing_an_advert,
        standing_buildings,
    ];
}
