//! # Connecting islands
//!
//! There are `n` islands, numbered from 0. Each row `[a, b, cost]` of `costs` is a
//! bridge that could be built between two of them. Return the least total cost of
//! bridges over which every island can reach every other.

pub mod cases;

/// Grow one territory from island 0, always by the cheapest bridge out of it.
///
/// Some bridge must leave the territory. If a plan uses a dearer one, swapping it
/// for the cheapest keeps everything connected and costs no more.
///
/// O(n³) time, O(n) space.
fn prim(n: usize, costs: &[[usize; 3]]) -> usize {
    let mut is_reached = vec![false; n];
    is_reached[0] = true;
    let mut total = 0;
    while let Some(&[a, b, cost]) = costs
        .iter()
        .filter(|&&[a, b, _]| is_reached[a] != is_reached[b])
        .min_by_key(|&&[_, _, cost]| cost)
    {
        (is_reached[a], is_reached[b]) = (true, true);
        total += cost;
    }
    total
}

/// Take the bridges from the cheapest up, and build each that joins two groups.
///
/// A bridge inside a group only closes a cycle, of which it is the dearest part.
/// To tell groups apart, each island points to another of its group, and following
/// the pointers ends at the group's leader. Joining two groups points one *leader*
/// at the other, which moves all its followers at once.
///
/// O(n² log n) time, O(n²) space.
fn kruskal(n: usize, costs: &[[usize; 3]]) -> usize {
    let mut bridges = costs.to_vec();
    bridges.sort_by_key(|&[_, _, cost]| cost);
    let mut points_to: Vec<usize> = (0..n).collect();
    let mut total = 0;
    for [a, b, cost] in bridges {
        let (a, b) = (leader(&mut points_to, a), leader(&mut points_to, b));
        if a != b {
            points_to[a] = b;
            total += cost;
        }
    }
    total
}

/// Also points each island on the way straight at the leader, for next time.
fn leader(points_to: &mut [usize], island: usize) -> usize {
    if points_to[island] != island {
        points_to[island] = leader(points_to, points_to[island]);
    }
    points_to[island]
}
