# Turn both names into indices, then filter by one and sort by the other.
from __future__ import annotations

COLUMNS = ["code", "date", "maximum", "remain"]


def solution(
    data: list[list[int]], ext: str, val_ext: int, sort_by: str
) -> list[list[int]]:
    tested, key = COLUMNS.index(ext), COLUMNS.index(sort_by)
    # In yyyymmdd the earlier day is the smaller number, so dates are no special case.
    rows = [row for row in data if row[tested] < val_ext]
    return sorted(rows, key=lambda row: row[key])
