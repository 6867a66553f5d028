//! Making each choice once, in an order that never has to be regretted.

technique! {
    "greedy", "탐욕법":
    gym_clothes,
    joystick,
    largest_after_removal,
    lifeboats,
    connecting_islands,
    speed_cameras,
}
