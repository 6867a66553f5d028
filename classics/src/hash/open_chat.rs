//! # 42888 · 오픈채팅방 · level 2
//!
//! `record` is a chat room's log, with lines `Enter id nickname`, `Leave id` and
//! `Change id nickname`. Return a message for each `Enter` and `Leave`, worded as in
//! the example. Every message shows the last nickname that its user ever took.
//!
//! `record`는 `Enter 아이디 닉네임`, `Leave 아이디`, `Change 아이디 닉네임`으로 된 채팅방
//! 기록입니다. `Enter`와 `Leave`마다 입출력 예와 같은 메시지를 만드는데, 메시지에는 그 유저가
//! 마지막으로 정한 닉네임을 씁니다.

use std::collections::{HashMap, HashSet};

use crate::prelude::*;

const ENTERED: &str = "님이 들어왔습니다.";
const LEFT: &str = "님이 나갔습니다.";

/// Keep the screen up to date, rewriting a user's messages at each new nickname.
///
/// O(n²) time, O(n) space.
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
/// O(n) time, O(n) space.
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

fn rules(check: &mut Rules, record: &[String]) {
    check.length("record", record.len(), 1..=100_000);
    let lines: Vec<Vec<&str>> = record
        .iter()
        .map(|line| line.split(' ').collect())
        .collect();
    check.promise(
        "record[i] is Enter or Change with an id and a nickname, or Leave with an id",
        "record[i]는 Enter나 Change 뒤에 아이디와 닉네임이, Leave 뒤에 아이디가 오는 형식입니다",
        || {
            let is_line =
                |words: &Vec<&str>| matches!(words[..], ["Enter" | "Change", _, _] | ["Leave", _]);
            lines.iter().all(is_line)
        },
    );
    check.promise(
        "ids and nicknames have 1 to 10 letters or digits",
        "아이디와 닉네임은 영문자와 숫자로 된 1~10글자입니다",
        || {
            lines.iter().flatten().all(|word| {
                (1..=10).contains(&word.len())
                    && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            })
        },
    );
    check.promise(
        "only a user who is outside enters, and only one who is inside leaves or changes",
        "방 밖의 유저만 들어오고, 방 안의 유저만 나가거나 닉네임을 바꿉니다",
        || {
            let mut inside = HashSet::new();
            lines.iter().all(|words| match words[0] {
                "Enter" => inside.insert(words[1]),
                "Leave" => inside.remove(words[1]),
                _ => inside.contains(words[1]),
            })
        },
    );
}

const EXAMPLES: &[Example] = &[(
    r#"["Enter uid1234 Muzi", "Enter uid4567 Prodo", "Leave uid1234", "Enter uid1234 Prodo", "Change uid4567 Ryan"]"#,
    r#"["Prodo님이 들어왔습니다.", "Ryan님이 들어왔습니다.", "Prodo님이 나갔습니다.", "Prodo님이 들어왔습니다."]"#,
)];

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["Enter a Muzi", "Leave a"]"#,
        english: "A user who has left for good still needs their nickname.",
        korean: "나가서 돌아오지 않는 유저의 닉네임도 남겨 두어야 합니다.",
    },
    Trap {
        input: r#"["Enter a b", "Enter ab a", "Enter A Leave", "Change a Enter"]"#,
        english: "The id `a` begins another id and is also a nickname, and two nicknames are the same as commands.",
        korean: "아이디 `a`는 다른 아이디의 앞부분이면서 닉네임으로도 쓰이고, 명령어와 똑같은 닉네임도 두 개 있습니다.",
    },
    Trap {
        input: r#"["Enter toString Muzi"]"#,
        english: "The id is `toString`, which every JavaScript object already has as a key.",
        korean: "아이디가 `toString`인데, JavaScript의 객체에는 이 키가 이미 있습니다.",
    },
];

fn random(n: usize, rng: &mut Rng) -> Input {
    let users = rng.usize(1..=1 + n / 2);
    // Some differ only in case, and some begin with others.
    let width = rng.one_of(&[1, 1, 1, 9]);
    let id = |user: usize| format!("{}{:0width$}", ["u", "U"][user % 2], 1 + user / 2);
    let mut is_inside = vec![false; users];
    let line = |_| {
        let user = rng.usize(..users);
        let length = rng.one_of(&[1, 2, 2, 10]);
        let nickname = rng.word(length, "uUab1");
        if !is_inside[user] {
            is_inside[user] = true;
            format!("Enter {} {nickname}", id(user))
        } else if rng.bool() {
            is_inside[user] = false;
            format!("Leave {}", id(user))
        } else {
            format!("Change {} {nickname}", id(user))
        }
    };
    (0..n).map(line).collect()
}

/// One user fills the screen, and each return renames all of it.
fn in_and_out(n: usize, _: &mut Rng) -> Input {
    let line = |index| match index % 2 {
        0 => format!("Enter uid1 {}", name_of(index)),
        _ => "Leave uid1".into(),
    };
    (0..n).map(line).collect()
}

classic! {
    solution(record: Vec<String>) -> Vec<String>;
    approaches: [rewrite_the_screen if record.len() <= 2000, names_last];
    size: record.len(), in 1..=100_000;
    shapes: [in_and_out];
    untested_by_site: record.iter().any(|line| line.contains("toString"));
}
