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

impl<P: Problem> Workload<P> {
    /// Checks that every approach answers every case rightly.
    ///
    /// # Errors
    ///
    /// Says that there are no cases, or shows the approach, the input and both
    /// answers where they differ.
    pub fn verify(&self) -> Result<(), String> {
        let name = self.name;
        if self.cases.is_empty() {
            return Err(format!("the workload {name} has no inputs"));
        }
        for approach in P::APPROACHES {
            for Case { input, expected } in &self.cases {
                let actual = (approach.solve)(input);
                if actual != *expected {
                    return Err(format!(
                        "{} is wrong on the workload {name}.\narguments {}\nexpected  {}\nactual    {}",
                        approach.name,
                        json!(P::arguments(input)),
                        json!(expected),
                        json!(actual)
                    ));
                }
            }
        }
        Ok(())
    }
}

/// The workloads of `P`, once every approach has answered all of them rightly.
///
/// # Errors
///
/// As [`Workload::verify`].
pub fn verified_workloads<P: Problem>() -> Result<Vec<Workload<P>>, String> {
    let workloads = P::workloads();
    workloads.iter().try_for_each(Workload::verify)?;
    Ok(workloads)
}
