# Add numbers at the top of a run, and drop them at the bottom while its sum is over n.
def solution(n: int) -> int:
    first, total, ways = 1, 0, 0
    for last in range(1, n + 1):
        total += last  # Now first + ... + last.
        while total > n:
            total -= first
            first += 1
        if total == n:
            ways += 1
    return ways
