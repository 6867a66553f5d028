//! # Best album
//!
//! Song i has the genre `genres[i]` and was played `plays[i]` times. An album takes
//! the two most played songs of each genre, or its only one. Genres with more plays
//! in total come first. Within a genre more plays come first, and then the lower
//! number. Return the numbers of the album's songs, in order.
//!
//! ## Hints
//!
//! 1. There are at most 10,000 songs and under 100 genres, so the difficulty is the three
//!    rules of order. What must you know about a genre to place it, and what to choose its
//!    two songs?
//!
//! 2. Gather the song numbers by genre in a hash map. Sort the genres by their totals, then
//!    sort each genre's songs and take the first two.
//!
//! ## Which to use
//!
//! Write `group-by-genre`. `heap-per-genre` avoids sorting songs that are never taken,
//! which matters only for far more songs than these. `rank-each-song` is there to check the
//! others.

pub mod cases;

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap},
};

/// Work out each song's standing from the definition, and sort the chosen ones.
///
/// A song is on the album if fewer than two of its genre come before it.
///
/// O(n²) time, O(n) space, where n is the number of songs.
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

/// Put each genre's songs in a heap, and take the top two.
///
/// A heap gives the best song without putting the others in order. It does not keep
/// equals in their order, so the song's number must be part of the key.
///
/// O(n log n) time, O(n) space, where n is the number of songs.
fn heap_per_genre(genres: &[String], plays: &[usize]) -> Vec<usize> {
    let mut by_genre: HashMap<&String, (usize, BinaryHeap<_>)> = HashMap::new();
    for (song, genre) in genres.iter().enumerate() {
        let (total, heap) = by_genre.entry(genre).or_default();
        *total += plays[song];
        heap.push((plays[song], Reverse(song)));
    }
    let mut groups: Vec<_> = by_genre.into_values().collect();
    groups.sort_by_key(|&(total, _)| Reverse(total));

    let mut album = Vec::new();
    for (_, mut heap) in groups {
        for _ in 0..2 {
            if let Some((_, Reverse(song))) = heap.pop() {
                album.push(song);
            }
        }
    }
    album
}

/// Gather the songs by genre, then sort the genres and each genre's songs.
///
/// The songs are gathered in order of their numbers, and a stable sort keeps that
/// order among equals, so ties need no code of their own.
///
/// O(n log n) time, O(n) space, where n is the number of songs.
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
