//! Times every approach of every classic on random inputs. A benchmark is named
//! `classic/approach/size`, so `cargo bench -p classics -- lifeboats` picks one's.

use std::time::Duration;

use criterion::{BenchmarkId, Criterion};
use fastrand::Rng;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for classic in classics::all() {
        let (smallest, largest) = classic.sizes().into_inner();
        let mut sizes = [6, 100, 10_000]
            .map(|size| size.clamp(smallest, largest))
            .to_vec();
        sizes.dedup();
        let mut group = criterion.benchmark_group(classic.name());
        for size in sizes {
            let mut rng = Rng::with_seed(1);
            let inputs: Vec<_> = (0..5)
                .map(|_| (classic.shapes()[0].generate)(size, &mut rng))
                .collect();
            for (index, approach) in classic.approaches().iter().enumerate() {
                if !inputs.iter().all(|input| input.suits(index)) {
                    continue;
                }
                group.bench_function(BenchmarkId::new(&approach.name, size), |bencher| {
                    // A time counts only if the answers are those of the exam approach.
                    for input in &inputs {
                        assert_eq!(input.answer(index), input.answer(classic.exam()));
                    }
                    let mut inputs = inputs.iter().cycle();
                    bencher.iter(|| inputs.next().map(|input| input.run(index)));
                });
            }
        }
    }
    criterion.final_summary();
}
