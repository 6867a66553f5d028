//! Moving, turning and changing things on a board of rows and columns.
//!
//! When the statement says what happens on a board, and the work is in the indices. Keep
//! the row and the column apart, list the directions in a table, and check the edge before
//! you look at a square. Try a board that is not square.

technique! {
    name: pick("grids", "격자/2차원 배열");
    classics: [
        desktop_cleanup,
        walk_in_the_park,
        picnic_mats,
        rotating_borders,
        triangle_snail,
        keeping_distance,
        tic_tac_toe,
        falling_blocks,
        forklift_and_crane,
        lock_and_key,
    ];
}
