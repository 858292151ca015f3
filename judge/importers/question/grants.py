"""Gives a draft the freedoms that its question grants, or that the options ask for."""

import json
import re
from collections import Counter
from decimal import Decimal
from typing import Any

from judge.challenge.signature import read_rule, read_type
from judge.importers.draft import Draft
from judge.importers.question.notes import Notes
from judge.importers.question.omissions import without_huge
from judge.importers.question.records import Options
from judge.importers.question.statement import Statement
from judge.model import documents
from judge.model.errors import JudgeError
from judge.model.records import Case
from judge.model.types import (
    INDEX,
    Exact,
    ListOf,
    Misfit,
    OneOf,
    Truthy,
    Type,
    conform,
    leaf_types,
    map_leaves,
    shift_indices,
)
from judge.model.values import scalars

# Results that are written in full still differ by the rounding of floating point.
_LEAST_TOLERANCE = 1e-9


def granted(draft: Draft, statement: Statement, options: Options, notes: Notes) -> Draft:
    if options.input_types is None and options.output_type is None:
        draft = _with_indices(_with_outcomes(draft, statement), statement, notes)
    draft = _with_types(draft, options)
    if not options.huge_cases:
        draft = without_huge(draft, statement, notes)
    draft = draft._replace(rule=_rule(draft, statement, options))
    return draft._replace(keys={**(draft.keys or {}), **_text_keys(draft, statement, options)})


def _with_outcomes(draft: Draft, statement: Statement) -> Draft:
    """Where a solution picks its own three values or more, the results only name them."""
    results = [str(case.expected) for case in draft.cases]
    outcomes = tuple(dict.fromkeys(results))
    if not isinstance(draft.rule, Exact) or not 2 < len(outcomes) == statement.outcome_count:
        return draft
    cases = [case._replace(expected=x) for case, x in zip(draft.cases, results, strict=True)]
    return draft._replace(rule=OneOf(outcomes), cases=cases)


def _rule(draft: Draft, statement: Statement, options: Options) -> Exact | OneOf | Truthy:
    rule = draft.rule
    if options.sign and not (isinstance(rule, OneOf) and len(rule.outcomes) <= 3):
        outcomes = "--output-type outcomes"
        raise JudgeError(f"--sign needs two or three outcomes. Leave it out, or add {outcomes}.")
    if options.any_order and not (isinstance(rule, Exact) and isinstance(rule.type, ListOf)):
        raise JudgeError("--any-order needs results that are lists. Leave it out.")
    if options.tolerance and not isinstance(rule, Exact):
        raise JudgeError("--tolerance needs results that are numbers. Leave it out.")
    if isinstance(rule, OneOf):
        # Headings in another language do not say which outcome is the draw, so any three may be.
        return rule._replace(sign=len(rule.outcomes) == 3 if options.sign is None else options.sign)
    if isinstance(rule, Truthy):
        return rule
    is_unordered = bool(statement.any_order) if options.any_order is None else options.any_order
    tolerance = _tolerance(draft, statement) if options.tolerance is None else options.tolerance
    return Exact(rule.type, tolerance, is_unordered and isinstance(rule.type, ListOf))


def _tolerance(draft: Draft, statement: Statement) -> float:
    """Enough for the precision that is asked for, and for the rounding of the published results."""
    numbers = [x for case in draft.cases for x in scalars(case.expected) if type(x) is float]
    if not numbers:
        return 0

    def needed(number: float, decimals: int) -> float:
        """The judge's tolerance is absolute up to 1, and relative beyond."""
        return float(10.0**-decimals / max(1, abs(number)))

    shown = [(x, Decimal(repr(x)).as_tuple()) for x in numbers if abs(x) < 1e15]
    decimals = [(x, -int(y.exponent), len(y.digits)) for x, y in shown]
    most = max((count for _, count, _ in decimals), default=0)
    longest = max((digits for _, _, digits in decimals), default=0)
    slack = [_LEAST_TOLERANCE, statement.stated_error or 0]
    # Two decimals are exact for money, and for quarters and twentieths.
    is_rounded = sum(y == 2 and not repr(x).endswith("5") for x, y, _ in decimals) > 1
    is_rounded &= not statement.find(r"[$£€]|\b(?:cents?|dollars?|price|cost|money|exact\w*)\b")
    if most > 2 or is_rounded or statement.find(r"\bround"):
        # A short result beside long ones, such as 0.5, is exact.
        slack += [needed(x, y) for x, y, digits in decimals if y in (most, *[y][: digits > 4])]
        slack += [needed(x, y) for x, y, digits in decimals if digits == longest]
    if statement.stated_digits:
        count, is_significant = statement.stated_digits
        slack += [10.0 ** (1 - count) if is_significant else needed(x, count) for x in numbers]
    return float(f"{min(max(slack), 0.1) * 1.04:.2g}") if max(slack) > 1e-9 else _LEAST_TOLERANCE


def _as_index(kind: Type) -> Type:
    return ListOf(_as_index(kind.item)) if isinstance(kind, ListOf) else INDEX


def _as_terms(draft: Draft) -> Draft | None:
    """A case for each term, if every result is the start of one list."""
    rule = draft.rule
    if not isinstance(rule, Exact) or not isinstance(rule.type, ListOf):
        return None
    longest = max(draft.cases, key=lambda case: len(case.expected))
    if any(x.expected != longest.expected[: len(x.expected)] for x in draft.cases):
        return None
    cases = [Case((at,), term, line=longest.line) for at, term in enumerate(longest.expected)]
    keys = {**(draft.keys or {}), "sequence": "true"}
    return draft._replace(
        arguments={"n": INDEX}, rule=Exact(rule.type.item), cases=cases, keys=keys
    )


def _with_indices(draft: Draft, statement: Statement, notes: Notes) -> Draft:
    """Marks what may count from 0 or from 1, and makes the cases count from 0, as `index` does."""
    base = statement.cases_count_from(draft.cases[0].line)
    free = statement.free_index or base is not None
    if (not free and not statement.is_sequence) or (draft.keys or {}).get("sequence"):
        return draft
    arguments, rule, keys = dict(draft.arguments), draft.rule, dict(draft.keys or {})
    integers = [name for name, kind in arguments.items() if kind == "integer"]
    named = [name for name in integers if name in ("n", "i", "k", "index")]
    if (
        statement.gives_index
        and isinstance(rule, Exact)
        and {*leaf_types(rule.type)} == {"integer"}
    ):
        rule = Exact(_as_index(rule.type))
        indices = [x for case in draft.cases for x in scalars(case.expected)]
    elif len(chosen := named if len(integers) > 1 else integers) == 1:
        arguments[chosen[0]] = INDEX
        place = list(arguments).index(chosen[0])
        indices = [case.input[place] for case in draft.cases]
        if len(arguments) == 1 and statement.is_sequence and isinstance(rule, Exact):
            if terms := _as_terms(draft):
                return terms
            keys["sequence"] = "true"
    else:
        return draft
    if min(indices, default=-1) < 0:
        return draft
    step = -1 if min(indices) > 0 and base != 0 else 0
    if step:
        told = "the cases are taken to count from 1. In the draft, each `index` counts from 0."
        notes.add(draft.cases[0].line, told)
    answer = rule.type if isinstance(rule, Exact) else "any"
    cases = [
        case._replace(
            input=tuple(
                shift_indices(value, kind, step)
                for value, kind in zip(case.input, arguments.values(), strict=True)
            ),
            expected=shift_indices(case.expected, answer, step),
        )
        for case in draft.cases
    ]
    return draft._replace(arguments=arguments, rule=rule, cases=cases, keys=keys)


def declared_inputs(options: Options) -> list[Type] | None:
    if options.input_types is None:
        return None
    try:
        return list(map(read_type, documents.parse(f"[{options.input_types}]").items()))
    except documents.DocumentError as error:
        raise JudgeError(f"--input-types: {error}") from None


def _declared_output(text: str, results: list[Any]) -> Exact | OneOf | Truthy:
    if text == "outcomes":
        outcomes = tuple(dict.fromkeys(map(str, results)))
        if len(outcomes) < 2:
            raise JudgeError("--output-type outcomes needs two different results or more.")
        return OneOf(outcomes)
    try:
        rule = read_rule(documents.parse(text))
    except documents.DocumentError as error:
        raise JudgeError(f"--output-type: {error}") from None
    if not isinstance(rule, Exact | Truthy):
        raise JudgeError("--output-type takes a type, such as [integer], or truthy or outcomes.")
    return rule


def _converted(value: Any, kind: Type, line: int) -> Any:
    def leaf(item: Any, declared: Type) -> Any:
        if declared == "text" and not isinstance(item, list | dict):
            return str(item)
        if declared == "boolean" and item in (0, 1):
            return bool(item)
        is_digits = isinstance(item, str) and re.fullmatch(r"-?[0-9]{1,4000}", item)
        return int(item) if declared in ("integer", "number") and is_digits else item

    try:
        return conform(map_leaves(value, kind, leaf), kind)
    except Misfit as error:
        cause = f"this does not fit the types that you gave: {error}."
        raise documents.DocumentError(line, cause) from None


def _with_types(draft: Draft, options: Options) -> Draft:
    cases: list[Case] = draft.cases
    if (kinds := declared_inputs(options)) is not None:
        if len(kinds) == 1 < len(draft.arguments):
            cases = [case._replace(input=(list(case.input),)) for case in cases]
        elif len(kinds) != len(draft.arguments):
            cause = f"this has {len(draft.arguments)} arguments, and --input-types {len(kinds)}."
            raise documents.DocumentError(cases[0].line, cause)
        names = list(draft.arguments) if len(kinds) == len(draft.arguments) else ["input"]
        cases = [
            case._replace(
                input=tuple(
                    _converted(value, kind, case.line)
                    for value, kind in zip(case.input, kinds, strict=True)
                )
            )
            for case in cases
        ]
        draft = draft._replace(arguments=dict(zip(names, kinds, strict=True)))
    if options.output_type is not None:
        rule = _declared_output(options.output_type, [case.expected for case in cases])
        kind = "text" if isinstance(rule, OneOf) else rule.type
        cases = [x._replace(expected=_converted(x.expected, kind, x.line)) for x in cases]
        draft = draft._replace(rule=rule)
    return draft._replace(cases=cases)


def _text_keys(draft: Draft, statement: Statement, options: Options) -> dict[str, str]:
    rule = draft.rule
    is_text = isinstance(rule, Exact) and "text" in leaf_types(rule.type)
    if (options.either_case or options.any_character) and not is_text:
        raise JudgeError("--either-case and --any-character need results that are text.")
    texts = [x for case in draft.cases for x in scalars(case.expected, str)]
    drawn = Counter("".join("".join(texts).split()))
    keys = {}
    is_cased = is_text and any(map(str.isalpha, drawn)) and statement.either_case
    if is_cased if options.either_case is None else options.either_case:
        keys["either-case"] = "true"
    is_drawing = rule == Exact("text") and 2 * sum("\n" in text for text in texts) > len(texts)
    has_own = any(not text.partition("\n")[0].strip() for text in texts if text)
    if is_drawing and not has_own and statement.allows_leading_newline:
        keys["leading-newline"] = "true"
    character = options.any_character
    if character is None and is_text and statement.any_character:
        character = _free_character(statement.any_character[1].string, drawn)
    if character:
        keys["any-character"] = json.dumps(character)
    return keys


def _free_character(sentence: str, drawn: Counter[str]) -> str:
    """The results' only character, the one that the sentence names, or their only sign."""
    quoted = re.findall(r"[`\"'](\S)[`\"']", sentence)
    signs = quoted + re.findall(r"(?<= )\(?([^\sa])\)?(?=s?[ ,]|s?\.?$|\. )", sentence)
    names = {"asterisk": "*", "star": "*", "hash": "#", "dot": "."}
    named = {*signs, *(sign for name, sign in names.items() if name in sentence)} & drawn.keys()
    marks = {each for each in drawn if not each.isalnum()}
    candidates = drawn.keys() if len(drawn) == 1 else named or marks
    return next(iter(candidates)) if len(candidates) == 1 else ""
