//! Wrong solutions that people write, each reduced to its one fault.

use problem_spec::Mistake;

use crate::{Maps, Spec, cases::case};

pub const ALL: &[Mistake<Spec>] = &[
    Mistake {
        name: "no-left-padding",
        hint: "Binary formatting drops leading zeros: pad each row to n cells.",
        exposed_by: || case(&[1, 2], &[0, 0], &[" #", "# "]),
        solve: no_left_padding,
    },
    Mistake {
        name: "width-of-widest-row",
        hint: "Pad each row to n cells, not to the width of the longest row.",
        exposed_by: || case(&[0, 1], &[0, 0], &["  ", " #"]),
        solve: width_of_widest_row,
    },
    Mistake {
        name: "blank-row-unpadded",
        hint: "A row without walls is n spaces, not one.",
        exposed_by: || case(&[0, 3], &[0, 0], &["  ", "##"]),
        solve: blank_row_unpadded,
    },
];

fn no_left_padding(maps: &Maps) -> Vec<String> {
    let draw = |(first, second)| format!("{:b}", first | second);
    let rows = maps.rows().map(draw);
    rows.map(|bits| bits.replace('1', "#").replace('0', " "))
        .collect()
}

fn width_of_widest_row(maps: &Maps) -> Vec<String> {
    let rows = no_left_padding(maps);
    let width = rows.iter().map(String::len).max().unwrap_or_default();
    rows.iter().map(|row| format!("{row:>width$}")).collect()
}

fn blank_row_unpadded(maps: &Maps) -> Vec<String> {
    let n = maps.n();
    let pad = |row| {
        if row == " " {
            row
        } else {
            format!("{row:>n$}")
        }
    };
    no_left_padding(maps).into_iter().map(pad).collect()
}
