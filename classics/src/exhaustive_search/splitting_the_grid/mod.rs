//! # Splitting the grid
//!
//! `wires` joins the towers 1 to `n` into a tree. Cutting one wire splits it into
//! two parts. Return the least possible difference between their numbers of towers.
//!
//! ## Hints
//!
//! 1. There are at most 99 wires. If you were told which to cut, how long would it take to
//!    count the towers? Need you count both sides?
//!
//! 2. Try every wire. Search depth first from one of its ends without crossing it: if that
//!    finds c towers, the other side has n - c.
//!
//! ## Which to use
//!
//! Write `cut-each-wire`, which is plenty for 100 towers; `union-find` does the same
//! without lists of neighbours. For a large tree, use the idea of `subtree-sizes`, which
//! needs one search in all. `pluck-leaves` is only a check.

pub mod cases;

/// Pluck the leaves one by one, and add each one's count of towers to its neighbour's.
///
/// Each tower starts with a count of 1. By the time that it has one wire left, it has
/// counted all the towers on its side of that wire.
///
/// O(n³) time, O(n) space, where n is the number of towers.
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

/// For each wire, join the towers by all the other wires, and see how large one part is.
///
/// Each part is kept as a tree of parents, whose root holds the part's size.
///
/// O(n² log n) time, O(n) space, where n is the number of towers.
fn union_find(n: usize, wires: &[[usize; 2]]) -> usize {
    let mut least = n;
    for cut in wires {
        let mut parents: Vec<usize> = (0..=n).collect();
        let mut sizes = vec![1; n + 1];
        for &[a, b] in wires.iter().filter(|&wire| wire != cut) {
            // The wires have no cycle, so these are two different roots.
            let (a, b) = (root_of(a, &mut parents), root_of(b, &mut parents));
            parents[a] = b;
            sizes[b] += sizes[a];
        }
        least = least.min(n.abs_diff(2 * sizes[root_of(1, &mut parents)]));
    }
    least
}

fn root_of(mut tower: usize, parents: &mut [usize]) -> usize {
    while parents[tower] != tower {
        // Skip a generation, so that the way up is shorter next time.
        parents[tower] = parents[parents[tower]];
        tower = parents[tower];
    }
    tower
}

/// Hang the tree from tower 1, and find the size of every subtree in one search.
///
/// Cutting the wire above a tower takes off just its subtree, which is the tower itself
/// and the subtrees of its children.
///
/// O(n) time, O(n) space, where n is the number of towers.
fn subtree_sizes(n: usize, wires: &[[usize; 2]]) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for &[a, b] in wires {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut sizes = vec![1; n + 1];
    measure(1, 0, &neighbours, &mut sizes);
    (2..=n)
        .map(|tower| n.abs_diff(2 * sizes[tower]))
        .min()
        .expect("a wire")
}

fn measure(tower: usize, parent: usize, neighbours: &[Vec<usize>], sizes: &mut [usize]) {
    for &child in neighbours[tower].iter().filter(|&&next| next != parent) {
        measure(child, tower, neighbours, sizes);
        sizes[tower] += sizes[child];
    }
}

/// Cut each wire in turn, and count the towers on one side.
///
/// A tree has no way round, so a search that starts at one end of the wire and never
/// goes back the way it came stays on its side. If that has c towers, the other has
/// n - c.
///
/// O(n²) time, O(n) space, where n is the number of towers.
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
