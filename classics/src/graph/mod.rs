//! Seeing nodes and edges in a story, and asking the usual questions of them.
//!
//! When the story is about things and the links between them. First decide what a
//! node is: it may be more than a place, such as a square and a direction. Then the
//! question is often a known one: distances, who reaches whom, or cycles.

technique! {
    name: pick("graph", "그래프");
    classics: [
        farthest_nodes,
        boxing_ranks,
        tree_from_coordinates,
        race_track,
        counting_rooms,
    ];
}
