# Widen the floor by two columns at a time, with f(n) = 4 f(n - 2) - f(n - 4).
MODULUS = 1_000_000_007


def solution(n: int) -> int:
    if n % 2 == 1:
        return 0  # An odd number of cells cannot be covered.
    narrower, ways = 1, 3  # For the widths 0 and 2.
    for _ in range(4, n + 1, 2):
        # Python's remainder is never negative, even if the difference is.
        narrower, ways = ways, (4 * ways - narrower) % MODULUS
    return ways
