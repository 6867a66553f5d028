//! The inputs on which approaches are timed.

use serde_json::json;

use crate::{Case, Problem, say};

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
            return Err(say!(
                "the workload {name} has no inputs",
                "측정용 입력 {name}에 입력이 하나도 없습니다"
            ));
        }
        for approach in P::APPROACHES {
            for Case { input, expected } in &self.cases {
                let actual = (approach.solve)(input);
                if actual != *expected {
                    let (approach, arguments) = (approach.name, json!(P::arguments(input)));
                    let (expected, actual) = (json!(expected), json!(actual));
                    return Err(say!(
                        "{approach} is wrong on the workload {name}.\narguments {arguments}\nexpected  {expected}\nactual    {actual}",
                        "{approach} 풀이가 측정용 입력 {name}에서 틀립니다.\n입력값    {arguments}\n기댓값    {expected}\n실행 결과 {actual}"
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
