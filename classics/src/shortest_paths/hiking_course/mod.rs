//! # Hiking course
//!
//! A mountain has points 1 to `n`, all connected. Each row `[i, j, time]` of `paths` is a
//! two-way path. Some points are `gates`, some are `summits`, and the rest are shelters. A
//! course goes from a gate to one summit and back to the same gate, and otherwise passes only
//! shelters, which it may repeat. Its intensity is the time of its longest single path. Return
//! `[summit, intensity]` for the course of least intensity, with the lowest summit on a tie.
//!
//! ## Hints
//!
//! 1. With 50,000 points, of which thousands may be gates or summits, you cannot search once
//!    for each. Does the way down need a search of its own? Does the answer name a gate?
//!
//! 2. Come down the way that you went up, and start from all the gates at once. Run Dijkstra's
//!    algorithm with the longest path so far in place of the sum, and never go on from a summit.
//!
//! ## Which to use
//!
//! Write `dijkstra`. `search-the-intensity` passes too and needs no heap, which saves writing
//! one in JavaScript. `through-shelters` is only a check.

pub mod cases;

use std::{cmp::Reverse, collections::BinaryHeap};

/// Find the least intensity between every two points, allowing one more shelter at a time.
///
/// This is the Floyd-Warshall algorithm. Since only shelters get a turn as `via`, no way in
/// the table passes a gate or a summit.
///
/// O(n³) time, O(n²) space, where n is the number of points.
fn through_shelters(
    n: usize,
    paths: &[[usize; 3]],
    gates: &[usize],
    summits: &[usize],
) -> [usize; 2] {
    let mut least = vec![vec![usize::MAX; n + 1]; n + 1];
    for &[i, j, time] in paths {
        least[i][j] = time;
        least[j][i] = time;
    }
    for via in (1..=n).filter(|point| !gates.contains(point) && !summits.contains(point)) {
        for from in 1..=n {
            for to in 1..=n {
                least[from][to] = least[from][to].min(least[from][via].max(least[via][to]));
            }
        }
    }
    let mut best = (usize::MAX, 0);
    for &gate in gates {
        for &summit in summits {
            let up_and_down = least[gate][summit].max(least[summit][gate]);
            best = best.min((up_and_down, summit));
        }
    }
    [best.1, best.0]
}

/// Search by halves for the least limit on a path's time that lets a summit be reached.
///
/// For a given limit, the times no longer matter: a path is open or closed, and a plain search
/// from the gates will do. A higher limit only opens paths, so the outcome changes just once.
///
/// O(e log e) time, O(e) space, where e is the number of paths.
fn search_the_intensity(
    n: usize,
    paths: &[[usize; 3]],
    gates: &[usize],
    summits: &[usize],
) -> [usize; 2] {
    let ways_on = ways_on(n, paths, summits);
    let lowest_summit_within = |limit: usize| {
        let mut is_reached = vec![false; n + 1];
        for &gate in gates {
            is_reached[gate] = true;
        }
        let mut to_visit = gates.to_vec();
        while let Some(point) = to_visit.pop() {
            for &(next, time) in &ways_on[point] {
                if time <= limit && !is_reached[next] {
                    is_reached[next] = true;
                    to_visit.push(next);
                }
            }
        }
        summits
            .iter()
            .copied()
            .filter(|&summit| is_reached[summit])
            .min()
    };
    // The answer is the time of some path, so only those need be tried.
    let mut times: Vec<usize> = paths.iter().map(|&[_, _, time]| time).collect();
    times.sort_unstable();
    times.dedup();
    let intensity = times[times.partition_point(|&limit| lowest_summit_within(limit).is_none())];
    let summit = lowest_summit_within(intensity).expect("the mountain is connected");
    [summit, intensity]
}

/// Run Dijkstra's algorithm from all the gates at once, with `max` in place of `+`.
///
/// Going back the same way adds no longer path, so only the way up matters. Walking on never
/// lowers the intensity, which is all that the algorithm needs. Every gate starts at 0, which
/// nothing improves, so no way passes through a second gate.
///
/// O(e log e) time, O(e) space, where e is the number of paths.
fn dijkstra(n: usize, paths: &[[usize; 3]], gates: &[usize], summits: &[usize]) -> [usize; 2] {
    let ways_on = ways_on(n, paths, summits);
    let mut least = vec![usize::MAX; n + 1];
    let mut heap = BinaryHeap::new();
    for &gate in gates {
        least[gate] = 0;
        heap.push(Reverse((0, gate)));
    }
    while let Some(Reverse((intensity, point))) = heap.pop() {
        if intensity > least[point] {
            continue; // An easier way here was found after this one was pushed.
        }
        for &(next, time) in &ways_on[point] {
            if intensity.max(time) < least[next] {
                least[next] = intensity.max(time);
                heap.push(Reverse((least[next], next)));
            }
        }
    }
    let courses = summits.iter().map(|&summit| (least[summit], summit));
    let (intensity, summit) = courses.min().expect("there is a summit");
    [summit, intensity]
}

/// The neighbours of each point, with their times. A summit has none, as the way up ends there.
fn ways_on(n: usize, paths: &[[usize; 3]], summits: &[usize]) -> Vec<Vec<(usize, usize)>> {
    let mut ways = vec![Vec::new(); n + 1];
    for &[i, j, time] in paths {
        ways[i].push((j, time));
        ways[j].push((i, time));
    }
    for &summit in summits {
        ways[summit].clear();
    }
    ways
}
