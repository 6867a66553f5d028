//! # Virus pipes
//!
//! `n` cultures, numbered from 1, are joined into a tree by `edges`. Each `[x, y, type]` is
//! a pipe of type 1, 2 or 3. At first only the culture `infection` is infected. In one move
//! you open all the pipes of one type, the virus spreads as far as open pipes lead, and you
//! close them again. Return the most cultures that can be infected after at most `k` moves.
//!
//! ## Hints
//!
//! 1. There are at most 100 cultures, and `k` is at most 10. A move that gains little may
//!    open the way to much more. How many plans are there, and does it ever help to make
//!    the same move twice running?
//!
//! 2. It does not, which leaves 3 × 2⁹ = 1,536 plans. Try them all by recursion, and for
//!    each move search outwards from every culture that is infected so far.
//!
//! ## Which to use
//!
//! Write `backtracking`. `every-plan` has 3¹⁰ = 59,049 plans to play from the start, and is
//! there as a check.

pub mod cases;

/// Play out every list of `k` types, going over the pipes until nothing changes.
///
/// O(3ᵏ kn²) time, O(n) space, where n and k are the parameters.
fn every_plan(n: usize, infection: usize, edges: &[[usize; 3]], k: usize) -> usize {
    let plans: usize = std::iter::repeat_n(3, k).product();
    let infected_by = |mut plan: usize| {
        let mut is_infected = vec![false; n + 1];
        is_infected[infection] = true;
        for _ in 0..k {
            // The digits of `plan` in base 3 are its moves.
            let open = plan % 3 + 1;
            plan /= 3;
            while let Some(&[x, y, _]) = edges
                .iter()
                .find(|&&[x, y, kind]| kind == open && is_infected[x] != is_infected[y])
            {
                (is_infected[x], is_infected[y]) = (true, true);
            }
        }
        is_infected
            .iter()
            .filter(|&&is_infected| is_infected)
            .count()
    };
    (0..plans).map(infected_by).fold(1, usize::max)
}

/// Try each type as the next move, and go on only if it infects something new.
///
/// A move that changes nothing can be left out of any plan. That rules out the same type
/// twice running, so each move after the first has at most two choices.
///
/// O(2ᵏ n) time, O(kn) space, where n and k are the parameters.
fn backtracking(n: usize, infection: usize, edges: &[[usize; 3]], k: usize) -> usize {
    // `pipes[type - 1][x]` lists where the pipes of that type lead from x.
    let mut pipes = vec![vec![Vec::new(); n + 1]; 3];
    for &[x, y, kind] in edges {
        pipes[kind - 1][x].push(y);
        pipes[kind - 1][y].push(x);
    }
    most_infected(&pipes, &[infection], k)
}

fn most_infected(pipes: &[Vec<Vec<usize>>], infected: &[usize], moves: usize) -> usize {
    if moves == 0 {
        return infected.len();
    }
    pipes
        .iter()
        .map(|open| spread(open, infected))
        .filter(|after| after.len() > infected.len())
        .map(|after| most_infected(pipes, &after, moves - 1))
        .fold(infected.len(), usize::max)
}

/// Searches breadth first, from all the infected cultures at once.
fn spread(open: &[Vec<usize>], infected: &[usize]) -> Vec<usize> {
    let mut is_infected = vec![false; open.len()];
    for &culture in infected {
        is_infected[culture] = true;
    }
    let mut queue = infected.to_vec();
    let mut front = 0;
    while let Some(&culture) = queue.get(front) {
        front += 1;
        for &next in &open[culture] {
            if !is_infected[next] {
                is_infected[next] = true;
                queue.push(next);
            }
        }
    }
    queue
}
