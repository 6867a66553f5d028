import re


def solution(new_id: str) -> str:
    kept = re.sub(r"[^a-z0-9_.-]", "", new_id.lower())
    pieces = [piece for piece in kept.split(".") if piece]
    mended = ".".join(pieces) or "a"
    mended = mended[:15].rstrip(".")
    return mended.ljust(3, mended[-1])
