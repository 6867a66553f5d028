//! A generator gives the same inputs in every run, in every language.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::{
    desk::{Desk, is_tested},
    sources::table,
};

/// The notes on a file that is wrong on every generated input, and the smallest
/// of those inputs in each of two runs.
fn two_runs(generator: &str, source: &str) -> Option<(Value, [Value; 2])> {
    let desk = Desk::with(generator, source).filter(|_| is_tested("py"))?;
    desk.write("README.md", table(&["a | result", "-1 | -1"]));
    desk.write("reference.py", "def solution(a): return a");
    desk.write("a.py", "def solution(a): return -1");
    let runs = [(); 2].map(|()| {
        desk.judge(&["a.py", "--json"])
            .assert(1, &[])
            .json()
            .remove(0)
    });
    assert!(
        runs[0]["failed"].as_u64() > Some(250),
        "the inputs of one run differ"
    );
    Some((
        runs[0]["notes"].clone(),
        runs.map(|run| run["input"].clone()),
    ))
}

#[test]
fn the_usual_sources_of_chance_are_seeded() {
    let java = |parameters: &str, number: &str| {
        format!(
            "import java.util.Random;
            class Inputs {{ Object[] generate({parameters}) {{ return n > 1 ? null : new Object[] {{{number}}}; }} }}"
        )
    };
    for (generator, source) in [
        ("inputs.py", "import random\ndef generate(n): return [abs(hash(str(random.random())))] if n == 1 else None".into()),
        ("inputs.js", "const generate = n => n > 1 ? null : [Math.floor(Math.random() * 1e15)]".into()),
        ("inputs.java", java("int n, Random random", "random.nextInt(1 << 30)")),
        ("inputs.java", java("int n", "new Random().nextInt(1 << 29) + (int) (Math.random() * 1e9)")),
    ] {
        if let Some((notes, [first, second])) = two_runs(generator, &source) {
            assert_eq!((notes, first), (json!([]), second), "{source}");
        }
    }
}

#[test]
fn a_generator_that_cannot_be_seeded_is_told() {
    let source =
        "import secrets\ndef generate(n): return [secrets.randbits(60)] if n == 1 else None";
    if let Some((notes, _)) = two_runs("inputs.py", source) {
        assert!(
            notes.to_string().contains("other inputs in each run"),
            "{notes}"
        );
    }
}
