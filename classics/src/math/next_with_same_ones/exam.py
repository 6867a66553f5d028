# Count upwards until the number of ones is the same again, which it is by 2n.
def count_ones(number: int) -> int:
    return f"{number:b}".count("1")


def solution(n: int) -> int:
    ones = count_ones(n)
    following = n + 1
    while count_ones(following) != ones:
        following += 1
    return following
