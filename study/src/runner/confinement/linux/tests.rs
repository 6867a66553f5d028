//! Older kernels, imitated by asking Landlock only for what they know. What a judged
//! file meets on this kernel is tested in `tests/judge/confinement.rs`.

use std::{fs, process::Command};

use landlock::ABI;

use super::{Confinement, NEWEST, is_available};

#[test]
fn every_version_of_landlock_keeps_files_whole_and_processes_alive() {
    if !is_available() {
        return test_helpers::skip("Landlock");
    }
    if !test_helpers::installed("perl") {
        return;
    }
    let [scratch, toolchain] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let library = toolchain.path().join("library");
    fs::write(&library, "code").unwrap();
    let confinement = Confinement {
        scratch: scratch.path(),
        readable: vec![toolchain.path().into()],
        is_compiler: false,
    };
    for landlock in [ABI::V1, ABI::V3, NEWEST] {
        let succeeds = |script: &str| {
            let mut perl = Command::new("/usr/bin/perl");
            perl.args(["-MFcntl", "-e", &format!("exit !({script})")])
                .arg(&library)
                .current_dir(&scratch);
            let status = confinement.around_with(landlock, || perl.status());
            status.unwrap().success()
        };
        assert!(succeeds("open(A, '<', $ARGV[0]) && open(B, '>', 'own')"));
        for denied in [
            "truncate($ARGV[0], 0)",
            "sysopen(A, $ARGV[0], O_RDONLY | O_TRUNC)",
            // Signal 0 only asks whether a signal would be allowed.
            "kill(0, getppid())",
        ] {
            assert!(!succeeds(denied), "{denied} with Landlock {landlock}");
        }
    }
    assert_eq!(fs::read_to_string(library).unwrap(), "code");
}
