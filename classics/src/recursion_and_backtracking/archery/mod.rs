//! # Archery
//!
//! Apeach has shot `n` arrows, and `info` counts her hits on the rings worth 10, 9, … and 0
//! points. Ryan now shoots exactly `n`. A ring's points go, once, to whoever hit it more
//! often: to Apeach on a tie, and to nobody if neither hit it. Return Ryan's hits, in the
//! same order, that beat her by the most points, or `[-1]` if he cannot score more than she
//! does. Among equal leads, prefer more hits on the 0 ring, then on the 1 ring, and so on.
//!
//! ## Hints
//!
//! 1. There are only ten arrows and eleven rings. If Apeach has hit a ring twice, which
//!    numbers of arrows is it worth Ryan's while to put there?
//!
//! 2. Three or none: he wins a ring by one arrow, or gives it up. Try both for each ring by
//!    recursion, 1,024 plans at most, and put the arrows that are left on the 0 ring.
//!
//! ## Which to use
//!
//! Write `win-or-give-up`. `every-way-to-shoot` needs no insight and is quick enough for ten
//! arrows, but it scores 184,756 plans where the other has at most 1,024.

pub mod cases;

/// Share the arrows among the rings in every way, and score each by the rules.
///
/// The ways come in the order of preference, with the most hits on the low rings first. So a
/// later one is better only if its lead is greater.
///
/// O(C(n + r - 1, n) · r) time, O(r) space, where n is the number of arrows and r of rings.
fn every_way_to_shoot(n: usize, info: &[usize]) -> Vec<Option<usize>> {
    // `None` is written as -1.
    let (mut best, mut best_lead) = (vec![None], 0);
    share(n, 10, &mut [0; 11], &mut |hits| {
        let (mut ryan, mut apeach) = (0, 0);
        for ring in 0..=10 {
            if hits[ring] > info[ring] {
                ryan += 10 - ring;
            } else if info[ring] > 0 {
                apeach += 10 - ring;
            }
        }
        if ryan > apeach + best_lead {
            (best, best_lead) = (hits.map(Some).to_vec(), ryan - apeach);
        }
    });
    best
}

/// Calls `score` with each way to put `arrows` on `hits[..=ring]`.
fn share(arrows: usize, ring: usize, hits: &mut [usize; 11], score: &mut impl FnMut(&[usize; 11])) {
    if ring == 0 {
        hits[0] = arrows;
        score(hits);
        return;
    }
    for here in (0..=arrows).rev() {
        hits[ring] = here;
        share(arrows - here, ring - 1, hits, score);
    }
}

/// Win each ring by one arrow or give it up, and put the spare arrows on the 0 ring.
///
/// Any other arrow changes no score, and the rule for ties prefers it on the 0 ring. So the
/// answer is among these plans.
///
/// O(2ʳ) time, O(r²) space, where r is the number of rings.
fn win_or_give_up(n: usize, info: &[usize]) -> Vec<Option<usize>> {
    let plan = best_plan(10, n, info);
    if plan.lead <= 0 {
        // `None` is written as -1.
        return vec![None];
    }
    plan.hits.into_iter().rev().map(Some).collect()
}

/// Plans compare by their lead and then by their hits, which is just the task's order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Plan {
    lead: isize,
    /// From the 0 ring up.
    hits: [usize; 11],
}

/// The best use of `arrows` on the rings that are worth `points` or less.
fn best_plan(points: usize, arrows: usize, info: &[usize]) -> Plan {
    if points == 0 {
        let mut hits = [0; 11];
        hits[0] = arrows;
        return Plan { lead: 0, hits };
    }
    let apeach_hits = info[10 - points];
    let mut given_up = best_plan(points - 1, arrows, info);
    if apeach_hits > 0 {
        given_up.lead -= points.cast_signed();
    }
    let needed = apeach_hits + 1;
    if arrows < needed {
        return given_up;
    }
    let mut won = best_plan(points - 1, arrows - needed, info);
    won.lead += points.cast_signed();
    won.hits[points] = needed;
    won.max(given_up)
}
