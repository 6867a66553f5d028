//! A problem (double a number) with one flaw at a time, to show that each
//! check can fail.

use std::fmt::Error;

use problem_spec::{Approach, Case, Kind, Mistake, Problem, Workload};

pub const SOUND: u8 = 0;
pub const WRONG_ON_A_CASE: u8 = 1;
pub const NO_EXAMPLES: u8 = 2;
pub const MISTAKE_SURVIVES: u8 = 3;
pub const MISTAKE_NOT_EXPOSED: u8 = 4;
pub const CASE_REFUSED: u8 = 5;
pub const LOSSY_ARGUMENTS: u8 = 6;
pub const UNSORTED: u8 = 7;
pub const WIDE: u8 = 8;
pub const PANICS: u8 = 9;
pub const OTHER_KINDS: u8 = 10;
pub const APPROACH_PANICS: u8 = 11;

pub struct Toy<const FLAW: u8>;

fn case<const FLAW: u8>(input: i64) -> Case<Toy<FLAW>> {
    let expected = 2 * input;
    Case { input, expected }
}

impl<const FLAW: u8> Problem for Toy<FLAW> {
    type Arguments = (i64, String, Vec<bool>);
    type Input = i64;
    type Answer = i64;
    type Error = Error;

    const NAME: &str = "toy";
    const TITLE: &str = "";
    const LESSON: &str = "";
    const PARAMETERS: &[(&str, Kind)] = &[
        ("n", Kind::Integer),
        (
            "text",
            if FLAW == OTHER_KINDS {
                Kind::Integer
            } else {
                Kind::Text
            },
        ),
        ("flags", Kind::List(&Kind::Boolean)),
    ];
    const APPROACHES: &[Approach<Self>] = &[Approach {
        name: "add",
        time: "",
        space: "",
        idea: "Add it to itself",
        source: "",
        solve: |&n| {
            assert!(FLAW != APPROACH_PANICS || n != 3);
            n + n + i64::from(FLAW == WRONG_ON_A_CASE && n == 3)
        },
    }];
    const MISTAKES: &[Mistake<Self>] = &[Mistake {
        name: "squares",
        hint: "",
        exposed_by: || case(if FLAW == MISTAKE_NOT_EXPOSED { 2 } else { 1 }),
        solve: |&n| n * n,
    }];

    fn validate((n, text, flags): Self::Arguments) -> Result<i64, Error> {
        assert!(FLAW != PANICS || text.is_ascii() || !flags.contains(&true));
        if FLAW == CASE_REFUSED && n == 3 {
            return Err(Error);
        }
        Ok(n)
    }

    fn arguments(&n: &i64) -> Self::Arguments {
        let n = if FLAW == LOSSY_ARGUMENTS { 0 } else { n };
        (n, String::new(), Vec::new())
    }

    fn size(&n: &i64) -> usize {
        n.try_into().unwrap()
    }

    fn examples() -> Vec<Case<Self>> {
        (FLAW != NO_EXAMPLES).then(|| case(1)).into_iter().collect()
    }

    fn cases() -> impl Iterator<Item = Case<Self>> {
        let inputs = match FLAW {
            MISTAKE_SURVIVES => [0, 2],
            UNSORTED => [3, 0],
            _ => [0, 3],
        };
        inputs.into_iter().map(case)
    }

    fn largest() -> Vec<Case<Self>> {
        vec![case(9)]
    }

    fn workloads() -> Vec<Workload<Self>> {
        let cases = vec![case(3)];
        vec![Workload {
            name: "three",
            size: 3,
            cases,
        }]
    }

    fn explain(_: &i64) -> String {
        "·".repeat(if FLAW == WIDE { 81 } else { 80 })
    }
}
