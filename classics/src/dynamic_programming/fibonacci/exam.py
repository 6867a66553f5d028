def solution(n: int) -> int:
    current, following = 0, 1
    for _ in range(n):
        current, following = following, (current + following) % 1_234_567
    return current
