# Divide each dark stretch by the 2w + 1 buildings that a station reaches, rounding up.
from __future__ import annotations


def solution(n: int, stations: list[int], w: int) -> int:
    reach = 2 * w + 1
    first_dark = 1
    added = 0
    # A station that is imagined beyond the end closes the last dark stretch.
    for station in [*stations, n + w + 1]:
        dark = max(0, station - w - first_dark)
        added += (dark + reach - 1) // reach
        first_dark = station + w + 1
    return added
