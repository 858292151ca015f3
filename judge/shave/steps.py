"""The versions that a source went through, and what came of them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.model.records import Item
from judge.variants.edits import EditKind
from judge.variants.tokens import tokens


@dataclass(frozen=True, eq=False)
class Version:
    source: str
    kind: EditKind | None = None
    parent: "Version | None" = field(default=None, repr=False)

    def lineage(self) -> list["Version"]:
        """From the first version to this one."""
        found = [self]
        while parent := found[-1].parent:
            found.append(parent)
        return found[::-1]


class Saving(NamedTuple):
    """From one shortest version to the next, with any edits between them that saved nothing."""

    name: str
    size: int
    saved: int
    rests_on_cases: bool
    before: str
    after: str


class Shaved(NamedTuple):
    item: Item
    """The judged result, or the original if that does not pass."""
    original_size: int
    steps: list[Saving]
    candidates: int = 0
    counterexamples: int = 0
    """How often a version that survived screening failed on new inputs."""
    was_interrupted: bool = False
    notes: tuple[str, ...] = ()
    invented_inputs: int = 0
    """On how many the result agrees with the original."""
    cases_only: bool = False


def _difference(old: str, new: str) -> tuple[str, str]:
    """Whole tokens, so that a number or a word is never shown cut."""
    before, after = tokens(old), tokens(new)
    for side in (0, -1):
        while before and after and before[side] == after[side]:
            del before[side], after[side]
    return "".join(before), "".join(after)


def steps_to(version: Version, size: Callable[[str], int]) -> list[Saving]:
    last, *later = version.lineage()
    steps, kinds = [], list[EditKind]()
    for each in later:
        kinds += [each.kind] if each.kind else []
        if (saved := size(last.source) - size(each.source)) > 0:
            before, after = _difference(last.source, each.source)
            names = list(dict.fromkeys(kind.name for kind in kinds[-2:]))
            is_sound = all(kind.is_sound for kind in kinds)
            steps.append(
                Saving(", ".join(names), size(each.source), saved, not is_sound, before, after)
            )
            last, kinds = each, []
    return steps
