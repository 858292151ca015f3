"""Runs Gaia's own command, adapted to the Python of today."""

import array
import importlib
import runpy
from types import SimpleNamespace

utilities = importlib.import_module("utilities")
_format = utilities.outputFormat


class _Bytes(array.array):  # type: ignore[type-arg]
    """Python 3.9 removed the name by which Gaia encodes text."""

    tostring = array.array.tobytes


def _shown(value: object) -> object:
    """Since Python 3.7, the substitution that closes a list adds its bracket twice."""
    return _format(value)[:-1] if isinstance(value, list) and value else _format(value)


if __name__ == "__main__":
    vars(utilities).update(array=SimpleNamespace(array=_Bytes), outputFormat=_shown)
    runpy.run_module("gaia", run_name="__main__")
