//! The cache of built drivers.

use std::{fs, path::Path, thread};

use pretty_assertions::assert_eq;

use crate::{
    desk::{Desk, LETTERS},
    sources::letters,
};

fn judge_with(cache: &Path) {
    let desk = Desk::new();
    desk.write("a.java", letters("java", "", ""));
    let mut command = desk.command(&["judge", LETTERS, "a.java", "--quick"]);
    desk.finish(command.env("STUDY_CACHE", cache))
        .assert(0, &["passed the examples"]);
}

#[test]
fn a_driver_is_built_once_and_a_bad_cache_costs_only_time() {
    if !test_helpers::is_tested("java") {
        return;
    }
    let home = tempfile::tempdir().unwrap();
    let cache = home.path().join("not/there/yet");
    thread::scope(|both| {
        both.spawn(|| judge_with(&cache));
        both.spawn(|| judge_with(&cache));
    });
    let entries: Vec<_> = fs::read_dir(&cache).unwrap().flatten().collect();
    assert_eq!(entries.len(), 1);

    let class = entries[0].path().join("Driver.class");
    let written_at = || fs::metadata(&class).unwrap().modified().unwrap();
    let (built, first_written_at) = (fs::read(&class).unwrap(), written_at());
    judge_with(&cache);
    assert_eq!(written_at(), first_written_at);

    fs::write(&class, &built[..100]).unwrap();
    judge_with(&cache);
    assert!(fs::read(&class).unwrap() == built, "it is mended");

    // Not even root can make a folder inside a file.
    judge_with(&class.join("cache"));
}
