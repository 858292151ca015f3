"""What a language offers to `judge shave`. It only proposes: the judge decides what is right."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from judge.variants.edits import Edit, EditKind
from judge.variants.tokens import TokenSyntax


class Rule(NamedTuple):
    kind: EditKind
    before: Any
    after: Any
    """Text as it is read. A language may parse both into its own patterns."""


# Given a source and the part of it that is of interest. Edits elsewhere may be left out.
Stage = Callable[[str, range], Iterable[Edit]]
Stop = Callable[[], bool]


class Shaver:
    """A language's `shaver` key names a folder here, whose `shaver.py` has a subclass, `SHAVER`.
    This class serves every other language, which gets only the search by token."""

    syntax = TokenSyntax()

    def __init__(self, function: str | None) -> None:
        self.function = function
        """The name that the source gives its answer, if any."""
        self.notes: list[str] = []
        """Why some rewrites were not tried, and how to get them."""

    def may_bind(self, source: str, name: str) -> bool:
        """Asked where the function must keep its name, which screening does not insist on."""
        return name in source

    def openings(self, source: str) -> Iterable[Edit]:
        """Rewrites of the whole source that are too slow to try after every step."""
        return ()

    def tidy(self, source: str) -> str:
        """The same program in its tightest printing."""
        return source

    def stages(self) -> Sequence[Stage]:
        """A later stage is tried once the earlier ones save nothing. An edit that saves nothing
        is welcome too, since it may open the way to one that does."""
        return ()

    def pack(self, source: bytes, seed: int, effort: int, stop: Stop) -> bytes | None:
        """A shorter form that unpacks itself, after trying `effort` candidates."""
        return None

    def unpack(self, source: bytes) -> bytes | None:
        return None


def read_rules(path: Path) -> Iterator[Rule]:
    """Each line of a group is `BEFORE → AFTER`, or `ONE ↔ OTHER` for both ways."""
    for group in yaml.safe_load(path.read_text("utf-8")):
        kind = EditKind(group["name"], group.get("sound", False), group.get("convention", False))
        for line in group["rules"].splitlines():
            before, *afters = line.replace("¶", "\n").replace(" ↔ ", " → ").split(" → ")
            for after in afters:
                yield Rule(kind, before.strip(), after.strip())
                if " ↔ " in line:
                    yield Rule(kind, after.strip(), before.strip())
