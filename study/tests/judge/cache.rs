//! The cache of built drivers. A damaged or read-only one is tested on a made-up
//! driver, in `src/runner/cache.rs`.

use std::fs;

use pretty_assertions::assert_eq;

use crate::{
    desk::{Desk, LETTERS},
    sources::letters,
};

#[test]
fn a_driver_is_built_once() {
    let Some(desk) = Desk::with("a.java", letters("java", "", "")) else {
        return;
    };
    let home = tempfile::tempdir().unwrap();
    let cache = home.path().join("not/there/yet");
    let written_at = [(); 2].map(|()| {
        let mut command = desk.command(&["judge", LETTERS, "a.java", "--quick"]);
        desk.finish(command.env("STUDY_CACHE", &cache))
            .assert(0, &["passed the examples"]);
        let entries: Vec<_> = fs::read_dir(&cache).unwrap().flatten().collect();
        assert_eq!(entries.len(), 1);
        let class = entries[0].path().join("Driver.class");
        fs::metadata(class).unwrap().modified().unwrap()
    });
    assert_eq!(written_at[0], written_at[1]);
}
