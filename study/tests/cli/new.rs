//! `new`: what it writes and what it refuses. `.ci/scaffold` builds the result.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use pretty_assertions::assert_eq;
use tempfile::TempDir;

use crate::{output, refusal, study};

/// The parts of the workspace that `new` looks at.
fn checkout() -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for folder in ["study/src", "problems/dart-game"] {
        fs::create_dir_all(copy.path().join(folder)).unwrap();
    }
    for file in [
        "Cargo.toml",
        "Cargo.lock",
        "study/Cargo.toml",
        "study/src/catalog.rs",
    ] {
        fs::copy(workspace.join(file), copy.path().join(file)).unwrap();
    }
    copy
}

fn contents(path: &Path) -> BTreeMap<PathBuf, String> {
    let mut all = BTreeMap::from([(
        path.to_owned(),
        fs::read_to_string(path).unwrap_or_default(),
    )]);
    for entry in fs::read_dir(path).into_iter().flatten() {
        all.extend(contents(&entry.unwrap().path()));
    }
    all
}

#[test]
fn a_crate_is_written_and_registered_from_any_folder() {
    let root = checkout();
    output(study(&["new", "not-yet-2"]).current_dir(root.path().join("study/src")));
    let read = |file| fs::read_to_string(root.path().join(file)).unwrap();
    assert!(read("problems/not-yet-2/Cargo.toml").contains("name = \"not-yet-2\""));
    assert!(read("problems/not-yet-2/tests/checks.rs").contains("not_yet_2::Spec"));
    assert!(
        read("study/Cargo.toml")
            .contains("not-yet-2 = { path = \"../problems/not-yet-2\", version")
    );
    assert!(read("study/src/catalog.rs").contains("Problem::of::<::not_yet_2::Spec>(),"));
}

#[test]
fn a_readme_gives_the_number_title_signature_and_examples_but_not_its_text() {
    let root = checkout();
    let readme = "# [level 1] \"평균\" {{name}} - 9004\n\n\
        [문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/9004)\n\n\
        지어낸 설명\n\n### 입출력 예\n\n| myWords | type | result |\n|-|-|-|\n| [\"a\\\\\"\"] | 150,000 | 0.5 |\n";
    fs::write(root.path().join("README.md"), readme).unwrap();
    output(study(&["new", "mean", "--from", "README.md"]).current_dir(&root));
    let written: String = contents(&root.path().join("problems/mean"))
        .into_values()
        .collect();
    for part in [
        "Some(9_004)",
        r#""\"평균\" {{name}}""#,
        "(my_words: Vec<String>, type_value: i64) -> f64",
        r#"((vec!["a\"".into()], 150_000), 0.5)"#,
        "todo!()",
        "lessons/9004",
    ] {
        assert!(written.contains(part), "{part} in {written}");
    }
    assert!(!written.contains("지어낸"));
    let error = refusal(study(&["new", "other", "--from", "Cargo.toml"]).current_dir(&root));
    assert!(error.contains("no example table"), "{error}");
}

#[test]
fn a_refusal_changes_nothing() {
    let root = checkout();
    output(study(&["new", "not-yet"]).current_dir(&root));
    fs::write(root.path().join("study/src/catalog.rs"), "").unwrap();
    let before = contents(root.path());
    for (name, cause) in [
        ("dart-game", "exists already"),
        ("not_yet", "clashes"),
        ("serde-json", "clashes"),
        ("memchr", "clashes"),
        ("study", "clashes"),
        ("match", "keyword"),
        ("gen", "keyword"),
        ("proc-macro", "reserves"),
        ("2sum", "not a valid name"),
        ("Two", "not a valid name"),
        ("a--b", "not a valid name"),
        ("../up", "not a valid name"),
        ("다트", "not a valid name"),
        ("", "not a valid name"),
        ("well-named", "has lost the line"),
    ] {
        let error = refusal(study(&["new", name]).current_dir(&root));
        assert!(error.contains(cause), "{name}: {error}");
        assert_eq!(contents(root.path()), before);
    }
}

#[test]
fn outside_a_checkout_it_refuses() {
    let folder = tempfile::tempdir().unwrap();
    assert!(refusal(study(&["new", "not-yet"]).current_dir(&folder)).contains("inside a checkout"));
    assert_eq!(contents(folder.path()).len(), 1);
}
