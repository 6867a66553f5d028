//! # Homework
//!
//! Each row of `plans` is a task's name, its start as `hh:mm`, and the minutes that it takes.
//! A task begins at its start, and pauses whichever one is under way. When a task ends, the
//! one that was paused last goes on. A task that ends just as another starts is finished,
//! and work goes on past midnight. Return the names in the order in which the tasks end.
//!
//! ## Hints
//!
//! 1. There are only 1,000 tasks, so care matters more than speed. Between one start and the
//!    next, how many tasks can end, and in which order do they get the time?
//!
//! 2. Any number can, the one that started last first. Sort by start, keep the unfinished
//!    tasks on a stack, and spend each gap on its top until the gap or the stack runs out.
//!
//! ## Which to use
//!
//! Write `stack-of-tasks`. `minute-by-minute` has no gaps to get wrong, and is a good check.

pub mod cases;

/// In each minute, work on the unfinished task that started last.
///
/// That is the task under way, or else the one that was paused last.
///
/// O(nt) time, O(n) space, where n is the number of tasks and t the minute at which the
/// last one ends.
fn minute_by_minute(plans: &[[String; 3]]) -> Vec<String> {
    let mut left: Vec<usize> = plans.iter().map(|plan| number(&plan[2])).collect();
    let starts: Vec<usize> = plans.iter().map(|plan| minutes(&plan[1])).collect();
    let mut finished = Vec::new();
    let mut now = 0;
    while finished.len() < plans.len() {
        let open = (0..plans.len()).filter(|&task| starts[task] <= now && left[task] > 0);
        if let Some(task) = open.max_by_key(|&task| starts[task]) {
            left[task] -= 1;
            if left[task] == 0 {
                finished.push(plans[task][0].clone());
            }
        }
        now += 1;
    }
    finished
}

/// Put each task on a stack, and spend the time until the next start on the top.
///
/// The task under way is simply the top, so it needs no case of its own.
///
/// O(n log n) time, O(n) space, where n is the number of tasks.
fn stack_of_tasks(plans: &[[String; 3]]) -> Vec<String> {
    let mut plans: Vec<_> = plans.iter().collect();
    // With two digits each for hours and minutes, the order of the text is that of time.
    plans.sort_unstable_by_key(|&[_, start, _]| start);
    let (mut unfinished, mut finished) = (Vec::new(), Vec::new());
    for (index, [name, start, playtime]) in plans.iter().enumerate() {
        unfinished.push((name, number(playtime)));
        // After the last start, there is time for everything.
        let next_start = plans
            .get(index + 1)
            .map_or(usize::MAX, |next| minutes(&next[1]));
        let mut gap = next_start - minutes(start);
        while let Some((name, left)) = unfinished.pop() {
            if left > gap {
                unfinished.push((name, left - gap));
                break;
            }
            gap -= left;
            finished.push(name.clone());
        }
    }
    finished
}

fn minutes(time: &str) -> usize {
    number(&time[..2]) * 60 + number(&time[3..])
}

fn number(digits: &str) -> usize {
    digits.parse().expect("digits")
}
