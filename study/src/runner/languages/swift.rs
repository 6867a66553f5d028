//! Swift.

use crate::runner::{
    installation::Installation,
    language::{Language, Tool, Whereabouts},
    package,
};

pub const SWIFT: Language = Language {
    name: "Swift",
    extensions: &["swift"],
    tools: &[Tool {
        // On macOS, the launcher is what finds the system's libraries.
        whereabouts: if cfg!(target_os = "linux") {
            Some(Whereabouts {
                command: "swiftc -print-target-info",
                read: |json| {
                    let info: serde_json::Value = serde_json::from_str(json).ok()?;
                    let library = info["paths"]["runtimeResourcePath"].as_str()?;
                    let prefix = library.strip_suffix("/lib/swift")?;
                    Some(Installation::under(prefix, "swiftc"))
                },
            })
        } else {
            None
        },
        ..Tool::new("swiftc", package::SWIFT)
    }],
    environment: &[("SWIFT_BACKTRACE", "enable=no")],
    needs_ascii_tmpdir: true,
    driver: &[
        driver!("driver.swift"),
        ("usual.swift", "import Foundation"),
    ],
    prepare: &[
        "swiftc -O -suppress-warnings -parse-as-library -module-name StudyDriver \
        -emit-module -emit-object -whole-module-optimization -o driver.o driver.swift",
        "swiftc -O -suppress-warnings -module-name main -c usual.swift",
    ],
    versions: &["swiftc --version"],
    library_cache: Some("CLANG_MODULE_CACHE_PATH"),
    epilogue: "\nimport StudyDriver\nStudyDriver.studyServe(solution)\n",
    build: &[
        "swiftc -O -suppress-warnings -module-name main -I ../swift -o driver \
        learner_file.swift ../swift/driver.o",
        // If the read-only cache lacks a library that the file imports, this compiles
        // it in the file's own folder, which takes seconds.
        "swiftc -O -suppress-warnings -module-name main -I ../swift -o driver \
        -module-cache-path modules learner_file.swift ../swift/driver.o",
    ],
    // `swiftc` ends with status 1 even if the compiler proper, which it starts,
    // has crashed. With `-frontend`, that one is run directly.
    diagnose: Some(
        "swiftc -frontend -c -O -suppress-warnings -module-name main -o unused \
        -module-cache-path modules learner_file.swift",
    ),
    without_noise: |message| message.replace("main/learner_file", "learner_file"),
    trivial: "import Foundation\nfunc solution(_ n: Int) -> Int { n }",
    ..Language::USUAL
};
