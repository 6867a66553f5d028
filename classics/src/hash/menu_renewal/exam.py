# Count the combinations of each sorted order, and keep the commonest of each size.
from __future__ import annotations

from collections import Counter
from itertools import combinations


def solution(orders: list[str], course: list[int]) -> list[str]:
    menus: list[str] = []
    for size in course:
        # Sorting gives "AB" and "BA" the same key.
        guests = Counter(
            menu for order in orders for menu in combinations(sorted(order), size)
        )
        most = max(guests.values(), default=0)
        if most >= 2:
            menus += ["".join(menu) for menu, times in guests.items() if times == most]
    return sorted(menus)
