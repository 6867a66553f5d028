//! Making each choice once, in an order that never has to be regretted.
//!
//! When one choice can be shown never to hurt, most often by swapping it into any
//! best plan. It usually starts with a sort. A rule that only seems right passes the
//! examples too, so try it against a brute force on small inputs.

technique! {
    name: pick("greedy", "탐욕법/그리디");
    classics: [
        repainting,
        gym_clothes,
        smallest_dot_product,
        tangerines,
        jump_and_teleport,
        lifeboats,
        largest_after_removal,
        interceptors,
        magic_elevator,
        mining,
        deliver_and_collect,
        joystick,
        number_game,
        base_stations,
        speed_cameras,
        connecting_islands,
        maze_commands,
        card_game,
    ];
}
