# Convert to base 3, but subtract 1 before each division.
def solution(n: int) -> str:
    digits = []
    while n > 0:
        # The digits are worth 1, 2 and 3, and the remainders are 0, 1 and 2.
        n, remainder = divmod(n - 1, 3)
        digits.append("124"[remainder])
    return "".join(reversed(digits))
