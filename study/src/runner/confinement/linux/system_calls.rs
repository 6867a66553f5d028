//! What Landlock does not cover. The kernel's seccomp makes these system calls fail
//! with "Permission denied".

use std::{collections::BTreeMap, env, process};

use anyhow::Result;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

const DENY: SeccompAction = SeccompAction::Errno(libc::EACCES.cast_unsigned());

/// Ways to reach the network, or the user's other programs.
const REACHING_OUT: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_bind,
    libc::SYS_connect,
    // It can open a socket without a system call.
    libc::SYS_io_uring_setup,
    // The user's keyring.
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    // Queues, semaphores and memory that programs share.
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_msgctl,
    libc::SYS_msgget,
    libc::SYS_msgrcv,
    libc::SYS_msgsnd,
    libc::SYS_semctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_shmget,
    // Watching a folder tells the names of its files.
    libc::SYS_fanotify_init,
    libc::SYS_inotify_add_watch,
    // Slowing another process down.
    libc::SYS_ioprio_set,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setscheduler,
    libc::SYS_setpriority,
];

/// Changes to a file's permissions, owner, times and attributes. Landlock allows
/// them on any file.
const CHANGING_METADATA: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`. They are new, and
    // have the same numbers on every processor.
    452,
    463,
    466,
    469,
];

/// Older calls that change the same metadata. Newer processors, such as ARM64, do not
/// have them.
#[cfg(target_arch = "x86_64")]
const OLDER_METADATA_CALLS: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_METADATA_CALLS: &[i64] = &[];

/// The calls that send a signal, except `tgkill`, which a program needs to abort
/// itself.
const SIGNALLING: &[i64] = &[
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_pidfd_send_signal,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
];

/// On x86-64, each system call has a second number with this bit set, which no
/// toolchain uses and which would get past the lists above.
const SECOND_NUMBERS: u32 = 0x4000_0000;

/// Restricts the calling thread.
pub fn restrict(is_compiler: bool, landlock_stops_signals: bool) -> Result<()> {
    let mut always = REACHING_OUT.to_vec();
    // Before Linux 6.2, Landlock does not stop a file from being emptied. `openat2`
    // could do that too, with flags that a filter cannot see.
    always.extend([libc::SYS_truncate, libc::SYS_openat2]);
    if !is_compiler {
        always.extend([CHANGING_METADATA, OLDER_METADATA_CALLS].concat());
    }
    if !landlock_stops_signals {
        always.extend(SIGNALLING);
    }

    // A call with no rules is always denied.
    let mut denied = denied_for_some_arguments()?;
    denied.extend(always.into_iter().map(|call| (call, Vec::new())));

    let filter = SeccompFilter::new(
        denied,
        SeccompAction::Allow,
        DENY,
        env::consts::ARCH.try_into()?,
    )?;
    let program = [deny_second_numbers(), BpfProgram::try_from(filter)?].concat();
    Ok(seccompiler::apply_filter(&program)?)
}

/// Denies every call whose number is `SECOND_NUMBERS` or more. `seccompiler` cannot
/// match a range of numbers, so this is written in BPF, the filter's own language.
fn deny_second_numbers() -> BpfProgram {
    const LOAD_THE_NUMBER: u16 = 0x20;
    const JUMP_IF_AT_LEAST: u16 = 0x35;
    const RETURN: u16 = 0x06;
    let step = |code, k, skipped_if_false| sock_filter {
        code,
        k,
        jt: 0,
        jf: skipped_if_false,
    };
    vec![
        step(LOAD_THE_NUMBER, 0, 0),
        step(JUMP_IF_AT_LEAST, SECOND_NUMBERS, 1),
        step(RETURN, DENY.into(), 0),
    ]
}

fn denied_for_some_arguments() -> Result<BTreeMap<i64, Vec<SeccompRule>>> {
    let when = |argument, comparison, value: i32| -> Result<SeccompRule> {
        let size = SeccompCmpArgLen::Dword;
        let condition = SeccompCondition::new(argument, size, comparison, value.try_into()?)?;
        Ok(SeccompRule::new(vec![condition])?)
    };
    let masked = |mask: i32| SeccompCmpOp::MaskedEq(mask.cast_unsigned().into());
    // 0 stands for the caller itself.
    let on_another_process = || when(0, SeccompCmpOp::Ne, 0);
    let on_the_judge = when(0, SeccompCmpOp::Eq, process::id().cast_signed())?;
    // Opening a file only for reading can still empty it.
    let empties = |flags| {
        when(
            flags,
            masked(libc::O_TRUNC | libc::O_ACCMODE),
            libc::O_TRUNC,
        )
    };
    // Runtimes use a pair of sockets as a pipe, but these kinds can send elsewhere too.
    let is_of_kind = |kind| when(1, masked(0xf), kind);

    Ok(BTreeMap::from([
        (libc::SYS_prlimit64, vec![on_another_process()?]),
        (libc::SYS_sched_setaffinity, vec![on_another_process()?]),
        (libc::SYS_tgkill, vec![on_the_judge]),
        (libc::SYS_openat, vec![empties(2)?]),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, vec![empties(1)?]),
        (
            libc::SYS_socketpair,
            vec![is_of_kind(libc::SOCK_DGRAM)?, is_of_kind(libc::SOCK_RAW)?],
        ),
    ]))
}
