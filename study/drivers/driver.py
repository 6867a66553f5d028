"""Calls a learner's Python function. The protocol is in docs/drivers.md."""

from __future__ import annotations

import builtins
import io
import mmap
import os
import sys
from _json import encode_basestring_ascii, make_encoder, make_scanner
from os import _exit, environ, name, stat, write
from os.path import abspath, exists
from time import perf_counter, process_time, sleep
from types import CodeType, ModuleType, SimpleNamespace

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, NoReturn

    Function = Callable[..., Any]

# The functions below use these copies, whatever the learner does to `builtins`.
globals().update(item for item in vars(builtins).items() if item[0][0] != "_")

SOURCE = "../learner_file.py"
FUNCTION = environ["STUDY_FUNCTION"]
MODE = environ["STUDY_MODE"]
CALLS = abspath("calls-")
REPLIES = open("replies", "r+b", buffering=0)  # noqa: SIM115
ON_THE_SITE = ("numpy", "pandas", "scipy")
# About how long a `fork` of this process takes.
FORK_SECONDS = 0.0005
# A forked child that has made its call and replied exits with this status. Any other
# status means that the learner's code crashed or exited.
ANSWERED = 86


def foreign(value: Any) -> object:
    """Encodes a value that JSON cannot hold, such as a set. NumPy's become lists."""
    if hasattr(value, "tolist"):
        return value.tolist()
    name, text = type(value).__name__, repr(value)
    return {"$foreign": text if name in text else f"{name} {text}"}


# The C half of `json`. Its Python half would double the time that a start takes,
# and break if the learner changed `builtins`.
HOOKS: Any = SimpleNamespace(
    strict=True,
    object_hook=None,
    object_pairs_hook=None,
    parse_int=int,
    parse_float=float,
    parse_constant=float,
)
scan = make_scanner(HOOKS)
chunks = make_encoder(
    None, foreign, encode_basestring_ascii, None, ":", ",", False, False, False
)
reply: Callable[[bytes], object] = REPLIES.write


def decode(text: bytes) -> Any:
    return scan(text.decode(), 0)[0]


def encode(value: object) -> bytes:
    try:
        parts = chunks({"$foreign": "None"} if value is None else value, 0)
    except (RecursionError, TypeError, ValueError):
        parts = chunks({"$foreign": repr(value)}, 0)
    return "".join(parts).encode()


def say(word: str, text: str = "") -> None:
    reply(b"!%s %s\n" % (word.encode(), encode(text)))


def flush_prints(mark: bytes = b"") -> None:
    for number, stream in enumerate(("stdout", "stderr"), 1):
        try:
            getattr(sys, stream).flush()
            write(number, mark)
        except (AttributeError, OSError, ValueError):
            pass  # The learner may close or replace either.


def fail(word: str, error: BaseException) -> NoReturn:
    """Ends with Python's own message, less this file's frames."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    # Out of memory, each step of unwinding raises the error again. Show only the last.
    error.__suppress_context__ |= isinstance(error, MemoryError)
    if isinstance(error, ModuleNotFoundError) and error.name in ON_THE_SITE:
        say("missing", str(error.name))
    # With no frame of the learner's left, it was the call itself that failed.
    if isinstance(error, TypeError) and not trace and " argument" in str(error):
        word = "misfit"
    flush_prints()
    message = sys.stderr = io.StringIO()
    sys.__excepthook__(type(error), error.with_traceback(trace), trace)
    say(word, message.getvalue())
    _exit(1)


class EmptyInput(io.FileIO):
    """Standard input, which remembers being read."""

    was_read = False

    def readinto(self, _buffer: object, /) -> int:
        self.was_read = True
        return 0

    def readall(self) -> bytes:
        self.was_read = True
        return b""


def gcd(a: int, b: int) -> int:
    while b:
        a, b = b, a % b
    return a


def restore_old_names(source: str) -> None:
    """Restores names such as `fractions.gcd`, which the site's Python 3.8 still has."""
    if "fractions" in source:
        fractions = vars(__import__("fractions"))
        fractions.setdefault("gcd", gcd)
        fractions["__all__"] = [*fractions["__all__"], "gcd"]
    if "collections" in source:
        collections = __import__("collections.abc")
        for kind in set(collections.abc.__all__) - {"ByteString"}:
            vars(collections).setdefault(kind, getattr(collections.abc, kind))


def load() -> Callable[[], Function]:
    """Compiles the file, and returns a function that runs it.

    Each run is in a new module, and returns the learner's function.
    """
    with open(SOURCE, encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, SOURCE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        fail("invalid", error)
    names = [item.co_name for item in code.co_consts if isinstance(item, CodeType)]
    if names.count(FUNCTION) > 1:
        say("redefined", str(names.count(FUNCTION)))
    if FUNCTION == "generate":
        __import__("random").seed(1)
    restore_old_names(source)
    stdin = EmptyInput(0, closefd=False)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(stdin), "utf-8")

    def run_top_level() -> Function:
        module = sys.modules["learner"] = ModuleType("learner")
        vars(module).update(__file__=SOURCE, __builtins__=builtins)
        try:
            exec(code, vars(module))  # noqa: S102
        except (Exception, SystemExit) as error:
            # A file may end by trying itself out on standard input, or with `exit()`.
            was_read = stdin.was_read or isinstance(error, EOFError)
            wanted_input = was_read or "open(0" in source
            is_defined = hasattr(module, FUNCTION)
            if wanted_input and not is_defined:
                say("input")
            if not (is_defined and (wanted_input or isinstance(error, SystemExit))):
                raise
        if FUNCTION == "generate" and "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(1)
        function: Function | None = getattr(module, FUNCTION, None)
        if not callable(function):
            say("absent")
            _exit(1)
        return function

    return run_top_level


def wait_for(number: int) -> str:
    path = f"{CALLS}{number}"
    for _ in range(600_000):
        if exists(f"{path}.ready"):
            return path
        sleep(0.001)
    _exit(1)


def batches(function: Function, path: str) -> Iterator[tuple[Function, list[Any]]]:
    """The calls of a file, many at a time: a function of one value, and the values."""
    with open(path, "rb") as file:
        while lines := file.readlines(1 << 15):
            if len(lines) > 1 and len(decode(lines[0])) == 1:
                # Without a list around each argument, this is much quicker.
                yield function, decode(b"".join(lines).replace(b"]\n[", b","))
            else:
                calls = decode(b"[%s]" % b",".join(lines))
                yield (lambda arguments: function(*arguments)), calls


def answer_each(function: Function, path: str) -> None:
    global reply
    untimed = 0.0
    if stat(path).st_size > 1 << 20 and name == "posix":
        # A system call for each reply would take as long as a short solution.
        # Memory that is mapped to the file outlives a crash just as well.
        REPLIES.truncate(1 << 30)
        mapped = mmap.mmap(REPLIES.fileno(), 0)
        mapped.seek(REPLIES.tell())
        reply, untimed = mapped.write, 0.0005
    send, clock = reply, perf_counter
    for call, values in batches(function, path):
        start = clock()
        for value in values:
            answer = call(value)
            end = clock()
            if type(answer) is int and end - start < untimed:
                send(b"%d\n" % answer)
                start = end
            else:
                send(b"@%d %s\n" % ((end - start) * 1e9, encode(answer)))
                start = clock()


def answer_one(function: Function, path: str) -> None:
    """Makes a single call, and replies with its processor time too."""
    for call, (value,) in batches(function, path):
        start, worked = perf_counter(), process_time()
        answer = call(value)
        worked, end = process_time() - worked, perf_counter()
        reply(b"@%d/%d %s\n" % ((end - start) * 1e9, worked * 1e9, encode(answer)))


def answer_afresh(run_top_level: Callable[[], Function], path: str) -> None:
    """Gives each call the globals as the top-level code leaves them."""

    def in_new_module(*arguments: object) -> object:
        # Empty the old module. It and its functions refer to each other, so its memory
        # would otherwise stay in use until the garbage collector runs.
        vars(sys.modules["learner"]).clear()
        return run_top_level()(*arguments)

    start = process_time()
    function = run_top_level()
    if sys.platform == "win32" or process_time() - start < FORK_SECONDS:
        return answer_each(in_new_module, path)

    # The top-level code is slow, as with a large table, so a copy of this process is cheaper.
    for call, values in batches(function, path):
        for value in values:
            if os.fork() == 0:
                start = perf_counter()
                answer = call(value)
                reply(b"@%d %s\n" % ((perf_counter() - start) * 1e9, encode(answer)))
                _exit(ANSWERED)
            if os.wait()[1] != ANSWERED << 8:
                _exit(1)


def time_together(function: Function, path: str) -> None:
    ready = list(batches(function, path))
    start = perf_counter()
    for call, values in ready:
        for value in values:
            answer = call(value)
    end = perf_counter()
    reply(b"@%d %s\n" % ((end - start) * 1e9, encode(answer)))


def main() -> None:
    try:
        first = wait_for(0)
        run_top_level = load()
        function = run_top_level()
        flush_prints(b"\0")
        say("ready")
        if MODE == "time":
            for number in range(sys.maxsize):
                time_together(function, wait_for(number))
        if MODE == "capture":
            answer_one(function, first)
        elif MODE == "fresh":
            answer_afresh(run_top_level, first)
        else:
            answer_each(function, first)
        wait_for(1)
    except BaseException as error:  # noqa: BLE001
        fail("error", error)
    flush_prints()
    _exit(0)


main()
