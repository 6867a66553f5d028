# Count all divisors at once: each number adds one to the count of each of its multiples.
def solution(number: int, limit: int, power: int) -> int:
    divisors = [0] * (number + 1)  # Index 0 stays 0, and adds nothing.
    for divisor in range(1, number + 1):
        for multiple in range(divisor, number + 1, divisor):
            divisors[multiple] += 1
    return sum(count if count <= limit else power for count in divisors)
