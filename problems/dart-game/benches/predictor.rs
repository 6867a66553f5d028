//! The same code on more and more games. It only seems to slow down: with few
//! games, the branch predictor learns them by heart.

use std::hint::black_box;

use criterion::Criterion;
use dart_game::Spec;
use problem_spec::Problem;

fn main() {
    let cases = Spec::workloads().remove(0).cases;
    let approach = Spec::APPROACHES
        .iter()
        .find(|approach| approach.name == "state-machine");
    let solve = approach.expect("a listed approach").solve;
    assert!(cases.iter().all(|case| solve(&case.input) == case.expected));

    let mut criterion = Criterion::default().configure_from_args();
    for count in [1, 256, 4096, 65_536] {
        let mut games = cases[..count].iter().map(|case| &case.input).cycle();
        criterion.bench_function(&format!("dart-game/predictor/{count}"), |bencher| {
            bencher.iter(|| black_box(games.next()).map(solve));
        });
    }
    criterion.final_summary();
}
