//! Visiting all that can be reached: deep first to list it, or wide first for the shortest way.
//!
//! When states lead to other states: squares, words or numbers. Depth first lists or
//! marks them, and breadth first finds the fewest steps, if all steps cost the same.
//! Mark a state when it goes into the queue, not when it comes out.

technique! {
    name: pick("depth and breadth first", "깊이/너비 우선 탐색, DFS/BFS");
    classics: [
        target_number,
        desert_islands,
        shortest_way,
        converting_a_number,
        maze_escape,
        ricochet_robot,
        oil_drilling,
        networks,
        word_ladder,
        itinerary,
        picking_up_an_item,
        puzzle_pieces,
    ];
}
