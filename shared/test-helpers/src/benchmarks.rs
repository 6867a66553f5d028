//! The criterion harness.

use std::{hint::black_box, time::Duration};

use criterion::{BenchmarkId, Criterion};
use problem_spec::{Problem, verified_workloads};

/// Times every approach of `P` on every workload, as the `main` of a bench
/// target. A benchmark is named `problem/workload/approach/size`.
///
/// # Panics
///
/// Before timing anything, if an approach is wrong on a workload.
pub fn bench<P: Problem>() {
    let workloads = verified_workloads::<P>().unwrap_or_else(|error| panic!("{error}"));
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for workload in &workloads {
        let mut group = criterion.benchmark_group(format!("{}/{}", P::NAME, workload.name));
        for approach in P::APPROACHES {
            // One cycle serves all samples. If each began at the first input,
            // short samples would teach the branch predictor their few inputs.
            let mut inputs = workload.cases.iter().map(|case| &case.input).cycle();
            group.bench_function(BenchmarkId::new(approach.name, workload.size), |bencher| {
                bencher.iter(|| black_box(inputs.next()).map(approach.solve));
            });
        }
    }
    criterion.final_summary();
}

#[cfg(test)]
mod tests {
    use crate::toy::{Toy, WRONG_ON_A_CASE};

    #[test]
    #[should_panic(
        expected = "add is wrong on the workload three.\narguments [3,\"\",[]]\nexpected  6\nactual    7"
    )]
    fn a_wrong_approach_is_not_timed() {
        super::bench::<Toy<WRONG_ON_A_CASE>>();
    }
}
