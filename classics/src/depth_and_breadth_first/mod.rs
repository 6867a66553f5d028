//! Visiting all that can be reached: deep first to list it, or wide first for the shortest way.

technique! {
    "depth and breadth first", "깊이/너비 우선 탐색":
    target_number,
    shortest_way,
    converting_a_number,
    maze_escape,
    networks,
    word_ladder,
    itinerary,
    picking_up_an_item,
    puzzle_pieces,
}
