"""The steps by which a case's arguments are reshaped. None does any part of a task.

To add one, add a `Transform` to `TRANSFORMS`. Its flags, detection and wording follow from that.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from judge.authoring import Input, Product
from judge.challenge.challenge import Challenge
from judge.conventions.convention import FROM_ONE, Shape, Step
from judge.languages.harness import CHARACTER
from judge.languages.language import Language
from judge.model.types import ListOf, MapOf, Type, answer_type, has_index, part_types, shift_indices
from judge.model.values import leaves

Inputs = Sequence[Input] | Product
_LONGEST_UNARY = 100_000
_ALL_ORDERS_UP_TO = 5
_ALONE_UP_TO = 3


class Setting(NamedTuple):
    """What a transform looks at to decide whether it can apply."""

    challenge: Challenge
    language: Language
    samples: Sequence[Input]
    """Some inputs, as the earlier steps leave them."""
    leaves: dict[type, list[Any]]
    """Their scalars, by type."""
    is_function: bool


class Transform(NamedTuple):
    stage: str
    """A shape has at most one step of each stage."""
    wording: str
    details: Callable[[Setting], Sequence[str]]
    """The settings that make sense, likeliest first."""
    apply: Callable[[Input, str, Challenge], Input]
    is_freedom: bool = True
    """Whether it is allowed only under `io: open`."""


def leaves_by_type(samples: Sequence[Input]) -> dict[type, list[Any]]:
    found: dict[type, list[Any]] = {}
    for leaf in leaves(samples):
        found.setdefault(type(leaf), []).append(leaf)
    return found


def _each(kind: type, change: Callable[[Any], Any]) -> Callable[[Input, str, Challenge], Input]:
    def changed(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return list(map(changed, value))
        return change(value) if type(value) is kind else value

    def apply(arguments: Input, only: str, _: Challenge) -> Input:
        numbered = enumerate(arguments, 1)
        return tuple(changed(each) if only in ("", str(at)) else each for at, each in numbered)

    return apply


def _having(kind: type) -> Callable[[Setting], Sequence[str]]:
    """Offers to change all arguments that hold such values, or one of them by its number."""

    def details(setting: Setting) -> Sequence[str]:
        first = setting.samples[0]
        places = [str(at) for at, each in enumerate(first, 1) if kind in map(type, leaves(each))]
        is_few = (
            1
            < len(places)
            <= len(first)
            <= min(_ALONE_UP_TO, len(setting.challenge.argument_types))
        )
        return ["", *(places if is_few else ())] if kind in setting.leaves else []

    return details


def _if(condition: Callable[[Setting], object]) -> Callable[[Setting], Sequence[str]]:
    return lambda setting: [""] if condition(setting) else []


def _has_indices(setting: Setting) -> bool:
    file = setting.challenge.file
    return any(map(has_index, [*file.arguments.values(), *part_types(file.rule)]))


def _from_one(arguments: Input, _: str, challenge: Challenge) -> Input:
    declared = challenge.argument_types
    return tuple(shift_indices(*pair, 1) for pair in zip(arguments, declared, strict=True))


def _has_lines(setting: Setting) -> bool:
    return any("\n" in text for text in setting.leaves.get(str, ()))


def _unary(number: int) -> str:
    return ("-" if number < 0 else "") + "1" * min(abs(number), _LONGEST_UNARY)


def _takes_unary(setting: Setting) -> bool:
    largest = max(map(abs, setting.leaves.get(int, ())), default=_LONGEST_UNARY)
    return "unary" in setting.language.input.integer_forms and largest < _LONGEST_UNARY


def _takes_bytes(setting: Setting) -> bool:
    if "bytes" not in setting.language.input.integer_forms or setting.is_function:
        return False
    return setting.leaves.keys() == {int} and all(0 <= leaf < 256 for leaf in setting.leaves[int])


def _as_bytes(arguments: Input, *_: object) -> Input:
    return (bytes(leaf % 256 for leaf in leaves(arguments)),)


def _orders(setting: Setting) -> list[str]:
    count = len(setting.samples[0])
    if count != len(setting.challenge.argument_types):
        return []
    usual = tuple(range(1, count + 1))
    turns = [usual[at:] + usual[:at] for at in range(count)]
    others = itertools.permutations(usual) if count <= _ALL_ORDERS_UP_TO else _moves(usual)
    orders = dict.fromkeys([usual, usual[::-1], *turns, *others])
    return [",".join(map(str, order)) for order in orders][1:]


def _moves(usual: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for moved in usual:
        rest = tuple(each for each in usual if each != moved)
        yield from ((*rest[:at], moved, *rest[at:]) for at in range(len(usual)))


def _reordered(arguments: Input, order: str, _: Challenge) -> Input:
    return tuple(arguments[int(place) - 1] for place in order.split(","))


def _arrays(arguments: Input) -> list[int]:
    """The arguments to give a length for. Text ends in a NUL, so it counts only if no list does."""
    lists = [at for at, each in enumerate(arguments) if isinstance(each, list)]
    return lists or [at for at, each in enumerate(arguments) if isinstance(each, str)]


def _length_places(setting: Setting) -> Sequence[str]:
    is_bare = setting.is_function and setting.language.functions.bare_arrays
    return ("after", "before", "last", "first") if is_bare and _arrays(setting.samples[0]) else ()


def _with_lengths(arguments: Input, place: str, _: Challenge) -> Input:
    lengths = {at: len(arguments[at]) for at in _arrays(arguments)}
    if place in ("first", "last"):
        return _beside(arguments, tuple(lengths.values()), in_front=place == "first")
    parts = (
        _beside((each,), (lengths[at],), in_front=place == "before") if at in lengths else (each,)
        for at, each in enumerate(arguments)
    )
    return tuple(itertools.chain.from_iterable(parts))


def _beside(arguments: Input, added: Input, *, in_front: bool) -> Input:
    return added + arguments if in_front else arguments + added


def _buffer_places(setting: Setting) -> Sequence[str]:
    return (
        ("last", "first") if setting.is_function and setting.language.functions.bare_arrays else ()
    )


def _with_buffer(arguments: Input, place: str, challenge: Challenge) -> Input:
    declared = answer_type(challenge.rule)
    empty: Any = [] if isinstance(declared, ListOf) else "" if declared == "text" else 0
    return _beside(arguments, (empty,), in_front=place == "first")


def _is_lone_list(setting: Setting) -> bool:
    return all(len(each) == 1 and isinstance(each[0], list) for each in setting.samples)


# In the order in which they are applied, and within a stage by likelihood.
TRANSFORMS = {
    FROM_ONE.name: Transform("index", "counting from 1", _if(_has_indices), _from_one),
    "chars": Transform("text", "text as a list of characters", _having(str), _each(str, list)),
    "codes": Transform(
        "text",
        "text as a list of code points",
        _having(str),
        _each(str, lambda text: list(map(ord, text))),
    ),
    "lines": Transform(
        "text", "text as a list of lines", _if(_has_lines), _each(str, lambda x: x.split("\n"))
    ),
    "grid": Transform(
        "text",
        "text as lines of characters",
        _if(_has_lines),
        _each(str, lambda text: list(map(list, text.split("\n")))),
    ),
    "decimal": Transform("integers", "integers as decimal text", _having(int), _each(int, str)),
    "unary": Transform("integers", "integers in unary", _if(_takes_unary), _each(int, _unary)),
    "order": Transform("order", "the arguments in the order {}", _orders, _reordered),
    "length": Transform(
        "length", "with the length {}", _length_places, _with_lengths, is_freedom=False
    ),
    "buffer": Transform(
        "buffer", "with a buffer for the answer {}", _buffer_places, _with_buffer, is_freedom=False
    ),
    "list": Transform(
        "packing",
        "the arguments as one list",
        _if(lambda s: len(s.samples[0]) > 1),
        lambda arguments, *_: (list(arguments),),
    ),
    "spread": Transform(
        "packing",
        "the list's items as separate arguments",
        _if(_is_lone_list),
        lambda given, *_: tuple(given[0]) if isinstance(given[0], list) else given,
    ),
    "bytes": Transform("packing", "integers as byte values", _if(_takes_bytes), _as_bytes),
}


def freedoms(shape: Shape) -> int:
    return sum(TRANSFORMS[step.name].is_freedom for step in shape.steps)


def describe(step: Step) -> str:
    wording = TRANSFORMS[step.name].wording
    if "{}" in wording:
        return wording.format(step.detail)
    return f"{wording} (in argument {step.detail} alone)" if step.detail else wording


def take_step(challenge: Challenge, step: Step, inputs: Inputs) -> list[Input]:
    apply = TRANSFORMS[step.name].apply
    return [apply(arguments, step.detail, challenge) for arguments in inputs]


def reshape(challenge: Challenge, shape: Shape, inputs: Inputs) -> Inputs:
    """The inputs as a solution is given them. In the declared shape, they are not copied."""
    # Only the declared arguments are known to be indices, so they shift before the format.
    if FROM_ONE in shape.steps:
        inputs = take_step(challenge, FROM_ONE, inputs)
    inputs = challenge.convert(shape.format, inputs)
    for step in shape.steps:
        inputs = inputs if step == FROM_ONE else take_step(challenge, step, inputs)
    return inputs


def holders(shape: Shape, arguments: Input, answer: Any, language: Language) -> list[int]:
    """The arguments that could be left holding the answer, likeliest first."""
    if place := shape.detail("buffer"):
        return [0 if place == "first" else len(arguments) - 1]
    # A pointer can hold text or a number, and the first cases do not show which kind of number.
    pointed = (
        (str if isinstance(answer, str) else int | float)
        if language.functions.bare_arrays
        else list
    )
    is_whole = isinstance(answer, list | dict)
    places = [
        at
        for at, each in enumerate(arguments)
        if isinstance(each, list | dict) or (not is_whole and isinstance(each, pointed))
    ]
    return sorted(places, key=lambda at: type(arguments[at]) is not type(answer))


def argument_types(challenge: Challenge, shape: Shape, inputs: Sequence[Input]) -> tuple[Type, ...]:
    """A format declares no types, so they are inferred from its values."""
    shaped = list(reshape(challenge, shape, inputs))
    if shape.format == challenge.hooks.default_format:
        # The samples may have only empty lists, or only whole numbers.
        example = tuple(map(example_of, challenge.argument_types, inputs[0]))
        shaped += reshape(challenge, shape, [example])
    has_characters = any(step.name in ("chars", "grid") for step in shape.steps)
    columns = ([each[at] for each in shaped if at < len(each)] for at in range(len(shaped[0])))
    return tuple(type_of(column, has_characters=has_characters) for column in columns)


def example_of(declared: Type, seen: Any) -> Any:
    """A value of the type. Where that is `any` or a map, it is the value that was seen."""
    if isinstance(declared, ListOf):
        item = example_of(declared.item, seen[0] if seen else None)
        return [] if item is None else [item]
    examples = {"integer": 0, "number": 0.5, "text": "a", CHARACTER: "a", "boolean": True}
    return examples.get(declared, seen) if isinstance(declared, str) else seen


def type_of(values: list[Any], *, has_characters: bool) -> Type:
    kinds = set(map(type, values))
    if kinds <= {int, float}:
        return "number" if float in kinds else "integer"
    if kinds <= {list, tuple}:
        items = [item for each in values for item in each]
        return ListOf(type_of(items, has_characters=has_characters))
    if kinds == {dict}:
        keys = type_of([key for each in values for key in each], has_characters=False)
        inner = type_of([item for each in values for item in each.values()], has_characters=False)
        return MapOf(str(keys), inner)
    if kinds == {str}:
        return CHARACTER if has_characters and set(map(len, values)) == {1} else "text"
    return "boolean" if kinds == {bool} else "any"
