//! # Training plan
//!
//! You have two skills, algorithms at the level `alp` and coding at `cop`. Studying raises
//! either by 1 in 1 unit of time. Each of `problems` is `[alp_req, cop_req, alp_rwd,
//! cop_rwd, cost]`: with skills of at least the first two, you may solve it, as often as
//! you like, which takes `cost` and raises the skills by the next two. Return the least
//! time until you are able to solve every problem. You need not actually solve them.
//!
//! ## Hints
//!
//! 1. There are far too many orders in which to train, but no problem asks for a skill above
//!    150. If two plans arrive at the same skills, does it matter how? Is a skill of 200
//!    any better than one of 150?
//!
//! 2. A state is the pair of skills, each capped at the most that any problem asks for.
//!    Skills never fall, so fill a table of least times from low to high (dynamic
//!    programming). Studying is just two more problems.
//!
//! ## Which to use
//!
//! Write `table-of-skills`. `dijkstra` also passes, and would still work if training could
//! lower a skill. `tick-by-tick` caps nothing, and so checks that capping is harmless.

pub mod cases;

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet},
};

/// The two ways to study, written as problems that ask for nothing.
const STUDY: [[usize; 5]; 2] = [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]];

/// Let the clock run, and list every pair of skills that some plan has at each moment.
///
/// O(t³ · n) time, O(t²) space, where t is the answer and n is the number of problems.
fn tick_by_tick(alp: usize, cop: usize, problems: &[[usize; 5]]) -> usize {
    let mut skills_at = HashMap::from([(0, HashSet::from([(alp, cop)]))]);
    let mut now = 0;
    loop {
        for (alp, cop) in skills_at.remove(&now).unwrap_or_default() {
            let can_solve = |problem: &&[usize; 5]| alp >= problem[0] && cop >= problem[1];
            if problems.iter().all(|problem| can_solve(&problem)) {
                return now;
            }
            for [_, _, alp_rwd, cop_rwd, cost] in STUDY.iter().chain(problems).filter(can_solve) {
                let later = skills_at.entry(now + cost).or_default();
                later.insert((alp + alp_rwd, cop + cop_rwd));
            }
        }
        now += 1;
    }
}

/// Find the shortest path to the goal, in a graph whose nodes are pairs of skills.
///
/// Each way to train is an edge. The heap gives the earliest pair first, so the search can
/// stop as soon as that is the goal.
///
/// O(g² · n log(g · n)) time, O(g² · n) space, where g is the highest skill asked for
/// and n is the number of problems.
fn dijkstra(alp: usize, cop: usize, problems: &[[usize; 5]]) -> usize {
    let (alp_goal, cop_goal) = goal(problems);
    let mut least = vec![vec![usize::MAX; cop_goal + 1]; alp_goal + 1];
    let (alp, cop) = (alp.min(alp_goal), cop.min(cop_goal));
    least[alp][cop] = 0;
    let mut heap = BinaryHeap::from([Reverse((0, alp, cop))]);
    while let Some(Reverse((time, alp, cop))) = heap.pop()
        && (alp, cop) != (alp_goal, cop_goal)
    {
        if time > least[alp][cop] {
            continue; // A quicker way here was found after this one was queued.
        }
        for &[alp_req, cop_req, alp_rwd, cop_rwd, cost] in STUDY.iter().chain(problems) {
            let (next_alp, next_cop) = (alp_goal.min(alp + alp_rwd), cop_goal.min(cop + cop_rwd));
            if alp >= alp_req && cop >= cop_req && time + cost < least[next_alp][next_cop] {
                least[next_alp][next_cop] = time + cost;
                heap.push(Reverse((time + cost, next_alp, next_cop)));
            }
        }
    }
    least[alp_goal][cop_goal]
}

/// Fill a table of the least time to each pair of skills, from low to high.
///
/// A skill above the goal opens no further problem, so it counts as the goal itself, at
/// the start too. No training lowers a skill, so an entry is final when the loops reach
/// it. Studying has reached it by then, so the infinity is never added to.
///
/// O(g² · n) time, O(g²) space, where g is the highest skill asked for and n is the
/// number of problems.
fn table_of_skills(alp: usize, cop: usize, problems: &[[usize; 5]]) -> usize {
    let (alp_goal, cop_goal) = goal(problems);
    let (first_alp, first_cop) = (alp.min(alp_goal), cop.min(cop_goal));
    let mut least = vec![vec![usize::MAX; cop_goal + 1]; alp_goal + 1];
    least[first_alp][first_cop] = 0;
    for alp in first_alp..=alp_goal {
        for cop in first_cop..=cop_goal {
            let time = least[alp][cop];
            for &[alp_req, cop_req, alp_rwd, cop_rwd, cost] in STUDY.iter().chain(problems) {
                if alp >= alp_req && cop >= cop_req {
                    let next = &mut least[alp_goal.min(alp + alp_rwd)][cop_goal.min(cop + cop_rwd)];
                    *next = (time + cost).min(*next);
                }
            }
        }
    }
    least[alp_goal][cop_goal]
}

/// The most of each skill that any problem asks for.
fn goal(problems: &[[usize; 5]]) -> (usize, usize) {
    problems.iter().fold((0, 0), |(alp, cop), problem| {
        (alp.max(problem[0]), cop.max(problem[1]))
    })
}
