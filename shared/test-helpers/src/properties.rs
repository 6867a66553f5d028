//! Seeded property tests.

use problem_spec::{Kind, Problem};
use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed, TestRunner},
};
use serde_json::{Value, json};

/// Calls `check` on 4,096 generated values, the same ones in every run.
///
/// # Panics
///
/// If `check` does, with the simplest value that makes it.
pub fn for_all<S: Strategy>(values: &S, check: impl Fn(S::Value)) {
    let mut runner = TestRunner::new(Config {
        cases: 4096,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    });
    let outcome = runner.run(values, |value| {
        check(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

pub(crate) fn validator_never_panics<P: Problem>() {
    // Otherwise the values below would be turned away before the validator.
    for case in P::examples().into_iter().chain(P::cases().take(1000)) {
        let arguments = json!(P::arguments(&case.input));
        let values = arguments.as_array().map_or(&[][..], Vec::as_slice);
        let mut pairs = values.iter().zip(P::PARAMETERS);
        assert!(
            values.len() == P::PARAMETERS.len()
                && pairs.all(|(value, &(_, kind))| is_of(value, kind)),
            "`PARAMETERS` is {:?}, but `Arguments` holds {arguments}",
            P::PARAMETERS
        );
    }

    let parameters = P::PARAMETERS.iter();
    let arguments: Vec<_> = parameters.map(|&(_, kind)| arbitrary(kind)).collect();
    for_all(&arguments, |arguments| {
        // An integer too wide for `P::Arguments` never reaches the validator.
        if let Ok(arguments) = serde_json::from_value(arguments.into()) {
            drop(P::validate(arguments));
        }
    });
}

fn is_of(value: &Value, kind: Kind) -> bool {
    match (value, kind) {
        (Value::Number(number), Kind::Integer) => !number.is_f64(),
        (Value::Number(number), Kind::Float) => number.is_f64(),
        (Value::Bool(_), Kind::Boolean) | (Value::String(_), Kind::Text) => true,
        (Value::Array(items), Kind::List(&kind)) => items.iter().all(|item| is_of(item, kind)),
        _ => false,
    }
}

/// Any value of a kind, leaning to the small ones that get past a first check.
fn arbitrary(kind: Kind) -> BoxedStrategy<Value> {
    match kind {
        Kind::Integer => prop_oneof![-1..5_i64, 0..70_i64, any::<i64>()]
            .prop_map_into()
            .boxed(),
        Kind::Float => prop_oneof![-2.0..2.0, -1e300..1e300]
            .prop_map_into()
            .boxed(),
        Kind::Boolean => any::<bool>().prop_map_into().boxed(),
        Kind::List(&item) => vec(arbitrary(item), 0..5).prop_map_into().boxed(),
        _ => prop_oneof!["(?s).{0,40}", "[ -~]{0,12}", "[0-9]{0,30}.?"]
            .prop_map_into()
            .boxed(),
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    #[test]
    fn every_run_sees_the_same_4096_values() {
        let run = || {
            let seen = RefCell::new(Vec::new());
            super::for_all(&(0..u64::MAX), |value| seen.borrow_mut().push(value));
            seen.into_inner()
        };
        assert_eq!(run().len(), 4096);
        assert_eq!(run(), run());
    }
}
