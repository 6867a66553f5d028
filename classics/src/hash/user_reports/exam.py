# Collect each user's reporters in a set. If there are k or more, each gets a mail.
from __future__ import annotations


def solution(id_list: list[str], report: list[str], k: int) -> list[int]:
    reporters: dict[str, set[str]] = {user: set() for user in id_list}
    for line in report:
        reporter, reported = line.split()
        reporters[reported].add(reporter)
    mails = dict.fromkeys(id_list, 0)
    for users in reporters.values():
        if len(users) >= k:
            for reporter in users:
                mails[reporter] += 1
    return [mails[user] for user in id_list]
