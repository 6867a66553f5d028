//! `study new`: checks the name, writes the crate and registers it.
//!
//! It edits files of the user's checkout, so whatever can be refused is refused
//! before the first write, and a write that fails is undone.

mod draft;
mod names;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use problem_spec::pick;
use toml_edit::{DocumentMut, InlineTable, Item};

use crate::{
    terminal,
    wording::{
        commands::{cannot_read, cannot_write},
        new as wording,
    },
};
use draft::Draft;
use names::{check_spelling, identifier};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = pick("The new crate's name", "새 크레이트의 이름"))]
    name: String,
    #[arg(help = pick(
        "Take the number, title, signature and examples from this statement",
        "이 문제 설명에서 번호, 제목, 매개변수, 입출력 예를 가져옵니다"
    ))]
    #[arg(long, value_name = "README.md")]
    from: Option<PathBuf>,
}

const CATALOG: &str = "study/src/catalog.rs";
const MANIFEST: &str = "study/Cargo.toml";
const MARKER: &str = "// `study new` adds a problem above this line.";

pub fn run(args: &Args) -> Result<()> {
    let name = args.name.as_str();
    check_spelling(name)?;
    let draft = match &args.from {
        Some(readme) => Draft::from_readme(readme).with_context(|| wording::cannot_use(readme))?,
        None => Draft::stand_in(),
    };
    if let Some(cell) = &draft.odd_cell {
        terminal::warn(&wording::odd_cell(cell));
    }
    let root = checkout()?;
    let folder = root.join("problems").join(name);
    ensure!(folder.symlink_metadata().is_err(), wording::exists(name));
    ensure!(
        !crates_in_use(&root)?.contains(&identifier(name)),
        wording::clashes(name)
    );

    let edits = registrations(&root, name)?;
    fs::create_dir(&folder).with_context(|| wording::cannot_create(name))?;
    if let Err(error) = write(&folder, &draft.files(name), &edits) {
        let _ = fs::remove_dir_all(&folder);
        for edit in &edits {
            let _ = fs::write(&edit.path, &edit.before);
        }
        return Err(error);
    }
    if args.from.is_some() {
        // The lines that were filled in can be very long, so format them. If rustfmt is
        // missing they stay long, which does no harm.
        let mut rustfmt = Command::new("rustfmt");
        let _ = rustfmt
            .args(["--edition", "2024", "src/lib.rs"])
            .current_dir(&folder)
            .output();
    }
    Ok(terminal::print(&wording::created(
        name,
        args.from.is_none(),
    ))?)
}

struct Edit {
    path: PathBuf,
    before: String,
    after: String,
}

fn checkout() -> Result<PathBuf> {
    let here = env::current_dir()?;
    let root = here
        .ancestors()
        .find(|folder| folder.join(CATALOG).is_file());
    root.map(Path::to_owned).context(wording::no_checkout())
}

/// The names that a new crate cannot have. Indirect dependencies count too, since
/// sharing a name with one would make `cargo test -p NAME` ambiguous.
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
    for folder in
        fs::read_dir(root.join("problems")).context(cannot_read(Path::new("problems/")))?
    {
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
        .context(wording::lacks("Cargo.toml", "version = …"))?;
    let before = read(root, MANIFEST)?;
    let mut manifest = parse(&before, MANIFEST)?;
    let dependencies = manifest
        .get_mut("dependencies")
        .and_then(Item::as_table_mut);
    let dependencies = dependencies.with_context(|| wording::lacks(MANIFEST, "[dependencies]"))?;
    let path = format!("../problems/{name}");
    dependencies.insert(
        name,
        InlineTable::from_iter([("path", path.as_str()), ("version", version)]).into(),
    );
    dependencies.sort_values();

    let catalog = read(root, CATALOG)?;
    ensure!(catalog.contains(MARKER), wording::lacks(CATALOG, MARKER));
    let entry = format!(
        "Problem::of::<::{}::Spec>(),\n        {MARKER}",
        identifier(name)
    );
    Ok([
        Edit {
            path: root.join(MANIFEST),
            before,
            after: manifest.to_string(),
        },
        Edit {
            path: root.join(CATALOG),
            after: catalog.replacen(MARKER, &entry, 1),
            before: catalog,
        },
    ])
}

fn write(folder: &Path, files: &[(String, String)], edits: &[Edit]) -> Result<()> {
    let save = |path: &Path, text: &str| {
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(path, text))
            .with_context(|| cannot_write(path))
    };
    for (path, text) in files {
        save(&folder.join(path), text)?;
    }
    edits
        .iter()
        .try_for_each(|edit| save(&edit.path, &edit.after))
}

fn read(root: &Path, file: &str) -> Result<String> {
    fs::read_to_string(root.join(file)).with_context(|| cannot_read(Path::new(file)))
}

fn toml(root: &Path, file: &str) -> Result<DocumentMut> {
    parse(&read(root, file)?, file)
}

fn parse(text: &str, file: &str) -> Result<DocumentMut> {
    text.parse().with_context(|| wording::cannot_parse(file))
}
