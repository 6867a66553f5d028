//! What only C++ has. `.ci/macos` runs these again, with clang and libc++.

mod bounds;
mod faults;
mod forms;
