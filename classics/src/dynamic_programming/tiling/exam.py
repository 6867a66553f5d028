# A floor ends with one upright tile or two lying ones, so add the last two counts.
def solution(n: int) -> int:
    narrower, ways = 1, 1  # For the widths 0 and 1.
    for _ in range(2, n + 1):
        narrower, ways = ways, (narrower + ways) % 1_000_000_007
    return ways
