# Grow outwards from each letter and each gap, while the two ends match.
def grown_length(s: str, left: int, right: int) -> int:
    while left >= 0 and right < len(s) and s[left] == s[right]:
        left -= 1
        right += 1
    return right - left - 1  # Both have gone one step too far.


def solution(s: str) -> int:
    odd = max(grown_length(s, middle, middle) for middle in range(len(s)))
    even = max(grown_length(s, middle, middle + 1) for middle in range(len(s)))
    return max(odd, even)
