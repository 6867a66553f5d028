//! # Yellow lights
//!
//! Each `[G, Y, R]` of `signals` is a traffic light that shows green for G seconds, yellow
//! for Y and red for R, over and over. All turn green at second 1. Return the first second
//! at which every light is yellow, or -1 if there is none.
//!
//! ## Hints
//!
//! 1. There are at most five lights, and none has a cycle above 20 seconds. How long must
//!    you watch before you can say that they will never all be yellow?
//!
//! 2. After the least common multiple of the cycles, all the lights start afresh together.
//!    Try each second up to there, and tell a light's colour from a remainder.
//!
//! ## Which to use
//!
//! Write `up-to-the-lcm`. `one-light-at-a-time` skips the seconds that are already ruled
//! out, which these limits do not call for.

pub mod cases;

/// List the seconds that suit the lights so far, and thin the list with each new light.
///
/// The list covers one round, after which those lights repeat. A new light may need
/// several rounds to fall into step with them, so the list is first repeated that often.
///
/// O(nL) time, O(L) space, where n is the number of lights and L the least common
/// multiple of their cycles.
fn one_light_at_a_time(signals: &[[usize; 3]]) -> Option<usize> {
    // With no lights, every second suits.
    let (mut seconds, mut round) = (vec![1], 1);
    for &[green, yellow, red] in signals {
        let cycle = green + yellow + red;
        let rounds = (1..=cycle).find(|rounds| rounds * round % cycle == 0)?;
        seconds = (0..rounds)
            .flat_map(|past| seconds.iter().map(move |second| past * round + second))
            .filter(|second| (green + 1..=green + yellow).contains(&(second % cycle)))
            .collect();
        round *= rounds;
    }
    seconds.first().copied()
}

/// Try each second, until all the lights are back at their start together.
///
/// That happens after the least common multiple of the cycles, which is at most
/// 19 × 17 × 16 × 15 × 13 = 1,007,760 seconds. From there on nothing is new.
///
/// O(nL) time, O(1) space, where n is the number of lights and L the least common
/// multiple of their cycles.
fn up_to_the_lcm(signals: &[[usize; 3]]) -> Option<usize> {
    let cycles = signals.iter().map(|signal| signal.iter().sum());
    let lcm = cycles.fold(1, |lcm, cycle| lcm / gcd(lcm, cycle) * cycle);
    (1..=lcm).find(|second| {
        signals.iter().all(|&[green, yellow, red]| {
            let elapsed = (second - 1) % (green + yellow + red);
            green <= elapsed && elapsed < green + yellow
        })
    })
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
