//! Wrong solutions that people write, each reduced to its one fault.

use problem_spec::Mistake;

use crate::{Numbers, Spec, cases::case};

pub const ALL: &[Mistake<Spec>] = &[Mistake {
    name: "starts-at-zero",
    hint: "Every number can be negative: start from the first one, not from 0.",
    exposed_by: || case(&[-1], -1),
    solve: starts_at_zero,
}];

fn starts_at_zero(numbers: &Numbers) -> i64 {
    numbers.all().iter().copied().fold(0, Ord::max)
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_goes_wrong_as_the_lesson_says() {
        test_helpers::assert_mistakes::<crate::Spec>(&[("starts-at-zero", "0", true)]);
    }
}
