//! Files that are right on ordinary inputs, and wrong at the extremes of a classic.

use serde_json::json;

use crate::desk::Files;

/// Each is named for its problem.
const WRONG: &[(&str, &str)] = &[
    (
        "67259_small_infinity.py",
        "import heapq
def solution(board):
    n, best, queue = len(board), {}, [(0, 0, 0, 0), (0, 0, 0, 1)]
    while queue:
        cost, y, x, axis = heapq.heappop(queue)
        for there in (y, x + 1, 0), (y, x - 1, 0), (y + 1, x, 1), (y - 1, x, 1):
            b, a, along = there
            total = cost + (100 if along == axis else 600)
            if 0 <= b < n and 0 <= a < n and not board[b][a] and total < best.get(there, 100000):
                best[there] = total
                heapq.heappush(queue, (total, *there))
    return min(best.get((n - 1, n - 1, axis), 100000) for axis in (0, 1))",
    ),
    (
        "42861_small_infinity.py",
        "def solution(n, costs):
    group, total = list(range(n)), 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if group[a] != group[b] and cost < 987654321:
            group = [group[a] if own == group[b] else own for own in group]
            total += cost
    return total",
    ),
    (
        "42895_drops_large_values.py",
        "def solution(N, number):
    made = [set()]
    for count in range(1, 9):
        values = {int(str(N) * count)}
        for left in range(1, count):
            for a in made[left]:
                for b in made[count - left]:
                    values |= {a + b, a - b, a * b, a // b}
        if number in values:
            return count
        made.append({value for value in values if 0 < value <= 32000})
    return -1",
    ),
    (
        "43165_prunes_large_sums.js",
        "function solution(numbers, target) {
            const ways = (at, sum) => at == numbers.length ? +(sum == target)
                : sum > target + 200 ? 0 : ways(at + 1, sum + numbers[at]) + ways(at + 1, sum - numbers[at]);
            return ways(0, 0);
        }",
    ),
    (
        "42578_object_as_map.js",
        "function solution(clothes) {
            const counts = {};
            for (const [, kind] of clothes) counts[kind] = (counts[kind] || 0) + 1;
            return Object.values(counts).reduce((product, count) => product * (count + 1), 1) - 1;
        }",
    ),
    (
        "17680_needs_a_city.py",
        "def solution(size, cities):
    cache, time = [cities[0].lower()][:size], 5
    for city in map(str.lower, cities[1:]):
        time += 1 if city in cache else 5
        cache = ([city] + [other for other in cache if other != city])[:size]
    return time",
    ),
    // In place of being slow, it gives up where it would have to slide far.
    (
        "67258_needs_an_early_exit.py",
        "def solution(gems):
    kinds = len(set(gems))
    if len(set(gems[:kinds])) == kinds:
        return [1, kinds]
    assert kinds < 10000
    last, left, best = {}, 0, [1, len(gems)]
    for right, gem in enumerate(gems):
        last[gem] = right
        while last[gems[left]] != left:
            left += 1
        if len(last) == kinds and right - left < best[1] - best[0]:
            best = [left + 1, right + 1]
    return best",
    ),
];

#[test]
fn a_file_that_fails_only_at_an_extreme_is_rejected() {
    let mut files = Files::default();
    for (name, source) in WRONG {
        files.add(name, source, json!({"problem": name[..5]}));
    }
    for (args, is_accepted) in [(&["--quick"][..], true), (&[], false)] {
        for json in files.assert(args) {
            assert_eq!(
                json["verdict"] == "accepted",
                is_accepted,
                "{}",
                json["file"]
            );
        }
    }
}
