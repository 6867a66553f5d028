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
