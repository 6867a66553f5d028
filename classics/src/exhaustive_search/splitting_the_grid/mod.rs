//! # Splitting the grid
//!
//! `wires` joins the towers 1 to `n` into a tree. Cutting one wire splits it into
//! two parts. Return the least possible difference between their numbers of towers.

pub mod cases;

/// Pluck the leaves one by one, and pass each one's weight on to its neighbour.
///
/// When a tower has one wire left, it carries everything on its side of that wire.
///
/// O(n³) time, O(n) space.
fn pluck_leaves(n: usize, wires: &[[usize; 2]]) -> usize {
    let mut wires = wires.to_vec();
    let mut carries = vec![1; n + 1];
    let mut least = n;
    while let Some(leaf) =
        (1..=n).find(|tower| wires.iter().filter(|wire| wire.contains(tower)).count() == 1)
    {
        let wire = wires.iter().position(|wire| wire.contains(&leaf));
        let [a, b] = wires.swap_remove(wire.expect("a leaf has a wire"));
        let neighbour = if a == leaf { b } else { a };
        carries[neighbour] += carries[leaf];
        least = least.min(n.abs_diff(2 * carries[leaf]));
    }
    least
}

/// Cut each wire in turn, and count the towers on one side.
///
/// A tree has no way round, so a search that starts at one end of the wire and never
/// goes back the way it came stays on its side. If that has c towers, the other has
/// n - c.
///
/// O(n²) time, O(n) space.
fn cut_each_wire(n: usize, wires: &[[usize; 2]]) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &[a, b] in wires {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let difference = |&[a, b]: &[usize; 2]| {
        let one_side = towers_from(a, b, &neighbours);
        one_side.abs_diff(n - one_side)
    };
    wires.iter().map(difference).min().expect("a wire")
}

fn towers_from(tower: usize, came_from: usize, neighbours: &[Vec<usize>]) -> usize {
    let onwards = neighbours[tower].iter().filter(|&&next| next != came_from);
    1 + onwards
        .map(|&next| towers_from(next, tower, neighbours))
        .sum::<usize>()
}
