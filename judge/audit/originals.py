"""The sources that an audit starts from, and their changed copies."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from judge.audit.exploring import Sample
from judge.audit.findings import LookupTable, Suspect
from judge.audit.python.changes import changes as python_changes
from judge.challenge.challenge import Challenge
from judge.engine import outcomes
from judge.execution.facts import Solution
from judge.model.errors import JudgeError
from judge.model.records import Pins
from judge.model.values import as_bytes, as_text, spell
from judge.variants.edits import Edit
from judge.variants.mutating import slips
from judge.workspace import records
from judge.workspace.entries import BadEntry, scan
from judge.workspace.settings import Workspace

MOST_CHANGES = 3000
LONGEST_SOURCE = 20_000
ENTRY, WRONG, TABLE = "stored entry", "stored wrong solution", "table"
_CONTEXT = 14


class Original(NamedTuple):
    solution: Solution
    pins: Pins
    kind: str = ENTRY
    """Only an entry is changed, and the reference counts as one."""

    @property
    def is_reference(self) -> bool:
        return self.solution.name.split("/")[2:] == ["reference.py"]

    @property
    def is_quick(self) -> bool:
        """Whether its variants are likely to share a process."""
        is_called = (self.pins.way or "function").startswith(("function", "curried", "grouped"))
        return bool(self.solution.language.functions.screener) and is_called

    def unchanged(self) -> Suspect:
        return Suspect(self.solution.name, self.solution.source, self.kind)


def plain_function(
    challenge: Challenge, name: str, source: bytes, workspace: Workspace, kind: str = ENTRY
) -> Original:
    """In the reference's language and convention."""
    solution = Solution(name, source, workspace.languages.for_file("reference.py"))
    pins = Pins("function", challenge.hooks.default_format, result="return")
    return Original(solution, pins, kind)


def stored(challenge: Challenge, workspace: Workspace, notes: list[str]) -> list[Original]:
    """The entries and the wrong solutions, the quickest to try first."""
    found = []
    for each in scan(workspace.home, challenge.name):
        try:
            solution = each.solution(workspace.languages, each.read())
            record = records.load(each, solution.source) or records.Record()
            if each.is_wrong:
                solution = solution._replace(flags=solution.language.read_flags(record.flags))
        except (BadEntry, JudgeError) as error:
            notes.append(f"{each.relative} is left out. {error}")
            continue
        is_stale = not each.is_wrong and record.disagreements(solution)
        pins = Pins() if is_stale else record.convention
        found.append(Original(solution, pins, WRONG if each.is_wrong else ENTRY))

    def cost(original: Original) -> tuple[bool, bool, float, bool]:
        language = original.solution.language
        is_compiled = bool(language.running.compile or language.functions.compile_function)
        return not original.is_quick, is_compiled, language.running.startup, original.kind == ENTRY

    return sorted(found, key=cost)


def suspects(original: Original, challenge: Challenge, rng: Random) -> list[Suspect]:
    """Shuffled, so that a search that is cut short has still been all over the source."""
    text, language = as_text(original.solution.source), original.solution.language
    find = python_changes if language.functions.changes == "python" else slips
    labels = _labels(text, challenge)
    found = [change for change in find(text) if not {change.start, change.end} <= labels]
    rng.shuffle(found)
    different: dict[str, Edit] = {}
    for change in found:
        if len(different) < MOST_CHANGES and (changed := change.applied(text)) != text:
            different.setdefault(changed, change)
    return [
        Suspect(
            original.solution.name,
            as_bytes(changed),
            change.kind.name,
            text.count("\n", 0, change.start) + 1,
            *_excerpts(text, change),
        )
        for changed, change in different.items()
    ]


def _labels(text: str, challenge: Challenge) -> set[int]:
    """Where an outcome's name is spelled. Any other spelling would be as right."""
    names = (re.escape(outcome.name) for outcome in outcomes.declared(challenge.rule))
    found = (each for name in names for each in re.finditer(f"""(?<=["']){name}(?=["'])""", text))
    return {place for each in found for place in range(each.start(), each.end() + 1)}


def _excerpts(text: str, change: Edit) -> Iterator[str]:
    head, tail = text[: change.start].rpartition("\n")[2], text[change.end :].partition("\n")[0]
    head, tail = head.lstrip(), tail.rstrip()
    head = head if len(head) <= _CONTEXT + 3 else "..." + head[-_CONTEXT:]
    tail = tail if len(tail) <= _CONTEXT + 3 else tail[:_CONTEXT] + "..."
    for middle in text[change.start : change.end], change.text:
        yield head + re.sub(r"\s*\n\s*", " ", middle) + tail


def commonest_answer(cases: Sequence[Sample]) -> Any:
    counts = Counter(spell(sample.answer) for sample in cases)
    return max(cases, key=lambda sample: counts[spell(sample.answer)]).answer


def table(cases: Sequence[Sample]) -> tuple[LookupTable, bytes]:
    """A function that looks these cases up in a table."""
    usual = commonest_answer(cases)
    rows = [sample for sample in cases if sample.answer != usual]
    is_single = len(cases[0].input) == 1
    keys = "".join(_literal(x.input[0] if is_single else x.input) + "," for x in rows)
    answers = [_literal(sample.answer) for sample in rows]
    if len(set(answers)) == 1:
        body = f"[{_literal(usual)},{answers[0]}][a in[{keys[:-1]}]]"
    else:
        body = f"[{','.join([*answers, _literal(usual)])}][[{keys}a].index(a)]"
    source = f"lambda{' ' if is_single else '*'}a:{body}".encode()
    return LookupTable(len(rows), len(source)), source


def _literal(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(f"{_literal(k)}:{_literal(x)}" for k, x in value.items()) + "}"
    if isinstance(value, list | tuple):
        return ("[{}]" if isinstance(value, list) else "({})").format(
            ",".join(map(_literal, value))
        )
    return repr(value)
