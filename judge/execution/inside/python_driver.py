"""Calls a Python function on each case. `functions.py` describes the protocol."""

from __future__ import annotations

import marshal
import os
import sys
from _json import encode_basestring_ascii as quote
from itertools import chain, repeat, starmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from . import python_finder, python_values
else:
    import python_finder
    import python_values

_REQUESTS, _REPLIES, _COUNTER = 3, 4, 5
_HELD_BYTES = 1 << 20
_REMEMBERED = (int, str, bool)
# The frames beneath the function, which a plain caller would not have.
_OWN_FRAMES = 6


def describe(error: BaseException, path: str) -> str:
    """The error's line. It is put together by hand, as `traceback` takes long to import."""
    if isinstance(error, python_values.TooLarge):
        return ">"
    if isinstance(error, SystemExit) and not error.code:
        return "!" + quote("SystemExit: the function called exit()")
    line, trace = getattr(error, "lineno", None), error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == path else line
        trace = trace.tb_next
    try:
        text = str(error.msg if isinstance(error, SyntaxError) else error)[:2000]
    except Exception:
        text = ""
    message = type(error).__name__ + (f": {text}" if text else "")
    return "!" + quote(message + (f" (line {line})" if line else "") + _pointer(error))


def _pointer(error: BaseException) -> str:
    """The stretch of a long golfed line that does not parse."""
    if not isinstance(error, SyntaxError) or not error.text or not error.offset:
        return ""
    start = max(0, error.offset - 100)
    stretch = str(error.text)[start : start + 200].rstrip()
    return f"\n{stretch}\n{'^':>{max(1, error.offset - start)}}"


def _copies(column: list[Any], each: int, rounds: int) -> Iterator[Any]:
    """A column of a product, with a fresh copy of the value for every call."""
    kinds = set(map(type, column))
    copy: Callable[[Any], Any] | None = None
    if kinds == {list} and not set(map(type, chain.from_iterable(column))) & {list, dict}:
        copy = list.copy
    elif kinds & {list, dict}:
        column, copy = [marshal.dumps(value, 2) for value in column], marshal.loads
    values: Iterator[Any] = chain.from_iterable(repeat(column, rounds))
    if each > 1:
        values = chain.from_iterable(map(repeat, values, repeat(each)))
    return map(copy, values) if copy else values


def _columns(columns: list[list[Any]], count: int) -> list[Iterator[Any]]:
    streams, rounds = [], 1
    for column in columns:
        streams.append(_copies(column, count // rounds // len(column), rounds))
        rounds *= len(column)
    return streams


def _wrap(function: Callable[..., Any], way: str, result: str) -> Callable[..., Any]:
    def curried(*arguments: Any) -> Any:
        value = function
        for argument in arguments:
            value = value(argument)
        return value

    call = curried if way == "curried" else function

    def mutating(*arguments: Any) -> Any:
        call(*arguments)
        return arguments[int(result)]

    def printing(*arguments: Any) -> None:
        call(*arguments)

    return {"return": call, "print": printing}.get(result, mutating)


class Driver:
    def __init__(self) -> None:
        self.path, self.way, self.result, self.wanted, self.preferred, marker, limit = sys.argv[1:]
        self.marker = marker.encode()
        self.encode = python_values.Encoder(int(limit)).encode
        self.requests = open(_REQUESTS, "rb")  # noqa: SIM115 - open until the process ends
        self.replies = open(_REPLIES, "wb")  # noqa: SIM115
        self.streams = [os.dup(0), os.dup(1)]
        self.counter: Any = None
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
            loaded = python_finder.load(self.path)
            name, function, others = python_finder.choose(*loaded, self.wanted, self.preferred)
        except BaseException as error:
            self.reply(describe(error, self.path))
            return None
        self.reply(self.encode([bool(function), name, others, python_finder.arity(function)]))
        return _wrap(function, self.way, self.result) if function else None

    def answer_each(self, call: Callable[..., Any], cases: Iterator[Any]) -> None:
        for arguments in cases:
            try:
                line = self.encode(call(*arguments))
            except BaseException as error:
                line = describe(error, self.path)
            self.reply(line, self.marker)

    def answer_in_bulk(self, values: Iterator[Any], count: int) -> None:
        """Holds lines back, and shows its progress through shared memory instead."""
        if self.counter is None:
            import mmap

            self.counter = memoryview(mmap.mmap(_COUNTER, 8)).cast("Q")
        counter, done = self.counter, 0
        # Lines of short scalars, all of one type since True equals 1.
        usual: type | None = None
        known: dict[Any, str] = {}
        while done < count:
            lines: list[str] = []
            add, look_up, size = lines.append, known.get, 0
            counter[0] = done
            try:
                for following, value in enumerate(values, done + 1):
                    if type(value) is not usual or not (line := look_up(value)):
                        line = self.encode(value)
                        usual = usual or (type(value) if type(value) in _REMEMBERED else None)
                        if type(value) is usual and len(line) < 32 and len(known) < 1000:
                            known[value] = line
                        if (size := size + len(line)) > _HELD_BYTES:
                            add(line)
                            break
                    add(line)
                    counter[0] = following
                else:
                    if done + len(lines) < count:
                        # `map` takes this, raised by the function, for the end of the cases.
                        raise StopIteration
            except BaseException as error:
                add(describe(error, self.path))
            done += len(lines)
            self.reply("\n".join(lines))

    def serve(self) -> None:
        call = self.greet()
        while call and (header := self.requests.read(4)):
            request = marshal.loads(self.requests.read(int.from_bytes(header, "big")))
            is_product, in_bulk, count, data = request
            cases: Iterator[Any]
            values: Iterator[Any]
            if is_product and data:
                columns = _columns(data, count)
                cases, values = zip(*columns, strict=True), map(call, *columns)
            else:
                cases = iter([()] if is_product else data)
                values = starmap(call, cases)
            if in_bulk:
                self.answer_in_bulk(values, count)
            else:
                self.answer_each(call, cases)


def main() -> None:
    Driver().serve()
    os._exit(0)
