//! The inputs on which a classic's solutions are timed.
//!
//! Every file must get through the sizes at which accepted files are still in time. The
//! statement's limit comes after those, for the files that can take it. A brute force ends
//! far below both, so it gets two small sizes of its own, and sits the others out.

use std::sync::Arc;

use anyhow::{Result, ensure};
use classics::{Classic, Input, Shape};
use fastrand::Rng;

use super::cases::{finish, raw};
use crate::problem::{
    lesson::{LessonError, Pass},
    suite::{Basis, Role, SuiteBuilder},
    task::Workload,
};

const BRUTE_FORCE_SIZES: [usize; 2] = [3, 6];

/// Inputs of one shape and size.
struct Drawn {
    shape: String,
    size: usize,
    inputs: Vec<Box<dyn Input>>,
}

pub fn as_json(classic: &Classic) -> Vec<Workload> {
    let workload = |drawn: Drawn| {
        let mut suite = SuiteBuilder::default();
        for input in &drawn.inputs {
            let answer = raw(input.answer(classic.exam()));
            suite.push(
                Role::Ordinary,
                drawn.size,
                &raw(input.json()),
                Some(&answer),
            );
        }
        Workload {
            is_harsh: drawn.shape != classic.shapes()[0].name()
                || drawn.size > classic.timed_up_to(),
            name: drawn.shape,
            size: drawn.size,
            cases: Arc::new(finish(suite, classic, Basis::Cases)),
        }
    };
    draw_all(classic).into_iter().map(workload).collect()
}

/// The same inputs as [`as_json`] gives, since both draw them from one seed.
pub fn passes(classic: &Classic) -> Result<Vec<Pass>> {
    let mut passes = Vec::new();
    for drawn in draw_all(classic) {
        let too_slow = too_slow(classic, &drawn);
        let exam = classic.exam();
        let right: Vec<_> = drawn
            .inputs
            .iter()
            .map(|input| input.answer(exam))
            .collect();
        for (index, approach) in classic.approaches().into_iter().enumerate() {
            if too_slow.contains(&index) {
                continue;
            }
            for (input, right) in drawn.inputs.iter().zip(&right) {
                let answer = input.answer(index);
                ensure!(
                    answer == *right,
                    LessonError::Disagree {
                        approach: approach.name,
                        arguments: input.json(),
                        answer,
                        exams_answer: right.clone(),
                    }
                );
            }
        }
        let run = Box::new(move |approach| {
            for input in &drawn.inputs {
                input.run(approach);
            }
        });
        passes.push(Pass { run, too_slow });
    }
    Ok(passes)
}

fn draw_all(classic: &Classic) -> Vec<Drawn> {
    let largest = classic.timed_up_to();
    let smaller = largest / if largest >= 100 { 10 } else { 2 };
    let smaller = smaller.max(*classic.sizes().start());

    // A limit that is hardly larger would make the growth to it mostly noise.
    let limit = Some(*classic.sizes().end()).filter(|&limit| limit >= 2 * largest);

    let mut all = Vec::new();
    for shape in classic.shapes() {
        let sizes = [smaller, largest].into_iter().chain(limit);
        all.extend(sizes.map(|size| draw(classic, shape, size)));
    }
    if !too_slow(classic, &all[1]).is_empty() {
        let is_wanted = |size: &usize| classic.sizes().contains(size) && *size < smaller;
        let sizes = BRUTE_FORCE_SIZES.into_iter().filter(is_wanted);
        let for_all = |size| {
            let mut drawn = draw(classic, &classic.shapes()[0], size);
            drawn
                .inputs
                .retain(|input| (0..classic.exam()).all(|approach| input.suits(approach)));
            drawn
        };
        all.splice(..0, sizes.map(for_all));
    }
    all.retain(|drawn| !drawn.inputs.is_empty());
    all
}

/// Only inputs on which a file in any language can be expected to be right.
fn draw(classic: &Classic, shape: &Shape, size: usize) -> Drawn {
    let mut rng = Rng::with_seed(1);
    let fewest = if size > classic.timed_up_to() { 1 } else { 3 };
    let count = (20_000 / size).clamp(fewest, 50).min(classic.draws(size));
    let inputs = (0..count)
        .map(|_| (shape.generate)(size, &mut rng))
        .filter(|input| !input.is_untested_by_site() && !input.is_too_wide_for_javascript());
    Drawn {
        shape: shape.name(),
        size,
        inputs: inputs.collect(),
    }
}

fn too_slow(classic: &Classic, drawn: &Drawn) -> Vec<usize> {
    let suits_all = |&approach: &usize| drawn.inputs.iter().all(|input| input.suits(approach));
    (0..classic.exam())
        .filter(|approach| !suits_all(approach))
        .collect()
}
