//! On Linux, no runtime and no compiler can read a file of the user's.

use crate::{
    confinement::{DENIED, SECRET, desk_with_a_note},
    desk::LETTERS,
    skips::tested,
    sources::letters,
};

#[test]
fn no_language_can_read_a_file_unless_unconfined() {
    let reads = [
        "print(open(NOTE).read())",
        "console.log(`${require('fs').readFileSync(NOTE)}`);",
        "try { System.out.print(java.nio.file.Files.readString(java.nio.file.Path.of(NOTE))); }
         catch (Exception e) { throw new Error(e); }",
        "char text[99]; if (FILE *file = fopen(NOTE, \"r\")) puts(fgets(text, 99, file)); else perror(\"\"), throw 1;",
        "print!(\"{}\", std::fs::read_to_string(NOTE).unwrap());",
        "print(java.io.File(NOTE).readText())",
        "print(try! String(contentsOfFile: NOTE, encoding: .utf8))",
    ];
    for (language, read) in tested(reads) {
        let Some((desk, note)) = desk_with_a_note(language) else {
            continue;
        };
        let top = match language {
            "cpp" => "#include <cstdio>",
            "swift" => "import Foundation",
            _ => "",
        };
        let name = format!("a.{language}");
        desk.write(&name, letters(language, top, &read.replace("NOTE", &note)));
        let args = [LETTERS, &name, "--input", "a", "--unconfined"];
        let confined = desk.judge(&args[..4]);
        assert!(!confined.assert(1, &[DENIED]).out.contains(SECRET));
        desk.judge(&args).assert(0, &[SECRET]);
    }
}

#[test]
fn a_compiler_cannot_read_a_file() {
    for (language, top) in [("cpp", "#include NOTE"), ("rs", "include!(NOTE);")] {
        let Some((desk, note)) = desk_with_a_note(language) else {
            continue;
        };
        let name = format!("a.{language}");
        desk.write(&name, top.replace("NOTE", &note));
        let done = desk.judge(&[LETTERS, &name, "--quick"]);
        done.assert(1, &["compile error", DENIED]);
        assert!(!done.out.contains(SECRET));
    }
}
