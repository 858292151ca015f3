"""A convention, and what a challenge allows, in plain words."""

from collections.abc import Sequence

from judge.challenge.casefile import CaseFile
from judge.checkers.tally import Reading
from judge.conventions.convention import BIGINT, Answer, Channel, Convention, Delivery, Shape, Way
from judge.conventions.forms import WORDINGS
from judge.conventions.shapes import describe
from judge.model.records import Pairing
from judge.model.types import ListOf, OneOf, Truthy, answer_type, has_index, leaf_types, part_types

_WAYS = {
    Way.STDIN: "plain text on standard input",
    Way.JSON: "a JSON value a line",
    Way.LITERAL: "a Python literal for each argument",
    Way.LINES: "each item of a list on its own line",
    Way.ARGV: "command-line arguments",
    Way.MIXED: "the last argument on standard input, and the others on the command line",
    Way.COMMAS: "one line, parted by commas",
    Way.ENDLESS: "no input, giving the terms for ever",
}
_CALLS = {Way.CURRIED: "curried function", Way.GROUPED: "partly curried function"}
_CHANNELS = {
    Channel.RETURN: "returned",
    Channel.PRINT: "printed",
    Channel.MUTATE: "left in its argument",
    Channel.EXIT_CODE: "the exit code",
    Channel.ERROR: "no error for true, and an error for false",
}


def whole(convention: Convention, pairings: Sequence[Pairing] = ()) -> str:
    takes = way_in(convention.shape, convention.delivery, None)
    return f"{takes}; {way_out(convention.answer, convention.reading, pairings)}"


def way_in(shape: Shape, delivery: Delivery, function: str | None, typing: str = "") -> str:
    """Describes how input is passed. `typing` is the language's wording for the shape's typing."""
    kind = _CALLS.get(delivery.way, "function") if delivery.is_function else "program"
    parts = [f"{kind} {function}" if function else kind, _WAYS.get(delivery.way, "")]
    parts.append("" if delivery.ends_line else "with no final line end")
    parts.append(f"format {shape.format}" + (f"+{BIGINT}" if shape.typing == BIGINT else ""))
    parts += map(describe, shape.steps)
    return ", ".join(filter(None, [*parts, typing]))


def way_out(answer: Answer, reading: Reading, pairings: Sequence[Pairing] = ()) -> str:
    place = _CHANNELS[answer.channel]
    if answer.argument is not None:
        place = f"left in argument {answer.argument + 1}"
    parts = [place, *(WORDINGS[form] for form in answer.forms)]
    if reading.swapped and answer.channel is Channel.ERROR:
        parts = ["an error for true, and no error for false"]
    elif reading.swapped:
        parts.append("truthy and falsy swapped")
    elif reading.pinned and not pairings:
        (truth,) = reading.pinned
        is_open_ended = len(truth.outputs) == 1
        parts.append(
            f"{_outputs(truth)}, and anything else for the other"
            if is_open_ended
            else _pairing(truth)
        )
    return ", ".join(filter(None, [*parts, "; ".join(_pairing(x) for x in pairings if x.outputs)]))


def _outputs(paired: Pairing) -> str:
    shown = (paired.spelled or paired.outputs).items()
    return ", ".join(
        f"{name} = {'nothing' if text == chr(34) * 2 else text}" for name, text in shown
    )


def _pairing(paired: Pairing) -> str:
    how = "by sign" if paired.reading == "sign" else "as consistent values"
    return f"{paired.field} {how}: {_outputs(paired)}".strip()


def allowed(file: CaseFile) -> list[str]:
    """One line for each freedom that applies to this challenge."""
    if not file.is_open:
        return ["only the formats below, and the answer in the form given under Output"]
    given, answer = list(file.arguments.values()), answer_type(file.rule)
    declared_types = [*given, *part_types(file.rule)]
    leaves = {leaf for declared in declared_types for leaf in leaf_types(declared)}
    is_truthy = isinstance(file.rule, Truthy)
    lines = {
        "arguments in any order, as one list, partly curried, or on one line": len(given) > 1,
        "the list's items as separate arguments": len(given) == 1 and isinstance(given[0], ListOf),
        "input with no final line end, or on standard input for a function": given,
        "text as a list of characters, code points or lines": "text" in leaves,
        "integers as decimal text": "integer" in leaves,
        "a list returned as text": isinstance(answer, ListOf),
        "every index counted from 1": any(map(has_index, declared_types)),
        "truthy and falsy swapped, or a consistent value for one outcome or each": is_truthy,
        "an error against no error": is_truthy,
        "the answer as the exit code": isinstance(file.rule, OneOf | Truthy) or answer == "integer",
        "the first n terms, or all the terms for ever": file.is_sequence,
    }
    return [line for line, applies in lines.items() if applies]
