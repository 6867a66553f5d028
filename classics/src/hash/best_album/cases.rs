//! The rules of the input, and the inputs that solutions are tried on.

use std::collections::{HashMap, HashSet};

use super::{group_by_genre, heap_per_genre, rank_each_song};
use crate::prelude::*;

fn rules(check: &mut Rules, genres: &[String], plays: &[usize]) {
    check.length("genres", genres.len(), 1..=10_000);
    check.promise(
        pick(
            "plays is as long as genres",
            "plays와 genres는 길이가 같습니다",
        ),
        || plays.len() == genres.len(),
    );
    check.each("plays[i]", plays, 0..=LARGEST_INT);
    check.assume(
        pick(
            "every song has been played, and all plays together fit in 32 bits",
            "모든 노래는 한 번 이상 재생되었고, 재생 횟수의 합은 int 범위 안입니다",
        ),
        || !plays.contains(&0) && plays.iter().sum::<usize>() <= LARGEST_INT,
    );
    check.promise(
        pick(
            "there are fewer than 100 genres",
            "장르는 100가지 미만입니다",
        ),
        || totals(genres, plays).len() < 100,
    );
    check.promise(
        pick(
            "no two genres have the same total",
            "총 재생 횟수가 같은 장르는 없습니다",
        ),
        || totals_differ(genres, plays),
    );
}

const LARGEST_INT: usize = (1 << 31) - 1;

fn totals(genres: &[String], plays: &[usize]) -> Vec<usize> {
    let mut totals: HashMap<&String, usize> = HashMap::new();
    for (genre, count) in genres.iter().zip(plays) {
        *totals.entry(genre).or_default() += count;
    }
    totals.into_values().collect()
}

fn totals_differ(genres: &[String], plays: &[usize]) -> bool {
    let mut seen = HashSet::new();
    totals(genres, plays)
        .into_iter()
        .all(|total| seen.insert(total))
}

const EXAMPLES: &[Example] = &[(
    r#"["classic", "pop", "classic", "classic", "pop"], [500, 600, 150, 800, 2500]"#,
    "[4, 1, 3, 0]",
)];

fn traps() -> Vec<Trap> {
    vec![
        Trap {
            input: r#"["pop", "pop", "pop"], [5, 5, 5]"#,
            about: pick(
                "The songs tie, so the lowest numbers win, and a count of plays does not identify a song.",
                "재생 횟수가 같으면 번호가 작은 노래가 먼저이고, 재생 횟수로는 노래를 구별할 수 없습니다.",
            ),
        },
        Trap {
            input: r#"["pop", "jazz", "jazz"], [9, 1, 2]"#,
            about: pick(
                "One genre has a single song.",
                "노래가 한 곡뿐인 장르가 있습니다.",
            ),
        },
        Trap {
            input: r#"["pop", "jazz", "jazz", "jazz"], [5, 2, 2, 2]"#,
            about: pick(
                "A genre's total counts all its songs, and not only the two on the album.",
                "장르의 총 재생 횟수에는 앨범에 실리지 않는 노래도 들어갑니다.",
            ),
        },
        Trap {
            input: r#"["constructor"], [1]"#,
            about: pick(
                "The genre is `constructor`, which every JavaScript object already has as a key.",
                "장르가 `constructor`인데, JavaScript의 객체에는 이 키가 이미 있습니다.",
            ),
        },
    ]
}

fn random(n: usize, rng: &mut Rng) -> Input {
    loop {
        let kinds = rng.usize(1..=n).min(99);
        let most_plays = rng.ceiling(n, LARGEST_INT / n);
        let genres: Vec<_> = (0..n).map(|_| name_of(rng.usize(..kinds))).collect();
        let plays = rng.list(n, 1..=most_plays);
        if totals_differ(&genres, &plays) {
            return (genres, plays);
        }
    }
}

/// One genre, in which every song ties, and whose total only just fits an `int`.
fn all_tied(n: usize, _: &mut Rng) -> Input {
    (vec!["pop".into(); n], vec![LARGEST_INT / n; n])
}

classic! {
    number: 42579;
    title: "베스트앨범";
    level: 3;
    solution(genres: Vec<String>, plays: Vec<usize>) -> Vec<usize>;
    approaches: [rank_each_song if genres.len() <= 2000, heap_per_genre, group_by_genre];
    exam_exponent: Some(1);
    size: genres.len(), in 1..=10_000;
    shapes: [all_tied];
    untested_by_site: genres.iter().any(|genre| genre == "constructor");
}
