//! Seeing nodes and edges in a story, and asking the usual questions of them.

technique! {
    "graph", "그래프":
    farthest_nodes,
    boxing_ranks,
    tree_from_coordinates,
    race_track,
    counting_rooms,
}
