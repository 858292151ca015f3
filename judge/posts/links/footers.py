"""The header and footer that call a function on the published cases."""

import dataclasses
import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import Template
from typing import Any

from judge.authoring import Input
from judge.conventions.convention import BIGINT, CALLS, Channel, Convention
from judge.execution.payloads import grouped

# A post may have 30,000 characters, and its link is one part of it.
_MOST_CHARACTERS = 6000
_LONGEST_COMMENT = 80
_NAMES = ("f", "g", "F", "G", "golfed")
# Languages disagree on how to write these in a string.
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class _Unwritable(Exception):
    """The templates have no way to write this value."""


@dataclass(frozen=True)
class Templates:
    """The `functions` of a `links.yaml`. docs/links.md explains each key."""

    bindings: list[dict[str, str]] = field(default_factory=list)
    named: dict[str, str] = field(default_factory=dict)
    header: str = ""
    opening: str = ""
    closing: str = ""
    call: str = "$f($arguments)"
    more: str = "($arguments)"
    argument: str = "$value"
    separator: str = ", "
    returns: str = ""
    returns_by_type: dict[str, str] = field(default_factory=dict)
    prints: str = ""
    mutates: str = ""
    constants: Sequence[str] = ("false", "true", "null")
    text: str = "$value"
    escaped: str = ""
    list: str = "[$items]"
    table: str | None = None
    map: str = "{$items}"
    pair: str = "$key: $value"
    lazy_output: str = ""
    lazy: dict[str, Any] = field(default_factory=dict)
    typings: dict[str, dict[str, Any]] = field(default_factory=dict)


@dataclass(frozen=True)
class Example:
    arguments: Input
    """As the function takes them."""
    expected: Any


@dataclass(frozen=True)
class Wrapper:
    header: str
    footer: str


def _fill(template: str, **values: str) -> str:
    if not template:
        raise _Unwritable
    return Template(template).substitute(values)


class Footers:
    """Under `Channel.MUTATE`, the convention must name the argument that holds the answer."""

    def __init__(self, templates: Templates, convention: Convention, answer_type: object) -> None:
        self._convention, self._answer_type = convention, answer_type
        typing = convention.shape.typing
        self._is_known = typing in ("", BIGINT, *templates.typings)
        self._templates = dataclasses.replace(templates, **templates.typings.get(typing, {}))

    def wrappers(self, source: str, examples: Sequence[Example]) -> Iterator[Wrapper]:
        """Each way to reach the function, plainest first. Only running one shows that it works."""
        templates = self._templates
        for name, header, binding in self._bindings(source) if self._is_known else ():
            if lines := list(self._lines(name, examples)):
                opening = templates.opening and _fill(templates.opening)
                parts = [binding, opening, *lines, templates.closing]
                yield Wrapper(header, "\n".join(filter(None, parts)))

    def _bindings(self, source: str) -> Iterator[tuple[str, str, str]]:
        """The name to call, the header, and the start of the footer."""
        templates, name = self._templates, self._convention.function
        free = next((x for x in _NAMES if not re.search(rf"\b{x}\b", source)), "golfed_function")
        if name:
            for pattern, binding in templates.named.items():
                if re.search(pattern, source):
                    yield free, templates.header, _fill(binding, f=free, name=name)
            yield name.removeprefix("$"), templates.header, ""
            return
        for each in templates.bindings:
            if re.search(each.get("when", ""), source, re.DOTALL):
                header, footer = (Template(each.get(key, "")) for key in ("header", "footer"))
                yield free, header.substitute(f=free), footer.substitute(f=free)

    def _lines(self, name: str, examples: Sequence[Example]) -> Iterator[str]:
        room = _MOST_CHARACTERS
        for example in examples:
            try:
                line = self._line(name, example)
            except _Unwritable:
                continue
            if len(line) <= room:
                room -= len(line)
                yield line

    def _line(self, name: str, example: Example) -> str:
        templates = self._templates
        delivery, answer = self._convention.delivery, self._convention.answer
        arguments = list(map(self._literal, example.arguments)) if delivery.way in CALLS else []
        held = ""
        if answer.argument is not None:
            held, arguments[answer.argument] = arguments[answer.argument], "held"
        arguments = [_fill(templates.argument, value=each) for each in arguments]
        first, *others = map(
            templates.separator.join, grouped(arguments, delivery.calls(len(arguments)))
        )
        call = _fill(templates.call, f=name, arguments=first)
        call += "".join(_fill(templates.more, arguments=each) for each in others)
        statement = {
            Channel.RETURN: templates.returns_by_type.get(
                str(self._answer_type), templates.returns
            ),
            Channel.PRINT: templates.prints,
            Channel.MUTATE: templates.mutates,
        }.get(answer.channel, "")
        expected = json.dumps(example.expected, default=str)
        expected = expected if len(expected) <= _LONGEST_COMMENT else "..."
        return _fill(statement, call=call, held=held, expected=expected)

    def _literal(self, value: Any) -> str:
        templates = self._templates
        match value:
            case bool() | None:
                return templates.constants[2 if value is None else value]
            case int():
                return f"{value}n" if self._convention.shape.typing == BIGINT else str(value)
            case float() if math.isfinite(value):
                return repr(value)
            case str() if not _UNPRINTABLE.search(value):
                quoted = json.dumps(value, ensure_ascii=False)
                escaped = "".join("\\" + x if x in templates.escaped else x for x in quoted)
                return _fill(templates.text, value=escaped)
            case list() | tuple():
                has_rows = any(isinstance(item, list | tuple) for item in value)
                form = (
                    templates.table if has_rows and templates.table is not None else templates.list
                )
                items = ", ".join(map(self._literal, value))
                # Raku's list of one needs a final comma, which its empty list must not have.
                return _fill(form if items else form.replace("$items,", "$items"), items=items)
            case dict():
                pairs = (
                    _fill(templates.pair, key=self._literal(key), value=self._literal(item))
                    for key, item in value.items()
                )
                return _fill(templates.map, items=", ".join(pairs))
        raise _Unwritable
