//! What to install for each language, and how that is done on this system.

/// Software that holds one or more of a language's tools.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Package {
    /// With the oldest version that works. It is not translated.
    pub name: &'static str,
    pub install: Install,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Install {
    /// A command for Windows or macOS.
    Command(&'static str),
    /// The package's name on Debian and Ubuntu.
    Apt(&'static str),
    /// A page with instructions, where the system has no package that is new enough.
    Page(&'static str),
    /// The language cannot be judged on this system.
    Unsupported,
}

use Install::{Apt, Command, Page, Unsupported};

const fn for_this_system(windows: Install, macos: Install, linux: Install) -> Install {
    if cfg!(windows) {
        windows
    } else if cfg!(target_os = "macos") {
        macos
    } else {
        linux
    }
}

/// Apple's compilers come together, and Homebrew itself needs them.
const APPLES_TOOLS: Install = Command("xcode-select --install");

pub const PYTHON: Package = Package {
    name: "Python 3.8+",
    install: for_this_system(
        Command("winget install Python.Python.3.13"),
        Command("brew install python"),
        Apt("python3"),
    ),
};

pub const JDK: Package = Package {
    name: "JDK 11+",
    install: for_this_system(
        Command("winget install Microsoft.OpenJDK.21"),
        // Homebrew's `openjdk` is not put on `PATH`.
        Command("brew install --cask temurin"),
        Apt("default-jdk-headless"),
    ),
};

pub const NODE: Package = Package {
    name: "Node.js 16+",
    install: for_this_system(
        Command("winget install OpenJS.NodeJS.LTS"),
        Command("brew install node"),
        Apt("nodejs"),
    ),
};

pub const CPP_COMPILER: Package = Package {
    name: "g++ 10+ / clang 12+",
    install: for_this_system(
        Command("winget install BrechtSanders.WinLibs.POSIX.UCRT"),
        APPLES_TOOLS,
        Apt("g++"),
    ),
};

const KOTLINS_PAGE: Install = Page("https://kotlinlang.org/docs/command-line.html");

pub const KOTLIN: Package = Package {
    name: "Kotlin 1.9+",
    install: for_this_system(KOTLINS_PAGE, Command("brew install kotlin"), KOTLINS_PAGE),
};

pub const SWIFT: Package = Package {
    name: "Swift 6.0+",
    install: for_this_system(Unsupported, APPLES_TOOLS, Apt("swiftlang")),
};

pub const RUST: Package = Package {
    name: "Rust 1.85+",
    install: for_this_system(
        Command("winget install Rustlang.Rustup"),
        Command("brew install rust"),
        Page("https://rustup.rs"),
    ),
};

/// Rust links with it.
#[cfg(target_os = "linux")]
pub const C_COMPILER: Package = Package {
    name: "gcc",
    install: Apt("gcc"),
};
