//! Judging all dart games in Python, against a bare Python loop over them.
//! Both are whole processes, start-up included.

use std::{fs, process::Command};

use criterion::{Criterion, SamplingMode};
use dart_game::Spec;
use problem_spec::Problem;

const SOLUTION: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/darts.py");

fn main() {
    if !test_helpers::installed("python3") {
        return;
    }
    let games: Vec<_> = Spec::cases()
        .map(|case| Spec::arguments(&case.input).0)
        .collect();
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    fs::write(&file, games.join("\n")).expect("room for the games");

    let mut bare = Command::new("python3");
    bare.arg(SOLUTION).arg(file.path());
    let mut judge = Command::new(env!("CARGO_BIN_EXE_study"));
    judge.args(["judge", "dart-game", SOLUTION]);

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("python");
    group.sampling_mode(SamplingMode::Flat);
    for (name, mut command) in [("bare-loop", bare), ("judge", judge)] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| assert!(command.output().expect("a process").status.success()));
        });
    }
    group.finish();
    criterion.final_summary();
}
