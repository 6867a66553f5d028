//! # 42579 · 베스트앨범 · level 3
//!
//! Song i has the genre `genres[i]` and was played `plays[i]` times. An album takes
//! the two most played songs of each genre, or its only one. Genres with more plays
//! in total come first. Within a genre more plays come first, and then the lower
//! number. Return the numbers of the album's songs, in order.
//!
//! i번 노래의 장르는 `genres[i]`, 재생 횟수는 `plays[i]`입니다. 장르마다 많이 재생된 노래를
//! 두 곡까지 앨범에 싣습니다. 총 재생 횟수가 많은 장르가 먼저이고, 한 장르 안에서는 많이
//! 재생된 노래가, 횟수가 같으면 번호가 작은 노래가 먼저입니다. 실리는 노래의 번호를
//! 순서대로 구합니다.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use crate::prelude::*;

/// Work out each song's standing from the definition, and sort the chosen ones.
///
/// A song is on the album if fewer than two of its genre come before it.
///
/// O(n²) time, O(n) space.
fn rank_each_song(genres: &[String], plays: &[usize]) -> Vec<usize> {
    let mut album = Vec::new();
    for song in 0..genres.len() {
        let (mut total, mut ahead) = (0, 0);
        for other in (0..genres.len()).filter(|&other| genres[other] == genres[song]) {
            total += plays[other];
            if plays[other] > plays[song] || (plays[other] == plays[song] && other < song) {
                ahead += 1;
            }
        }
        if ahead < 2 {
            album.push((Reverse(total), ahead, song));
        }
    }
    album.sort_unstable();
    album.into_iter().map(|(_, _, song)| song).collect()
}

/// Gather the songs by genre, then sort the genres and each genre's songs.
///
/// The songs are gathered in order of their numbers, and a stable sort keeps that
/// order among equals, so ties need no code of their own.
///
/// O(n log n) time, O(n) space.
fn group_by_genre(genres: &[String], plays: &[usize]) -> Vec<usize> {
    let mut songs_of: HashMap<&String, Vec<usize>> = HashMap::new();
    for (song, genre) in genres.iter().enumerate() {
        songs_of.entry(genre).or_default().push(song);
    }
    let mut groups: Vec<Vec<usize>> = songs_of.into_values().collect();
    groups
        .sort_by_cached_key(|songs| Reverse(songs.iter().map(|&song| plays[song]).sum::<usize>()));

    let mut album = Vec::new();
    for mut songs in groups {
        songs.sort_by_key(|&song| Reverse(plays[song]));
        album.extend(songs.iter().take(2));
    }
    album
}

fn rules(check: &mut Rules, genres: &[String], plays: &[usize]) {
    check.length("genres", genres.len(), 1..=10_000);
    check.promise(
        "plays is as long as genres",
        "plays와 genres는 길이가 같습니다",
        || plays.len() == genres.len(),
    );
    check.each("plays[i]", plays, 0..=LARGEST_INT);
    check.assume(
        "every song has been played, and all plays together fit in 32 bits",
        "모든 노래는 한 번 이상 재생되었고, 재생 횟수의 합은 32비트 정수입니다",
        || !plays.contains(&0) && plays.iter().sum::<usize>() <= LARGEST_INT,
    );
    check.promise(
        "there are fewer than 100 genres",
        "장르는 100가지 미만입니다",
        || totals(genres, plays).len() < 100,
    );
    check.promise(
        "no two genres have the same total",
        "총 재생 횟수가 같은 장르는 없습니다",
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

const TRAPS: &[Trap] = &[
    Trap {
        input: r#"["pop", "pop", "pop"], [5, 5, 5]"#,
        english: "The songs tie, so the lowest numbers win, and a count of plays does not identify a song.",
        korean: "재생 횟수가 같으면 번호가 작은 노래가 먼저이고, 재생 횟수로는 노래를 구별할 수 없습니다.",
    },
    Trap {
        input: r#"["pop", "jazz", "jazz"], [9, 1, 2]"#,
        english: "One genre has a single song.",
        korean: "노래가 한 곡뿐인 장르가 있습니다.",
    },
    Trap {
        input: r#"["pop", "jazz", "jazz", "jazz"], [5, 2, 2, 2]"#,
        english: "A genre's total counts all its songs, and not only the two on the album.",
        korean: "장르의 총 재생 횟수에는 앨범에 실리지 않는 노래도 들어갑니다.",
    },
    Trap {
        input: r#"["constructor"], [1]"#,
        english: "The genre is `constructor`, which every JavaScript object already has as a key.",
        korean: "장르가 `constructor`인데, JavaScript의 객체에는 이 키가 이미 있습니다.",
    },
];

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
    solution(genres: Vec<String>, plays: Vec<usize>) -> Vec<usize>;
    approaches: [rank_each_song if genres.len() <= 2000, group_by_genre];
    size: genres.len(), in 1..=10_000;
    shapes: [all_tied];
    untested_by_site: genres.iter().any(|genre| genre == "constructor");
}
