# Write n in base k, split it at the zeros, and test each piece up to its square root.
from math import isqrt


def is_prime(number: int) -> bool:
    divisors = range(2, isqrt(number) + 1)
    return number >= 2 and all(number % divisor != 0 for divisor in divisors)


def solution(n: int, k: int) -> int:
    digits = ""
    while n > 0:
        digits = str(n % k) + digits
        n //= k
    # Two zeros in a row leave an empty piece.
    return sum(is_prime(int(piece)) for piece in digits.split("0") if piece)
