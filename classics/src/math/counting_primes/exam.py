# Sieve of Eratosthenes: cross out the multiples of each prime, and count what is left.
from math import isqrt


def solution(n: int) -> int:
    is_prime = [True] * (n + 1)
    for number in range(2, isqrt(n) + 1):
        if is_prime[number]:
            # Multiples below the square were crossed out by smaller primes.
            for multiple in range(number * number, n + 1, number):
                is_prime[multiple] = False
    return sum(is_prime[2:])
