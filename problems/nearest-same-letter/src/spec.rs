//! What the problem offers to its tests, its benchmarks and `study`.

use std::iter::repeat_with;

use fastrand::Rng;
use problem_spec::{Approach, Case, Kind, Mistake, Problem, Workload};

use crate::{
    Letters, LettersError, approaches,
    cases::{by_definition, case, far_apart, patterns, random, run_of, two_halves},
    examples::EXAMPLES,
    explain,
    input::MAX_LENGTH,
    mistakes,
};

/// The problem, as the tests, the benchmarks and `study` see it.
pub struct Spec;

impl Problem for Spec {
    type Arguments = (String,);
    type Input = Letters;
    type Answer = Vec<i32>;
    type Error = LettersError;

    const NAME: &str = "nearest-same-letter";
    const NUMBER: Option<u32> = Some(142_086);
    const LEVEL: Option<u8> = Some(1);
    const TITLE: &str = "가장 가까운 같은 글자";
    const LESSON: &str = include_str!("../README.md");
    const PARAMETERS: &[(&str, Kind)] = &[("s", Kind::Text)];
    const APPROACHES: &[Approach<Self>] = approaches::ALL;
    const MISTAKES: &[Mistake<Self>] = mistakes::ALL;
    const EXAMS: &[(&str, &str)] = problem_spec::exams!["java", "py", "js", "cpp", "kt", "swift"];
    const KOREAN_LESSON: &str = include_str!("../lesson.ko.md");

    fn validate((text,): Self::Arguments) -> Result<Letters, LettersError> {
        Letters::new(&text)
    }

    fn arguments(letters: &Letters) -> Self::Arguments {
        (letters.text().to_owned(),)
    }

    fn size(letters: &Letters) -> usize {
        letters.text().len()
    }

    fn describe_size(size: usize) -> String {
        problem_spec::say!("length {size}", "길이 {size}")
    }

    fn examples() -> Vec<Case<Self>> {
        EXAMPLES.map(|(s, distances)| case(s, distances)).into()
    }

    fn cases() -> impl Iterator<Item = Case<Self>> {
        let mut rng = Rng::with_seed(142_086);
        let mut texts = patterns(9);
        // Each letter alone and repeated. The patterns have done `a`.
        for letter in 'b'..='z' {
            texts.extend([1, 2, 3].map(|length| run_of(letter, length)));
        }
        // Around what a signed byte, a byte, and a guess at "far enough" can hold.
        for limit in [127, 255, 1000] {
            texts.extend((limit - 1..=limit + 2).map(far_apart));
        }
        for length in [10, 20, 50, 100, 300, 2000] {
            texts.extend(repeat_with(|| random(length, &mut rng)).take(10));
        }
        texts.sort_by_key(String::len);
        texts.into_iter().map(by_definition)
    }

    fn largest() -> Vec<Case<Self>> {
        let texts = [
            random(MAX_LENGTH, &mut Rng::with_seed(142_086)),
            run_of('z', MAX_LENGTH),
            two_halves('a', 'b', MAX_LENGTH),
            far_apart(MAX_LENGTH - 1),
        ];
        texts.map(by_definition).into()
    }

    fn workloads() -> Vec<Workload<Self>> {
        let mut rng = Rng::with_seed(142_086);
        let mut workloads = Vec::new();
        let mut add = |name, texts: &mut dyn FnMut(usize) -> Vec<String>| {
            for size in [100, 1000, MAX_LENGTH] {
                let cases = texts(size).into_iter().map(by_definition).collect();
                workloads.push(Workload { name, size, cases });
            }
        };
        // Half a million letters at each size. The other shapes have nothing for
        // a branch predictor to learn, and get one input per letter.
        add("random", &mut |size| {
            repeat_with(|| random(size, &mut rng))
                .take(500_000 / size)
                .collect()
        });
        add("one-letter", &mut |size| {
            ('a'..='z').map(|letter| run_of(letter, size)).collect()
        });
        add("two-halves", &mut |size| {
            let pairs = ('a'..='z').zip('b'..='z');
            pairs
                .map(|(front, back)| two_halves(front, back, size))
                .collect()
        });
        workloads
    }

    fn explain(letters: &Letters) -> String {
        explain::steps(letters)
    }
}

#[test]
fn the_lesson_agrees_with_the_code() {
    test_helpers::assert_lesson::<Spec>();
}
