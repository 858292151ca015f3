"""Tries many variants of a Python function in one process. docs/drivers.md has the protocol."""

from __future__ import annotations

import contextlib
import json
import marshal
import os
import resource
import signal
import sys
import time
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from . import python_driver, python_finder
else:
    import python_driver
    import python_finder

_MEMORY = 192 << 20
# A variant's processor time on a case: so many times the original's, and at least so many seconds.
_SLOWER, _LEAST = 20, 0.015
_LOADING = 0.1
_BARE = "__judge_bare_function"
_SHOWN = 12


class _Late(BaseException):
    pass


class _Baseline(NamedTuple):
    value: Any
    line: str
    seconds: float


def _interrupt(*_: object) -> None:
    raise _Late


def _allow(seconds: float) -> None:
    """The second timer ends the process, where a built-in or a bare `except` ignores the first."""
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    signal.setitimer(signal.ITIMER_PROF, seconds and 2 * seconds + 0.04)


def _allowance(began: float, least: float) -> float:
    return max(least, _SLOWER * (time.process_time() - began))


class Screener:
    def __init__(self, driver: python_driver.Driver) -> None:
        self.driver = driver
        with open(driver.path, "rb") as file:
            text = file.read()
        began = time.process_time()
        self.original = self.load(text)
        self.loading = _allowance(began, _LOADING)
        self.cases: list[bytes] = []
        self.baselines: dict[int, _Baseline] = {}
        self.order: list[int] = []
        self.fixed = 0

    def load(self, text: bytes) -> Callable[..., Any]:
        """The finder compiles a source three times, so the usual shapes are taken without it."""
        driver = self.driver
        head, end, last = text.rstrip().rpartition(b"\n")
        is_bare = last.startswith(b"lambda") and not driver.wanted
        names: dict[str, Any] = {"__name__": "entry"}
        if is_bare and not head and b";" not in last and b"\r" not in last:
            # Most variants do not parse, which is found twice as fast in an expression.
            function = eval(compile(last, "", "eval", dont_inherit=True), names)
        else:
            named = b"%b%b%b=%b" % (head, end, _BARE.encode(), last) if is_bare else text
            exec(compile(named, "", "exec", dont_inherit=True), names)
            function = names.get(_BARE if is_bare else driver.wanted or driver.preferred)
        if not callable(function):
            loaded = python_finder.run(text, driver.path, takes_lazy=False)
            function = python_finder.choose(*loaded, "", driver.preferred)[1]
        if function is None:
            raise NameError
        return python_driver.wrap(function, driver.way, driver.result, driver.typing)

    def arguments(self, case: int) -> Any:
        return marshal.loads(self.cases[case])[2][0]

    def baseline(self, case: int) -> _Baseline:
        _allow(0)
        began = time.process_time()
        value = self.original(*self.arguments(case))
        line = self.driver.encode(value)
        found = self.baselines[case] = _Baseline(value, line, _allowance(began, _LEAST))
        return found

    def attempt(self, text: bytes, differences: int, most: int) -> str:
        """Stops after so many results that are not the original's. With none, it shows them all."""
        case, shown, differs = -1, [], not differences
        shows_all = not differences
        try:
            try:
                _allow(self.loading)
                call = self.load(text)
                for place, case in enumerate(self.order[:most]):
                    usual = self.baselines.get(case) or self.baseline(case)
                    arguments = self.arguments(case)
                    _allow(usual.seconds)
                    value = call(*arguments)
                    is_usual = type(value) is type(usual.value) and value == usual.value
                    line = usual.line if is_usual else self.driver.encode(value)
                    if shows_all or place < self.fixed + _SHOWN or line != usual.line:
                        shown.append(f"{case} {line}")
                    if line != usual.line and not shows_all:
                        differs, differences = True, differences - 1
                        self.promote(place)
                        if not differences:
                            break
            finally:
                _allow(0)
        except BaseException as error:
            if case >= 0:
                self.promote(self.order.index(case))
            kind = "t" if isinstance(error, _Late) else "m" if type(error) is MemoryError else "x"
            return f"{kind}{case}"
        return "~" + "\t".join(shown) if differs else "="

    def promote(self, place: int) -> None:
        if place > self.fixed:
            self.order.insert(self.fixed, self.order.pop(place))

    def serve(self) -> None:
        replies = self.driver.replies
        for line in self.driver.requests:
            request = json.loads(line)
            if isinstance(request, dict):
                if "cases" in request:
                    self.cases = [each.encode("latin-1")[4:] for each in request["cases"]]
                    self.baselines = {}
                self.order, self.fixed = request["order"], request["fixed"]
                continue
            text, differences, most = request
            replies.write(self.attempt(text.encode("latin-1"), differences, most).encode() + b"\n")
            replies.flush()


def main() -> None:
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGVTALRM, _interrupt)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    driver = python_driver.Driver()
    sys.stdout = sys.stderr = open(os.devnull, "w")  # noqa: SIM115 - open until the process ends
    screener = Screener(driver)
    driver.reply("[true,null,[],null]")
    screener.serve()
    os._exit(0)
