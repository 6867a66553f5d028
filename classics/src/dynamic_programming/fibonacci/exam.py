# Go upwards from F(0), and keep only the remainders of the last two numbers.
def solution(n: int) -> int:
    current, following = 0, 1
    for _ in range(n):
        # Take the remainder at every step: huge numbers are slow to add.
        current, following = following, (current + following) % 1_234_567
    return current
