//! `solution`, validation included, against the least that any solution with
//! its signature must do: allocate 16 rows and the vector that holds them.

use std::{hint::black_box, iter::repeat_with};

use criterion::Criterion;

fn main() {
    let mut rng = fastrand::Rng::with_seed(16);
    let mut map = || [(); 16].map(|()| rng.u32(..1 << 16));
    let pairs: Vec<_> = repeat_with(|| (map(), map())).take(4096).collect();
    let mut pairs = pairs.iter().cycle();

    let mut criterion = Criterion::default().configure_from_args();
    criterion.bench_function("secret-map/overhead/solution", |bencher| {
        bencher.iter(|| {
            let (arr1, arr2) = pairs.next().expect("a cycle");
            secret_map::solution(black_box(16), arr1, arr2).expect("valid maps")
        });
    });
    criterion.bench_function("secret-map/overhead/allocation-only", |bencher| {
        bencher.iter(|| {
            (0..black_box(16))
                .map(|_| String::with_capacity(16))
                .collect::<Vec<_>>()
        });
    });
    criterion.final_summary();
}
