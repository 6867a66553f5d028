//! How each language is compiled and run.

use std::path::Path;

/// Commands hold no text of the user's, so they can be split at spaces. Their
/// paths are relative, in this layout:
///
/// ```text
/// EXTENSION/           `shared`; `prepare` runs here, once
/// a folder per file/   learner_file.EXTENSION and `beside`; `build` runs here
///     one per run/     `run` runs here
/// ```
pub struct Language {
    pub name: &'static str,
    /// The first is the one that the copy gets.
    pub extensions: &'static [&'static str],
    /// What to install, with the oldest version that works.
    pub(super) toolchain: &'static str,
    /// The driver's files, by name and text.
    pub(super) shared: &'static [(&'static str, &'static str)],
    /// A driver that can only be compiled together with the learner's code.
    pub(super) beside: Option<(&'static str, &'static str)>,
    pub(super) prepare: &'static [&'static str],
    /// Put in front of the learner's first line, and after their last.
    pub(super) prologue: &'static str,
    pub(super) epilogue: &'static str,
    /// Tried in turn until one succeeds. `{kinds}` is the parameters' kinds.
    pub(super) build: &'static [&'static str],
    /// Compiles the learner's code alone, for errors that leave the driver out.
    pub(super) diagnose: Option<&'static str>,
    pub(super) run: &'static str,
    pub(super) environment: &'static [(&'static str, &'static str)],
    /// Whether `run` has a memory limit in it, and should get no other.
    pub(super) limits_own_memory: bool,
    /// Whether code gets faster after it has run for a while.
    pub warms_up: bool,
    /// A right file that needs the oldest supported version: `solution(1)` is 1.
    pub(super) trivial: &'static str,
}

const DEFAULTS: Language = Language {
    name: "",
    extensions: &[],
    toolchain: "",
    shared: &[],
    beside: None,
    prepare: &[],
    prologue: "",
    epilogue: "",
    build: &[],
    diagnose: None,
    run: "../driver",
    environment: &[],
    limits_own_memory: false,
    warms_up: false,
    trivial: "",
};

macro_rules! driver {
    ($folder:literal, $name:literal) => {
        (
            $name,
            include_str!(concat!("../../drivers/", $folder, $name)),
        )
    };
    ($name:literal) => {
        driver!("", $name)
    };
}

/// Performance data would be left in `/tmp` when a JVM is killed.
macro_rules! java {
    ($rest:literal) => {
        concat!(
            "java -XX:-UsePerfData -XX:+UseSerialGC -Djava.io.tmpdir=. ",
            $rest
        )
    };
}

/// By default the optimiser may delete an endless loop.
macro_rules! cpp {
    ($rest:literal) => {
        concat!(
            "g++ -std=c++17 -O2 -fno-finite-loops -iquote . -idirafter ../cpp/fallback ",
            $rest
        )
    };
}

const JVM_DRIVER: &[(&str, &str)] = &[
    driver!("java/", "Candidate.java"),
    driver!("java/", "Compile.java"),
    driver!("java/", "Driver.java"),
    driver!("java/", "Json.java"),
    // Compiling this gives a jar of Kotlin's library, wherever that is installed.
    ("Empty.kt", ""),
];
const BUILD_JVM_DRIVER: &str = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 \
    -J-XX:+UseSerialGC -XDstringConcat=inline -cp . Compile.java Driver.java";

pub const ALL: &[Language] = &[
    Language {
        name: "Python",
        extensions: &["py"],
        toolchain: "Python 3.8 or later (Debian: python3)",
        shared: &[driver!("driver.py")],
        run: "python3 -B ../../py/driver.py",
        environment: &[
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8:replace"),
            ("PYTHON_COLORS", "0"),
        ],
        trivial: "def solution(n, /): return n",
        ..DEFAULTS
    },
    Language {
        name: "Java",
        extensions: &["java"],
        toolchain: "a JDK 11 or later (Debian: default-jdk-headless)",
        shared: JVM_DRIVER,
        prepare: &[BUILD_JVM_DRIVER],
        build: &[java!("-XX:TieredStopAtLevel=1 -cp ../java Compile")],
        // A small young generation is reused, so timing sees no first touches of memory.
        run: java!("-Xmx1g -Xmn32m -cp ../../java Driver ../classes"),
        limits_own_memory: true,
        warms_up: true,
        trivial: "class Solution { int solution(int n) { return \" \".repeat(n).length(); } }",
        ..DEFAULTS
    },
    Language {
        name: "JavaScript",
        extensions: &["js"],
        toolchain: "Node.js 16 or later (Debian: nodejs)",
        shared: &[driver!("driver.cjs")],
        // Below the process's limit, so that Node can say what went wrong.
        run: "node --max-old-space-size=896 ../../js/driver.cjs",
        warms_up: true,
        trivial: "const solution = (n) => [n].at(0);",
        ..DEFAULTS
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        toolchain: "g++ 10 or clang 12, or later (Debian: g++)",
        shared: &[
            driver!("cpp/", "driver.h"),
            driver!("cpp/", "main.cpp"),
            driver!("cpp/", "runtime.cpp"),
            driver!("cpp/", "fallback/bits/stdc++.h"),
        ],
        prepare: &[cpp!("-c runtime.cpp")],
        build: &[
            cpp!("-o driver ../cpp/main.cpp ../cpp/runtime.o"),
            // The site takes a file that leaves out these two headers.
            cpp!("-o driver ../cpp/main.cpp ../cpp/runtime.o -include string -include vector"),
            cpp!("-o driver ../cpp/main.cpp ../cpp/runtime.o -DSTUDY_KINDS={kinds}"),
        ],
        diagnose: Some(cpp!("-w -fsyntax-only learner_file.cpp")),
        trivial: "#include <vector>\nint solution(int n) { return std::vector<int>(n).size(); }",
        ..DEFAULTS
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        toolchain: "Kotlin 1.9 or later (https://kotlinlang.org) and a JDK 11 or later",
        shared: JVM_DRIVER,
        prepare: &[
            BUILD_JVM_DRIVER,
            "kotlinc -include-runtime -no-reflect -d runtime.jar Empty.kt",
        ],
        // The site's Kotlin is older, and still has `toLowerCase` and its like.
        prologue: "@file:Suppress(\"DEPRECATION_ERROR\") ",
        build: &["kotlinc -nowarn -d classes learner_file.kt"],
        run: java!("-Xmx1g -Xmn32m -cp ../../kt Driver ../classes ../../kt/runtime.jar"),
        environment: &[(
            "JAVA_OPTS",
            "-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=.",
        )],
        limits_own_memory: true,
        warms_up: true,
        trivial: "class Solution { fun solution(n: Int) = (0..<n).count() }",
        ..DEFAULTS
    },
    Language {
        name: "Swift",
        extensions: &["swift"],
        toolchain: "Swift 6.0 or later (Debian: swiftlang)",
        shared: &[driver!("driver.swift")],
        prepare: &[
            "swiftc -O -suppress-warnings -parse-as-library -module-name StudyDriver \
            -emit-module -emit-object -whole-module-optimization -o driver.o driver.swift",
        ],
        epilogue: "\nimport StudyDriver\nStudyDriver.studyServe(solution)\n",
        build: &[
            "swiftc -O -suppress-warnings -module-name main -I ../swift -o driver \
            learner_file.swift ../swift/driver.o",
        ],
        diagnose: Some("swiftc -suppress-warnings -emit-sil -o unused learner_file.swift"),
        environment: &[("SWIFT_BACKTRACE", "enable=no")],
        trivial: "import Foundation\nfunc solution(_ n: Int) -> Int { n }",
        ..DEFAULTS
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        toolchain: "Rust 1.85 or later (https://rustup.rs)",
        beside: Some(driver!("driver.rs")),
        epilogue: "\npub fn study_serve() -> ::std::io::Result<()> { crate::serve(&solution) }\n",
        build: &["rustc --edition=2024 -O --cap-lints=allow driver.rs"],
        diagnose: Some(
            "rustc --edition=2024 --cap-lints=allow --crate-type=lib --emit=metadata learner_file.rs",
        ),
        environment: &[("RUST_BACKTRACE", "0")],
        trivial: "fn solution(n: i32) -> i32 { n }",
        ..DEFAULTS
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?;
        let is_its = |known| extension.eq_ignore_ascii_case(known);
        ALL.iter()
            .find(|language| language.extensions.iter().any(is_its))
    }

    pub fn extension(&self) -> &'static str {
        self.extensions[0]
    }

    pub(super) fn copy_name(&self) -> String {
        format!("learner_file.{}", self.extension())
    }
}
