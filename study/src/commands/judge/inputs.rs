//! Which inputs a file is judged on: all of them, the examples, or those of `--input`.

use anyhow::Result;

use crate::{
    commands::standard_input,
    judge::Scope,
    problem::Task,
    reading::arguments::{Given, has_lost_quotes},
    selection::Selection,
};

/// The text of each `--input`.
pub fn texts(arguments: &[String]) -> Result<Vec<String>> {
    let text_of = |given: &String| match given.as_str() {
        "-" => standard_input::input(),
        _ => Ok(given.clone()),
    };
    arguments.iter().map(text_of).collect()
}

pub fn have_lost_quotes(arguments: &[String], selection: &Selection) -> bool {
    let Some(Ok(subject)) = selection.solutions.first().map(|first| &first.subject) else {
        return false;
    };
    let mut typed = arguments.iter().filter(|text| *text != "-");
    typed.any(|text| has_lost_quotes(text, &subject.problem.task.parameters))
}

pub fn scope(is_quick: bool, input_texts: &[String], task: &Task) -> Result<Scope> {
    if is_quick {
        return Ok(Scope::Examples);
    }
    if input_texts.is_empty() {
        return Ok(Scope::All);
    }
    let (mut inputs, parameters) = (Vec::new(), task.parameters_as_typed());
    for text in input_texts {
        inputs.extend(Given::all_in(text, &parameters)?);
    }
    Ok(Scope::Given(inputs))
}
