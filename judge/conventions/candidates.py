"""Every convention that a challenge and a language allow, lazily and likeliest first.

An *invocation* is a convention as far as running goes: a shape, a delivery and a channel. One run
of it serves all of its `readings`, which differ only in what is made of the output.
"""

import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from judge.authoring import Input
from judge.challenge.challenge import Challenge
from judge.checkers.tally import Reading
from judge.conventions import shapes
from judge.conventions.convention import (
    BIGINT,
    CALLS,
    FROM_ONE,
    Answer,
    Channel,
    Convention,
    Delivery,
    Pinned,
    Shape,
    Step,
    Way,
)
from judge.conventions.forms import BYTES, FIRST_N, FORMS, TEXT
from judge.conventions.shapes import TRANSFORMS, Setting
from judge.languages.language import Language
from judge.model.types import (
    Exact,
    ListOf,
    OneOf,
    Truthy,
    Type,
    answer_type,
    by_part,
    map_leaves,
)

# Detection combines at most this many freedoms. Trying a program costs a process, so it gets
# fewer. Any combination can be pinned.
_FUNCTION_FREEDOMS, _PROGRAM_FREEDOMS = 4, 3
# An input format other than the default counts as this many freedoms.
_FUNCTION_FORMAT_COST, _PROGRAM_FORMAT_COST = 1, 2
_MOST_GROUPED = 5


class Candidates:
    def __init__(
        self,
        challenge: Challenge,
        language: Language,
        flags: Sequence[str],
        pinned: Pinned,
        cases: Sequence[tuple[Input, Any]],
        *,
        is_open: bool,
    ) -> None:
        """`cases` are sample inputs with their answers. They decide which freedoms can apply."""
        self.challenge = challenge
        self.language = language
        self.pinned = pinned
        self.is_open = is_open
        self.samples = [given for given, _ in cases]
        self.answers = [answer for _, answer in cases]
        self.has_functions = language.has_functions(flags)
        self._shaped: dict[Shape, Sequence[Input]] = {}
        self._leaves: dict[Shape, dict[type, list[Any]]] = {}
        self._built: dict[tuple[str, bool, int], list[Shape]] = {}
        self._forms_for = functools.cache(self._find_forms)

    def shaped(self, shape: Shape) -> Sequence[Input]:
        shape = shape._replace(typing="")
        if shape not in self._shaped:
            if shape.steps and (last := shape.steps[-1]) != FROM_ONE:
                before = self.shaped(shape._replace(steps=shape.steps[:-1]))
                self._shaped[shape] = shapes.take_step(self.challenge, last, before)
            else:
                self._shaped[shape] = list(shapes.reshape(self.challenge, shape, self.samples))
        return self._shaped[shape]

    def levels(self, *, is_function: bool) -> range:
        """Level 0 is what `io: declared` allows, and each later one takes a freedom more."""
        most = _FUNCTION_FREEDOMS if is_function else _PROGRAM_FREEDOMS
        return range(1 + most if self.is_open else 1)

    def level(self, shape: Shape, freedoms: int, *, is_function: bool) -> int:
        """The level at which a shape is tried. Another format raises it only beside a freedom."""
        return freedoms + self._format_cost(shape, is_function=is_function) if freedoms else 0

    def invocations(self, *, is_function: bool, level: int) -> Iterator[Convention]:
        pinned = self.pinned
        if not self._may_be(is_function=is_function):
            return
        for shape, cost in self._shapes(is_function=is_function, level=level):
            for delivery in self._deliveries(shape, is_function=is_function):
                own = 0 if pinned.delivery else delivery.freedoms
                if self.level(shape, cost + own, is_function=is_function) == level:
                    answer = self._usual_answer(shape, is_function=is_function)
                    reading = pinned.reading or Reading()
                    convention = Convention(shape, delivery, answer, reading, pinned.function)
                    if self._is_sound(convention):
                        yield convention

    def _may_be(self, *, is_function: bool) -> bool:
        shape, delivery, answer, _, function = self.pinned
        if delivery and delivery.is_function != is_function:
            return False
        if is_function:
            return self.has_functions
        is_held = answer and answer.channel in (Channel.RETURN, Channel.MUTATE)
        return bool(self.language.running.run) and not (
            function or is_held or (shape and shape.typing)
        )

    def _format_cost(self, shape: Shape, *, is_function: bool) -> int:
        is_usual = self.pinned.shape or shape.format == self.challenge.default_format
        cost = _FUNCTION_FORMAT_COST if is_function else _PROGRAM_FORMAT_COST
        return 0 if is_usual else cost

    def _shapes(self, *, is_function: bool, level: int) -> Iterator[tuple[Shape, int]]:
        if self.pinned.shape:
            yield self.pinned.shape, 0
            return
        for typing in self.typings() if is_function else [""]:
            for name in self.challenge.formats:
                most = max(0, level - self._format_cost(Shape(name), is_function=is_function))
                if (key := (name, is_function, most)) not in self._built:
                    built = self._extended(
                        Shape(name), list(TRANSFORMS), is_function=is_function, most=most
                    )
                    self._built[key] = sorted(built, key=lambda shape: len(shape.steps))
                for shape in self._built[key]:
                    if typing not in self.language.functions.row_typings or self._has_rows(shape):
                        yield shape._replace(typing=typing), shapes.freedoms(shape)

    def _has_rows(self, shape: Shape) -> bool:
        """An empty list counts, since other cases may have rows in it."""
        lists = [x for given in self.shaped(shape) for x in given if isinstance(x, list | dict)]
        return not all(x and all(isinstance(item, int | float) for item in x) for x in lists)

    def typings(self) -> list[str]:
        return [
            "",
            *(self.language.functions.typings or ()),
            *([BIGINT] if self.language.functions.bigints else []),
        ]

    def _extended(
        self, shape: Shape, names: list[str], *, is_function: bool, most: int
    ) -> Iterator[Shape]:
        """The shape, and all that add some of these transforms with at most so many freedoms."""
        yield shape
        for at, name in enumerate(names):
            transform = TRANSFORMS[name]
            if most >= transform.is_freedom:
                later = [x for x in names[at + 1 :] if TRANSFORMS[x].stage != transform.stage]
                for detail in self.details(shape, name, is_function=is_function):
                    longer = shape._replace(steps=(*shape.steps, Step(name, detail)))
                    yield from self._extended(
                        longer, later, is_function=is_function, most=most - transform.is_freedom
                    )

    def details(self, shape: Shape, name: str, *, is_function: bool) -> Sequence[str]:
        """The settings with which a transform can follow this shape."""
        stages = {TRANSFORMS[step.name].stage for step in shape.steps}
        stage = TRANSFORMS[name].stage
        # Don't convert code points as if they were the task's integers, or pack a length in a list.
        is_muddled = (stage == "integers" and shape.detail("codes") is not None) or (
            stage == "packing" and stages & {"length", "buffer"}
        )
        if stage in stages or is_muddled or (TRANSFORMS[name].is_freedom and not self.is_open):
            return ()
        if shape not in self._leaves:
            self._leaves[shape] = shapes.leaves_by_type(self.shaped(shape))
        samples, leaves = self.shaped(shape), self._leaves[shape]
        setting = Setting(self.challenge, self.language, samples, leaves, is_function)
        return TRANSFORMS[name].details(setting)

    def _deliveries(self, shape: Shape, *, is_function: bool) -> list[Delivery]:
        if delivery := self.pinned.delivery:
            return [delivery] if delivery in self.deliveries(shape, is_function=is_function) else []
        # With one argument, a curried call is the same as a plain one, and `mixed` as `stdin`.
        is_lone = len(self.shaped(shape)[0]) < 2
        offered = self.deliveries(shape, is_function=is_function)
        return [each for each in offered if not (is_lone and each.way in (Way.CURRIED, Way.MIXED))]

    def deliveries(self, shape: Shape, *, is_function: bool) -> list[Delivery]:
        language = self.language
        if shape.detail(BYTES) is not None:
            return [Delivery(Way.STDIN)]
        ways = list(map(Way, language.input.ways))
        on_stdin = [way for way in ways if way is not Way.ARGV]
        if language.input.literals_as_arguments and Way.LITERAL in ways:
            on_stdin.remove(Way.LITERAL)
        calls = [Way(call) for call in language.functions.calls if call in CALLS[:2]]
        found = list(map(Delivery, calls if is_function else ways))
        if not self.is_open:
            return found
        count = len(self.shaped(shape)[0])
        # One line with spaces is not listed: passing the arguments as one list gives that line.
        one_line = [Way.COMMAS] if Way.STDIN in ways else []
        if is_function:
            if Way.GROUPED in language.functions.calls and count <= _MOST_GROUPED:
                found += [Delivery(Way.GROUPED, groups) for groups in _groupings(count)]
            is_bare = not shape.typing and all(TRANSFORMS[x.name].is_freedom for x in shape.steps)
            texts = [Delivery(way, is_called=True) for way in on_stdin + one_line if is_bare]
            found += texts
        else:
            texts = list(map(Delivery, on_stdin + one_line))
            found += map(Delivery, one_line)
        if language.input.final_newline:
            found += [each._replace(ends_line=False) for each in texts]
        if self.challenge.file.is_sequence and not shape.steps:
            found.append(Delivery(Way.ENDLESS, is_called=is_function))
        return found

    def _usual_answer(self, shape: Shape, *, is_function: bool) -> Answer:
        if self.pinned.answer:
            return self.pinned.answer
        if shape.detail("buffer"):
            return Answer(Channel.MUTATE)
        return Answer(Channel.RETURN if is_function else Channel.PRINT)

    def _is_sound(self, convention: Convention) -> bool:
        answer, shape = convention.answer, convention.shape
        if (answer.forms or answer.is_ending) and not self._allows(convention):
            return False
        if answer.channel is not Channel.MUTATE:
            return not shape.detail("buffer")
        places = self.holders(shape) if convention.shares_process else []
        return answer.argument in places if answer.argument is not None else bool(places)

    def _allows(self, convention: Convention) -> bool:
        """Whether a pinned answer is one that detection could have found."""
        answer = convention.answer
        usual = Answer(Channel.RETURN if convention.is_function else Channel.PRINT)
        return answer in self.answers_from(
            convention._replace(answer=usual) if answer.is_ending else convention
        )

    def holders(self, shape: Shape) -> list[int]:
        return shapes.holders(shape, self.shaped(shape)[0], self.answers[0], self.language)

    def other_channels(self, invocation: Convention, *, printed: bool) -> list[Convention]:
        """Where else a function may have left its answer, if not as its value."""
        if self.pinned.answer or invocation.answer.channel is not Channel.RETURN:
            return []
        is_endless = invocation.delivery.way is Way.ENDLESS
        answers = [Answer(Channel.PRINT)] if printed or is_endless else []
        # Text can be left in an argument as a list of characters.
        is_text = self.is_open and answer_type(self.challenge.rule) == "text"
        is_holdable = (
            isinstance(self.answers[0], list | dict)
            or is_text
            or self.language.functions.bare_arrays
        )
        if is_holdable and invocation.shares_process:
            places: list[int | None] = [*self.holders(invocation.shape)]
            answers += [Answer(Channel.MUTATE, at) for at in [None, *places[1:]][: len(places)]]
        return [invocation._replace(answer=answer) for answer in answers]

    def readings(self, invocation: Convention) -> list[Convention]:
        """Each way to read the output of one run, the usual one first. Pairings of a truthy result
        with fixed outputs are not listed, since they depend on what the solution gives."""
        answers = [invocation.answer] if self.pinned.answer else self.answers_from(invocation)
        readings = [invocation.reading]
        if self.is_open and isinstance(self.challenge.rule, Truthy) and not self.pinned.reading:
            readings.append(Reading(swapped=True))
        return [
            invocation._replace(answer=answer, reading=reading)
            for answer, reading in itertools.product(answers, readings)
            if not (answer.channel is Channel.EXIT_CODE and reading.swapped)
        ]

    def answers_from(self, invocation: Convention) -> list[Answer]:
        usual, rule = Answer(*invocation.answer[:2]), self.challenge.rule
        if not self.is_open:
            return [usual]
        is_printed = usual.channel is Channel.PRINT
        is_endless = invocation.delivery.way is Way.ENDLESS
        forms = [(), *self._forms_for(is_printed=is_printed)]
        counts_terms = self.challenge.file.is_sequence and FROM_ONE in invocation.shape.steps
        if counts_terms and isinstance(rule, Exact):
            forms += [(FIRST_N, *each) for each in forms if BYTES not in each]
        found = [usual._replace(forms=each) for each in forms]
        is_small = answer_type(rule) == "integer" and all(0 <= x < 256 for x in self.answers)
        is_first_channel = usual.channel is (
            Channel.RETURN if invocation.is_function else Channel.PRINT
        )
        if is_first_channel and not is_endless:
            if isinstance(rule, OneOf | Truthy) or is_small:
                found.append(Answer(Channel.EXIT_CODE))
            if isinstance(rule, Truthy):
                found.append(Answer(Channel.ERROR))
        return found

    def _find_forms(self, *, is_printed: bool) -> list[tuple[str, ...]]:
        rule = self.challenge.rule
        if isinstance(rule, OneOf | Truthy):
            return []
        found: list[tuple[str, ...]] = [] if is_printed else [(TEXT,)]
        for name, form in FORMS.items():
            values = self._answer_leaves(form.stands_for)
            if values and form.is_offered(values, self.language):
                found.append((name,))
        takes_bytes = is_printed and BYTES in self.language.input.integer_forms
        if takes_bytes and answer_type(rule) in ("integer", ListOf("integer")):
            found.append((BYTES,))
        return found

    def _answer_leaves(self, wanted: str) -> list[Any]:
        typed: list[tuple[Any, Type]] = []
        for answer in self.answers:
            for _, part, value in by_part(self.challenge.rule, answer):
                map_leaves(value, answer_type(part), lambda *leaf: typed.append(leaf))
        return [value for value, declared in typed if declared == wanted]


def _groupings(count: int) -> Iterator[tuple[int, ...]]:
    """Each way to split the arguments among calls, apart from all at once and one at a time."""
    for cuts in range(1, count - 1):
        for places in itertools.combinations(range(1, count), cuts):
            yield tuple(b - a for a, b in itertools.pairwise((0, *places, count)))
