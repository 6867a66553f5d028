//! # Mountain tiling
//!
//! A row of 2`n` + 1 equilateral triangles points up and down by turns, starting with up.
//! Where `tops[i]` is 1, one more triangle stands on the ith of those that point down.
//! Count the ways to cover this shape with tiles that are one triangle, or a rhombus of two
//! that share a side. Return the remainder of that divided by 10,007.
//!
//! ## Hints
//!
//! 1. With `n` up to 100,000, you can afford about one pass. Every rhombus covers exactly
//!    one triangle that points down. In how many ways can such a triangle be covered, and
//!    which of them get in the way of the next one?
//!
//! 2. Only the rhombus to the right does, as it takes the triangle that the two share. Go
//!    from left to right with two counts: the ways in which that triangle is taken, and
//!    those in which it is free (dynamic programming).
//!
//! ## Which to use
//!
//! Write `taken-or-free`. `triangle-by-triangle` is as quick, and may come more easily after
//! the tiling of a 2 by `n` floor. `every-set-of-rhombuses` is only a check.

pub mod cases;

const MODULUS: usize = 10_007;

/// List the places for a rhombus, and count the sets of them that do not overlap.
///
/// Whatever is left takes single triangles, in just one way.
///
/// O(4ⁿ · n) time, O(n) space, where n is the number of triangles that point down.
fn every_set_of_rhombuses(n: usize, tops: &[usize]) -> usize {
    // The row is numbered 0 to 2n, with the odd ones pointing down. The tops come after.
    let in_the_row = (0..2 * n).map(|left| [left, left + 1]);
    let upright = (0..n)
        .filter(|&i| tops[i] == 1)
        .map(|i| [2 * i + 1, 2 * n + 1 + i]);
    let places: Vec<_> = in_the_row.chain(upright).collect();
    count_sets(&places, &mut vec![false; 3 * n + 1]) % MODULUS
}

fn count_sets(places: &[[usize; 2]], is_covered: &mut [bool]) -> usize {
    let Some((&[a, b], others)) = places.split_first() else {
        return 1;
    };
    let mut sets = count_sets(others, is_covered);
    if !is_covered[a] && !is_covered[b] {
        (is_covered[a], is_covered[b]) = (true, true);
        sets += count_sets(others, is_covered);
        (is_covered[a], is_covered[b]) = (false, false);
    }
    sets
}

/// Lengthen the row by one triangle at a time, as for Fibonacci's numbers.
///
/// The newest triangle makes a rhombus with the one before, or it does not. If not, and it
/// has a top, the two are one rhombus or two single tiles, which doubles those ways.
///
/// O(n) time, O(1) space, where n is the number of triangles that point down.
fn triangle_by_triangle(n: usize, tops: &[usize]) -> usize {
    // For the rows of no triangle and of one.
    let (mut shorter, mut ways) = (1, 1);
    for triangle in 1..=2 * n {
        let has_top = triangle % 2 == 1 && tops[triangle / 2] == 1;
        let apart = if has_top { 2 * ways } else { ways };
        (shorter, ways) = (ways, (apart + shorter) % MODULUS);
    }
    ways
}

/// Cover the triangles that point down in turn, and note if the one to the right is taken.
///
/// Each is covered alone, or by a rhombus to its left, right or top. The right is always
/// possible, and the left only if the previous one did not take that triangle.
///
/// O(n) time, O(1) space, where n is the number of triangles that point down.
fn taken_or_free(_n: usize, tops: &[usize]) -> usize {
    let (mut taken, mut free) = (0, 1);
    for top in tops {
        let ways = taken + free;
        // Alone or with the top after any way, and to the left after the free ones.
        free = (ways * (1 + top) + free) % MODULUS;
        taken = ways % MODULUS;
    }
    (taken + free) % MODULUS
}
