//! # File names
//!
//! A file's name is a head without digits, a number of one to five digits, and any
//! tail. Return `files` sorted by head, ignoring case, and then by the number's value.
//! Files that are equal in both keep their order.
//!
//! ## Hints
//!
//! 1. There are at most 1,000 files, so the difficulty is the rules, not the time. Which of
//!    `img12.png`, `IMG012.gif` and `img2.png` tie, and which parts of a name did you need
//!    to tell?
//!
//! 2. Cut each name at its first digit, and make the key (head in lower case, number as an
//!    integer). A stable sort by that key keeps ties in their order.
//!
//! ## Which to use
//!
//! Write `stable-sort-by-key`. With only 1,000 files `insert-padded` passes too, and shows
//! how to fold two keys into one string.

pub mod cases;

/// Rewrite each name so that plain text order is right, and insert it in its place.
///
/// The number is padded to five digits. Between it and the head goes a character that
/// is lower than any in a name, so that a head comes before those that continue it.
///
/// O(n²) time, O(n) space, where n is the number of files.
fn insert_padded(files: &[String]) -> Vec<String> {
    let mut sorted: Vec<(String, &String)> = Vec::new();
    for file in files {
        let head: String = file.chars().take_while(|c| !c.is_ascii_digit()).collect();
        let digits = file[head.len()..].chars().take_while(char::is_ascii_digit);
        let number: String = digits.take(5).collect();
        let padded = format!("{}\0{number:0>5}", head.to_uppercase());
        let place = sorted.iter().filter(|(other, _)| *other <= padded).count();
        sorted.insert(place, (padded, file));
    }
    sorted.into_iter().map(|(_, file)| file.clone()).collect()
}

/// Give each file the key (head, number), and use a stable sort.
///
/// Tuples compare by their first part and then by their second, just as is asked. A
/// stable sort keeps the order of equal keys. The sorts of Python and JavaScript are
/// stable, and Java's for objects. In C++ it takes `stable_sort`.
///
/// O(n log n) time, O(n) space, where n is the number of files.
fn stable_sort_by_key(files: &[String]) -> Vec<String> {
    let mut sorted = files.to_vec();
    sorted.sort_by_cached_key(|file| {
        let start = file.find(|c: char| c.is_ascii_digit()).expect("a digit");
        let digits = file[start..].chars().map_while(|c| c.to_digit(10)).take(5);
        let number = digits.fold(0, |number, digit| 10 * number + digit);
        (file[..start].to_lowercase(), number)
    });
    sorted
}
