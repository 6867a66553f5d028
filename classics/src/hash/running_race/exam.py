# Keep a map from name to place beside the list from place to name.
from __future__ import annotations


def solution(players: list[str], callings: list[str]) -> list[str]:
    field = list(players)
    places = {name: place for place, name in enumerate(field)}
    for name in callings:
        place = places[name]
        passed = field[place - 1]
        field[place - 1], field[place] = name, passed
        places[name], places[passed] = place - 1, place
    return field
