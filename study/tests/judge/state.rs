//! Solutions whose answers depend on the calls before, on chance, or on time.

use serde_json::json;

use crate::{
    desk::{Desk, Files, LETTERS},
    sources::letters,
};

#[test]
fn state_is_judged_by_first_calls_and_chance_is_rejected() {
    let counting = |body: &str| letters("js", "let calls = 0;", &format!("calls++; {body};"));
    let judged = |verdict, input| json!({"verdict": verdict, "keeps_state": true, "exhaustive": false, "input": input});
    let wrong = |input: &str| judged("wrong_answer", json!([input]));
    Files::default()
        .add("a.js", counting("if (calls > 1) return []"), judged("accepted", json!(null)))
        .add("a.js", counting("if (calls == 9000) process.abort()"), judged("accepted", json!(null)))
        .add("a.js", counting("if (calls > 1 || /^z{10000}/.test(s)) return []"), wrong(&"z".repeat(10_000)))
        .add("a.js", counting("if (s == 'abcdea') return [calls]"), wrong("abcdea"))
        .add("a.js", counting("if (calls > 1 || ['a', 'banana', 'foobar'].includes(s)) return [calls]"), json!({"verdict": "wrong_answer", "keeps_state": true}))
        .add("a.js", counting("if (calls == 1 && s.length > 9) return []"), json!({"verdict": "wrong_answer", "keeps_state": true}))
        .add("a.js", counting("if (s.length == 9 && Math.random() < 0.001) return [7]"), json!({"verdict": "wrong_answer", "actual": [7], "by_chance": true, "says": "does not repeat"}))
        .assert(&[LETTERS, "--budget", "3"]);
}

#[test]
fn a_file_with_a_global_meets_every_case() {
    let source = "seen = set()
def solution(nums): seen.update(nums); return min(len(seen), len(nums) // 2)";
    let whole = json!({"verdict": "accepted", "keeps_state": true, "left_out": 0});
    Files::default()
        .add("a.py", source, whole)
        .assert(&["1845"]);
}

#[test]
fn a_static_hides_no_rare_mistake() {
    let source = "class Solution {
        static int calls;
        int solution(int n) {
            int ways = calls++;
            for (int odd = 1; odd <= n; odd += 2) if (n % odd == 0) ways++;
            return n == 777 ? 0 : ways;
        }
    }";
    let fields =
        json!({"verdict": "wrong_answer", "input": [777], "keeps_state": true, "failed": 1});
    Files::default()
        .add("a.java", source, fields)
        .assert(&["12924"]);
}

#[test]
fn state_outside_the_file_gets_a_process_for_each_case() {
    let body = "sys.calls = getattr(sys, 'calls', 0) + 1\n    if sys.calls > 1: return []";
    if let Some(desk) = Desk::with("a.py", letters("py", "import sys", body)) {
        desk.judge(&[LETTERS, "a.py", "--budget", "1"])
            .assert(0, &["each case had a process of its own", "That left out"]);
    }
}

#[test]
fn memory_that_earlier_calls_filled_is_state_and_not_chance() {
    // As with a real leak, it runs out on another call in each process.
    let source = letters(
        "py",
        "import random; room = [random.randrange(20, 400)]",
        "room[0] -= 1\n    if room[0] == 0: raise MemoryError",
    );
    let fields = json!({"verdict": "accepted", "keeps_state": true, "by_chance": false});
    Files::default()
        .add("a.py", source, fields)
        .assert(&[LETTERS, "--budget", "1"]);
}

#[test]
fn when_time_runs_out_the_largest_inputs_still_run_and_the_rest_is_counted() {
    let slow = |body| letters("py", "import time", &format!("time.sleep(0.01); {body}"));
    let Some(desk) = Desk::with("right.py", slow("")) else {
        return;
    };
    desk.write("wrong.py", slow("assert len(s) < 10000"));
    desk.judge(&[LETTERS, "right.py", "wrong.py", "--budget", "0.3"])
        .assert(
            1,
            &[
                "right.py: accepted",
                "The judge's time (--budget) ran out. That left out 26,",
                "wrong.py: runtime error",
            ],
        );
}

#[test]
fn waiting_for_another_file_costs_no_budget() {
    let hangs = "import time\ndef solution(s): time.sleep(99)";
    let wrong_once = letters(
        "py",
        "import time; time.sleep(0.2)",
        "if s == 'abcab': return []",
    );
    Files::default()
        .add("hangs.py", hangs, json!({"verdict": "time_limit"}))
        .add(
            "a.py",
            wrong_once,
            json!({"verdict": "wrong_answer", "input": ["abcab"]}),
        )
        .assert(&[LETTERS, "--time-limit", "2", "--budget", "2", "--jobs", "2"]);
}
