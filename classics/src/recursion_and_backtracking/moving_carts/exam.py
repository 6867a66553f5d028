# Try every pair of steps in each turn, and drop a plan that cannot beat the best.
from __future__ import annotations

WALL = 5
NEVER = 16  # A cart takes at most 15 steps.


def solution(maze: list[list[int]]) -> int:
    # A square is row * width + column, and a trail has one bit for each square left.
    height, width = len(maze), len(maze[0])
    squares = [number for row in maze for number in row]
    red_start, blue_start, red_goal, blue_goal = map(squares.index, [1, 2, 3, 4])
    fewest = NEVER

    def steps(square: int, goal: int, trail: int) -> list[int]:
        if square == goal:
            return [square]  # A cart that has arrived stays.
        row, column = divmod(square, width)
        found = []
        for down, right in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            y, x = row + down, column + right
            if 0 <= y < height and 0 <= x < width and maze[y][x] != WALL:
                found.append(y * width + x)
        return [step for step in found if not trail & (1 << step)]

    def search(red: int, blue: int, red_trail: int, blue_trail: int, turn: int) -> None:
        nonlocal fewest
        if turn >= fewest:
            return
        if red == red_goal and blue == blue_goal:
            fewest = turn
            return
        red_trail |= 1 << red
        blue_trail |= 1 << blue
        blue_steps = steps(blue, blue_goal, blue_trail)
        for next_red in steps(red, red_goal, red_trail):
            for next_blue in blue_steps:
                do_swap = next_red == blue and next_blue == red
                if next_red != next_blue and not do_swap:
                    search(next_red, next_blue, red_trail, blue_trail, turn + 1)

    search(red_start, blue_start, 0, 0, 0)
    return 0 if fewest == NEVER else fewest
