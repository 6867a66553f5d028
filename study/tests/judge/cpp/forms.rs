//! Right C++ solutions, in the forms that learners' files take.

use crate::{
    desk::{Desk, Files, LETTERS, accepted},
    sources::{FIBONACCI, fibonacci_in_cpp, letters, readme},
};

#[test]
fn a_cpp_solution_may_have_default_arguments_and_wide_overloads() {
    let recursive = "int solution(std::vector<int> a, unsigned i = 0) {
        return i == a.size() ? 0 : a[i] + solution(a, i + 1); }";
    let wide = "long long solution(long long a, long long b) { return a + b; }
        long long solution(std::vector<long long> a) { return solution(a[0], a[1]); }";
    if let Some(desk) = Desk::of(&[("a.cpp", recursive), ("b.cpp", wide)]) {
        desk.write(
            "README.md",
            readme(9001, &[&["a", "result"], &["[1, 2]", "3"]]),
        );
        desk.judge(&["."]).assert(0, &["2 passed the examples"]);
    }
}

#[test]
fn a_cpp_default_argument_leaves_the_others_their_types() {
    let source = "long long solution(long long n, const std::vector<int> &a, int more = 1) {
        return n + a[0] + more; }";
    if let Some(desk) = Desk::with("a.cpp", source) {
        let example = ["10000000000", "[2]", "10000000003"];
        desk.write(
            "README.md",
            readme(9001, &[&["n", "a", "result"], &example]),
        );
        desk.judge(&["a.cpp"]).assert(0, &["passed the examples"]);
    }
}

#[test]
fn no_name_of_the_drivers_reaches_a_cpp_file() {
    let source =
        "int time[3], clock, printf, read, string; int solution(int n) { return n + time[0]; }";
    let Some(desk) = Desk::with("a.cpp", source) else {
        return;
    };
    desk.write("README.md", readme(9001, &[&["n", "result"], &["4", "4"]]));
    desk.judge(&["a.cpp"])
        .assert(0, &["a.cpp: passed the examples"]);
}

#[test]
fn cpp_may_be_of_either_standard() {
    let newer = "#include <set>\nbool has_one = std::set<int>().contains(1);";
    Files::default()
        .add("a.cpp", fibonacci_in_cpp(newer), accepted())
        .add("a.cpp", fibonacci_in_cpp("int concept;"), accepted())
        .assert(&[FIBONACCI, "--quick"]);
}

#[test]
fn a_cpp_file_may_leave_a_header_out_or_overload_solution() {
    let overloaded = letters("cpp", "int solution(int, int) { return 0; }", "");
    let headless = letters("cpp", "", "").replace("#include <string>", "");
    Files::default()
        .add("a.c++", headless, accepted())
        .add("a.cpp", overloaded, accepted())
        .assert(&[LETTERS, "--quick"]);
}

#[test]
fn a_cpp_file_may_include_every_header_at_once() {
    Files::default()
        .add(
            "a.cpp",
            fibonacci_in_cpp("#include <bits/stdc++.h>"),
            accepted(),
        )
        .assert(&[FIBONACCI, "--quick"]);
}

#[test]
fn a_cpp_long_has_64_bits_on_every_system() {
    let source = "#include <algorithm>\n#include <string>
        long solution(long a, std::string b) { return std::max(long(a) * std::stol(b), 1L << 33); }";
    if let Some(desk) = Desk::with("a.cpp", source) {
        let example = ["5000000000", "\"3\"", "15000000000"];
        desk.write(
            "README.md",
            readme(9001, &[&["a", "b", "result"], &example]),
        );
        desk.judge(&["a.cpp"]).assert(0, &["passed the examples"]);
    }
}

#[test]
fn a_cpp_long_and_a_long_long_can_be_overloaded_on_every_system() {
    let source = fibonacci_in_cpp("void skip(long) {} void skip(long long) {}");
    Files::default()
        .add("a.cpp", source, accepted())
        .assert(&[FIBONACCI, "--quick"]);
}

#[test]
fn a_cpp_recursion_has_as_much_stack_as_on_linux() {
    // 5,000 frames of a kilobyte each.
    let top = "int deep(int n) { volatile char frame[1000] = {}; return n ? deep(n - 1) + frame[n % 8] : 0; }";
    let source = fibonacci_in_cpp(top).replace("return a;", "return a + deep(5000);");
    Files::default()
        .add("a.cpp", source, accepted())
        .assert(&[FIBONACCI, "--quick"]);
}
