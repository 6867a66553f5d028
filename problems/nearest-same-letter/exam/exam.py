# Hash map: remember where each letter last stood.
def solution(s: str) -> "list[int]":
    last_seen: dict[str, int] = {}
    distances = []
    for position, letter in enumerate(s):
        distances.append(position - last_seen[letter] if letter in last_seen else -1)
        last_seen[letter] = position
    return distances
