//! Work shared among threads, with the results in order.
//!
//! Files are judged side by side, but their reports must come in the order of
//! the arguments, and each as soon as it can.

use std::{
    collections::BTreeMap,
    sync::{Mutex, mpsc},
    thread,
};

/// Works on up to `threads` items at once. `each` gets the results in the order
/// of the items, as soon as they are there, and stops the rest by returning false.
pub fn in_order<T: Send, R: Send>(
    items: Vec<T>,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    mut each: impl FnMut(R) -> bool,
) {
    let threads = threads.min(items.len());
    let queue = Mutex::new(items.into_iter().enumerate());
    let take = || queue.lock().expect("no panic").next();
    thread::scope(|scope| {
        let (done, results) = mpsc::channel();
        for done in vec![done; threads] {
            let work = &work;
            scope.spawn(move || {
                while let Some((index, item)) = take()
                    && done.send((index, work(item))).is_ok()
                {}
            });
        }
        // Results that are done before their turn wait here.
        let (mut early, mut next) = (BTreeMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&next) {
                if !each(result) {
                    return;
                }
                next += 1;
            }
        }
    });
}

/// As [`in_order`], with all the results at the end.
pub fn map<T: Send, R: Send>(
    items: Vec<T>,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut results = Vec::new();
    in_order(items, threads, work, |result| {
        results.push(result);
        true
    });
    results
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    #[test]
    fn items_are_worked_on_at_once_and_come_back_in_order() {
        let all_three = Barrier::new(3);
        let results = super::map((0..9).collect(), 3, |item| {
            all_three.wait();
            item * 2
        });
        assert_eq!(results, [0, 2, 4, 6, 8, 10, 12, 14, 16]);
    }
}
