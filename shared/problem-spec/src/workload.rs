//! The inputs on which approaches are timed.

use serde_json::json;

use crate::{Case, Problem};

/// Inputs of one shape and size, to be timed together.
pub struct Workload<P: Problem> {
    /// The shape, such as `random`.
    pub name: &'static str,
    /// The n of the stated complexities.
    pub size: usize,
    /// Many inputs, so that the branch predictor cannot learn them.
    pub cases: Vec<Case<P>>,
}

/// The workloads of `P`, once every approach has answered all of them rightly.
///
/// # Errors
///
/// Names an empty workload, or the approach and the input of a wrong answer.
pub fn verified_workloads<P: Problem>() -> Result<Vec<Workload<P>>, String> {
    let workloads = P::workloads();
    for Workload { name, cases, .. } in &workloads {
        if cases.is_empty() {
            return Err(format!("the workload {name} has no inputs"));
        }
        for approach in P::APPROACHES {
            let is_wrong = |case: &&Case<P>| (approach.solve)(&case.input) != case.expected;
            if let Some(case) = cases.iter().find(is_wrong) {
                let (approach, arguments) = (approach.name, json!(P::arguments(&case.input)));
                return Err(format!(
                    "{approach} is wrong on the workload {name}, on the arguments\n{arguments}"
                ));
            }
        }
    }
    Ok(workloads)
}
