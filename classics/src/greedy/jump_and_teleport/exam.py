def solution(n: int) -> int:
    position, cost = n, 0
    while position > 0:
        cost += position % 2
        position //= 2
    return cost
