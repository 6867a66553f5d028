//! Making each choice once, in an order that never has to be regretted.

technique! {
    "greedy", "탐욕법":
    gym_clothes,
    smallest_dot_product,
    tangerines,
    jump_and_teleport,
    lifeboats,
    largest_after_removal,
    magic_elevator,
    joystick,
    base_stations,
    speed_cameras,
    connecting_islands,
}
