def solution(n: int) -> int:
    narrower, ways = 1, 1
    for _ in range(2, n + 1):
        narrower, ways = ways, (narrower + ways) % 1_000_000_007
    return ways
