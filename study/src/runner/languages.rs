//! The judged languages, one entry each. [`Language`] says what the fields mean.

use std::path::{Path, PathBuf};

use super::{
    checked,
    installation::Installation,
    language::{Language, Seeding, Tool, Whereabouts},
};
use crate::values::{Parameter, Type};

pub const ALL: &[Language] = &[PYTHON, JAVA, JAVASCRIPT, CPP, KOTLIN, SWIFT, RUST];

/// The language of a file, by its extension.
pub fn of(file: &Path) -> Option<&'static Language> {
    let extension = file.extension()?;
    let is_its = |known| extension.eq_ignore_ascii_case(known);
    ALL.iter()
        .find(|language| language.extensions.iter().any(is_its))
}

/// A file of `study/drivers`, built into the program.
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

/// A `java` command. It turns the JVM's performance data off, since a killed JVM would
/// leave that file in `/tmp`.
macro_rules! java {
    ($rest:literal) => {
        concat!(
            "java -XX:-UsePerfData -XX:+UseSerialGC -Djava.io.tmpdir=. ",
            $rest
        )
    };
}

/// The JVM that runs a learner's code.
///
/// A stack frame is several times smaller once the JIT has compiled its method, so with
/// the usual stack, a recursion 10,000 deep fits in one run and overflows in the next.
/// A stack of 256 MiB holds a million calls either way. Its reserved pages are turned
/// off, since they make an overflow take seconds longer.
///
/// The young generation (`-Xmn`) is small, so the same memory is soon used again.
/// Touching a page for the first time is slow, and would distort the timing.
macro_rules! learners_java {
    ($rest:literal) => {
        concat!(
            java!("-Xss256m -XX:StackReservedPages=0 -Xmx1g -Xmn32m "),
            $rest
        )
    };
}

/// A `node` command. Its heap limit is below the process's memory limit, so that Node
/// reports running out of memory instead of just crashing.
macro_rules! node {
    ($flags:literal) => {
        concat!(
            "node --max-old-space-size=896 ",
            $flags,
            "../../js/driver.cjs"
        )
    };
}

/// A `g++` command. Without `-fno-finite-loops`, the optimiser may delete an endless
/// loop.
macro_rules! cpp {
    ($standard:literal, $rest:literal) => {
        concat!(
            "g++ -std=c++",
            $standard,
            " -O2 -fno-finite-loops -iquote . -idirafter ../cpp/fallback ",
            $rest
        )
    };
}

/// Where a compiler is a link to ccache, that would write into the home folder.
const NO_CCACHE: (&str, &str) = ("CCACHE_DISABLE", "1");

const JVM_DRIVER: &[(&str, &str)] = &[
    driver!("java/", "Candidate.java"),
    driver!("java/", "Classes.java"),
    driver!("java/", "Compile.java"),
    driver!("java/", "Driver.java"),
    driver!("java/", "Json.java"),
    // Compiling this gives a jar of Kotlin's library, wherever that is installed.
    ("Empty.kt", ""),
];
/// With `--release`, any `java` can run what any `javac` has left in the cache.
const BUILD_JVM_DRIVER: &str = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 \
    -J-XX:+UseSerialGC -XDstringConcat=inline --release 11 -cp . Compile.java Driver.java";
const JAVA_TOOL: Tool = Tool {
    whereabouts: Some(Whereabouts {
        command: java!("-XshowSettings:properties -version"),
        read: |settings| {
            let (_, rest) = settings.split_once("java.home = ")?;
            Some(Installation::under(rest.lines().next()?, "java"))
        },
    }),
    ..Tool::named("java")
};

const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "python3"],
    comments: &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
    quotes: &['"', '\''],
    toolchain: "Python 3.8+ (Debian: python3)",
    tools: &[Tool {
        name: "python3",
        other_names: if cfg!(windows) {
            &["python", "py"]
        } else {
            &[]
        },
        // Windows has a `python3` that only opens its Store. That one fails this
        // command, and so the next name is tried.
        whereabouts: Some(Whereabouts {
            // The last path printed is where `pip install --user` puts NumPy.
            command: "python3 -S -c sys,site=map(__import__,('sys','site'));\
                print(sys.executable,sys.base_prefix,site.getuserbase(),sep='\\n')",
            read: |answer| {
                let mut paths = answer.lines().map(PathBuf::from);
                Some(Installation {
                    program: paths.next()?,
                    other_prefixes: paths.collect(),
                })
            },
        }),
    }],
    environment: &[
        ("PYTHONUTF8", "1"),
        ("PYTHONIOENCODING", "utf-8:replace"),
        // The site's Python is older, and turns integers of any length into text.
        ("PYTHONINTMAXSTRDIGITS", "0"),
        // Importing NumPy reserves 40 MB for each thread. With one for each of 32
        // cores, that would pass the memory limit.
        ("OPENBLAS_NUM_THREADS", "1"),
    ],
    driver: &[driver!("driver.py")],
    run: "python3 -B ../../py/driver.py",
    unbuffered: &[("PYTHONUNBUFFERED", "1")],
    booleans_are_integers: true,
    seeding: Some(Seeding {
        run: None,
        // Otherwise a set of strings has another order in each process.
        environment: &[("PYTHONHASHSEED", "0")],
        rewrite: str::to_owned,
    }),
    trivial: "def solution(n, /): return n",
    ..Language::USUAL
};

const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    toolchain: "JDK 11+ (Debian: default-jdk-headless)",
    tools: &[Tool::named("javac"), JAVA_TOOL],
    driver: JVM_DRIVER,
    prepare: &[BUILD_JVM_DRIVER],
    build: &[java!("-XX:TieredStopAtLevel=1 -cp ../java Compile")],
    run: learners_java!("-cp ../../java Driver ../classes"),
    limits_own_memory: true,
    warms_up: true,
    seeding: Some(Seeding {
        run: None,
        environment: &[],
        rewrite: seeded_java,
    }),
    trivial: "class Solution { int solution(int n) { return \" \".repeat(n).length(); } }",
    ..Language::USUAL
};

/// Java has no seed for the whole process. A generator should take the driver's
/// `Random`, and in one that does not, the two usual sources of chance get a seed.
fn seeded_java(code: &str) -> String {
    let seeded = code
        .replace("new Random()", "new Random(StudyChance.SOURCE.nextLong())")
        .replace(
            "new java.util.Random()",
            "new java.util.Random(StudyChance.SOURCE.nextLong())",
        )
        // `Math.abs` changes no value here. It keeps the code valid where the generator
        // wrote `java.lang.Math.random()`.
        .replace("Math.random()", "Math.abs(StudyChance.SOURCE.nextDouble())");
    seeded
        + "\nclass StudyChance { static final java.util.Random SOURCE = new java.util.Random(1); }\n"
}

const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js"],
    quotes: &['"', '\'', '`'],
    toolchain: "Node.js 16+ (Debian: nodejs)",
    tools: &[Tool {
        whereabouts: Some(Whereabouts {
            command: "node -p process.execPath",
            read: |path| Some(Installation::of(path.trim_end().into())),
        }),
        ..Tool::named("node")
    }],
    environment: &[
        // If this names a file, Node reads all its certificates, which triples the time
        // that it takes to start.
        ("NODE_EXTRA_CA_CERTS", ""),
        // Node does not start if it is denied its usual settings, wherever those are.
        ("OPENSSL_CONF", "/dev/null"),
    ],
    driver: &[driver!("driver.cjs")],
    run: node!(""),
    // Node wraps its out-of-memory message in statistics and its own frames.
    without_noise: |message| {
        let after_statistics = message
            .rsplit("<--- JS stacktrace --->")
            .next()
            .unwrap_or_default();
        after_statistics
            .split("----- Native stack trace")
            .next()
            .unwrap_or_default()
            .into()
    },
    warms_up: true,
    rounds_wide_integers: true,
    seeding: Some(Seeding {
        run: Some(node!("--random-seed=1 ")),
        environment: &[],
        rewrite: str::to_owned,
    }),
    trivial: "const solution = (n) => [n].at(0);",
    ..Language::USUAL
};

const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    toolchain: "g++ 10+ / clang 12+ (Debian: g++)",
    tools: &[Tool {
        other_names: &["clang++"],
        ..Tool::named("g++")
    }],
    environment: &[NO_CCACHE],
    driver: &[
        driver!("cpp/", "checks.h"),
        driver!("cpp/", "driver.h"),
        driver!("cpp/", "main.cpp"),
        driver!("cpp/", "runtime.cpp"),
        driver!("cpp/", "fallback/bits/stdc++.h"),
    ],
    prepare: &[cpp!(17, "-c runtime.cpp")],
    versions: &["g++ --version"],
    build: &[
        // This is the quickest to compile, and enough for nearly every file.
        cpp!(17, "-o driver ../cpp/main.cpp ../cpp/runtime.o"),
        // The site also takes C++20, and a file that leaves out these two headers.
        cpp!(
            20,
            "-o driver ../cpp/main.cpp ../cpp/runtime.o -include string -include vector"
        ),
    ],
    build_by_types: &[
        cpp!(
            20,
            "-o driver ../cpp/main.cpp ../cpp/runtime.o -DSTUDY_KINDS={types}"
        ),
        cpp!(
            20,
            "-o driver ../cpp/main.cpp ../cpp/runtime.o -DSTUDY_KINDS={types} -DSTUDY_WIDE"
        ),
    ],
    types: cpp_types,
    diagnose: Some(cpp!(20, "-w -fsyntax-only learner_file.cpp")),
    // C++ lets a function end without its `return`, and then anything happens.
    is_telling_warning: |line| line.ends_with("[-Wreturn-type]") && !line.contains("ISO C++"),
    checks: checked::OF_CPP,
    trivial: "#include <vector>\nint solution(int n) { return std::vector<int>(n).size(); }",
    ..Language::USUAL
};

/// Such as `List<Integer>,Text`, in the names that `main.cpp` defines.
fn cpp_types(parameters: &[Parameter]) -> String {
    fn name(kind: &Type) -> String {
        match kind {
            Type::Unknown | Type::Integer => "Integer".into(),
            Type::Float => "Float".into(),
            Type::Boolean => "Boolean".into(),
            Type::Text => "Text".into(),
            Type::List(item) => format!("List<{}>", name(item)),
        }
    }
    let names: Vec<_> = parameters
        .iter()
        .map(|parameter| name(&parameter.kind))
        .collect();
    names.join(",")
}

const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    toolchain: "Kotlin 1.9+ (https://kotlinlang.org), JDK 11+",
    tools: &[Tool::named("javac"), Tool::named("kotlinc"), JAVA_TOOL],
    environment: &[(
        "JAVA_OPTS",
        "-Xmx1g -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Djava.io.tmpdir=.",
    )],
    driver: JVM_DRIVER,
    prepare: &[
        BUILD_JVM_DRIVER,
        "kotlinc -include-runtime -no-reflect -d runtime.jar Empty.kt",
    ],
    versions: &["kotlinc -version"],
    // The site's Kotlin is older, and still has `toLowerCase` and its like.
    prologue: "@file:Suppress(\"DEPRECATION_ERROR\") ",
    build: &["kotlinc -nowarn -d classes learner_file.kt"],
    run: learners_java!("-cp ../../kt Driver ../classes ../../kt/runtime.jar"),
    limits_own_memory: true,
    warms_up: true,
    trivial: "class Solution { fun solution(n: Int) = (0..<n).count() }",
    ..Language::USUAL
};

const SWIFT: Language = Language {
    name: "Swift",
    extensions: &["swift"],
    toolchain: "Swift 6.0+ (Debian: swiftlang)",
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
        ..Tool::named("swiftc")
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

const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    toolchain: "Rust 1.85+ (https://rustup.rs)",
    tools: &[
        Tool {
            whereabouts: Some(Whereabouts {
                command: "rustc --print sysroot",
                read: |sysroot| Some(Installation::under(sysroot, "rustc")),
            }),
            ..Tool::named("rustc")
        },
        // The linker, which may be installed elsewhere, and which a confined `rustc` must reach.
        #[cfg(target_os = "linux")]
        Tool::named("cc"),
    ],
    environment: &[NO_CCACHE],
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
