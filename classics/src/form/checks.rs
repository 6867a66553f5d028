//! The tests that every classic must pass.

use std::collections::HashMap;

use fastrand::Rng;
use pretty_assertions::assert_eq;
use problem_spec::Locale;
use serde_json::Value;

use super::{Classic, Input};

pub fn classic(module: &str) -> &'static Classic {
    crate::all()
        .find(|classic| classic.module == module)
        .unwrap()
}

pub fn examples(module: &str) {
    let classic = classic(module);
    for (arguments, expected) in classic.examples() {
        let input = classic.own_input(arguments);
        let expected = serde_json::from_str::<Value>(expected).unwrap().to_string();
        for (index, approach) in classic.approaches().iter().enumerate() {
            assert_eq!(
                input.answer(index),
                expected,
                "{} on {arguments}",
                approach.name
            );
        }
    }
}

pub fn inputs(module: &str) {
    let classic = classic(module);
    let (smallest, largest) = classic.sizes().into_inner();
    let mut rng = Rng::with_seed(1);
    let mut answers: HashMap<String, usize> = HashMap::new();
    let mut compared = 0;

    let mut inputs = classic.every_input();
    inputs.extend(
        classic
            .traps()
            .iter()
            .map(|trap| classic.own_input(trap.input)),
    );
    if classic.is_one_number() {
        let sizes = 13..=largest.min(100);
        inputs.extend(sizes.map(|size| (classic.shapes()[0].generate)(size, &mut rng)));
    }
    for size in (smallest..=12)
        .chain([20, 50, 100, 1000])
        .filter(|&size| size <= largest)
    {
        let draws = classic.draws(size).min(if size <= 12 { 100 } else { 5 });
        inputs.extend((0..draws).map(|_| (classic.shapes()[0].generate)(size, &mut rng)));
    }
    for input in &inputs {
        *answers.entry(agreed_answer(classic, &**input)).or_default() += 1;
        compared += usize::from((0..classic.exam()).all(|approach| input.suits(approach)));
    }
    // N-Queen, for one, has only twelve inputs in all.
    let enough = if classic.is_one_number() {
        (largest / 2).min(20)
    } else {
        20
    };
    assert!(
        compared >= enough,
        "the approaches met on only {compared} inputs"
    );
    let (commonest, times) = answers.iter().max_by_key(|&(_, times)| times).unwrap();
    assert!(
        times * 4 <= inputs.len() * 3,
        "{times} of {} answers are {commonest}",
        inputs.len()
    );

    for shape in classic.shapes() {
        let middling = [7, 8, largest / 10].map(|size| size.clamp(smallest, largest));
        for size in middling.into_iter().chain([smallest, largest]) {
            let input = (shape.generate)(size, &mut rng);
            assert!(
                input.size().abs_diff(size) <= 1,
                "{} at {size} has size {}",
                shape.name(),
                input.size()
            );
            agreed_answer(classic, &*input);
        }
    }
}

/// Also asserts that the input is valid, and that the site's types can hold the answer.
fn agreed_answer(classic: &Classic, input: &dyn Input) -> String {
    let shown: String = input.json().chars().take(500).collect();
    let rules = input.check();
    if let Some(broken) = rules.broken {
        panic!("{broken}\n{shown}");
    }
    assert!(rules.are_assumptions_met, "not as assumed: {shown}");
    assert!(input.suits(classic.exam()));

    let answer = input.answer(classic.exam());
    for other in (0..classic.exam()).filter(|&other| input.suits(other)) {
        assert_eq!(
            input.answer(other),
            answer,
            "{} on {shown}",
            classic.approaches()[other].name
        );
    }
    if let Ok(number) = answer.parse::<i128>() {
        let most = if classic.returns_long() {
            i64::MAX
        } else {
            i32::MAX.into()
        };
        assert!(
            number.abs() <= most.into(),
            "{answer} is too large, on {shown}"
        );
    }
    answer
}

pub fn is_korean(text: &str) -> bool {
    text.chars().any(|letter| ('가'..='힣').contains(&letter))
}

pub fn parts(module: &str) {
    let classic = classic(module);
    assert!((2..=4).contains(&classic.traps().len()));
    let sentences = || {
        let traps = classic
            .traps()
            .into_iter()
            .map(|trap| trap.about.to_owned());
        let rules = classic.rules().into_iter().map(|rule| rule.text);
        traps.chain(rules).collect::<Vec<_>>()
    };
    for (english, korean) in sentences().iter().zip(Locale::Korean.during(sentences)) {
        let is_formula = *english == korean && english.contains(['≤', '<', '=', '≠']);
        assert!(
            !is_korean(english) && (is_korean(&korean) || is_formula),
            "{english}"
        );
    }

    let size = classic.definition.size.trim_end_matches(".len()");
    let is_parameter = classic.parameters().iter().any(|&(name, _)| name == size);
    assert!(
        is_parameter || classic.definition.size_name.is_some(),
        "a `size_name` for {size}"
    );

    assert_ne!(classic.exam_exponent(), Some(0));
    assert!(classic.approaches().len() >= 2);
    let is_twin = |other: &&Classic| other.number() == classic.number() || other.module == module;
    assert_eq!(crate::all().filter(is_twin).count(), 1);
}
