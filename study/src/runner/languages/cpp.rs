//! C++, built by g++ or clang.

use super::{NO_CCACHE, wide_long};
use crate::{
    runner::{
        checked,
        language::{Language, Tool},
        package,
    },
    values::{Parameter, Type},
};

/// MinGW gives a program 2 MiB of stack, and Linux 8. Frames are also larger on
/// Windows, so a recursion that fits on the site needs more than that.
#[cfg(windows)]
macro_rules! stack {
    () => {
        "-Wl,--stack=33554432 "
    };
}
#[cfg(not(windows))]
macro_rules! stack {
    () => {
        ""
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
            stack!(),
            $rest
        )
    };
}

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &[Tool {
        other_names: &["clang++"],
        ..Tool::new("g++", package::CPP_COMPILER)
    }],
    environment: &[NO_CCACHE],
    // In some builds of MinGW, the compiler and the assembler read a path in different
    // encodings. A user's name in Hangul puts Hangul into the temporary folder's path.
    needs_ascii_tmpdir: cfg!(windows),
    driver: &[
        driver!("cpp/", "checks.h"),
        driver!("cpp/", "driver.h"),
        driver!("cpp/", "main.cpp"),
        driver!("cpp/", "runtime.cpp"),
        driver!("cpp/", "fallback/bits/stdc++.h"),
    ],
    prepare: &[cpp!(17, "-c runtime.cpp")],
    versions: &["g++ --version"],
    as_on_the_site: if cfg!(windows) {
        wide_long::widened
    } else {
        str::to_owned
    },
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
