//! A toolchain that is broken is never the learner's fault.

use crate::{
    desk::{Desk, LETTERS},
    sources::letters,
};

#[test]
fn a_broken_toolchain_is_status_2_with_its_own_message() {
    for (language, tool, says) in [
        ("py", "python3", "Python"),
        ("java", "javac", "Java"),
        ("java", "java", "Java"),
        ("cpp", "g++", "C++"),
        ("kt", "kotlinc", "Kotlin"),
    ] {
        let name = format!("a.{language}");
        let Some(desk) = Desk::with(&name, letters(language, "", "")) else {
            continue;
        };
        desk.write_tool(&format!("bin/{tool}"), "echo it is broken; exit 1");
        desk.finish(
            desk.command(&["judge", LETTERS, &name, "--quick"])
                .env("PATH", desk.path_with("bin")),
        )
        .assert(2, &[&format!("the {says} toolchain"), tool, "it is broken"]);
    }
    if let Some(desk) = Desk::with("a.js", letters("js", "", "")) {
        desk.finish(
            desk.command(&["judge", LETTERS, "a.js", "--quick"])
                .env("NODE_OPTIONS", "--bogus"),
        )
        .assert(
            2,
            &[
                "the JavaScript toolchain",
                "Node.js 16",
                "--bogus is not allowed",
            ],
        );
        desk.finish(
            desk.command(&["judge", LETTERS, "a.js"])
                .env("TMPDIR", "/dev/null"),
        )
        .assert(2, &["temporary folder"]);
    }
}
