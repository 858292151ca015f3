"""The standard streams. That nobody reads them must never change a verdict's exit code."""

import io
import os
import sys
from typing import Any, TextIO

_STDIN, _STDOUT, _STDERR = 0, 1, 2
_given_up: set[int] = set()


class _Outlet(io.FileIO):
    """Discards output after a failed write. That is an error only if a wanted report was lost."""

    def write(self, data: Any, /) -> int:
        descriptor = self.fileno()
        if descriptor in _given_up:
            return len(data)
        try:
            return super().write(data)
        except OSError as error:
            _given_up.add(descriptor)
            if descriptor == _STDERR or isinstance(error, BrokenPipeError):
                return len(data)
            error.filename = "standard output"
            raise


def _writer(descriptor: int, original: TextIO | None) -> TextIO:
    is_prompt = getattr(original, "line_buffering", 0) or getattr(original, "write_through", 0)
    return io.TextIOWrapper(
        io.BufferedWriter(_Outlet(descriptor, "w", closefd=False)),
        encoding=original.encoding if original else "utf-8",
        errors="backslashreplace",
        line_buffering=bool(is_prompt),
    )


def prepare() -> None:
    """Call once, before any file is opened: it could take the number of a closed stream."""
    while (spare := os.open(os.devnull, os.O_RDWR)) <= _STDERR:
        os.set_inheritable(spare, True)
    os.close(spare)
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BufferedReader(io.FileIO(_STDIN, closefd=False)))
    sys.stdout = _writer(_STDOUT, sys.stdout)
    sys.stderr = _writer(_STDERR, sys.stderr)


def reader_has_left() -> bool:
    """Lets a command that could print for ever stop, as after `| head`."""
    return _STDOUT in _given_up
