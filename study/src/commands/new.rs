//! `study new`

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use toml_edit::{DocumentMut, InlineTable, Item};

use crate::terminal::{self, quoted};

#[derive(clap::Args)]
pub struct Args {
    /// The new crate's name
    name: String,
}

macro_rules! template {
    ($($path:literal),+ $(,)?) => {
        [$(($path, include_str!(concat!("../../template/", $path)))),+]
    };
}

/// A folder with a `Cargo.toml` would be left out of this crate's package,
/// hence the `.in`.
const TEMPLATE: &[(&str, &str)] = &template![
    "Cargo.toml.in",
    "README.md",
    "benches/approaches.rs",
    "src/approaches/mod.rs",
    "src/approaches/running_maximum.rs",
    "src/approaches/sort_first.rs",
    "src/cases.rs",
    "src/explain.rs",
    "src/input.rs",
    "src/lib.rs",
    "src/mistakes.rs",
    "tests/checks.rs",
];

const CATALOG: &str = "study/src/catalog.rs";
const MANIFEST: &str = "study/Cargo.toml";
const MARKER: &str = "// `study new` adds a problem above this line.";

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";
/// Rust's own crates, and file names that Windows and therefore Cargo forbid.
const RESERVED: &str = "alloc core proc_macro std test aux con nul prn \
    com1 com2 com3 com4 com5 com6 com7 com8 com9 lpt1 lpt2 lpt3 lpt4 lpt5 lpt6 lpt7 lpt8 lpt9";

pub fn run(args: &Args) -> Result<()> {
    let name = args.name.as_str();
    check_spelling(name)?;
    let root = checkout()?;
    let folder = root.join("problems").join(name);
    ensure!(
        folder.symlink_metadata().is_err(),
        "problems/{name} exists already"
    );
    ensure!(
        !crates_in_use(&root)?.contains(&identifier(name)),
        "`{name}` clashes with a crate that the workspace uses"
    );

    // Everything that can be refused is, before the first write.
    let edits = registrations(&root, name)?;
    fs::create_dir(&folder).with_context(|| format!("cannot create problems/{name}"))?;
    if let Err(error) = write(&folder, name, &edits) {
        let _ = fs::remove_dir_all(&folder);
        for edit in &edits {
            let _ = fs::write(&edit.path, &edit.before);
        }
        return Err(error);
    }
    Ok(terminal::print(&terminal::prose(&format!(
        "Created problems/{name}, and registered it in {MANIFEST} and {CATALOG}. It holds a tiny \
         problem for you to replace: see docs/adding-a-problem.md. Try it with:\n\
         \x20 cargo test -p {name}\n\
         \x20 cargo run -- show {name}"
    )))?)
}

struct Edit {
    path: PathBuf,
    before: String,
    after: String,
}

/// The name as Rust code spells it, in which `a-b` and `a_b` are one crate.
fn identifier(name: &str) -> String {
    name.replace('-', "_")
}

fn check_spelling(name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    ensure!(
        name.starts_with(char::is_lowercase)
            && name.split(['-', '_']).all(is_word)
            && name.len() <= 64,
        "{} is not a valid name. Use up to 64 lower-case letters and digits, starting with a \
         letter, with single hyphens between words",
        quoted(name)
    );
    let is_in = |list: &str| list.split(' ').any(|word| word == identifier(name));
    ensure!(!is_in(KEYWORDS), "`{name}` is a Rust keyword");
    ensure!(
        !is_in(RESERVED),
        "`{name}` is a name that Rust or Cargo reserves"
    );
    Ok(())
}

fn checkout() -> Result<PathBuf> {
    let here = env::current_dir()?;
    let root = here
        .ancestors()
        .find(|folder| folder.join(CATALOG).is_file());
    root.map(Path::to_owned)
        .context("`study new` works only inside a checkout of the workspace")
}

/// Indirect dependencies count too: they would make `cargo test -p` ambiguous.
fn crates_in_use(root: &Path) -> Result<Vec<String>> {
    let lock = toml(root, "Cargo.lock")?;
    let packages = lock
        .get("package")
        .and_then(Item::as_array_of_tables)
        .into_iter()
        .flatten();
    let mut names: Vec<_> = packages
        .filter_map(|package| package.get("name")?.as_str())
        .map(identifier)
        .collect();
    // The lock file does not know of a problem until the next build.
    for folder in fs::read_dir(root.join("problems")).context("cannot read problems/")? {
        names.push(identifier(&folder?.file_name().to_string_lossy()));
    }
    Ok(names)
}

fn registrations(root: &Path, name: &str) -> Result<[Edit; 2]> {
    let workspace = toml(root, "Cargo.toml")?;
    let version = ["workspace", "package", "version"]
        .iter()
        .try_fold(workspace.as_item(), Item::get);
    let version = version
        .and_then(Item::as_str)
        .context("Cargo.toml gives no workspace version")?;
    let mut manifest = toml(root, MANIFEST)?;
    let dependencies = manifest
        .get_mut("dependencies")
        .and_then(Item::as_table_mut);
    let dependencies = dependencies.with_context(|| format!("{MANIFEST} has no [dependencies]"))?;
    let path = format!("../problems/{name}");
    dependencies.insert(
        name,
        InlineTable::from_iter([("path", path.as_str()), ("version", version)]).into(),
    );
    dependencies.sort_values();

    let catalog = read(root, CATALOG)?;
    ensure!(
        catalog.contains(MARKER),
        "{CATALOG} has lost the line \"{MARKER}\""
    );
    let entry = format!(
        "Entry::of::<::{}::Spec>(),\n        {MARKER}",
        identifier(name)
    );
    Ok([
        Edit {
            path: root.join(MANIFEST),
            before: read(root, MANIFEST)?,
            after: manifest.to_string(),
        },
        Edit {
            path: root.join(CATALOG),
            after: catalog.replacen(MARKER, &entry, 1),
            before: catalog,
        },
    ])
}

fn write(folder: &Path, name: &str, edits: &[Edit]) -> Result<()> {
    let save = |path: &Path, text: &str| {
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(path, text))
            .with_context(|| format!("cannot write {}", path.display()))
    };
    for (path, text) in TEMPLATE {
        let text = text
            .replace("NEW-NAME", name)
            .replace("NEW_NAME", &identifier(name));
        save(&folder.join(path.trim_end_matches(".in")), &text)?;
    }
    edits
        .iter()
        .try_for_each(|edit| save(&edit.path, &edit.after))
}

fn read(root: &Path, file: &str) -> Result<String> {
    fs::read_to_string(root.join(file)).with_context(|| format!("cannot read {file}"))
}

fn toml(root: &Path, file: &str) -> Result<DocumentMut> {
    read(root, file)?
        .parse()
        .with_context(|| format!("cannot parse {file}"))
}
