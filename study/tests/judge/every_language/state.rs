//! Each driver has its own way to give a call the globals as they began.

use pretty_assertions::assert_eq;

use crate::{desk::Desk, skips::tested, sources::table};

/// They solve 1845. Each keeps the kinds that it has seen in a global, and never empties it.
const COLLECTORS: [&str; 7] = [
    "seen = set()
def solution(nums): seen.update(nums); return min(len(seen), len(nums) // 2)",
    "function solution(nums) {
        globalThis.seen ??= new Set();
        for (const kind of nums) seen.add(kind);
        return Math.min(seen.size, nums.length / 2);
    }",
    "class Solution {
        static final java.util.Set<Integer> seen = new java.util.HashSet<>();
        int solution(int[] nums) { for (int kind : nums) seen.add(kind); return Math.min(seen.size(), nums.length / 2); }
    }",
    "#include <set>
    #include <vector>
    std::set<int> seen;
    int solution(std::vector<int> nums) { seen.insert(nums.begin(), nums.end()); return std::min(seen.size(), nums.size() / 2); }",
    "use std::{collections::BTreeSet, sync::Mutex};
    static SEEN: Mutex<BTreeSet<i32>> = Mutex::new(BTreeSet::new());
    fn solution(nums: &[i32]) -> usize { let mut seen = SEEN.lock().unwrap(); seen.extend(nums); seen.len().min(nums.len() / 2) }",
    "val seen = HashSet<Int>()
    fun solution(nums: IntArray): Int { nums.forEach { seen.add(it) }; return minOf(seen.size, nums.size / 2) }",
    "var seen = Set<Int>()
    func solution(_ nums: [Int]) -> Int { seen.formUnion(nums); return min(seen.count, nums.count / 2) }",
];

#[test]
fn every_driver_gives_each_call_fresh_globals() {
    // Each example has a new kind, so a kind left from any earlier call makes it fail.
    let examples = (1..=20).map(|kind| format!("{:?} | 1", [kind; 4]));
    let rows: Vec<_> = ["nums | result".into()]
        .into_iter()
        .chain(examples)
        .collect();
    let desk = Desk::new();
    desk.write(
        "README.md",
        table(&rows.iter().map(String::as_str).collect::<Vec<_>>()),
    );

    let mut names = Vec::new();
    for (language, source) in tested(COLLECTORS) {
        let mut add = |name: String, source: &str| {
            desk.write(&name, source);
            names.push(name);
        };
        add(format!("a.{language}"), source);
        // Python's driver has another way for a file whose top-level code is slow.
        if language == "py" && cfg!(unix) {
            add(
                "slow.py".into(),
                &format!("table = list(range(100000))\n{source}"),
            );
        }
    }
    let done = desk.finish(desk.command(&["judge", "--quick"]).args(&names));
    done.assert(0, &[]);
    let times_said = |phrase| done.out.replace('\n', " ").matches(phrase).count();
    for phrase in ["20 of 20 examples passed", "keeps state"] {
        assert_eq!(times_said(phrase), names.len(), "{}", done.out);
    }
    // Windows has no `fork`, so there each C++ call gets a process of its own.
    let without_fork = usize::from(cfg!(windows) && names.contains(&"a.cpp".into()));
    let afresh = names.len() - without_fork;
    assert_eq!(times_said("began with fresh"), afresh, "{}", done.out);
}
