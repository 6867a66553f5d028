//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::HashSet;

use super::{names_last, rewrite_the_screen};
use crate::prelude::*;

fn rules(check: &mut Rules, record: &[String]) {
    check.length("record", record.len(), 1..=100_000);
    let lines: Vec<Vec<&str>> = record
        .iter()
        .map(|line| line.split(' ').collect())
        .collect();
    check.promise(pick("record[i] is Enter or Change with an id and a nickname, or Leave with an id", "record[i]는 Enter나 Change 뒤에 아이디와 닉네임이, Leave 뒤에 아이디가 오는 형식입니다"),
        || {
            let is_line =
                |words: &Vec<&str>| matches!(words[..], ["Enter" | "Change", _, _] | ["Leave", _]);
            lines.iter().all(is_line)
        },
    );
    check.promise(
        pick(
            "ids and nicknames have 1 to 10 letters or digits",
            "아이디와 닉네임은 영문자와 숫자로 된 1~10글자입니다",
        ),
        || {
            lines.iter().flatten().all(|word| {
                (1..=10).contains(&word.len())
                    && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
            })
        },
    );
    check.promise(
        pick(
            "only a user who is outside enters, and only one who is inside leaves or changes",
            "방 밖의 유저만 들어오고, 방 안의 유저만 나가거나 닉네임을 바꿉니다",
        ),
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

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["Enter a Muzi", "Leave a"]"#,
            about: pick(
                "A user who has left for good still needs their nickname.",
                "나가서 돌아오지 않는 유저의 닉네임도 남겨 두어야 합니다.",
            ),
        },
        Trap {
            input: r#"["Enter a b", "Enter ab a", "Enter A Leave", "Change a Enter"]"#,
            about: pick(
                "The id `a` begins another id and is also a nickname, and two nicknames are the same as commands.",
                "아이디 `a`는 다른 아이디의 앞부분이면서 닉네임으로도 쓰이고, 명령어와 똑같은 닉네임도 두 개 있습니다.",
            ),
        },
        Trap {
            input: r#"["Enter toString Muzi"]"#,
            about: pick(
                "The id is `toString`, which every JavaScript object already has as a key.",
                "아이디가 `toString`인데, JavaScript의 객체에는 이 키가 이미 있습니다.",
            ),
        },
    ]
}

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
    number: 42888;
    title: "오픈채팅방";
    level: 2;
    solution(record: Vec<String>) -> Vec<String>;
    approaches: [rewrite_the_screen if record.len() <= 2000, names_last];
    exam_exponent: Some(1);
    size: record.len(), in 1..=100_000;
    shapes: [in_and_out];
    untested_by_site: record.iter().any(|line| line.contains("toString"));
}
