"""Holds flags and records to what the challenge and the language allow."""

from judge.challenge.challenge import Challenge
from judge.conventions import spelling
from judge.conventions.candidates import Candidates
from judge.conventions.convention import BIGINT, Channel, Pinned, Shape
from judge.conventions.shapes import TRANSFORMS
from judge.model.errors import ConventionError
from judge.model.records import PIN_NAMES, Pins
from judge.model.types import Truthy

_OPEN = "That takes `io: open` in the case file, or `--io open` for one run."


def read_pins(pins: Pins, challenge: Challenge) -> Pinned:
    """The pins, together with those that the challenge insists on."""
    required = challenge.file.requires
    for name, ours, theirs in zip(PIN_NAMES, pins, required, strict=True):
        if ours and theirs and ours != theirs:
            raise ConventionError(
                f"{challenge.name} requires --{name} {theirs}. Leave out --{name} {ours}."
            )
    merged = Pins(*(theirs or ours for ours, theirs in zip(pins, required, strict=True)))
    pinned = spelling.parse(merged, challenge.formats, challenge.rule)
    if pinned.shape:
        challenge.require_format(pinned.shape.format)
    return pinned


def require_allowed(candidates: Candidates, title: str) -> None:
    """Refuses a pin that detection could not have found, since anyone can edit a record."""
    _require_kind(candidates, title)
    pinned = candidates.pinned
    if pinned.shape:
        _require_shape(candidates, pinned.shape, title)
    reading = pinned.reading
    rereads_truth = reading and (reading.swapped or reading.pinned)
    if isinstance(candidates.challenge.rule, Truthy) and rereads_truth and not candidates.is_open:
        raise ConventionError(f"--output cannot change what is truthy here. {_OPEN}")
    invocations = (
        invocation
        for is_function in (True, False)
        for level in candidates.levels(is_function=is_function)
        for invocation in candidates.invocations(is_function=is_function, level=level)
    )
    if not any(invocations):
        raise ConventionError(_why_none(candidates, title))


def _require_kind(candidates: Candidates, title: str) -> None:
    shape, delivery, answer, _, function = candidates.pinned
    typing = shape.typing if shape else ""
    if shape and typing not in candidates.typings():
        what = "BigInts" if typing == BIGINT else f"types called '{typing}'"
        plain = spelling.spell_shape(shape._replace(typing=""))
        raise ConventionError(f"{title} has no {what}. Use --input {plain}.")
    is_held = answer and answer.channel in (Channel.RETURN, Channel.MUTATE)
    wants_function = function or typing or is_held
    if (wants_function or (delivery and delivery.is_function)) and not candidates.has_functions:
        raise ConventionError(
            f"In {title} only whole programs are judged, not functions. Make it read the input and"
            " print the answer, and leave out --as or choose from:"
            f" {', '.join(candidates.language.input.ways)}."
        )
    if wants_function and delivery and not delivery.is_function:
        raise ConventionError(
            f"--function, --result and +{BIGINT} are for functions, and not for"
            f" --as {spelling.spell_delivery(delivery)}."
        )


def _require_shape(candidates: Candidates, shape: Shape, title: str) -> None:
    delivery = candidates.pinned.delivery
    is_function = delivery.is_function if delivery else candidates.has_functions
    for at, step in enumerate(shape.steps):
        if TRANSFORMS[step.name].is_freedom and not candidates.is_open:
            raise ConventionError(f"--input cannot have +{step.name} here. {_OPEN}")
        before = Shape(shape.format, shape.steps[:at])
        details = candidates.details(before, step.name, is_function=is_function)
        if step.name == "order" and details:
            # Detection tries only some orders of many arguments.
            is_allowed = sorted(step.detail.split(",")) == sorted(details[0].split(","))
        else:
            is_allowed = step.detail in details
        if not is_allowed:
            choices = " or ".join(f"+{step.name}:{each}" for each in details[:6] if each)
            raise ConventionError(
                f"--input cannot have +{':'.join(filter(None, step))} here, in {title}."
                + (f" Choose {choices}." if choices else " Leave it out.")
            )


def _why_none(candidates: Candidates, title: str) -> str:
    shape, delivery, answer, *_ = candidates.pinned
    shape = shape or Shape(candidates.challenge.default_format)
    kinds = (True, False) if candidates.has_functions else (False,)
    offered = [each for kind in kinds for each in candidates.deliveries(shape, is_function=kind)]
    if delivery and delivery not in offered:
        ways = dict.fromkeys(spelling.spell_delivery(x) for x in offered if x.freedoms < 2)
        advice = f" {_OPEN}" if delivery.freedoms and not candidates.is_open else ""
        asked = spelling.spell_delivery(delivery)
        return f"{title} cannot take --as {asked}.{advice} Choose from: {', '.join(ways)}."
    asked = f"--result {spelling.spell_answer(answer)}" if answer else "The convention"
    if answer and (answer.forms or answer.is_ending):
        advice = "Leave it out, and it is detected." if candidates.is_open else _OPEN
        return f"{asked} does not fit this challenge. {advice}"
    return (
        f"{asked} needs a list or a map to hold the answer, and the format '{shape.format}' has"
        " none there. Choose another --input."
    )
