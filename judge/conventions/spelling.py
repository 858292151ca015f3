"""A convention as flags and records spell it. Nothing else reads or writes those words.

--input   FORMAT[+STEP[:DETAIL]]...[+types:TYPING | +bigint]
--as      WAY[:SIZES][+called][+no-newline]
--result  CHANNEL[:N][+FORM]...
"""

import re
from collections.abc import Collection, Sequence

from judge.checkers.tally import Reading, read_output_option, spell_pairings
from judge.conventions.convention import (
    BIGINT,
    CALLS,
    Answer,
    Channel,
    Convention,
    Delivery,
    Pinned,
    Shape,
    Step,
    Way,
)
from judge.conventions.forms import WORDINGS
from judge.conventions.shapes import TRANSFORMS
from judge.model.errors import ConventionError, suggestion
from judge.model.records import Pairing, Pins
from judge.model.types import Rule

_CALLED, _NO_NEWLINE, _TYPES = "called", "no-newline", "types"
_POSITION = "[1-9][0-9]?"


def parse(pins: Pins, formats: Collection[str] = (), rule: Rule | None = None) -> Pinned:
    """`--output` means nothing without the challenge's rule, and is then left out."""
    return Pinned(
        None if pins.input is None else _parse_shape(pins.input, formats),
        None if pins.way is None else _parse_delivery(pins.way),
        None if pins.result is None else _parse_answer(pins.result),
        None if pins.output is None or rule is None else read_output_option(pins.output, rule),
        pins.function,
    )


def _parse_shape(text: str, formats: Collection[str]) -> Shape:
    """Reads the steps from the right, since the name of a format may contain a plus."""
    steps, typing = {}, ""
    while text not in formats and "+" in text:
        rest, _, word = text.rpartition("+")
        name, _, detail = word.partition(":")
        if name in TRANSFORMS:
            steps[name] = Step(name, detail)
        elif word == BIGINT or name == _TYPES:
            typing = detail or word
        elif rest in formats:
            known = [*TRANSFORMS, BIGINT, _TYPES]
            raise ConventionError(f"--input has no step '{word}'. {suggestion(name, known)}")
        else:
            break
        text = rest
    return Shape(text, tuple(steps[name] for name in TRANSFORMS if name in steps), typing)


def _parse_delivery(text: str) -> Delivery:
    first, *marks = text.split("+")
    name, _, sizes = first.partition(":")
    if name not in list(Way):
        raise ConventionError(f"--as cannot be '{text}'. {suggestion(name, Way)}")
    way = Way(name)
    wanted = f"{_POSITION}(,{_POSITION})+" if way is Way.GROUPED else ""
    if not re.fullmatch(wanted, sizes) or not {*marks} <= _marks(way):
        raise ConventionError(
            f"--as cannot be '{text}'. Write it like function, grouped:1,2, stdin+{_NO_NEWLINE} or"
            f" stdin+{_CALLED}."
        )
    groups = tuple(map(int, sizes.split(","))) if sizes else ()
    return Delivery(way, groups, _CALLED in marks, _NO_NEWLINE not in marks)


def _marks(way: Way) -> set[str]:
    return set() if way in CALLS else {_CALLED, _NO_NEWLINE}


def _parse_answer(text: str) -> Answer:
    first, *forms = text.split("+")
    if not re.fullmatch(f"{'|'.join(Channel)}|{Channel.MUTATE}:{_POSITION}", first):
        raise ConventionError(
            f"--result cannot be '{text}'. Choose {', '.join(Channel)}, or mutate:N for the Nth"
            " argument."
        )
    for form in forms:
        if form not in WORDINGS:
            raise ConventionError(f"--result has no form '{form}'. {suggestion(form, WORDINGS)}")
    name, _, number = first.partition(":")
    ordered = tuple(form for form in WORDINGS if form in forms)
    return Answer(Channel(name), int(number) - 1 if number else None, ordered)


def spell(convention: Convention, pairings: Sequence[Pairing] = ()) -> Pins:
    """`pairings` are those that a run found for its one-of results."""
    return Pins(
        spell_delivery(convention.delivery),
        spell_shape(convention.shape),
        _spell_reading(convention.reading, pairings),
        convention.function,
        spell_answer(convention.answer),
    )


def spell_shape(shape: Shape) -> str:
    words = [shape.format, *(":".join(filter(None, step)) for step in shape.steps)]
    if shape.typing:
        words.append(BIGINT if shape.typing == BIGINT else f"{_TYPES}:{shape.typing}")
    return "+".join(words)


def spell_delivery(delivery: Delivery) -> str:
    text = str(delivery.way)
    text += f":{','.join(map(str, delivery.groups))}" if delivery.groups else ""
    text += f"+{_CALLED}" if delivery.is_called else ""
    return text + ("" if delivery.ends_line else f"+{_NO_NEWLINE}")


def spell_answer(answer: Answer) -> str:
    place = "" if answer.argument is None else f":{answer.argument + 1}"
    return "+".join([f"{answer.channel}{place}", *answer.forms])


def _spell_reading(reading: Reading, pairings: Sequence[Pairing]) -> str:
    if pairings:
        return "sign" if any(pairing.reading == "sign" for pairing in pairings) else "values"
    if reading.pinned:
        return spell_pairings(reading.pinned)
    return "swapped" if reading.swapped else "exact"
