//! How each language is compiled and run.

use std::path::Path;

use anyhow::{Context, Result};

/// Commands run in a folder that holds the driver and the learner's code, as
/// `learner_file.EXTENSION`. They hold no text of the user's, so they can be
/// split at spaces.
pub struct Language {
    /// The first is the one that the copy gets.
    pub extensions: &'static [&'static str],
    /// What to install if a command is missing.
    pub toolchain: &'static str,
    /// Its file's name and text.
    pub driver: (&'static str, &'static str),
    /// Added to the end of the learner's code.
    pub epilogue: &'static str,
    pub build: &'static [&'static str],
    /// Compiles the learner's code alone, for errors that leave the driver out.
    pub diagnose: Option<&'static str>,
    pub run: &'static str,
    /// Whether `run` has a memory limit in it, and should get no other.
    pub limits_own_memory: bool,
}

const DEFAULTS: Language = Language {
    extensions: &[],
    toolchain: "",
    driver: ("", ""),
    epilogue: "",
    build: &[],
    diagnose: None,
    run: "",
    limits_own_memory: false,
};

const ALL: &[Language] = &[
    Language {
        extensions: &["py"],
        toolchain: "Python 3 (Debian: python3)",
        driver: ("driver.py", include_str!("../../drivers/driver.py")),
        run: "python3 -B driver.py",
        ..DEFAULTS
    },
    Language {
        extensions: &["java"],
        toolchain: "a JDK (Debian: default-jdk-headless)",
        driver: ("Driver.java", include_str!("../../drivers/Driver.java")),
        // Performance data would be left in /tmp when the JVM is killed.
        build: &[
            "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -cp . Driver.java",
            "java -XX:-UsePerfData -XX:TieredStopAtLevel=1 -cp . Driver compile",
        ],
        run: "java -XX:-UsePerfData -XX:+UseSerialGC -Xmx1g -Djava.io.tmpdir=. -cp . Driver",
        limits_own_memory: true,
        ..DEFAULTS
    },
    Language {
        extensions: &["js"],
        toolchain: "Node.js (Debian: nodejs)",
        driver: ("driver.cjs", include_str!("../../drivers/driver.cjs")),
        // Below the process's limit, so that Node can say what went wrong.
        run: "node --max-old-space-size=896 driver.cjs",
        ..DEFAULTS
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        toolchain: "a C++ compiler (Debian: g++)",
        driver: ("driver.cpp", include_str!("../../drivers/driver.cpp")),
        // By default the optimiser may delete an endless loop.
        build: &["g++ -std=c++17 -O2 -fno-finite-loops -w -o driver driver.cpp"],
        diagnose: Some("g++ -std=c++17 -w -fsyntax-only -Dmain=learner_main learner_file.cpp"),
        run: "./driver",
        ..DEFAULTS
    },
    Language {
        extensions: &["rs"],
        toolchain: "Rust (https://rustup.rs)",
        driver: ("driver.rs", include_str!("../../drivers/driver.rs")),
        epilogue: "\npub fn study_serve() -> ::std::io::Result<()> { crate::serve(&solution) }\n",
        build: &["rustc --edition=2024 -O --cap-lints=allow driver.rs"],
        diagnose: Some(
            "rustc --edition=2024 --cap-lints=allow --crate-type=lib --emit=metadata learner_file.rs",
        ),
        run: "./driver",
        ..DEFAULTS
    },
];

pub fn of(file: &Path) -> Result<&'static Language> {
    let extension = file.extension().unwrap_or_default();
    let is_its = |known| extension.eq_ignore_ascii_case(known);
    ALL.iter()
        .find(|language| language.extensions.iter().any(is_its))
        .with_context(|| {
            let known: Vec<_> = ALL
                .iter()
                .flat_map(|language| language.extensions)
                .copied()
                .collect();
            format!(
                "its extension is not supported. These are: .{}",
                known.join(", .")
            )
        })
}
