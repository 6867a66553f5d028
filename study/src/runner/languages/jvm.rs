//! Java and Kotlin, which share a driver.

use crate::runner::{
    installation::Installation,
    language::{Language, Seeding, Tool, Whereabouts},
    package,
};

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
    ..Tool::new("java", package::JDK)
};

pub const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    tools: &[Tool::new("javac", package::JDK), JAVA_TOOL],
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

pub const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    tools: &[
        Tool::new("javac", package::JDK),
        Tool::new("kotlinc", package::KOTLIN),
        JAVA_TOOL,
    ],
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
