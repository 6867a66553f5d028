# The last jump came from one square back or from two, so add up those two counts.
def solution(n: int) -> int:
    ways = [1] * (n + 1)  # The one way to square 0 is not to jump at all.
    for square in range(2, n + 1):
        ways[square] = (ways[square - 1] + ways[square - 2]) % 1_234_567
    return ways[n]
