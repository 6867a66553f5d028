"""Calls a learner's Python `solution`. The protocol is in docs/judge.md."""

from __future__ import annotations

import io
import json
import os
import sys
from collections.abc import Callable
from time import perf_counter
from types import ModuleType
from typing import Any, NoReturn, TextIO

SOURCE = "learner_file.py"
FLUSH_SECONDS = 0.1
NOT_COMPILED = 65

# NumPy's arrays and numbers become plain ones through `tolist`.
ENCODER = json.JSONEncoder(allow_nan=False, default=lambda value: value.tolist())


def fail(error: BaseException, status: int) -> NoReturn:
    """Exits with Python's own message, less this file's frames."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    # Short of memory, each step of unwinding raises the same error again.
    error.__suppress_context__ |= isinstance(error, MemoryError)
    sys.stderr = sys.__stderr__
    sys.__excepthook__(type(error), error.with_traceback(trace), trace)
    os._exit(status)


def load() -> Callable[..., Any]:
    try:
        with open(SOURCE, encoding="utf-8") as file:
            code = compile(file.read(), SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        fail(error, NOT_COMPILED)
    module = sys.modules["learner"] = ModuleType("learner")
    module.__file__ = SOURCE
    try:
        exec(code, vars(module))  # noqa: S102
    except EOFError:
        # The file tries itself out with `input()`, which is no fault.
        if not hasattr(module, "solution"):
            raise
    solution: Callable[..., Any] | None = getattr(module, "solution", None)
    if not callable(solution):
        fail(NameError(f"{SOURCE} has no function named `solution`"), NOT_COMPILED)
    return solution


def encode(value: object) -> str:
    if value is None:
        return "None"
    try:
        return ENCODER.encode(value)
    except (AttributeError, TypeError, ValueError):
        return f"{type(value).__name__} {value!r}".replace("\n", " ")


def serve(solution: Callable[..., Any], requests: TextIO, replies: TextIO) -> None:
    lines: list[str] = []

    def flush() -> float:
        replies.write("\n".join(lines) + "\n")
        replies.flush()
        lines.clear()
        return perf_counter() + FLUSH_SECONDS

    lines.append("ready")
    flush()
    for request in requests:
        batch = json.loads(request)
        start = perf_counter()
        flush_at = start + FLUSH_SECONDS
        for arguments in batch:
            answer = solution(*arguments)
            now = perf_counter()
            if start:
                lines.append(f"@{(now - start) * 1e9:.0f}")
                start = 0
            lines.append(f"{answer}" if type(answer) is int else encode(answer))
            if now > flush_at:
                flush_at = flush()
        if lines:
            flush()


def main() -> None:
    requests, replies, prints = sys.argv[1:]
    del sys.argv[1:]
    # Captured prints are unbuffered, so that they survive a crash.
    raw = io.FileIO(os.dup(1), "w")
    stream = raw if prints == "capture" else io.BufferedWriter(raw)
    out = io.TextIOWrapper(stream, "utf-8", "replace", write_through=stream is raw)
    sys.stdout = sys.stderr = out
    try:
        solution = load()
        os.write(1, b"\0")
        with open(requests, encoding="utf-8") as calls, open(replies, "w") as answers:
            serve(solution, calls, answers)
    except BaseException as error:  # noqa: BLE001
        fail(error, 1)


main()
