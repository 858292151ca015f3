"""The versions that a source went through, and what came of them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.languages.shaving import Kind, edit_between
from judge.model.records import Item


@dataclass(frozen=True, eq=False)
class Version:
    source: str
    kind: Kind | None = None
    parent: "Version | None" = field(default=None, repr=False)

    def lineage(self) -> list["Version"]:
        """From the first version to this one."""
        found = [self]
        while parent := found[-1].parent:
            found.append(parent)
        return found[::-1]


class Step(NamedTuple):
    """From one shortest version to the next, with any edits between them that saved nothing."""

    name: str
    size: int
    saved: int
    rests_on_cases: bool
    before: str
    after: str


class Shaved(NamedTuple):
    item: Item
    """The full judge's word on the source, which is the one given if that does not pass."""
    original_size: int
    steps: list[Step]
    candidates: int = 0
    counterexamples: int = 0
    """How often a version that survived screening failed the full judge."""
    was_interrupted: bool = False
    notes: tuple[str, ...] = ()


def as_text(source: bytes) -> str:
    return source.decode(errors="surrogateescape")


def as_bytes(source: str) -> bytes:
    return source.encode(errors="surrogateescape")


def steps_to(version: Version, size: Callable[[str], int]) -> list[Step]:
    last, *later = version.lineage()
    steps, kinds = [], list[Kind]()
    for each in later:
        kinds += [each.kind] if each.kind else []
        if (saved := size(last.source) - size(each.source)) > 0:
            edit = edit_between(last.source, each.source, kinds[-1])
            names = list(dict.fromkeys(kind.name for kind in kinds[-2:]))
            is_sound = all(kind.is_sound for kind in kinds)
            before = last.source[edit.start : edit.end]
            steps.append(
                Step(", ".join(names), size(each.source), saved, not is_sound, before, edit.text)
            )
            last, kinds = each, []
    return steps
