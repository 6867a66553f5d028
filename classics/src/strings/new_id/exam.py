# Do the steps in the order given, since each can make work for the next.
import re


def solution(new_id: str) -> str:
    # The hyphen is last, so it is no range.
    mended = re.sub(r"[^a-z0-9_.-]", "", new_id.lower())
    mended = re.sub(r"\.+", ".", mended).strip(".") or "a"
    mended = mended[:15].rstrip(".")  # Cutting can leave a dot at the end again.
    return mended.ljust(3, mended[-1])
