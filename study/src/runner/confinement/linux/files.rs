//! Which files a process can open. The kernel's Landlock denies all that no rule allows.

use std::{fs, path::PathBuf, sync::LazyLock};

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, Scope, make_bitflags, path_beneath_rules,
};

use super::Confinement;

/// The system's programs and libraries, and what runtimes ask about the machine. Not
/// all of `/usr` and `/opt`, since containers often keep a project there.
const SYSTEM: &[&str] = &[
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/include",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/nix/store",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
];

/// How the names of toolchains' settings in `/etc` begin, as in `java-17-openjdk`.
/// The rest of that folder has keys and passwords, which root could read.
const SETTINGS: &[&str] = &["clang", "crypto-policies", "java", "ld-", "ld.so", "python"];

static SETTINGS_IN_ETC: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let entries = fs::read_dir("/etc").into_iter().flatten().flatten();
    let is_a_toolchains = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        SETTINGS.iter().any(|start| name.starts_with(start))
    };
    entries
        .filter(is_a_toolchains)
        .map(|entry| entry.path())
        .collect()
});

/// Restricts the calling thread. A path that does not exist is passed over.
pub fn restrict(confinement: &Confinement, landlock: ABI) -> Result<()> {
    let read = AccessFs::from_read(landlock);
    // No links and no special files. The judge writes into the scratch folder too,
    // and a link there would have it overwrite a file of the user's.
    let write = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    }) & AccessFs::from_all(landlock);

    let mut ruleset = Ruleset::default().handle_access(AccessFs::from_all(landlock))?;
    if shields_from_signals(landlock) {
        ruleset = ruleset.scope(Scope::Signal)?;
    }
    let writable = [confinement.scratch, "/dev/null".as_ref()];
    let status = ruleset
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(&*SETTINGS_IN_ETC, read))?
        .add_rules(path_beneath_rules(&confinement.readable, read))?
        .add_rules(path_beneath_rules(writable, read | write))?
        .restrict_self()?;
    ensure!(status.ruleset != RulesetStatus::NotEnforced, "Landlock");
    Ok(())
}

/// Whether Landlock can keep signals within a process's own descendants, as it can
/// from Linux 6.12 on.
pub fn shields_from_signals(landlock: ABI) -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    landlock >= ABI::V6 && strict.scope(Scope::Signal).is_ok()
}
