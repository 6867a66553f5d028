//! # Primes in base k
//!
//! Write `n` in base `k`, and cut it at every 0. Read each piece as a decimal number.
//! Return how many of the pieces are prime.
//!
//! ## Hints
//!
//! 1. `n` is at most a million, but the pieces are read as decimal numbers. How long can a
//!    piece be when `k` is 3, and how many divisions does it take to test one?
//!
//! 2. A piece can have 13 digits, so it needs 64 bits and is too large for a sieve. Split
//!    the digits at the zeros, and divide each piece only by numbers up to its square root.
//!
//! ## Which to use
//!
//! Write `split-at-zeros`, since the library does most of it. `digit-by-digit` needs no
//! strings, which suits a language such as Python, with no built-in conversion to base `k`.

pub mod cases;

/// Build each piece from its last digit up, and count its pairs of divisors.
///
/// The remainders by `k` are the digits from the right, and a 0 ends a piece. A prime has
/// just one pair of divisors, 1 and itself.
///
/// O(√p log n) time, O(1) space, where n is the given number and p the largest piece.
fn digit_by_digit(n: usize, k: usize) -> usize {
    let (mut rest, mut primes) = (n, 0);
    while rest > 0 {
        let (mut piece, mut place) = (0, 1);
        while !rest.is_multiple_of(k) {
            piece += rest % k * place;
            place *= 10;
            rest /= k;
        }
        rest /= k;
        let smaller = (1..=piece).take_while(|divisor| divisor * divisor <= piece);
        let pairs = smaller
            .filter(|&divisor| piece.is_multiple_of(divisor))
            .count();
        primes += usize::from(piece > 1 && pairs == 1);
    }
    primes
}

/// Write the digits as text, split it at the zeros, and test each piece.
///
/// In base 3 a piece can have 13 digits. That is too large for an `int` or a sieve, and
/// for trying every divisor. But divisors come in pairs, and the smaller of a pair is at
/// most the square root, which is below 1.5 million.
///
/// O(√p log n) time, O(log n) space, where n is the given number and p the largest piece.
fn split_at_zeros(n: usize, k: usize) -> usize {
    let (mut rest, mut digits) = (n, String::new());
    while rest > 0 {
        digits.insert_str(0, &(rest % k).to_string());
        rest /= k;
    }
    // Between two zeros lies an empty piece, which does not parse.
    let pieces = digits.split('0').flat_map(str::parse);
    pieces.filter(|&piece| is_prime(piece)).count()
}

fn is_prime(number: u64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}
