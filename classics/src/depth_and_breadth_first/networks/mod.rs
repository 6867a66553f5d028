//! # Networks
//!
//! There are `n` computers, and `computers[i][j]` is 1 if i and j are linked.
//! Computers that are linked, directly or through others, are one network. Return
//! how many networks there are.

pub mod cases;

/// Give each computer a label, and for each link repaint one label as the other.
///
/// O(n³) time, O(n) space.
fn merge_labels(n: usize, computers: &[Vec<usize>]) -> usize {
    let mut labels: Vec<usize> = (0..n).collect();
    for (one, links) in computers.iter().enumerate() {
        for other in (0..n).filter(|&other| links[other] == 1) {
            let (old, new) = (labels[other], labels[one]);
            for label in labels.iter_mut().filter(|label| **label == old) {
                *label = new;
            }
        }
    }
    (0..n).filter(|label| labels.contains(label)).count()
}

/// Start a search at each computer that no earlier search has reached.
///
/// One search marks exactly one whole network, so the searches count them.
///
/// O(n²) time, O(n) space.
fn depth_first(n: usize, computers: &[Vec<usize>]) -> usize {
    let mut is_reached = vec![false; n];
    let mut networks = 0;
    for start in 0..n {
        if !is_reached[start] {
            mark(start, computers, &mut is_reached);
            networks += 1;
        }
    }
    networks
}

fn mark(computer: usize, computers: &[Vec<usize>], is_reached: &mut [bool]) {
    is_reached[computer] = true;
    for (other, &link) in computers[computer].iter().enumerate() {
        if link == 1 && !is_reached[other] {
            mark(other, computers, is_reached);
        }
    }
}
