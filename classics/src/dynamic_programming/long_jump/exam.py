def solution(n: int) -> int:
    ways = [1] * (n + 1)
    for square in range(2, n + 1):
        ways[square] = (ways[square - 1] + ways[square - 2]) % 1_234_567
    return ways[n]
