"""Calls a Python function on each case. docs/drivers.md describes the protocol."""

from __future__ import annotations

import marshal
import os
import sys
from _json import encode_basestring_ascii as quote
from itertools import islice, product

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from . import python_finder, python_values
else:
    import python_finder
    import python_values

# `judge mark` sets this. The module is imported here, while its folder is still on the path.
_EVALUATE = __import__("python_exercise").evaluate if "JUDGE_EXERCISE" in os.environ else eval
_REQUESTS, _REPLIES, _COUNTER = 3, 4, 5
_HELD_BYTES = 1 << 20
_REMEMBERED = (int, str, bool)
# The frames beneath the function, which a plain caller would not have.
_OWN_FRAMES = 6
_COPIES = {"none": "{}", "flat": "{}.copy()", "deep": "loads({})"}
# Written out for each signature, since Python makes a direct call far more cheaply than `map` does.
_LOOP = """\
def loop(call, cases, counter, driver):
    lines, known, usual, done = driver.lines, driver.known, None, -1
    for {names} in cases:
        counter[0] = done = done + 1
        try:
            value = call({arguments})
            if type(value) is usual and value in known:
                lines.append(known[value])
            else:
                usual = driver.note(value)
        except BaseException as error:
            driver.fail(error)
"""


def describe(error: BaseException, path: str) -> str:
    """The error's line. It is put together by hand, as `traceback` takes long to import."""
    if isinstance(error, python_values.TooLarge):
        return ">"
    if isinstance(error, SystemExit):
        return f"!{_exit_code(error.code)}"
    line, trace = getattr(error, "lineno", None), error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == path else line
        trace = trace.tb_next
    try:
        text = str(error.msg if isinstance(error, SyntaxError) else error)[:2000]
    except Exception:
        text = ""
    name = "SyntaxError" if isinstance(error, IndentationError) else type(error).__name__
    message = name + (f": {text}" if text else "")
    return "!" + quote(message + (f" (line {line})" if line else "") + _pointer(error))


def _exit_code(code: object) -> int:
    """What Python would exit with. As there, anything but an integer goes to standard error."""
    if code is None:
        return 0
    if isinstance(code, int):
        return code % 256 if -sys.maxsize - 1 <= code <= sys.maxsize else 255
    try:  # noqa: SIM105 - contextlib is slow to import
        print(code, file=sys.stderr, flush=True)
    except Exception:
        pass
    return 1


def _pointer(error: BaseException) -> str:
    """The stretch of a long golfed line that does not parse."""
    if not isinstance(error, SyntaxError) or not error.text or not error.offset:
        return ""
    start = max(0, error.offset - 100)
    stretch = str(error.text)[start : start + 200].rstrip()
    return f"\n{stretch}\n{'^':>{max(1, error.offset - start)}}"


def _compile_loop(copies: tuple[str, ...] | None) -> Callable[..., None]:
    """`copies` says how to copy each column of a product. Other cases are already fresh."""
    names, arguments = "arguments", "*arguments"
    if copies is not None:
        names = "(" + "".join(f"a{at}, " for at in range(len(copies))) + ")"
        arguments = ", ".join(_COPIES[how].format(f"a{at}") for at, how in enumerate(copies))
    made: dict[str, Any] = {"loads": marshal.loads}
    exec(_LOOP.format(names=names, arguments=arguments), made)
    loop: Callable[..., None] = made["loop"]
    return loop


def wrap(function: Any, way: str, result: str, typing: str) -> Callable[..., Any]:
    def curried(*arguments: Any) -> Any:
        value = function
        for argument in arguments:
            value = value(argument)
        return value

    def grouped(*groups: Any) -> Any:
        value = function
        for group in groups:
            value = value(*group)
        return value

    # A source that is itself a generator cannot start again, so its terms are kept.
    taken: list[Any] = []

    def endless(count: int) -> list[Any]:
        if not callable(function):
            taken.extend(islice(terms, max(0, count - len(taken))))
            return taken[:count]
        if not python_finder.is_lazy(value := function()):
            raise TypeError(f"the function gave a {type(value).__name__}, and no generator")
        return list(islice(value, count))

    terms = iter(() if callable(function) else function)
    calls = {"function": function, "curried": curried, "grouped": grouped, "endless": endless}
    call: Callable[..., Any] = calls[way]

    def mutating(*arguments: Any) -> Any:
        call(*arguments)
        return arguments[int(result)]

    def printing(*arguments: Any) -> None:
        call(*arguments)

    answering: Callable[..., Any] = {"return": call, "print": printing}.get(result, mutating)
    if typing != "numpy":
        return answering
    array = __import__("numpy").array

    def with_arrays(given: Any) -> list[Any]:
        return [array(each) if isinstance(each, list) else each for each in given]

    if way == "grouped":
        return lambda *groups: answering(*map(with_arrays, groups))
    return lambda *arguments: answering(*with_arrays(arguments))


class Driver:
    def __init__(self) -> None:
        self.path, self.way, self.result, self.wanted, self.preferred = sys.argv[1:6]
        marker, limit, self.typing, *_ = *sys.argv[6:], ""
        self.marker = marker.encode()
        self.encode = python_values.Encoder(int(limit)).encode
        self.requests = open(_REQUESTS, "rb")  # noqa: SIM115 - open until the process ends
        self.replies = open(_REPLIES, "wb")  # noqa: SIM115
        self.streams = [os.dup(0), os.dup(1)]
        self.in_bulk = False
        self.lines: list[str] = []
        self.held = 0
        # Lines of short scalars, all of one type since True equals 1.
        self.usual: type | None = None
        self.known: dict[Any, str] = {}
        sys.argv[:] = [self.path]
        sys.path[0] = os.path.dirname(self.path)
        sys.setrecursionlimit(sys.getrecursionlimit() + _OWN_FRAMES)

    def reply(self, text: str, marker: bytes = b"") -> None:
        try:  # noqa: SIM105 - contextlib is slow to import
            sys.stdout.flush()
        except (OSError, ValueError, AttributeError):
            pass
        # `open(0).read()` closes the descriptor, and the next call may want it again.
        os.dup2(self.streams[0], 0)
        os.dup2(self.streams[1], 1)
        if marker:
            os.write(1, marker)
        self.replies.write(text.encode() + b"\n")
        self.replies.flush()

    def greet(self) -> Callable[..., Any] | None:
        try:
            loaded = python_finder.load(self.path, _EVALUATE, takes_lazy=self.way == "endless")
            name, function, others = python_finder.choose(*loaded, self.wanted, self.preferred)
        except BaseException as error:
            self.reply(describe(error, self.path))
            return None
        found = function is not None
        self.reply(self.encode([found, name, others, python_finder.arity(function)]))
        return wrap(function, self.way, self.result, self.typing) if found else None

    def note(self, value: Any) -> type | None:
        """Take a result whose line is not known. Returns the type of those that are."""
        line = self.encode(value)
        self.lines.append(line)
        self.held += len(line)
        if not self.in_bulk or self.held > _HELD_BYTES:
            self.flush()
            return None
        if type(value) in _REMEMBERED:
            self.usual = self.usual or type(value)
        if type(value) is self.usual and len(line) < 32 and len(self.known) < 1000:
            self.known[value] = line
        return self.usual

    def fail(self, error: BaseException) -> None:
        self.lines.append(describe(error, self.path))
        self.flush()
        # `exit()` closes it, and the next call may want it again.
        if getattr(sys.stdin, "closed", False):
            sys.stdin = open(0, errors="surrogateescape", closefd=False)  # noqa: SIM115

    def flush(self) -> None:
        if self.lines:
            self.reply("\n".join(self.lines), self.marker)
        self.lines.clear()
        self.held = 0

    def serve(self) -> None:
        call = self.greet()
        loops: dict[object, Callable[..., None]] = {}
        counter: Any = [0]
        while call is not None and (header := self.requests.read(4)):
            request = marshal.loads(self.requests.read(int.from_bytes(header, "big")))
            copies, self.in_bulk, data = request
            if self.in_bulk and isinstance(counter, list):
                import mmap

                # While lines are held back, progress shows in shared memory instead.
                counter = memoryview(mmap.mmap(_COUNTER, 8)).cast("Q")
            if copies not in loops:
                loops[copies] = _compile_loop(copies)
            loops[copies](call, data if copies is None else product(*data), counter, self)
            self.flush()


def main() -> None:
    Driver().serve()
    os._exit(0)
