//! A task and a lesson from a problem crate.
//!
//! A crate has its own types for inputs and answers. They are turned into JSON
//! here, once, so that nothing above has to be generic.

use std::{
    hint::black_box,
    marker::PhantomData,
    sync::{Arc, OnceLock},
};

use anyhow::Result;
use problem_spec::{Case, Problem, pick};
use serde_json::{Value, json};

use super::{
    caveat::Caveat,
    lesson::{Approach, Lesson, Mistake, Pass, Solver, without_panic},
    page::Page,
    suite::{Basis, Role, Suite, SuiteBuilder},
    task::{Cases, SizeName, Strength, Task, Workload},
};
use crate::{
    runner::{Runner, like_a_process},
    values::{answer, declared},
};

pub fn task<P: Problem>() -> Task {
    Task {
        name: P::NAME.into(),
        english_name: P::NAME.into(),
        number: P::NUMBER,
        title: Some(P::TITLE.into()),
        former_title: None,
        level: P::LEVEL,
        has_efficiency_tests: false,
        parameters: declared(P::PARAMETERS),
        in_any_order: false,
        size_name: SizeName::Words(P::describe_size),
        cases: Box::new(CrateCases::<P> {
            all: OnceLock::new(),
            problem: PhantomData,
        }),
    }
}

pub fn lesson<P: Problem>() -> Lesson {
    let korean = Page::of_markdown(pick("", P::KOREAN_LESSON));
    let approaches = P::APPROACHES.iter().map(|approach| Approach {
        name: approach.name.into(),
        time: approach.time,
        source: approach.source,
        solve: solver::<P>(approach.name, approach.solve),
    });
    let mistakes = P::MISTAKES.iter().map(|mistake| Mistake {
        name: mistake.name,
        hint: korean
            .summary(mistake.name)
            .unwrap_or_else(|| mistake.hint.into()),
        solve: solver::<P>(mistake.name, mistake.solve),
    });
    Lesson {
        topic: None,
        page: Box::new(page::<P>),
        approaches: approaches.collect(),
        mistakes: mistakes.collect(),
        traps: Box::new(Vec::new),
        exams: P::EXAMS.to_vec(),
        explain: Box::new(|arguments| Ok(P::explain(&input::<P>(arguments)?))),
        passes: Box::new(|| workloads::<P>().into_iter().map(verified_pass).collect()),
    }
}

/// The README, or the Korean lesson if that is wanted and the crate has one.
fn page<P: Problem>() -> Page {
    let korean = Some(P::KOREAN_LESSON).filter(|lesson| !lesson.is_empty());
    Page::of_markdown(pick(P::LESSON, korean.unwrap_or(P::LESSON)))
}

struct CrateCases<P> {
    all: OnceLock<Arc<Suite>>,
    problem: PhantomData<fn(P)>,
}

impl<P: Problem> Cases for CrateCases<P> {
    fn strength(&self) -> Strength {
        let has_cases =
            !P::MISTAKES.is_empty() || P::cases().next().is_some() || !P::largest().is_empty();
        if has_cases {
            Strength::WorkedOut
        } else {
            Strength::Examples
        }
    }

    fn examples(&self) -> Suite {
        let mut suite = SuiteBuilder::default();
        push_all(&mut suite, Role::Example, &P::examples());
        finish::<P>(suite, Basis::Examples)
    }

    fn all(&self, _: &Runner) -> Result<Arc<Suite>> {
        let make = || Arc::new(like_a_process(all::<P>));
        Ok(Arc::clone(self.all.get_or_init(make)))
    }

    /// Any input but an example has to be answered by an approach.
    fn answer(&self, arguments: &Value, _: &Runner) -> Result<Option<Value>> {
        let is_asked = |case: &Case<P>| json!(P::arguments(&case.input)) == *arguments;
        if let Some(example) = P::examples().into_iter().find(is_asked) {
            return Ok(Some(json!(example.expected)));
        }
        let Some(approach) = P::APPROACHES.last() else {
            return Ok(None);
        };
        let answer = solver::<P>(approach.name, approach.solve)(&arguments.to_string())?;
        Ok(Some(serde_json::from_str(&answer)?))
    }

    fn workloads(&self, _: &Runner) -> Result<Vec<Workload>> {
        let as_json = |problem_spec::Workload { name, size, cases }| {
            let mut suite = SuiteBuilder::default();
            push_all::<P>(&mut suite, Role::Ordinary, &cases);
            let basis = if name == EXAMPLES {
                Basis::Examples
            } else {
                Basis::Cases
            };
            Workload {
                name: name.into(),
                size,
                is_harsh: false,
                cases: Arc::new(finish::<P>(suite, basis)),
            }
        };
        Ok(workloads::<P>().into_iter().map(as_json).collect())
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
        suite.caveats.push(Caveat::TooManyCases);
    }
    if suite.ids(|role| role != Role::Example).next().is_none() {
        suite.basis = Basis::Examples;
        suite.caveats.push(Caveat::NoCasesYet(P::NAME.into()));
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
        Ok(serde_json::to_string(&without_panic(Some(name), || {
            solve(&input)
        })?)?)
    })
}

/// The name of the workload that stands in for those of a new crate.
const EXAMPLES: &str = "examples";

fn workloads<P: Problem>() -> Vec<problem_spec::Workload<P>> {
    let workloads = P::workloads();
    if !workloads.is_empty() {
        return workloads;
    }
    vec![problem_spec::Workload {
        name: EXAMPLES,
        size: 0,
        cases: P::examples(),
    }]
}

fn verified_pass<P: Problem>(workload: problem_spec::Workload<P>) -> Result<Pass> {
    without_panic(None, || workload.verify())?.map_err(anyhow::Error::msg)?;
    let run = Box::new(move |approach: usize| {
        // Opaque, so that no approach gains by being inlined into the loop.
        let solve = black_box(P::APPROACHES[approach].solve);
        for case in &workload.cases {
            black_box(solve(&case.input));
        }
    });
    Ok(Pass {
        run,
        too_slow: Vec::new(),
    })
}
