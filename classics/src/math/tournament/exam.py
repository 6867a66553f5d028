def solution(n: int, a: int, b: int) -> int:
    rounds = 0
    while a != b:
        a, b = (a + 1) // 2, (b + 1) // 2
        rounds += 1
    return rounds
