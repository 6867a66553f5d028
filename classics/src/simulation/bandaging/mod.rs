//! # Bandaging
//!
//! A character starts at time 0 with `health`, which is also the most that it can have.
//! `bandage` is `[t, x, y]`: each second without an attack heals x, and every t such seconds
//! in a row heal y more, after which that count starts again. Each of `attacks` is
//! `[second, damage]`, in order of time. In that second nothing is healed, the damage is
//! taken, and the count goes back to 0. Return the health left after the last attack, or -1
//! if it ever falls to 0 or below.
//!
//! ## Hints
//!
//! 1. The last attack comes by second 1,000, so even a step for each second is cheap. Does
//!    anything but the health carry over from before an attack to after it?
//!
//! 2. Nothing does, so the healing between two attacks depends only on the number of quiet
//!    seconds. Each gives x, and a division by t tells how many times y is added.
//!
//! ## Which to use
//!
//! Both are quick enough. `attack-by-attack` has less to keep track of, and would still do
//! if the times were in the billions.

pub mod cases;

/// Play every second, with a count of the quiet seconds in a row.
///
/// O(T) time, O(1) space, where T is the time of the last attack.
fn second_by_second(bandage: &[usize; 3], health: usize, attacks: &[[usize; 2]]) -> Option<usize> {
    let [casting_time, per_second, bonus] = *bandage;
    let mut to_come = attacks.iter().peekable();
    let (mut left, mut streak) = (health, 0);
    for second in 1..=attacks[attacks.len() - 1][0] {
        if let Some(&[_, damage]) = to_come.next_if(|attack| attack[0] == second) {
            if damage >= left {
                return None;
            }
            left -= damage;
            streak = 0;
        } else {
            left += per_second;
            streak += 1;
            if streak == casting_time {
                left += bonus;
                streak = 0;
            }
            left = left.min(health);
        }
    }
    Some(left)
}

/// Work out all the healing between two attacks at once.
///
/// Every attack resets the count, so each gap starts from 0. Health only rises within a
/// gap, so capping it once at the end is the same as capping it every second.
///
/// O(n) time, O(1) space, where n is the number of attacks.
fn attack_by_attack(bandage: &[usize; 3], health: usize, attacks: &[[usize; 2]]) -> Option<usize> {
    let [casting_time, per_second, bonus] = *bandage;
    let (mut left, mut last_attack) = (health, 0);
    for &[second, damage] in attacks {
        let quiet = second - last_attack - 1;
        left = health.min(left + quiet * per_second + quiet / casting_time * bonus);
        if damage >= left {
            return None;
        }
        left -= damage;
        last_attack = second;
    }
    Some(left)
}
