"""Runs Jelly's own command, adapted to the Python and the SymPy of today."""

from __future__ import annotations

import importlib
import runpy
from collections.abc import Callable, Iterable, Iterator
from typing import Any


class _SymPy:
    """Imports SymPy when an atom first needs it, as Jelly does, and has the names that it lost."""

    def __getattr__(self, name: str) -> Any:
        if name in ("numbers", "primetest"):
            return self
        return getattr(importlib.import_module("sympy"), name)

    def igcdex(self, a: int, b: int) -> list[int]:
        return list(map(int, self.gcdex(a, b)))


def _filter(keeps: Callable[[Any], Any] | None, items: Iterable[Any]) -> Iterator[Any]:
    """Jelly filters by `None.__ne__`. That returns NotImplemented, which Python 3.14 refuses."""
    return filter((lambda item: item is not None) if keeps == None.__ne__ else keeps, items)


jelly = importlib.import_module("jelly")
vars(jelly.interpreter).update(filter=_filter, sympy=_SymPy())

if __name__ == "__main__":
    runpy.run_module("jelly", run_name="__main__")
