"""Packs a source with deflate, into one that unpacks and runs itself."""

import ast
import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from random import Random
from types import ModuleType
from typing import NamedTuple

from judge.shave.python.deflate_search import StreamSearch
from judge.shave.python.literals import QUOTES, escaped
from judge.shave.python.packing_spellings import Spelling, Spellings, is_utf8, parse
from judge.shave.python.unpacking import LARGEST

_EXTRA = ("zopfli.zlib", "deflate")
# A longer source is only compressed: a search would take long, for a tiny share of its bytes.
_LONGEST_SEARCHED = 4096
# zopfli is slow, and cannot be stopped.
_LONGEST_FOR_ZOPFLI = 1 << 16
# The search seldom takes more than this share off zlib's stream.
_HOPE = 0.15
_IMPORT = re.compile(rb"import ([\w.]+(?:, ?[\w.]+)*)(?:\r?\n|; ?)")


class _Wrapper(NamedTuple):
    """What stays outside the stream, and the text that goes into it."""

    modules: bytes
    runner: bytes
    text: bytes

    def around(self, stream: bytes) -> bytes:
        # zlib minds the window only once its first buffer, of 16 KB, is full.
        window = b"~9" if len(self.text) < 16000 else b"-15"
        form = b'#coding:L1\nimport %b\n%b(zlib.decompress(bytes(%b,"L1"),%b))'
        return form % (self.modules, self.runner, literal(stream), window)


def pack(source: bytes, seed: int, effort: int, stop: Callable[[], bool]) -> bytes | None:
    """The shortest packed source found, or None if none is shorter than `source`.

    `effort` is the number of candidates: most are sized roughly, and a quarter exactly.
    The result is the same for the same seed, effort and compressors, unless `stop` cut it short.
    The caller must judge it: a source can depend on its own text in ways that no analysis sees.
    """
    wrapper = _wrapper(source)
    if wrapper is None:
        return None
    text, stream = wrapper.text, None
    if len(text) <= _LONGEST_SEARCHED and is_utf8(text) and (tree := parse(text)):
        # A tree can be too deep to walk, and yet compile.
        with suppress(RecursionError):
            stream = _search(Spellings(text, tree), Random(seed), effort, stop)
    packed = wrapper.around(stream or min(_streams(text), key=_size))
    return packed if len(packed) < len(source) else None


def advice(source: bytes) -> str | None:
    """A note for the user, if a compressor is missing and packing this source may win."""
    missing = [name.partition(".")[0] for name in _EXTRA if not _optional(name)]
    if not missing or _wrapper(source) is None:
        return None
    return (
        f"Packing may save a few more bytes with {' and '.join(missing)}."
        " Install golf-judge with its extra `pack`."
    )


def literal(data: bytes) -> bytes:
    """The shortest string literal for these bytes in a Latin-1 source."""
    text = data.decode("latin-1")
    return min((it + escaped(text, it) + it for it in QUOTES), key=len).encode("latin-1")


def _size(stream: bytes) -> int:
    return len(literal(stream)) - 2


def _wrapper(source: bytes) -> _Wrapper | None:
    """None if the source is not Python, or packing has no hope."""
    if len(source) > LARGEST:
        return None
    modules, text = [b"zlib"], source
    # A module costs a comma beside zlib, and a whole statement in the stream.
    while found := _IMPORT.match(text):
        modules += found[1].replace(b" ", b"").split(b",")
        text = text[found.end() :]
    wrapper = _Wrapper(b",".join(dict.fromkeys(modules)), b"exec", text)
    if len(wrapper.around(b"")) + len(_zlib(text)) * (1 - _HOPE) >= len(source):
        return None
    tree = parse(text)
    if not tree or not tree.body or not parse(source) or is_utf8(text) != is_utf8(source):
        return None
    if parse(text, "eval"):
        # The value may be the answer, as a bare lambda is.
        return wrapper._replace(runner=b"eval")
    last = tree.body[-1]
    if isinstance(last, ast.Expr) and isinstance(last.value, ast.Lambda):
        return wrapper._replace(text=_named(text, last))
    return wrapper


def _named(text: bytes, function: ast.Expr) -> bytes:
    """`exec` would lose a bare lambda."""
    words = set(re.findall(rb"[A-Za-z_]\w*", text))
    names = (bytes([letter]) * count for count in range(1, len(text)) for letter in b"fghFGH")
    name = next(name for name in names if name not in words)
    lines = text.splitlines(keepends=True)
    at = sum(map(len, lines[: function.lineno - 1])) + function.col_offset
    named = text[:at] + name + b"=" + text[at:]
    return named if parse(named) else text


@cache
def _optional(name: str) -> ModuleType | None:
    with suppress(ImportError):
        return import_module(name)
    return None


def _zlib(text: bytes) -> bytes:
    return zlib.compress(text, 9, -zlib.MAX_WBITS)


def _streams(text: bytes) -> list[bytes]:
    streams = [_zlib(text)]
    if deflate := _optional("deflate"):
        streams += [bytes(deflate.deflate_compress(text, level)) for level in (9, 12)]
    if (zopfli := _optional("zopfli.zlib")) and len(text) <= _LONGEST_FOR_ZOPFLI:
        # Without zlib's header and checksum.
        streams.append(zopfli.compress(text, numiterations=15)[2:-4])
    return streams


def _rough_bits(text: bytes) -> int:
    deflate = _optional("deflate")
    stream = deflate.deflate_compress(text, 10) if deflate else _zlib(text)
    # The padding is zeros, and the end mark's code mostly ones.
    return 8 * len(stream) + int(stream[-1]).bit_length()


def _rough_best(
    spellings: Spellings, rng: Random, steps: int, stop: Callable[[], bool]
) -> list[Spelling]:
    """Anneals by a quick compressor's sizes, and ranks the spellings that it tried."""
    present = spellings.first
    bits = {present: _rough_bits(spellings.text(present))}
    for step in range(steps):
        if stop():
            break
        other = spellings.changed(present, rng)
        if other not in bits:
            bits[other] = _rough_bits(spellings.text(other))
        temperature = 0.5 + 1.5 * (1 - step / steps)
        if bits[other] - bits[present] <= temperature * rng.expovariate(1):
            present = other
    return sorted(bits, key=bits.__getitem__)


class _Walk:
    """Anneals a spelling and its stream together, by their exact size."""

    def __init__(self, spellings: Spellings, start: Spelling, rng: Random) -> None:
        self._spellings, self._present, self._rng = spellings, start, rng
        text = spellings.text(start)
        self.search = StreamSearch(text, _streams(text), _size, rng)
        self.best = self.search.stream

    def step(self) -> None:
        search, other = self.search, self._present
        if self._rng.random() < 0.6:
            other = self._spellings.changed(other, self._rng)
        size = search.size
        if search.improve(None if other == self._present else self._spellings.text(other)):
            self._present = other
        if search.size < size and self._spellings.is_sound(other):
            self.best = search.stream


def _search(spellings: Spellings, rng: Random, effort: int, stop: Callable[[], bool]) -> bytes:
    """Starts a walk from each of a few spellings, and drops the worse half until one is left."""
    ranked = _rough_best(spellings, rng, effort * 3 // 4, stop)
    starts = [it for it in ranked[: 1 if stop() else 3] if spellings.is_sound(it)]
    leaders = walks = [_Walk(spellings, it, rng) for it in [*starts, spellings.first]]
    while leaders:
        for walk in leaders:
            for _ in range(effort // 4 // len(walks).bit_length() // len(leaders)):
                if stop():
                    break
                walk.step()
        leaders = sorted(leaders, key=lambda it: it.search.fewest_bits)[: len(leaders) // 2]
    return min((walk.best for walk in walks), key=_size)
