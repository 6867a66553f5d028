# Stack scan: a bonus pushes a score, and an option edits the top one or two.
def solution(dart_result: str) -> int:
    stack = [0]  # Something for a star on the first throw to double.
    points = 0
    for mark in dart_result:
        if mark.isdigit():
            points = 10 * points + int(mark)
        elif mark == "*":
            stack[-1] *= 2
            stack[-2] *= 2
        elif mark == "#":
            stack[-1] *= -1
        else:
            stack.append(points ** " SDT".index(mark))
            points = 0
    return sum(stack)
