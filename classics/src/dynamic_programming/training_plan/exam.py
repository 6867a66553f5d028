# Fill a table of the least time to each pair of skills, from low to high.
from __future__ import annotations

STUDY = [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]]  # Two more problems, which ask for nothing.


def solution(alp: int, cop: int, problems: list[list[int]]) -> int:
    alp_goal = max(problem[0] for problem in problems)
    cop_goal = max(problem[1] for problem in problems)
    # A skill above the goal counts as the goal, at the start too.
    alp, cop = min(alp, alp_goal), min(cop, cop_goal)
    # Studying alone reaches any pair in this time.
    least = [[alp_goal + cop_goal] * (cop_goal + 1) for _ in range(alp_goal + 1)]
    least[alp][cop] = 0
    trainings = STUDY + problems
    for a in range(alp, alp_goal + 1):
        for c in range(cop, cop_goal + 1):
            time = least[a][c]
            for alp_req, cop_req, alp_rwd, cop_rwd, cost in trainings:
                if a >= alp_req and c >= cop_req:
                    row = least[min(a + alp_rwd, alp_goal)]
                    column = min(c + cop_rwd, cop_goal)
                    row[column] = min(row[column], time + cost)
    return least[alp_goal][cop_goal]
