//! Rust.

use super::NO_CCACHE;
use crate::runner::{
    installation::Installation,
    language::{Language, Tool, Whereabouts},
    package,
};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    tools: &[
        Tool {
            whereabouts: Some(Whereabouts {
                command: "rustc --print sysroot",
                read: |sysroot| Some(Installation::under(sysroot, "rustc")),
            }),
            ..Tool::new("rustc", package::RUST)
        },
        // The linker, which may be installed elsewhere, and which a confined `rustc` must reach.
        #[cfg(target_os = "linux")]
        Tool::new("cc", package::C_COMPILER),
    ],
    environment: &[NO_CCACHE],
    // Its linker may be MinGW's, which C++'s entry explains.
    needs_ascii_tmpdir: cfg!(windows),
    beside: Some(driver!("driver.rs")),
    epilogue: "\npub fn study_serve() -> ::std::io::Result<()> { crate::serve(&solution) }\n",
    // Splitting so small a program into units costs a quarter more work, and saves no time.
    build: &["rustc --edition=2024 -O -Ccodegen-units=1 --cap-lints=allow driver.rs"],
    diagnose: Some(
        "rustc --edition=2024 --cap-lints=allow --crate-type=lib --emit=metadata learner_file.rs",
    ),
    // Drop the hint to set `RUST_BACKTRACE`: that variable would not reach the file.
    without_noise: |message| {
        let lines: Vec<_> = message
            .lines()
            .filter(|line| !line.contains("RUST_BACKTRACE"))
            .collect();
        lines.join("\n")
    },
    panic_status: Some(101),
    is_of_approaches: true,
    trivial: "fn solution(n: i32) -> i32 { n }",
    ..Language::USUAL
};
