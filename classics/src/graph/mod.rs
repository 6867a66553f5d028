//! Seeing nodes and edges in a story, and asking the usual questions of them.

technique! {
    "graph", "그래프":
    farthest_nodes,
    boxing_ranks,
    counting_rooms,
}
