//! One named test for each thing that must hold of a problem.

use std::{
    panic::{self, AssertUnwindSafe},
    process::ExitCode,
};

use clap::Parser;
use libtest_mimic::{Failed, Trial};
use pretty_assertions::Comparison;
use problem_spec::{Approach, Case, Mistake, Problem};
use serde_json::json;

use crate::{command_line::CommandLine, properties};

/// Runs every check of `P` as the `main` of a test target.
#[must_use]
pub fn test<P: Problem>() -> ExitCode {
    let trials = trials::<P>();
    libtest_mimic::run(&CommandLine::parse().selecting(&trials), trials).exit_code()
}

fn trials<P: Problem>() -> Vec<Trial> {
    let mut trials = Vec::new();
    let has_cases = P::cases().next().is_some() || !P::largest().is_empty();
    for approach in P::APPROACHES {
        let name = approach.name;
        trials.push(Trial::test(format!("{name}::examples"), || {
            answers(approach, P::examples())
        }));
        let cases = Trial::test(format!("{name}::cases"), || {
            answers(approach, P::cases().chain(P::largest()))
        });
        trials.push(cases.with_ignored_flag(!has_cases));
    }
    for mistake in P::MISTAKES {
        let name = format!("mistake::{}::is_caught", mistake.name);
        trials.push(Trial::test(name, || is_caught(mistake)));
    }
    trials.extend([
        Trial::test("inputs::are_valid", are_valid::<P>),
        Trial::test("inputs::are_sorted_by_size", are_sorted::<P>),
        Trial::test("explanations::fit_80_columns", explanations_fit::<P>),
        Trial::test("validator::never_panics", || {
            properties::validator_never_panics::<P>();
            Ok(())
        }),
    ]);
    trials
}

/// Fails at the first wrong answer or panic, naming the approach and the input.
fn answers<P: Problem>(
    approach: &Approach<P>,
    cases: impl IntoIterator<Item = Case<P>>,
) -> Result<(), Failed> {
    let name = approach.name;
    let mut checked = false;
    for Case { input, expected } in cases {
        // The panic has printed its own message and line by now.
        let actual = panic::catch_unwind(AssertUnwindSafe(|| (approach.solve)(&input)))
            .map_err(|_| format!("{name} panics on {}", shown::<P>(&input)))?;
        if actual != expected {
            let (input, diff) = (shown::<P>(&input), Comparison::new(&expected, &actual));
            return Err(format!("{name} is wrong on {input} (left is expected)\n{diff}").into());
        }
        checked = true;
    }
    require(checked, || "there are no cases to check".into())
}

fn is_caught<P: Problem>(mistake: &Mistake<P>) -> Result<(), Failed> {
    let fails = |case: Case<P>| (mistake.solve)(&case.input) != case.expected;
    require(fails((mistake.exposed_by)()), || {
        format!("{} is right on the input meant to expose it", mistake.name)
    })?;
    require(P::cases().any(fails), || {
        format!("{} survives every case", mistake.name)
    })
}

fn are_valid<P: Problem>() -> Result<(), Failed> {
    let exposing = P::MISTAKES.iter().map(|mistake| (mistake.exposed_by)());
    let timed = P::workloads().into_iter().flat_map(|load| load.cases);
    let listed = P::examples().into_iter().chain(P::largest());
    let fastest = P::APPROACHES.last().ok_or("there is no approach")?;
    for case in listed.chain(exposing).chain(timed).chain(P::cases()) {
        let input = P::validate(P::arguments(&case.input))
            .map_err(|error| format!("{} is refused: {error}", shown::<P>(&case.input)))?;
        // Validating must not have changed the input's answer.
        answers(fastest, [Case { input, ..case }])?;
    }
    Ok(())
}

/// The judge relies on this order to report the smallest failing input.
fn are_sorted<P: Problem>() -> Result<(), Failed> {
    let sizes = P::cases().chain(P::largest());
    require(sizes.map(|case| P::size(&case.input)).is_sorted(), || {
        "the cases, followed by the largest inputs, are not sorted by size".into()
    })
}

fn explanations_fit<P: Problem>() -> Result<(), Failed> {
    for case in P::examples().into_iter().chain(P::largest()) {
        for line in P::explain(&case.input).lines() {
            require(line.chars().count() <= 80, || format!("too wide: {line}"))?;
        }
    }
    Ok(())
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), Failed> {
    if holds {
        Ok(())
    } else {
        Err(otherwise().into())
    }
}

fn shown<P: Problem>(input: &P::Input) -> String {
    json!(P::arguments(input)).to_string()
}

#[cfg(test)]
mod tests {
    use std::{env, process::Command};

    use libtest_mimic::Arguments;
    use pretty_assertions::assert_eq;

    use super::*;
    use crate::toy::*;

    /// The names of the trials of `P` that fail.
    fn failing<P: Problem>() -> Vec<String> {
        let arguments = Arguments {
            logfile: Some(if cfg!(windows) { "NUL" } else { "/dev/null" }.into()),
            test_threads: Some(1),
            ..Arguments::default()
        };
        let failed = trials::<P>().into_iter().filter_map(|trial| {
            let name = trial.name().to_owned();
            let conclusion = libtest_mimic::run(&arguments, vec![trial]);
            conclusion.has_failed().then_some(name)
        });
        failed.collect()
    }

    #[test]
    fn a_sound_problem_passes() {
        assert_eq!(failing::<Toy<SOUND>>(), [""; 0]);
    }

    #[test]
    fn each_flaw_fails_its_own_check() {
        let caught = "mistake::squares::is_caught";
        assert_eq!(
            failing::<Toy<WRONG_ON_A_CASE>>(),
            ["add::cases", "inputs::are_valid"]
        );
        assert_eq!(failing::<Toy<NO_EXAMPLES>>(), ["add::examples"]);
        assert_eq!(failing::<Toy<MISTAKE_SURVIVES>>(), [caught]);
        assert_eq!(failing::<Toy<MISTAKE_NOT_EXPOSED>>(), [caught]);
        assert_eq!(failing::<Toy<CASE_REFUSED>>(), ["inputs::are_valid"]);
        assert_eq!(failing::<Toy<LOSSY_ARGUMENTS>>(), ["inputs::are_valid"]);
        assert_eq!(failing::<Toy<UNSORTED>>(), ["inputs::are_sorted_by_size"]);
        assert_eq!(failing::<Toy<WIDE>>(), ["explanations::fit_80_columns"]);
        assert_eq!(failing::<Toy<PANICS>>(), ["validator::never_panics"]);
        assert_eq!(failing::<Toy<OTHER_KINDS>>(), ["validator::never_panics"]);
    }

    /// `test` reads the command line, so this runs itself again with a filter
    /// that matches both its own name and the trial `add::cases`.
    #[test]
    fn failing_cases_fail_the_run() {
        if env::var_os("RERUN").is_some() {
            return assert_ne!(test::<Toy<WRONG_ON_A_CASE>>(), ExitCode::SUCCESS);
        }
        let mut rerun = Command::new(env::current_exe().unwrap());
        let done = rerun.arg("cases").env("RERUN", "1").output().unwrap();
        assert!(done.status.success());
        assert!(String::from_utf8_lossy(&done.stdout).contains("add is wrong"));
    }

    #[test]
    fn a_panic_names_the_approach_and_the_input() {
        type Flawed = Toy<APPROACH_PANICS>;
        let failure = answers(&Flawed::APPROACHES[0], Flawed::cases()).unwrap_err();
        assert_eq!(failure.message(), Some(r#"add panics on [3,"",[]]"#));
    }

    #[test]
    fn a_wrong_answer_names_the_approach_and_the_input() {
        type Flawed = Toy<WRONG_ON_A_CASE>;
        let failure = answers(&Flawed::APPROACHES[0], Flawed::cases()).unwrap_err();
        let message = failure.message().unwrap();
        assert!(
            message.starts_with(r#"add is wrong on [3,"",[]]"#),
            "{message}"
        );
        assert!(message.contains("Diff"), "{message}");
    }
}
