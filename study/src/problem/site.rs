//! What is known of the site itself.

/// The problem's number in a URL such as
/// `https://school.programmers.co.kr/learn/courses/30/lessons/17682?language=java`.
pub fn number_in(url: &str) -> Option<u32> {
    let (_, course) = url.split_once("programmers.co.kr/learn/courses/")?;
    let (_, rest) = course.split_once("/lessons/")?;
    rest.split(|character: char| !character.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}

pub fn url(number: u32) -> String {
    format!("https://school.programmers.co.kr/learn/courses/30/lessons/{number}")
}

/// For a table that reads well and would still condemn right solutions.
pub fn why_unjudged(number: u32) -> Option<&'static str> {
    match number {
        451_808 | 468_378 => Some("`solution` takes a callback, which the judge cannot supply"),
        1830 => Some("the problem has several right answers"),
        340_202 => Some("the example table contradicts the solutions that the site accepts"),
        _ => None,
    }
}

/// Whether the table writes the answer `"1"` as `1`. Nothing in a statement
/// shows this, and allowing it everywhere would accept the wrong type.
pub fn answers_with_unquoted_digits(number: u32) -> bool {
    number == 12899
}

/// The number of a folder such as `17682. 다트 게임`. The site's numbers have
/// four digits or more, so `1. arrays` is no problem.
pub fn number_of_folder(name: &str) -> Option<u32> {
    let (digits, _) = name.split_once('.')?;
    digits.parse().ok().filter(|&number| number >= 1000)
}
