# The winner's next number is half the old one, rounded up. Halve until the two agree.
def solution(n: int, a: int, b: int) -> int:
    rounds = 0
    # They get the same number just when they have played the same match.
    while a != b:
        a, b = (a + 1) // 2, (b + 1) // 2
        rounds += 1
    return rounds
