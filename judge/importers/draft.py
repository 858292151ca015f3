"""What an importer has read, and the case file that says the same."""

import json
import re
from typing import Any, NamedTuple

from judge.challenge import casefile
from judge.model import documents
from judge.model.errors import JudgeError
from judge.model.records import MEGABYTE, Case
from judge.model.types import Exact, OneOf, Truthy, Type, describe_type


class Draft(NamedTuple):
    title: str
    source: str
    arguments: dict[str, Type]
    rule: Exact | OneOf | Truthy
    cases: list[Case]
    keys: dict[str, str] | None = None
    """Further keys of the case file, with their values in YAML."""
    notes: tuple[str, ...] = ()
    """What the user should know about how the data was read."""
    statement: str = ""


def render(draft: Draft) -> bytes:
    """The case file, in the layout that loads fastest. It is loaded once, to be sure of it."""
    declared = (f"{name}: {describe_type(kind)}" for name, kind in draft.arguments.items())
    keys = {
        "title": _json(draft.title),
        "source": _json(draft.source),
        "statement": _statement(draft.statement),
        **(draft.keys or {}),
        "input": "{" + ", ".join(declared) + "}",
        "output": _rule(draft.rule),
    }
    header = [f"{key}: {value}" for key, value in keys.items() if value]
    text = "\n".join([*header, "cases:", *map(_case, draft.cases), ""])
    content = text.encode()
    if len(content) > documents.MAX_SIZE:
        raise JudgeError(
            f"The cases of {draft.source} take {len(content) / MEGABYTE:.1f} MB, and a case file"
            f" holds {documents.MAX_SIZE // MEGABYTE} MB. Import fewer or smaller cases."
        )
    try:
        loaded = casefile.parse(text).cases
    except documents.DocumentError as error:
        place = error.line - "\n".join(header).count("\n") - 3
        case = draft.cases[place] if 0 <= place < len(draft.cases) else None
        where = f", {case.name or f'line {case.line}'}" if case else ""
        raise JudgeError(f"{draft.source}{where} does not fit in a case file: {error}") from None
    for ours, theirs in zip(draft.cases, loaded, strict=True):
        if ours[:2] != theirs[:2]:
            raise JudgeError(
                f"{draft.source}, {ours.name or f'line {ours.line}'} would be read back as other"
                " values. Leave this case out, and add it to the case file by hand."
            )
    return content


def _rule(rule: Exact | OneOf | Truthy) -> str:
    if isinstance(rule, OneOf):
        sign = ", sign: true" if rule.sign else ""
        return f"{{one-of: [{', '.join(map(_json, rule.outcomes))}]{sign}}}"
    if isinstance(rule, Truthy):
        return "truthy"
    declared = describe_type(rule.type)
    freedoms = [f"tolerance: {rule.tolerance:g}"] if rule.tolerance else []
    freedoms += ["unordered: true"] if rule.unordered else []
    return f"{{type: {declared}, {', '.join(freedoms)}}}" if freedoms else declared


def _statement(text: str) -> str:
    """As an indented block, which can be read and edited, if YAML allows all its characters."""
    if not text:
        return ""
    if casefile.NOT_PLAIN_IN_YAML.search(text) or re.search("[\0-\b\v-\x1f]", text):
        return _json(text)
    return "|2\n" + "\n".join(f"  {line}" if line else "" for line in text.split("\n"))


def _case(case: Case) -> str:
    name = f'"name": {_json(case.name)}, ' if case.name else ""
    hidden = '"hidden": true, ' if case.hidden else ""
    return f'- {{{name}{hidden}"input": {_json(case.input)}, "expected": {_json(case.expected)}}}'


def _json(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return casefile.NOT_PLAIN_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
