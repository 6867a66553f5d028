//! The rules of the input, and the inputs that solutions are tried on.

use super::{Command, linked_rows, read, shift_the_rows, sorted_set};
use crate::prelude::*;

const MOST_COMMANDS: usize = 200_000;
const LONGEST_MOVE: usize = 300_000;
const MOST_STEPS: usize = 1_000_000;

fn rules(check: &mut Rules, n: usize, k: usize, cmd: &[String]) {
    check.value("n", n, 5..=1_000_000);
    check.value("k", k, up_to("n - 1", 0..=n.saturating_sub(1)));
    check.length("cmd", cmd.len(), 1..=MOST_COMMANDS);
    check.promise(
        pick(
            "cmd[i] is C, Z, U X or D X, where X is from 1 to 300,000 with no leading 0",
            "cmd[i]는 C, Z, U X, D X 중 하나이고, X는 0으로 시작하지 않는 1 이상 300,000 이하의 수입니다",
        ),
        || {
            cmd.iter().all(|command| match command.split_once(' ') {
                Some(("U" | "D", rows)) => {
                    !rows.starts_with('0') && number_of(rows).is_some_and(|rows| rows <= LONGEST_MOVE)
                }
                _ => command == "C" || command == "Z",
            })
        },
    );
    check.promise(
        pick(
            "all the X add up to at most 1,000,000",
            "X의 합은 1,000,000 이하입니다",
        ),
        || {
            let moves = cmd
                .iter()
                .filter_map(|command| number_of(command.get(2..)?));
            moves.map(|rows| rows as u64).sum::<u64>() <= MOST_STEPS as u64
        },
    );
    check.promise(
        pick(
            "no move leaves the table, a row always remains, and Z always has a row to restore",
            "표를 벗어나는 이동은 없고, 행은 항상 하나 이상 남으며, Z가 나올 때는 복구할 행이 있습니다",
        ),
        || {
            let mut table = Table::new(n, k);
            cmd.iter().all(|command| table.try_command(command))
        },
    );
}

/// Just enough of a table to tell which commands it allows. Places count the remaining rows.
struct Table {
    rows: usize,
    place: usize,
    deleted_places: Vec<usize>,
}

impl Table {
    fn new(rows: usize, place: usize) -> Self {
        Self {
            rows,
            place,
            deleted_places: Vec::new(),
        }
    }

    /// Carries out a command if it is allowed, and gives whether it was.
    fn try_command(&mut self, command: &str) -> bool {
        match read(command) {
            Command::Up(rows) if rows <= self.place => self.place -= rows,
            Command::Down(rows) if self.place + rows < self.rows => self.place += rows,
            Command::Delete if self.rows > 1 => {
                self.deleted_places.push(self.place);
                self.rows -= 1;
                self.place = self.place.min(self.rows - 1);
            }
            Command::Restore => {
                let Some(restored) = self.deleted_places.pop() else {
                    return false;
                };
                self.rows += 1;
                self.place += usize::from(restored <= self.place);
            }
            _ => return false,
        }
        true
    }
}

const EXAMPLES: &[Example] = &[
    (
        r#"8, 2, ["D 2", "C", "U 3", "C", "D 4", "C", "U 2", "Z", "Z"]"#,
        r#""OOOOXOOO""#,
    ),
    (
        r#"8, 2, ["D 2", "C", "U 3", "C", "D 4", "C", "U 2", "Z", "Z", "U 1", "C"]"#,
        r#""OOXOXOOO""#,
    ),
];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"12, 0, ["D 10", "C"]"#,
            about: pick(
                "The length of a move has two digits.",
                "이동하는 칸 수가 두 자리 수입니다.",
            ),
        },
        Trap {
            input: r#"5, 4, ["C", "C", "C"]"#,
            about: pick(
                "The last remaining row is deleted three times running.",
                "남아 있는 표의 마지막 행을 세 번 연달아 삭제합니다.",
            ),
        },
        Trap {
            input: r#"5, 1, ["C", "Z", "C"]"#,
            about: pick(
                "A row comes back just above the selected one, which stays selected.",
                "선택된 행 바로 위의 행이 복구되고, 선택된 행은 그대로입니다.",
            ),
        },
        Trap {
            input: r#"5, 0, ["C", "C", "Z", "Z", "U 2", "C"]"#,
            about: pick(
                "The top two rows are deleted and restored, and a move then goes back over them.",
                "맨 위의 두 행을 삭제했다가 복구한 뒤 그 행들로 다시 올라갑니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    let anywhere = rng.usize(0..n);
    let k = rng.one_of(&[0, n - 1, anywhere, anywhere]);
    let most = rng.one_of(&[n, 2 * n, 4 * n]).min(MOST_COMMANDS);
    let count = rng.usize(1..=most);
    let longest = rng.one_of(&[2, n - 1, n - 1]).min(MOST_STEPS / count);
    let letters = rng
        .one_of(&["UDCZ", "UDCCZ", "UDCCCZ", "UDCCCZZZ"])
        .as_bytes();
    let mut table = Table::new(n, k);
    let mut cmd = Vec::new();
    while cmd.len() < count {
        let command = match char::from(rng.one_of(letters)) {
            way @ ('U' | 'D') => format!("{way} {}", rng.usize(1..=longest.min(LONGEST_MOVE))),
            letter => letter.into(),
        };
        if table.try_command(&command) {
            cmd.push(command);
        }
    }
    (n, k, cmd)
}

/// In an array, each of these deletions and restorations shifts nearly all of the rows.
fn delete_at_the_top(n: usize, _: &mut Rng) -> Input {
    let count = (n / 5).max(4);
    let mut cmd = vec!["C".to_owned(); count - count / 4];
    cmd.resize(count, "Z".into());
    (n, 0, cmd)
}

/// Every move crosses one long run of deleted rows, which is slow if they are only marked.
fn across_a_gap(n: usize, _: &mut Rng) -> Input {
    let gap = (n / 10).max(2);
    let mut cmd = vec!["C"; gap];
    cmd.extend(["U 1", "D 1"].into_iter().cycle().take(gap - 1));
    cmd.push("C");
    (n, n / 3, cmd.into_iter().map(String::from).collect())
}

/// The largest X, up from the last row and back.
fn longest_moves(n: usize, _: &mut Rng) -> Input {
    let far = (n - 1).min(LONGEST_MOVE);
    let moves = [
        format!("U {far}"),
        format!("D {}", far - 1),
        format!("U {}", far - 2),
    ];
    let cmd = moves.into_iter().flat_map(|command| [command, "C".into()]);
    (n, n - 1, cmd.collect())
}

classic! {
    number: 81303;
    title: "표 편집";
    level: 3;
    has_efficiency_tests: true;
    solution(n: usize, k: usize, cmd: Vec<String>) -> String;
    approaches: [shift_the_rows if n <= 10_000, sorted_set if n <= 100_000, linked_rows];
    exam_exponent: Some(1);
    size: n, in 5..=1_000_000;
    shapes: [delete_at_the_top, across_a_gap, longest_moves];
    draws: |n| if n <= 12 { 300 } else { 10 };
}
