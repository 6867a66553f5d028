# Collect the value of every arrangement in a set, and test each for being prime.
from itertools import permutations
from math import isqrt


def is_prime(number: int) -> bool:
    divisors = range(2, isqrt(number) + 1)
    return number >= 2 and all(number % divisor for divisor in divisors)


def solution(numbers: str) -> int:
    # As numbers, 011 and 11 are the same.
    made = {
        int("".join(row))
        for length in range(1, len(numbers) + 1)
        for row in permutations(numbers, length)
    }
    return sum(is_prime(number) for number in made)
