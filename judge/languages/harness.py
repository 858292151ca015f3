"""What a compiled language's `harness.py` is told, so that it can write a driver for one source."""

import functools
import importlib.util
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from judge.languages.language import Language
from judge.model.types import Type
from judge.model.values import as_bytes, as_text

# The type of an item, where text is handed over as a list of characters.
CHARACTER = "character"


class Unfit(Exception):
    """The source cannot be called this way. The message says why, to its author."""


class NoFunction(Unfit):
    """The source cannot be called in any way: it is a whole program, say."""


class Signature(NamedTuple):
    arguments: tuple[Type, ...]
    """As handed over: a declared type, or `character`."""
    answer: Type
    """As declared: `boolean` for `truthy`, and `any` for an outcome or several fields."""
    call: str
    """One of the language's `calls`."""
    groups: tuple[int, ...]
    """How many arguments each call takes: `(2,)` for `f(a, b)`, and `(1, 1)` for `f(a)(b)`."""
    result: str
    """`return`, `print`, or the position of the argument that is left holding the answer."""
    wanted: str
    preferred: str
    typing: str
    """One of the language's `typings`, or empty for the usual types."""
    has_buffer: bool = False
    """The argument that `result` names is no input, but room for the answer."""


@functools.cache
def module_at(path: Path | None) -> ModuleType:
    """Loads a file of a language's folder, which may be a workspace's."""
    spec = importlib.util.spec_from_file_location("harness", path)
    assert spec
    assert spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def write_harness(language: Language, source: bytes, signature: Signature) -> dict[str, bytes]:
    files = module_at(language.file("harness.py")).write(as_text(source), signature)
    return {name: as_bytes(text) for name, text in files.items()}
