//! The rules of the input, and the inputs that solutions are tried on.

use super::{euclid, lcm, prime_factors, try_multiples};
use crate::prelude::*;

fn rules(check: &mut Rules, arr: &[usize]) {
    check.length("arr", arr.len(), 1..=15);
    check.each("arr[i]", arr, 1..=100);
    check.assume(
        pick(
            "the answer fits the site's return type, a 32-bit int",
            "답은 사이트의 반환 타입인 int의 범위를 넘지 않습니다",
        ),
        || answer_fits_an_int(arr),
    );
}

/// Stops at the first number that makes it too large, since all 15 could overflow 64 bits.
fn answer_fits_an_int(arr: &[usize]) -> bool {
    (1..=arr.len()).all(|count| euclid(&arr[..count]) <= LARGEST_INT)
}

const LARGEST_INT: usize = (1 << 31) - 1;

const EXAMPLES: &[Example] = &[("[2, 6, 8, 14]", "168"), ("[1, 2, 3]", "6")];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: "[2, 3, 4]",
            about: pick(
                "Two of the numbers share a factor that the third lacks.",
                "두 수에는 공약수가 있지만 세 수 모두의 공약수는 1뿐입니다.",
            ),
        },
        Trap {
            input: "[7]",
            about: pick("There is only one number.", "수가 하나뿐입니다."),
        },
        Trap {
            input: "[100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100]",
            about: pick(
                "The answer is small, but the product of all the numbers does not fit even in 64 bits.",
                "답은 작지만 모든 수의 곱은 long 범위도 넘습니다.",
            ),
        },
        Trap {
            input: "[97, 89, 83, 79, 37, 97]",
            about: pick(
                "The answer only just fits in an `int`, and its product with the last number does not.",
                "답은 int 범위에 겨우 들어가고, 여기에 마지막 수를 곱하면 int 범위를 넘습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    // Many accepted files count up to the answer, so it is kept small.
    let most = rng.one_of(&[100, 1000, 20_000]);
    let highest = rng.ceiling(n, 100);
    let mut arr = Vec::new();
    while arr.len() < n {
        let number = rng.usize(1..=highest);
        if lcm(euclid(&arr), number) <= most {
            arr.push(number);
        }
    }
    rng.shuffled(arr)
}

classic! {
    number: 12953;
    title: "N개의 최소공배수";
    level: 2;
    solution(arr: Vec<usize>) -> usize;
    approaches: [try_multiples if answer_fits_an_int(arr), prime_factors, euclid];
    exam_exponent: Some(1);
    size: arr.len(), in 1..=15;
    shapes: [];
    untested_by_site: euclid(arr) > LARGEST_INT / 100;
}
