# Find each id's last nickname, and only then write the messages.
from __future__ import annotations

ENDINGS = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def solution(record: list[str]) -> list[str]:
    nicknames: dict[str, str] = {}
    events: list[tuple[str, str]] = []
    for line in record:
        words = line.split()
        action, user = words[0], words[1]
        if action != "Leave":
            nicknames[user] = words[2]
        if action != "Change":
            events.append((user, ENDINGS[action]))
    return [nicknames[user] + ending for user, ending in events]
