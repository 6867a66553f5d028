//! The kinds of map that the cases and workloads are made of.
//!
//! A generated map starts as a grid of cells. Its numbers and its picture are
//! both read off that grid, so the expected answer owes nothing to an OR.

use fastrand::Rng;
use problem_spec::Case;

use crate::{Maps, Spec};

/// Whether a cell is a wall in the first map, and in the second.
type Cell = [bool; 2];
pub const BLANK: Cell = [false, false];
pub const WALLS: [Cell; 3] = [[true, false], [false, true], [true, true]];

pub fn case(arr1: &[u32], arr2: &[u32], expected: &[&str]) -> Case<Spec> {
    Case {
        input: Maps::new(arr1.len(), arr1, arr2).expect("valid maps"),
        expected: expected.iter().map(|&row| row.to_owned()).collect(),
    }
}

/// A cell has four states, so a pair of maps is a number in base 4.
pub fn every_pair(n: usize) -> Vec<Case<Spec>> {
    let states = [BLANK, WALLS[0], WALLS[1], WALLS[2]];
    let pair = |number: usize| {
        draw(n, |row, column| {
            states[(number >> (2 * (row * n + column))) % 4]
        })
    };
    (0..1 << (2 * n * n)).map(pair).collect()
}

/// All 2ⁿ overlaid rows, n to a map. Each wall comes from either map or both.
pub fn every_overlaid_row(n: usize, rng: &mut Rng) -> Vec<Case<Spec>> {
    let map = |top: usize| {
        draw(n, |row, column| {
            match ((top + row) >> (n - 1 - column)) % 2 {
                0 => BLANK,
                _ => WALLS[rng.usize(..WALLS.len())],
            }
        })
    };
    (0..1 << n).step_by(n).map(map).collect()
}

/// Each cell of each map is a wall with the given chance.
pub fn random(n: usize, percent: u8, rng: &mut Rng) -> Case<Spec> {
    draw(n, |_, _| [(); 2].map(|()| rng.u8(..100) < percent))
}

pub fn draw(n: usize, mut cell_at: impl FnMut(usize, usize) -> Cell) -> Case<Spec> {
    let (mut arr1, mut arr2) = (vec![0; n], vec![0; n]);
    let mut expected = vec![String::new(); n];
    for row in 0..n {
        for column in 0..n {
            let cell = cell_at(row, column);
            arr1[row] = 2 * arr1[row] + u32::from(cell[0]);
            arr2[row] = 2 * arr2[row] + u32::from(cell[1]);
            expected[row].push(if cell == BLANK { ' ' } else { '#' });
        }
    }
    let input = Maps::new(n, &arr1, &arr2).expect("n rows of n bits");
    Case { input, expected }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pretty_assertions::assert_eq;
    use problem_spec::{Case, Problem};

    use crate::Spec;

    fn of_side(n: usize) -> impl Iterator<Item = Case<Spec>> {
        Spec::cases().filter(move |case| Spec::size(&case.input) == n)
    }

    fn walls(case: &Case<Spec>) -> usize {
        case.expected.concat().matches('#').count()
    }

    #[test]
    fn every_small_pair_is_there() {
        for (n, count) in [(1, 4), (2, 256)] {
            let pairs: HashSet<_> = of_side(n)
                .map(|case| Spec::arguments(&case.input))
                .collect();
            assert_eq!((pairs.len(), of_side(n).count()), (count, count));
        }
    }

    #[test]
    fn every_overlaid_row_is_there() {
        let rows: HashSet<_> = Spec::cases().flat_map(|case| case.expected).collect();
        assert_eq!(rows.len(), (1..=16).map(|n| 1 << n).sum::<usize>());
    }

    #[test]
    fn every_side_has_a_blank_map_and_a_solid_one() {
        let seen: HashSet<_> = Spec::cases()
            .map(|case| (case.input.n(), walls(&case)))
            .collect();
        assert!((1..=16).all(|n| seen.contains(&(n, 0)) && seen.contains(&(n, n * n))));
    }

    #[test]
    fn the_largest_run_from_blank_to_solid() {
        let walls: Vec<_> = Spec::largest().iter().map(walls).collect();
        assert!(matches!(walls[..], [0, 160..=224, 256]), "{walls:?}");
    }

    #[test]
    fn the_workloads_have_the_stated_sides() {
        let sides = Spec::workloads()
            .into_iter()
            .map(|load| (load.size, load.cases[0].input.n()));
        assert_eq!(sides.collect::<Vec<_>>(), [(4, 4), (8, 8), (16, 16)]);
    }
}
