//! What `judge` and `compare` share: their limits, and judging many files.

use std::{num::NonZero, thread, time::Duration};

use indicatif::ProgressBar;

use crate::{judge::Judge, parallel, runner::Workshop, terminal};

#[derive(clap::Args)]
pub struct Limits {
    /// How long one call may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// About how long to search one file's cases
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub budget: Duration,
    /// How many processes may run at once [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
}

impl Limits {
    pub fn workshop(&self) -> Workshop {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        Workshop::new(self.time_limit, self.jobs.map_or_else(cores, usize::from))
    }
}

/// Shares the jobs among the files, and shows the progress. `each` gets the
/// results in order, and may print. It stops the rest by returning false.
pub fn side_by_side<T: Send, R: Send>(
    limits: &Limits,
    workshop: &Workshop,
    files: Vec<T>,
    work: impl Fn(&Judge, T) -> R + Sync,
    mut each: impl FnMut(R) -> bool,
) {
    let (bar, calls) = match files.len() {
        1 => {
            let bar = terminal::progress(None, "calls");
            (bar.clone(), bar)
        }
        count => (
            terminal::progress(Some(count), "files"),
            ProgressBar::hidden(),
        ),
    };
    bar.enable_steady_tick(Duration::from_millis(100));
    let judge = Judge {
        workshop,
        shards: (workshop.jobs / files.len().max(1)).max(1),
        budget: limits.budget,
        progress: calls,
    };
    let work = |file| {
        let result = work(&judge, file);
        bar.inc(1);
        result
    };
    parallel::in_order(files, workshop.jobs, work, |result| {
        bar.suspend(|| each(result))
    });
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=3600.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("it must be a number of seconds from 0.001 to 3600"),
    }
}
