//! # That song
//!
//! A tune is written with the notes C, C#, D, D#, E, F, F#, G, G#, A, A# and B. Each of
//! `musicinfos` is `start,end,title,score`, with times as `HH:MM` in one day. For the minutes
//! from start to end the radio played that score from its beginning, one note a minute,
//! repeating it or cutting it short to fit. Return the title of the song in which the melody
//! `m` was heard: of several the one that played longest, and then the first listed. If there
//! is none, return `(None)`.
//!
//! ## Hints
//!
//! 1. There are at most 100 songs of 1,439 minutes, so you can write out all that was played.
//!    The text `ABC#` contains `ABC`. Was that melody played?
//!
//! 2. No, and the trouble is that a note may be two characters. Replace each sharp by a single
//!    unused letter, in the melody too. Then length is minutes, and a substring is a melody.
//!
//! ## Which to use
//!
//! Write `one-letter-a-note`, which leaves the search to the library. `note-by-note` builds
//! no long strings, but may compare tens of millions of notes, which is slow in Python.

pub mod cases;

use std::cmp::Reverse;

/// Split the tunes into notes, and try the melody from every minute of every song.
///
/// O(n · t²) time, O(t) space, where n is the number of songs and t the most notes or minutes.
fn note_by_note(melody: &str, musicinfos: &[String]) -> String {
    let melody = notes_of(melody);
    let heard_in = musicinfos.iter().filter_map(|info| {
        let (minutes, title, score) = read_song(info);
        let score = notes_of(score);
        let is_heard_from = |start: usize| {
            let mut due = melody.iter().zip(start..);
            due.all(|(note, minute)| minute < minutes && *note == score[minute % score.len()])
        };
        (0..minutes).any(is_heard_from).then_some((minutes, title))
    });
    // Of equal keys, `min_by_key` keeps the first.
    let longest = heard_in.min_by_key(|&(minutes, _)| Reverse(minutes));
    longest.map_or("(None)", |(_, title)| title).into()
}

/// A `#` stays with the letter before it.
fn notes_of(tune: &str) -> Vec<&[u8]> {
    tune.as_bytes().chunk_by(|_, &next| next == b'#').collect()
}

/// Write each sharp as one small letter, and search the text of what was played.
///
/// With one character to a note, the score can be repeated and cut by length, and a match
/// cannot end in the middle of a note. The cost is that of a search in linear time.
///
/// O(n · t) time, O(t) space, where n is the number of songs and t the most notes or minutes.
fn one_letter_a_note(melody: &str, musicinfos: &[String]) -> String {
    let melody = without_sharps(melody);
    let (mut answer, mut longest) = ("(None)", 0);
    for info in musicinfos {
        let (minutes, title, score) = read_song(info);
        let played: String = without_sharps(score)
            .chars()
            .cycle()
            .take(minutes)
            .collect();
        // Only a longer song takes over, so the first of equals stays.
        if minutes > longest && played.contains(&melody) {
            (answer, longest) = (title, minutes);
        }
    }
    answer.into()
}

fn without_sharps(tune: &str) -> String {
    let mut tune = tune.to_owned();
    for (sharp, letter) in [
        ("C#", "c"),
        ("D#", "d"),
        ("F#", "f"),
        ("G#", "g"),
        ("A#", "a"),
    ] {
        tune = tune.replace(sharp, letter);
    }
    tune
}

/// The minutes for which a song played, its title and its score.
fn read_song(info: &str) -> (usize, &str, &str) {
    let fields: Vec<&str> = info.split(',').collect();
    let number = |digits: &str| digits.parse::<usize>().expect("two digits");
    let minute = |time: &str| 60 * number(&time[..2]) + number(&time[3..]);
    (minute(fields[1]) - minute(fields[0]), fields[2], fields[3])
}
