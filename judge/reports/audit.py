"""An audit's findings, as text or as JSON."""

from typing import Any

from judge.audit.findings import AuditFindings, Branch, Hole, Suspect
from judge.authoring import Input
from judge.model.records import Verdict
from judge.model.values import spell, spell_input
from judge.reports import as_json, phrases
from judge.reports.inert import clip, visible
from judge.reports.phrases import count
from judge.reports.text import Text

_MOST_HOLES, _MOST_LINES = 8, 5
_LONGEST = 200


def as_text(findings: AuditFindings, text: Text) -> str:
    holes = findings.holes
    found = count(len(holes), "hole") if holes else "no hole found"
    closed = ", now closed" if holes and findings.written_to else ""
    lines = [f"AUDIT  {visible(findings.challenge)}  {found}{closed}"]
    lines += [text.field(*pair) for pair in _summary(findings)]
    lines += [text.field("outcome", sentence, "33") for sentence in findings.outcomes]
    lines += _some(text, "branch", list(map(_branch, findings.branches)))
    for hole in holes[:_MOST_HOLES]:
        lines += ["", *_hole(hole, text)]
    if more := len(holes[_MOST_HOLES:]):
        lines += ["", f"And {count(more, 'more hole')}. `--format json` lists all."]
    ending = _some(text, "undecided", list(map(_undecided, findings.undecided)))
    ending += [text.field("note", clip(note, 600), "33") for note in findings.notes]
    lines += ["", *ending] if holes and ending else ending
    return "\n".join([*lines, *_advice(findings)])


def _summary(findings: AuditFindings) -> list[tuple[str, str]]:
    names = ", ".join(name.rpartition("/")[2] for name in findings.solutions)
    parts = [f"{findings.caught:,} of {findings.changes:,} caught"]
    parts += [f"{findings.let_through:,} let through"] if findings.let_through else []
    parts += [f"{len(findings.undecided):,} undecided"] if findings.undecided else []
    parts += [f"{findings.untried:,} more not tried"] if findings.untried else []
    rows = [
        ("cases", phrases.basis(findings.coverage)),
        ("changes", f"{', '.join(parts)}, in {names}" if names else "none, as no source was tried"),
        ("searched", f"{count(findings.inputs, 'other legal input')} (seed {findings.seed})"),
    ]
    if table := findings.table:
        size = f"{count(table.rows, 'input')}, in {count(table.bytes, 'byte')}"
        rows.append(("table", f"a look-up table would pass with {size}"))
    return rows


def _some(text: Text, label: str, lines: list[str]) -> list[str]:
    shown = lines[:_MOST_LINES]
    if more := len(lines) - len(shown):
        shown.append(f"and {more:,} more, which `--format json` lists")
    return [text.field("" if at else label, line) for at, line in enumerate(shown)]


def _input(given: Input) -> str:
    return clip(spell_input(given), _LONGEST)


def _place(suspect: Suspect) -> str:
    name = suspect.solution.split("/", 2)[-1]
    return f"{name}:{suspect.line}" if suspect.line else name


def _branch(branch: Branch) -> str:
    never = "never runs" if branch.side is None else f"is never {spell(branch.side)}"
    taker = "no input was found for that" if branch.input is None else f"try {_input(branch.input)}"
    return f"reference.py:{branch.line}  `{clip(branch.text, _LONGEST)}` {never}; {taker}"


def _undecided(suspect: Suspect) -> str:
    change = f"{clip(suspect.before, 60)}  ->  {clip(suspect.after, 60)}"
    return f"{_place(suspect)}  {change if suspect.line else 'unchanged'}"


def _hole(hole: Hole, text: Text) -> list[str]:
    suspect = hole.suspect
    if suspect.line:
        lines = [
            f"HOLE  {visible(_place(suspect))}  {suspect.kind}",
            text.field("from", clip(suspect.before, _LONGEST)),
            text.field("to", clip(suspect.after, _LONGEST)),
        ]
    else:
        lines = [f"HOLE  {visible(_place(suspect))}  passes, and is wrong"]
    got = hole.got if hole.verdict is Verdict.WRONG_ANSWER else f"{hole.verdict}: {hole.got}"
    lines += [
        text.field("input", _input(hole.input)),
        text.field("expected", clip(spell(hole.expected), _LONGEST), "32"),
        text.field("got", clip(got, _LONGEST), "31"),
    ]
    also = f"{count(hole.alike, 'more change')} that this input rules out"
    return [*lines, text.field("also", also)] if hole.alike else lines


def _advice(findings: AuditFindings) -> list[str]:
    cases = count(len(findings.cases), "hidden case")
    if findings.written_to:
        return ["", f"Added {cases} to {visible(findings.written_to)}. Now run `judge check`."]
    purpose = " to close the holes" if findings.holes else ""
    return ["", f"--write adds {cases}{purpose}."] if findings.cases else []


def _suspect(suspect: Suspect) -> dict[str, Any]:
    keys = ("solution", "kind", "line", "before", "after")
    return {key: getattr(suspect, key) for key in keys}


def _hole_data(hole: Hole) -> dict[str, Any]:
    shown = hole._asdict()
    source = shown.pop("suspect").source.decode(errors="surrogateescape")
    return _suspect(hole.suspect) | shown | {"got": clip(hole.got, 10_000), "source": source}


def as_data(findings: AuditFindings) -> str:
    document = {
        "schema": as_json.SCHEMA,
        "ok": findings.exit_code == 0,
        "challenge": findings.challenge,
        "seed": findings.seed,
        "solutions": findings.solutions,
        "changes": {
            "tried": findings.changes,
            "caught": findings.caught,
            "let_through": findings.let_through,
            "undecided": len(findings.undecided),
            "untried": findings.untried,
        },
        "inputs": findings.inputs,
        "holes": list(map(_hole_data, findings.holes)),
        "undecided": list(map(_suspect, findings.undecided)),
        "outcomes": findings.outcomes,
        "branches": [branch._asdict() for branch in findings.branches],
        "table": findings.table and findings.table._asdict(),
        "cases": [{"input": case.input, "expected": case.expected} for case in findings.cases],
        "written_to": findings.written_to,
        "notes": findings.notes,
    }
    return as_json.dumps(document, indent=2)
