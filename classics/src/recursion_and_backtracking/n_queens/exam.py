# Put a queen in each row in turn, and mark her column and her two diagonals as taken.
def solution(n: int) -> int:
    columns = [False] * n
    rising = [False] * (2 * n)  # By row + column.
    falling = [False] * (2 * n)  # By row - column, with n added to keep it positive.

    def place_from(row: int) -> int:
        if row == n:
            return 1
        ways = 0
        for column in range(n):
            if columns[column] or rising[row + column] or falling[n + row - column]:
                continue
            columns[column] = rising[row + column] = falling[n + row - column] = True
            ways += place_from(row + 1)
            columns[column] = rising[row + column] = falling[n + row - column] = False
        return ways

    return place_from(0)
