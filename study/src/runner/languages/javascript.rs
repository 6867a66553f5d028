//! JavaScript, run by Node.

use crate::runner::{
    installation::Installation,
    language::{Language, Seeding, Tool, Whereabouts},
    package,
};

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

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js"],
    quotes: &['"', '\'', '`'],
    tools: &[Tool {
        whereabouts: Some(Whereabouts {
            command: "node -p process.execPath",
            read: |path| Some(Installation::of(path.trim_end().into())),
        }),
        ..Tool::new("node", package::NODE)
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
