//! Finding the cheapest way through a graph, from one node or between all of them.
//!
//! When the question is the least time or cost of a route. If all steps cost the same,
//! search breadth first; if not, use Dijkstra's algorithm, or Floyd–Warshall for all pairs
//! of a few hundred nodes. A node may be more than a place, such as a square and a direction.

technique! {
    name: pick("shortest paths", "최단 경로");
    classics: [
        delivery,
        farthest_nodes,
        return_to_base,
        shared_taxi,
        race_track,
        hiking_course,
    ];
}
