//! `solution`, validation included, against a bare table loop that trusts its
//! input, on 10,000 random letters.

use std::iter::repeat_with;

use criterion::Criterion;

fn validated(text: &str) -> Vec<i32> {
    nearest_same_letter::solution(text).expect("valid letters")
}

fn bare(text: &str) -> Vec<i32> {
    let mut last_seen = [i32::MAX; 256];
    let distance = |(position, letter): (i32, u8)| {
        (position - std::mem::replace(&mut last_seen[usize::from(letter)], position)).max(-1)
    };
    (0..i32::MAX).zip(text.bytes()).map(distance).collect()
}

fn main() {
    let mut rng = fastrand::Rng::with_seed(26);
    let text = || repeat_with(|| rng.lowercase()).take(10_000).collect();
    let texts: Vec<String> = repeat_with(text).take(50).collect();
    assert!(texts.iter().all(|text| validated(text) == bare(text)));

    let mut criterion = Criterion::default().configure_from_args();
    let mut time = |name: &str, solve: fn(&str) -> Vec<i32>| {
        let mut texts = texts.iter().map(String::as_str).cycle();
        criterion.bench_function(&format!("nearest-same-letter/overhead/{name}"), |bencher| {
            bencher.iter(|| texts.next().map(solve));
        });
    };
    time("solution", validated);
    time("bare-loop", bare);
    criterion.final_summary();
}
