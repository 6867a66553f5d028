//! # Best album
//!
//! Song i has the genre `genres[i]` and was played `plays[i]` times. An album takes
//! the two most played songs of each genre, or its only one. Genres with more plays
//! in total come first. Within a genre more plays come first, and then the lower
//! number. Return the numbers of the album's songs, in order.

pub mod cases;

use std::{cmp::Reverse, collections::HashMap};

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
