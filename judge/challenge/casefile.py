"""Loads `cases/NAME.yaml`. Every error names the file, the line and the cause."""

import contextlib
import json
import re
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from judge.challenge import cache
from judge.challenge.signature import (
    QUINE,
    read_arguments,
    read_character,
    read_choice,
    read_forbid,
    read_languages,
    read_limits,
    read_requires,
    read_rule,
    read_time,
)
from judge.model import documents
from judge.model.documents import DocumentError, Node
from judge.model.errors import ChallengeError, JudgeError, suggestion
from judge.model.records import Case, Limits, Pins
from judge.model.typed import read, read_version
from judge.model.types import (
    INDEX,
    Exact,
    Fields,
    ListOf,
    OneOf,
    Rule,
    Type,
    conform,
    conform_answer,
    leaf_types,
)
from judge.model.values import is_too_deep

KEYS = (
    *("version", "title", "source", "statement", "function", "io", "requires", "empty-input"),
    *("input", "output", "sequence", "limits", "cases"),
    *("languages", "forbid", "score", "random", "uniform", "trailing-space", "closes"),
    *("either-case", "any-character", "leading-newline", "opens"),
)
IO = ("declared", "open")
SCORES = ("bytes", "chars")
REQUIRED_KEYS = ("input", "output")
CASE_KEYS = ("name", "input", "expected", "hidden")
SCHEMA = Path(__file__).with_name("case-file.schema.json")
_OWN_SOURCE = Case((), "", "its own source", hidden=True)
_TITLE_REACH = 4096
_TITLE_KEY = re.compile(r"""^["']?title["']? *:""", re.MULTILINE)
# With the indented lines that continue it, up to the next line that is not indented.
_TITLE = re.compile(_TITLE_KEY.pattern + r".*\n(?:(?: .*)?\n)*(?=\S)", re.MULTILINE)


class CaseFile(NamedTuple):
    title: str
    statement: str
    source: str
    function: str | None
    arguments: dict[str, Type]
    rule: Rule
    limits: Limits
    is_open: bool
    is_sequence: bool
    requires: Pins
    requires_json: bool
    empty_is_nothing: bool
    """Empty text on standard input is no bytes at all, rather than an empty line."""
    languages: tuple[str, ...]
    """The languages that entries may use. If it is empty, they may use any."""
    forbid: str
    """A regular expression that no source may match, or nothing."""
    score: str
    """One of `SCORES`."""
    is_random: bool
    is_uniform: bool
    trailing_space_counts: bool | None
    """None if the file does not say. It is then inferred from the cases."""
    is_either_case: bool
    any_character: str
    """The character for which an entry may draw another, or nothing."""
    allows_leading_newline: bool
    is_quine: bool
    """A quine has no arguments, and one hidden case that stands for the source."""
    opens: datetime | None
    closes: datetime | None
    """Both always have a time zone."""
    cases: list[Case]


def load(path: Path) -> CaseFile:
    try:
        return parse(documents.decode_text(documents.read_bytes(path)))
    except DocumentError as error:
        raise ChallengeError(error.located(path)) from None


def parse(text: str) -> CaseFile:
    return _load_json_lines(text) or cache.cached(_load_yaml, text)


def read_title(path: Path) -> str:
    """The title alone, found by a search, so that listing never loads the cases."""
    with contextlib.suppress(OSError, DocumentError), path.open("rb") as file:
        start = file.read(_TITLE_REACH)
        if title := _title_in(documents.decode_text(start[: start.rfind(b"\n") + 1])):
            return title
    try:
        text = documents.decode_text(documents.read_bytes(path))
        with contextlib.suppress(DocumentError):
            # A last line is added, so that a title at the very end is seen to be complete.
            if (title := _title_in(text + "\n#")) is not None:
                return title
            if re.search("^input:", text, re.MULTILINE) and not _TITLE_KEY.search(text):
                return ""
        return parse(text).title
    except (JudgeError, DocumentError):
        return "(this case file has an error, which `judge show` names)"


def _title_in(text: str) -> str | None:
    found = _TITLE.search(text)
    return documents.parse(found[0]).pairs()[0][1].text().strip() if found else None


def _load_yaml(text: str) -> CaseFile:
    return _read_file(documents.parse(text))


def _read_file(root: Node) -> CaseFile:
    read_version(root.fields("a case file", None))
    keys = root.fields("a case file", KEYS)
    is_quine = "output" in keys and keys["output"].value == QUINE
    root.fields("a case file", KEYS, () if is_quine else REQUIRED_KEYS)
    arguments = read_arguments(keys["input"]) if "input" in keys else {}
    rule = Exact("text") if is_quine else read_rule(keys["output"])
    listed = keys["cases"].items() if "cases" in keys and not keys["cases"].is_null else []
    is_random = "random" in keys and read(keys["random"], "boolean")
    unfit = {"input": arguments, "cases": listed, "random": is_random} if is_quine else {}
    for name in filter(unfit.get, unfit):
        keys[name].fail(f"a quine takes no input, and has one answer. Remove `{name}`.")

    def text(name: str) -> str:
        return keys[name].text().strip() if name in keys else ""

    def is_set(name: str, values: tuple[str, str]) -> bool:
        return name in keys and read_choice(keys[name], values) == values[1]

    is_sequence = "sequence" in keys and read(keys["sequence"], "boolean")
    if is_sequence and [kind is INDEX for kind in arguments.values()] != [True]:
        keys["sequence"].fail("a sequence has one argument, an index. Write `input: {n: index}`.")
    is_uniform = "uniform" in keys and read(keys["uniform"], "boolean")
    if is_uniform and not is_random:
        keys["uniform"].fail("only a random answer can be uniform. Add `random: true`.")
    is_either_case = "either-case" in keys and read(keys["either-case"], "boolean")
    allows_leading_newline = "leading-newline" in keys and read(keys["leading-newline"], "boolean")
    has_text = isinstance(rule, Exact) and not {"text", "any"}.isdisjoint(leaf_types(rule.type))
    for name, is_used in (
        ("either-case", is_either_case),
        ("any-character", "any-character" in keys),
        ("leading-newline", allows_leading_newline),
    ):
        if is_used and (is_quine or is_random or not has_text):
            keys[name].fail(f"`{name}` needs one right `output` that holds text. Remove it.")
    spaces_count = is_set("trailing-space", ("ignored", "counts"))
    # Imported pairs of files have this one argument. Their trailing spaces are seldom intended.
    is_settled = "trailing-space" in keys or arguments == {"input": "text"}
    requires, requires_json = (
        read_requires(keys["requires"]) if "requires" in keys else (Pins(), False)
    )
    opens, closes = (read_time(keys[x]) if x in keys else None for x in ("opens", "closes"))
    if opens and closes and opens >= closes:
        keys["opens"].fail("no entry could count. Make `opens` earlier than `closes`.")
    return CaseFile(
        is_open=is_set("io", IO),
        is_sequence=is_sequence,
        requires=requires,
        requires_json=requires_json,
        empty_is_nothing=is_set("empty-input", ("line", "nothing")),
        languages=read_languages(keys["languages"]) if "languages" in keys else (),
        forbid=read_forbid(keys["forbid"]) if "forbid" in keys else "",
        score=read_choice(keys["score"], SCORES) if "score" in keys else SCORES[0],
        is_random=is_random,
        is_uniform=is_uniform,
        trailing_space_counts=spaces_count if is_settled else None,
        is_either_case=is_either_case,
        any_character=read_character(keys["any-character"]) if "any-character" in keys else "",
        allows_leading_newline=allows_leading_newline,
        is_quine=is_quine,
        opens=opens,
        closes=closes,
        title=text("title"),
        statement=text("statement"),
        source=text("source"),
        function=text("function") or None,
        arguments=arguments,
        rule=rule,
        limits=read_limits(keys["limits"]) if "limits" in keys else Limits(),
        cases=[_OWN_SOURCE] if is_quine else [_read_case(x, arguments, rule) for x in listed],
    )


def _read_case(node: Node, arguments: dict[str, Type], rule: Rule) -> Case:
    keys = node.fields("a case", CASE_KEYS, ("input", "expected"))
    given = _in_order(keys["input"], list(arguments), "argument")
    return Case(
        input=tuple(map(read, given, arguments.values())),
        expected=_read_answer(keys["expected"], rule),
        name=keys["name"].text() if "name" in keys else "",
        line=node.line,
        hidden="hidden" in keys and read(keys["hidden"], "boolean"),
    )


def _in_order(node: Node, names: list[str], noun: str) -> list[Node]:
    """The values of a list, or of a map by name."""
    if isinstance(node.value, tuple):
        found = node.fields(f"the {noun}s", names, names)
        return [found[name] for name in names]
    values = node.items(f"a list of the {noun}s, [{', '.join(names)}]")
    if len(values) != len(names):
        wanted = f"{len(names)} {noun}{'' if len(names) == 1 else 's'} ({', '.join(names)})"
        advice = " A lone list needs its own brackets: [[...]]." if len(names) == 1 else ""
        node.fail(f"expected {wanted}, found {len(values)}.{advice}")
    return values


def _read_answer(node: Node, rule: Rule) -> Any:
    if isinstance(rule, OneOf):
        if (outcome := node.text("an outcome")) not in rule.outcomes:
            node.fail(f"unknown outcome {node.found()}. {suggestion(outcome, rule.outcomes)}")
        return outcome
    if isinstance(rule, Fields):
        parts = _in_order(node, list(rule.rules), "field")
        return list(map(_read_answer, parts, rule.rules.values()))
    return read(node, rule.type)


_LONGEST_KEY = 100
# The file's map and its list of cases take two levels.
_CASE_NESTING = documents.MAX_NESTING - 2
# JSON takes these as they are, where YAML refuses them or sees a line end.
NOT_PLAIN_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def _refuse(_: str) -> Any:
    raise ValueError("YAML reads this differently")


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    # YAML bounds the length of a key, and takes only ASCII digits for an integer.
    if any(
        len(key) > _LONGEST_KEY or (key[-1:].isdecimal() and not key.isascii()) for key in found
    ):
        _refuse("an unusual key")
    return found if len(found) == len(pairs) else _refuse("a repeated key")


_STRICT_JSON = json.JSONDecoder(object_pairs_hook=_unique, parse_constant=_refuse)


def _load_json_lines(text: str) -> CaseFile | None:
    """A short cut, some thirty times as fast, for files that end in one JSON case a line.

    Anything that is not plainly right returns None, and is left to the YAML reader.
    """
    header, found, body = text.partition('\ncases:\n- {"')
    is_ascii = text.isascii() and "\x7f" not in text
    if not found or _SURROGATE_ESCAPE.search(body):
        return None
    if not is_ascii and NOT_PLAIN_IN_YAML.search(text):
        return None
    try:
        root = documents.parse(header + "\ncases:\n")
        loaded = _read_file(root)
        if loaded.is_quine:
            return None
        inputs = ListOf("any")
        first_line = header.count("\n") + 3
        for number, line in enumerate(f'- {{"{body}'.rstrip("\n").split("\n"), first_line):
            case = _STRICT_JSON.decode(line[2:]) if line.startswith("- {") else _refuse(line)
            if not case.keys() <= set(CASE_KEYS) or is_too_deep(case, line, _CASE_NESTING):
                return None
            given = zip(conform(case["input"], inputs), loaded.arguments.values(), strict=True)
            arguments = tuple(conform(*pair) for pair in given)
            expected = conform_answer(case["expected"], loaded.rule)
            name = conform(case.get("name", ""), "text")
            hidden = conform(case.get("hidden", False), "boolean")
            loaded.cases.append(Case(arguments, expected, name, number, hidden))
    except (DocumentError, ValueError, KeyError, RecursionError):
        return None
    return loaded
