"""Adds cases to a case file by inserting text, so that all that its author wrote stays as it is."""

import json
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from judge.challenge import casefile
from judge.challenge.casefile import CaseFile
from judge.model import documents
from judge.model.documents import DocumentError
from judge.model.errors import JudgeError
from judge.model.files import write_atomically
from judge.model.records import Case
from judge.model.values import spell

_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")


def add_cases(path: Path, loaded: CaseFile, cases: Sequence[Case]) -> None:
    """`loaded` is what the file held when the cases were found."""
    try:
        data = documents.read_bytes(path)
        if _meaning(casefile.parse(documents.decode_text(data))) != _meaning(loaded):
            raise JudgeError(f"{path} changed meanwhile, so nothing was written. Audit it again.")
        encoding = json.detect_encoding(data)
        content = _with_cases(data.decode(encoding), cases).encode(encoding)
        if len(content) > documents.MAX_SIZE:
            raise DocumentError(1, "it would be too large.")
        again = casefile.parse(documents.decode_text(content))
        if _meaning(again) != _meaning(loaded._replace(cases=[*loaded.cases, *cases])):
            raise DocumentError(1, "it would be read back as other values.")
    except DocumentError as error:
        raise JudgeError(
            f"The cases cannot be added to {path}, so nothing was written: {error} Add them by"
            " hand, from `--format json`."
        ) from None
    write_atomically(path.resolve(), content, keeps_mode=True)


def _meaning(file: CaseFile) -> object:
    cases = [(_flow(x.input), _flow(x.expected), x.name, x.hidden) for x in file.cases]
    return file._replace(cases=[]), cases


def _with_cases(text: str, cases: Sequence[Case]) -> str:
    starts = [0, *(found.end() for found in _LINE_END.finditer(text)), len(text)]
    line_end = found[0] if (found := re.search("\r\n|\r|\n", text)) else "\n"
    events = list(documents.events(text))
    root, value = _cases_value(events)

    def place(mark: Any) -> int:
        return min(len(text), starts[int(mark.line)] + int(mark.column))

    def inserted(at: int, new: str) -> str:
        return text[:at] + new.replace("\n", line_end) + text[at:]

    def after_line(mark: Any, new: str) -> str:
        at = starts[mark.line + bool(mark.column)] if mark.line + 1 < len(starts) else len(text)
        return inserted(at, ("" if text[:at].endswith(("\n", "\r")) else "\n") + new)

    is_list = bool(value) and _kind(value[0]) == "SequenceStart"
    # A file with one JSON case a line loads much faster, so keep it in that form.
    is_json = is_list and len(value) > 2 and text.startswith('{"', place(value[1].start_mark))
    lines = [_line(case, is_json=is_json or root[0].flow_style) for case in cases]
    flowing = ",".join(f"\n    {line}" for line in lines)
    if is_list and value[0].flow_style:
        return inserted(place(value[-2].end_mark), "," * (len(value) > 2) + flowing)
    if is_list:
        dash = re.search(
            r"(?m)^( *)-", text[starts[value[0].start_mark.line] :].replace("\r", "\n")
        )
        indent = dash[1] if dash else ""
        return after_line(_last_text(value), "".join(f"{indent}- {x}\n" for x in lines))
    if value and _kind(value[0]) == "Scalar":
        start, end = place(value[0].start_mark), place(value[0].end_mark)
        if start < end or root[0].flow_style:
            return text[:start] + f" [{flowing}]".replace("\n", line_end) + text[end:]
    elif value:
        raise DocumentError(1, "its cases are an alias.")
    elif root[0].flow_style:
        return inserted(place(root[-2].end_mark), f', "cases": [{flowing}]')
    indent = " " * root[1].start_mark.column
    block = "".join(f"{indent}  - {line}\n" for line in lines)
    if value:
        return after_line(value[0].end_mark, block)
    return after_line(_last_text(root), f"{indent}cases:\n{block}")


def _kind(event: Any) -> str:
    return type(event).__name__.removesuffix("Event")


def _node(events: list[Any], start: int) -> list[Any]:
    """The events of the node that starts here."""
    depth = 0
    for at in range(start, len(events)):
        depth += _kind(events[at]).endswith("Start") - _kind(events[at]).endswith("End")
        if not depth:
            break
    return events[start : at + 1]


def _cases_value(events: list[Any]) -> tuple[list[Any], list[Any]]:
    """The events of the whole map, and of the value of its `cases`, if it has that key."""
    root = _node(events, next(at for at, x in enumerate(events) if _kind(x) == "MappingStart"))
    at = 1
    while at < len(root) - 1:
        value = _node(root, at + 1)
        if getattr(root[at], "value", None) == "cases":
            return root, value
        at += 1 + len(value)
    return root, []


def _last_text(events: list[Any]) -> Any:
    """Where a node's text ends. The end of a block has none, and lies past any comments."""
    return next(x.end_mark for x in reversed(events) if x.start_mark.index < x.end_mark.index)


def _line(case: Case, *, is_json: bool) -> str:
    parts = {"input": _flow(case.input), "expected": _flow(case.expected), "hidden": "true"}
    quote = '"' * bool(is_json)
    return "{" + ", ".join(f"{quote}{key}{quote}: {text}" for key, text in parts.items()) + "}"


def _flow(value: Any) -> str:
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(k)}: {_flow(x)}" for k, x in value.items()) + "}"
    if isinstance(value, float) and not math.isfinite(value):
        return str(value).replace("inf", ".inf").replace("nan", ".nan")
    text = spell(str(value) if isinstance(value, str) else value)
    return casefile.NOT_PLAIN_IN_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
