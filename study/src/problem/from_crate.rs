//! An [`Entry`] from a problem crate. Its types are erased here, once.

use std::{
    hint::black_box,
    marker::PhantomData,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock},
};

use anyhow::{Context, Result, anyhow, ensure};
use problem_spec::{Case, Problem};
use serde_json::{Value, json};

use super::{
    Approach, Basis, Entry, Inputs, Mistake, Role, Solver, Suite, SuiteBuilder, Workload, answer,
};
use crate::runner::Workshop;

impl Entry {
    pub fn of<P: Problem>() -> Self {
        let approaches = P::APPROACHES.iter().map(|approach| Approach {
            name: approach.name,
            time: approach.time,
            space: approach.space,
            idea: approach.idea,
            source: approach.source,
            solve: solver::<P>(approach.name, approach.solve),
        });
        let mistakes = P::MISTAKES.iter().map(|mistake| Mistake {
            name: mistake.name,
            hint: mistake.hint,
            solve: solver::<P>(mistake.name, mistake.solve),
        });
        Self {
            name: P::NAME.into(),
            number: P::NUMBER,
            title: P::TITLE.into(),
            lesson: P::LESSON,
            parameters: P::PARAMETERS
                .iter()
                .map(|&(name, kind)| (name.into(), kind))
                .collect(),
            in_any_order: false,
            approaches: approaches.collect(),
            mistakes: mistakes.collect(),
            exams: P::EXAMS,
            describe_size: P::describe_size,
            explain: |arguments| Ok(P::explain(&input::<P>(arguments)?)),
            inputs: Box::new(Crate::<P>(OnceLock::new(), PhantomData)),
        }
    }
}

struct Crate<P>(OnceLock<Arc<Suite>>, PhantomData<fn(P)>);

impl<P: Problem> Inputs for Crate<P> {
    fn examples(&self) -> Suite {
        let mut suite = SuiteBuilder::default();
        push_all(&mut suite, Role::Example, &P::examples());
        finish::<P>(suite, Basis::Examples)
    }

    fn all(&self, _: &Workshop) -> Result<Arc<Suite>> {
        Ok(Arc::clone(self.0.get_or_init(|| Arc::new(all::<P>()))))
    }

    fn answer(&self, arguments: &Value, _: &Workshop) -> Result<Option<Value>> {
        let fastest = P::APPROACHES
            .last()
            .context("the problem has no approach")?;
        let answer = solver::<P>(fastest.name, fastest.solve)(&arguments.to_string())?;
        Ok(Some(serde_json::from_str(&answer)?))
    }

    fn workloads(&self, _: &Workshop) -> Result<Vec<Workload>> {
        let verified = without_panic("an approach", problem_spec::verified_workloads::<P>)?;
        let workloads = verified.map_err(anyhow::Error::msg)?;
        ensure!(
            !workloads.is_empty(),
            "{} has no workloads to time yet: give its `Problem` some",
            P::NAME
        );
        Ok(workloads.into_iter().map(workload).collect())
    }
}

fn all<P: Problem>() -> Suite {
    let mut builder = SuiteBuilder::roomy();
    push_all(&mut builder, Role::Example, &P::examples());
    let whole = P::cases().all(|case| {
        push_all(&mut builder, Role::Ordinary, &[case]);
        builder.has_room()
    });
    for mistake in P::MISTAKES {
        push_all(&mut builder, Role::Exposing, &[(mistake.exposed_by)()]);
    }
    push_all(&mut builder, Role::Largest, &P::largest());

    let mut suite = finish::<P>(builder, Basis::Cases);
    suite.exhaustive = P::EXHAUSTIVE && whole;
    if !whole {
        suite
            .remarks
            .push("The problem has more cases than the judge can hold.".into());
    }
    if suite.ids(|role| role != Role::Example).next().is_none() {
        suite.basis = Basis::Examples;
        suite.remarks.push(format!(
            "{} has no cases yet: give its `Problem` some.",
            P::NAME
        ));
    }
    suite
}

fn push_all<P: Problem>(suite: &mut SuiteBuilder, role: Role, cases: &[Case<P>]) {
    for Case { input, expected } in cases {
        suite.push(role, P::size(input), &P::arguments(input), Some(expected));
    }
}

fn finish<P: Problem>(builder: SuiteBuilder, basis: Basis) -> Suite {
    let mut suite = builder.finish(basis);
    suite.approximate = P::examples()
        .iter()
        .any(|case| answer::holds_float(&json!(case.expected)));
    suite
}

fn input<P: Problem>(arguments: &str) -> Result<P::Input> {
    Ok(P::validate(serde_json::from_str(arguments)?)?)
}

fn solver<P: Problem>(name: &'static str, solve: fn(&P::Input) -> P::Answer) -> Solver {
    Box::new(move |arguments| {
        let input = input::<P>(arguments)?;
        Ok(serde_json::to_string(&without_panic(name, || {
            solve(&input)
        })?)?)
    })
}

/// A new crate's approach may still be a `todo!()`, or get input that nothing
/// has validated.
fn without_panic<T>(name: &str, solve: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(solve))
        .map_err(|_| anyhow!("{name} panicked, as told above"))
}

fn workload<P: Problem>(workload: problem_spec::Workload<P>) -> Workload {
    let problem_spec::Workload { name, size, cases } = workload;
    let mut as_text = SuiteBuilder::default();
    push_all(&mut as_text, Role::Ordinary, &cases);
    let pass = Box::new(move |approach: usize| {
        // Opaque, so that no approach gains by being inlined into the loop.
        let solve = black_box(P::APPROACHES[approach].solve);
        for case in &cases {
            black_box(solve(&case.input));
        }
    });
    Workload {
        name,
        size,
        cases: Arc::new(finish::<P>(as_text, Basis::Cases)),
        pass,
    }
}
