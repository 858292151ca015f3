"""The record beside a stored solution. It is a claim to be checked, and never trusted."""

import contextlib
import hashlib
import os
import re
import shlex
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from judge.challenge.signature import read_time
from judge.conventions import spelling
from judge.execution.facts import Solution
from judge.languages.registry import Languages
from judge.languages.scoring import score
from judge.model import documents
from judge.model.documents import DocumentError, Node
from judge.model.errors import ConventionError, suggestion
from judge.model.records import PIN_NAMES, Pins, Result, Verdict
from judge.model.typed import read, read_version
from judge.model.types import ListOf, Type
from judge.workspace.entries import BadEntry, Stored, read_plain_file

VERSION = 1
_COUNT_LIMIT = 10**18
_ENTRY_KEYS = (
    *("version", "language", "language_version", "convention"),
    *("bytes", "sha256", "submitted", "judged"),
)
_WRONG_KEYS = ("version", "verdict", "why", "convention")
# `conventions.spelling` checks the others, and a record holds no pairing of outcomes.
_FORMS = {
    "output": "values|sign|exact|swapped|(values|spelling):(true|false)=.+",
    "function": r"[^\x00-\x20]{1,200}",
}
_JUDGED: dict[str, Type] = {
    **dict.fromkeys(("cases", "published", "seed"), "integer"),
    **dict.fromkeys(("exhaustive", "bounded"), "boolean"),
    "sandbox": "text",
    **dict.fromkeys(("share", "points"), "number"),
}
_FAILURES = [x for x in Verdict if x not in (Verdict.PASS, Verdict.SKIPPED, Verdict.INVALID)]


class Record(NamedTuple):
    convention: Pins = Pins()
    flags: tuple[str, ...] = ()
    language: str = ""
    language_version: str = ""
    bytes: int = 0
    sha256: str = ""
    judged: dict[str, Any] | None = None
    """What the pass rested on when the entry was submitted."""
    verdict: Verdict | None = None
    """For a wrong solution, the verdict that it must get."""
    submitted: datetime | None = None

    @property
    def points(self) -> float | None:
        """For an interactive challenge, the mean that it claims."""
        return (self.judged or {}).get("points")

    @property
    def share(self) -> float | None:
        """The share of its games that it claims to win."""
        return (self.judged or {}).get("share")

    def disagreements(self, solution: Solution) -> list[str]:
        actual = {
            "language": (self.language, solution.language.name),
            "flags": (" ".join(self.flags) or "none", " ".join(solution.flags) or "none"),
            "bytes": (self.bytes, score(solution.source, solution.language).bytes),
            "sha256": (self.sha256, digest(solution.source)),
        }
        return [
            f"Its record says {name}: {claimed!s:.16}, but the file has {found!s:.16}."
            for name, (claimed, found) in actual.items()
            if claimed != found
        ]


def digest(source: bytes) -> str:
    return hashlib.sha256(source).hexdigest()


def how_to_record(stored: Stored, solution: Solution, languages: Languages) -> str:
    words = ["judge", "submit", stored.challenge, stored.relative, "--author", stored.author]
    is_implied = languages.for_extension(stored.relative) is solution.language
    words += [] if is_implied else ["-l", solution.language.name]
    words += [f"--flags={' '.join(solution.flags)}"] if solution.flags else []
    return f"To record it: {shlex.join(words)}"


def pending_path(stored: Stored) -> Path:
    """Where a new record waits while its entry is moved into place."""
    return stored.record_path.with_name(f".{stored.record_path.name}.next")


def load_pending(stored: Stored, source: bytes) -> Record | None:
    """The record left by a submission that was killed just after moving this source into place."""
    pending = pending_path(stored)
    try:
        record = parse(read_plain_file(pending), pending.name, is_wrong=stored.is_wrong)
    except BadEntry:
        return None
    return record if record.sha256 == digest(source) else None


def load(stored: Stored, source: bytes) -> Record | None:
    """None if there is none. A submission that was killed half-way is read as complete."""
    if record := load_pending(stored, source):
        return record
    if not os.path.lexists(stored.record_path):
        return None
    content = read_plain_file(stored.record_path)
    return parse(content, stored.record_path.name, is_wrong=stored.is_wrong)


def load_if_readable(stored: Stored, source: bytes) -> Record | None:
    with contextlib.suppress(BadEntry):
        return load(stored, source)
    return None


def parse(content: bytes, name: str, *, is_wrong: bool) -> Record:
    try:
        root = documents.parse(documents.decode_text(content))
        read_version(root.fields("a record", None), VERSION)
        if is_wrong:
            keys = root.fields("a record", _WRONG_KEYS, ("verdict",))
            if (verdict := keys["verdict"].text()) not in _FAILURES:
                keys["verdict"].fail(f"'{verdict}' is no failure. {suggestion(verdict, _FAILURES)}")
            return Record(*_read_convention(keys.get("convention")), verdict=Verdict(verdict))
        keys = root.fields("a record", _ENTRY_KEYS, ("language", "bytes", "sha256"))
        judged = keys["judged"].fields("judged", _JUDGED) if "judged" in keys else {}
        return Record(
            *_read_convention(keys.get("convention")),
            language=keys["language"].text(),
            language_version=keys["language_version"].text() if "language_version" in keys else "",
            bytes=_read_fact(keys["bytes"], "integer"),
            sha256=keys["sha256"].text(),
            judged={key: _read_fact(node, _JUDGED[key]) for key, node in judged.items()},
            submitted=_read_date(keys["submitted"]) if "submitted" in keys else None,
        )
    except DocumentError as error:
        raise BadEntry(f"Its record cannot be read: {error.located(name)}") from None


def _read_date(node: Node) -> datetime:
    moment = read_time(node)
    # At either end of the calendar, a change of time zone overflows.
    if not 1970 <= moment.year < 9999:
        node.fail("this date is out of range.")
    return moment


def _read_fact(node: Node, kind: Type) -> Any:
    value = read(node, kind)
    least = 0 if kind == "integer" else -_COUNT_LIMIT
    if kind in ("integer", "number") and not least <= value < _COUNT_LIMIT:
        node.fail("this number is out of range.")
    return value


def _read_convention(node: Node | None) -> tuple[Pins, tuple[str, ...]]:
    keys = node.fields("convention", (*PIN_NAMES, "flags")) if node else {}
    keys = {name: part for name, part in keys.items() if not part.is_null}
    for name in keys.keys() & PIN_NAMES:
        if not _is_well_spelled(name, keys[name].text()):
            keys[name].fail(f"'{name}' cannot be {keys[name].found()}.")
    flags = tuple(read(keys["flags"], ListOf("text"))) if "flags" in keys else ()
    return Pins(*(keys[n].text() if n in keys else None for n in PIN_NAMES)), flags


def _is_well_spelled(name: str, text: str) -> bool:
    try:
        spelling.parse(Pins(*(text if each == name else None for each in PIN_NAMES)))
    except ConventionError:
        return False
    return bool(re.fullmatch(_FORMS.get(name, ".+"), text))


def render(
    result: Result, source: bytes, language_version: str, submitted: datetime | None
) -> bytes:
    import yaml

    coverage, games = result.coverage, result.games
    figures = {"share": games.share, "points": games.points} if games else {}
    record = {
        "version": VERSION,
        "language": result.language,
        "language_version": language_version,
        "convention": result.convention.as_json(result.flags),
        "bytes": result.score.bytes,
        "sha256": digest(source),
        **({"submitted": submitted.isoformat(timespec="milliseconds")} if submitted else {}),
        "judged": {
            "cases": coverage.run,
            "published": coverage.published,
            "seed": coverage.seed,
            "exhaustive": coverage.exhaustive,
            "bounded": coverage.bounded,
            "sandbox": result.sandbox,
            **{name: round(value, 3) for name, value in figures.items() if value is not None},
        },
    }
    return yaml.safe_dump(record, sort_keys=False, allow_unicode=True).encode()
