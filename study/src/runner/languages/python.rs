//! Python.

use std::path::PathBuf;

use crate::runner::{
    installation::Installation,
    language::{Language, Seeding, Tool, Whereabouts},
    package,
};

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "python3"],
    comments: &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
    quotes: &['"', '\''],
    tools: &[Tool {
        name: "python3",
        package: package::PYTHON,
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
