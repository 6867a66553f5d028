//! Points, lines and circles, worked out in whole numbers.
//!
//! When the story has coordinates or angles. Floating point can put a point on the wrong
//! side of a boundary, so compare squares in place of roots, and products in place of
//! quotients. Those often need 64 bits.

technique! {
    name: pick("geometry", "기하");
    classics: [
        plotting_points,
        between_two_circles,
        whole_squares,
        stars_at_crossings,
        billiards,
        analogue_clock,
    ];
}
