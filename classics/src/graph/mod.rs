//! Seeing nodes and edges in a story, and asking the usual questions of them.
//!
//! When the story is about things and the links between them. First decide what a
//! node is, and which way its edges point. Then the question is often a known one: who
//! reaches whom, which cycles there are, or what each branch of a tree adds up to.

technique! {
    name: pick("graph", "그래프");
    classics: [
        box_cycles,
        doughnuts_and_bars,
        toothbrush_sales,
        boxing_ranks,
        tree_from_coordinates,
        all_to_zero,
        counting_rooms,
    ];
}
