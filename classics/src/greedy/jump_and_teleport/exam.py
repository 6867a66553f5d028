# Go backwards from n: halve an even position for free, and pay 1 to leave an odd one.
def solution(n: int) -> int:
    position, cost = n, 0
    while position > 0:
        cost += position % 2  # Only a jump can end on an odd position.
        position //= 2
    return cost
