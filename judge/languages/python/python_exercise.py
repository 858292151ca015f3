"""Loads a student's file for its functions, whatever the script around them does."""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any, NoReturn


class _NeedsUser(BaseException):
    """A top-level statement asked for input, and there is nobody to give it."""


class _Missing:
    """Stands for a library that is not installed, so that only a use of it fails."""

    def __init__(self, error: ImportError) -> None:
        self._error = error

    def __getattr__(self, name: str) -> NoReturn:
        # The search for the function asks every callable for these, to look under decorators.
        raise AttributeError(name) if name in ("__wrapped__", "func") else self._error

    def __call__(self, *arguments: object, **options: object) -> NoReturn:
        raise self._error


def _stop(*_: object) -> NoReturn:
    raise _NeedsUser


def _ask_nobody(prompt: object = "") -> NoReturn:
    # A loop that asks again after any error would catch this for ever. So the next line that its
    # handler runs raises too, and that is outside the `try`.
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code is not evaluate.__code__:
        frame.f_trace, frame = _stop_at_line, frame.f_back
    sys.settrace(lambda *_: None)
    _stop()


def _stop_at_line(frame: FrameType, event: str, argument: object) -> Any:
    return _stop() if event == "line" else _stop_at_line


def evaluate(statement: CodeType, names: dict[str, Any]) -> Any:
    """Run one top-level statement. If it fails or asks for input, go on to the next."""
    ask, builtins.input = builtins.input, _ask_nobody
    try:
        return eval(statement, names)
    except ModuleNotFoundError as error:
        if ("*",) in statement.co_consts:
            # There is no telling which names it would have given.
            raise
        for name in statement.co_names:
            if not hasattr(builtins, name):
                names.setdefault(name, _Missing(error))
    except BaseException:
        pass
    finally:
        sys.settrace(None)
        builtins.input = ask
    return ()
