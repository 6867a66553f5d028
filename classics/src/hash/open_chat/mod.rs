//! # Open chat
//!
//! `record` is a chat room's log, with lines `Enter id nickname`, `Leave id` and
//! `Change id nickname`. Return a message for each `Enter` and `Leave`, worded as in
//! the example. Every message shows the last nickname that its user ever took.
//!
//! ## Hints
//!
//! 1. The log can have 100,000 lines, too many to go back over the messages at each new
//!    nickname. If a user changes nickname three times, which of the names appear in the
//!    answer?
//!
//! 2. Only each id's last nickname appears. Keep a hash map from id to nickname, and write
//!    the messages after reading the whole log.
//!
//! ## Which to use
//!
//! Write `names-last`. `rewrite-the-screen` does just what the task describes, and is too
//! slow for 100,000 lines.

pub mod cases;

use std::collections::HashMap;

const ENTERED: &str = "님이 들어왔습니다.";
const LEFT: &str = "님이 나갔습니다.";

/// Keep the screen up to date, rewriting a user's messages at each new nickname.
///
/// O(n²) time, O(n) space, where n is the number of lines in the log.
fn rewrite_the_screen(record: &[String]) -> Vec<String> {
    // Each message is an id, a nickname and an ending.
    let mut screen: Vec<[&str; 3]> = Vec::new();
    for line in record {
        let words: Vec<&str> = line.split(' ').collect();
        let id = words[1];
        if words[0] == "Leave" {
            let earlier = screen.iter().find(|message| message[0] == id);
            screen.push([id, earlier.expect("the user has entered")[1], LEFT]);
            continue;
        }
        for message in screen.iter_mut().filter(|message| message[0] == id) {
            message[1] = words[2];
        }
        if words[0] == "Enter" {
            screen.push([id, words[2], ENTERED]);
        }
    }
    screen.iter().map(|message| message[1..].concat()).collect()
}

/// Note who came and went by id, and put the nicknames in only at the end.
///
/// Nobody sees the screen before the log ends, so only each user's last nickname
/// matters. A map from id to nickname keeps just that.
///
/// O(n) time, O(n) space, where n is the number of lines in the log.
fn names_last(record: &[String]) -> Vec<String> {
    let mut nicknames = HashMap::new();
    let mut events = Vec::new();
    for line in record {
        let words: Vec<&str> = line.split(' ').collect();
        if let Some(&nickname) = words.get(2) {
            nicknames.insert(words[1], nickname);
        }
        match words[0] {
            "Enter" => events.push((words[1], ENTERED)),
            "Leave" => events.push((words[1], LEFT)),
            _ => {}
        }
    }
    let message = |(id, ending)| format!("{}{ending}", nicknames[id]);
    events.into_iter().map(message).collect()
}
