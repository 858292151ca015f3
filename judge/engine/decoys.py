"""Sees that a convention has not done the task itself.

A decoy is an entry that does nothing: it hands back an argument as it was delivered, leaves one
untouched, stays silent, or gives a constant. What it would output is known without running it. If
a decoy passes under a convention, but not as a plain function, then the convention did the work.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from judge.authoring import Input
from judge.checkers import printed
from judge.checkers.compare import by_value
from judge.checkers.tally import READINGS, Reading
from judge.conventions.convention import CALLS, Channel, Convention, Delivery, Way
from judge.conventions.shapes import Inputs
from judge.engine.examiner import Examiner
from judge.engine.plan import Chunk
from judge.engine.subject import Subject
from judge.execution import rendering
from judge.model.records import Pairing
from judge.model.types import Exact, OneOf, Truthy
from judge.model.values import decode, encode

Decoy = Callable[[Input], bytes]
"""Takes a case's declared arguments, and gives the output."""

# Plain text keeps this many levels of a nested list. JSON and literals keep them all.
_LEVELS_KEPT = {Way.STDIN: 1, Way.ARGV: 1, Way.MIXED: 1, Way.COMMAS: 1, Way.LINES: 2}
_ON_A_QUIET_END = {Channel.PRINT: b"", Channel.EXIT_CODE: b"0", Channel.ERROR: b"true"}
_MOST_ARGUMENTS = 8
_ECHO = "an entry that only hands back its input"


class Decoys:
    """Puts the decoys through the cases of one plan. Most fail on the first, so this is quick."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.plan = subject.plan
        self.challenge = subject.challenge
        self.inputs, self.expected = subject.plan.opening
        # A plain function may choose its own value for each outcome, but not a whole sign.
        self.plain = Convention.plain(self.challenge.default_format, Reading(READINGS[:2]))
        self.is_echo = any(map(self._passes_plainly, self._arguments(self.plain)))
        """Handing back an argument is the task, as far as the cases show."""

    def weakness(self) -> str:
        """What the challenge should be told, if a decoy passes even as a plain function."""
        if self.is_echo and not self.plan.rare_outcomes():
            return f"These cases would also pass {_ECHO}. Unless that is the task, add a case."
        is_constant = len(set(self.expected)) == 1 and self.challenge.file.arguments
        if is_constant and not isinstance(self.challenge.rule, OneOf):
            return "Every case has the same answer, so a constant would pass too. Add a case."
        return ""

    def objection(
        self, convention: Convention, pairings: Sequence[Pairing], outputs: Sequence[bytes]
    ) -> str:
        """Why a pass under this convention shows nothing, or empty if it stands.

        `pairings` and `outputs` are those of the run that passed.
        """
        if any(pairing.reading == "sign" for pairing in pairings):
            convention = convention._replace(reading=Reading(("sign",)))
        elif pairings and not convention.reading.pinned:
            convention = convention._replace(reading=self.plain.reading)
        if not self.is_echo and self._echo_passes(convention, outputs):
            return f"{_ECHO} would pass too{self._missing_case(convention)}"
        is_blank = all(self.plan.expected_value(line) == "" for line in set(self.expected))
        if not is_blank and gives_nothing(self.subject, convention, self.inputs, outputs):
            # `outputs` are only the first few, so a later one may have shown something.
            nothing = _nothing(convention)
            decoys = self._arguments(convention) if nothing is None else [lambda _: nothing]
            if any(self._passes(convention, decoy) for decoy in decoys):
                what = "leaves its argument untouched" if nothing is None else "gives no answer"
                return f"it {what} on every case, as an entry that does nothing would"
        return ""

    def _missing_case(self, convention: Convention) -> str:
        if not (isinstance(self.challenge.rule, Truthy) and convention.reading.pinned):
            return ""
        cases = dict(zip(map(repr, self.inputs), self.expected, strict=True))
        lone = [x.decode() for x in (b"true", b"false") if list(cases.values()).count(x) == 1]
        return f". The challenge needs a second {' and a second '.join(lone)} case" if lone else ""

    def _echo_passes(self, convention: Convention, outputs: Sequence[bytes]) -> bool:
        if convention.delivery.way is Way.ENDLESS or not self.challenge.file.arguments:
            return False
        delivered = list(self._arguments(convention))
        if any(self._passes(self.plain, decoy) for decoy in delivered):
            # The input arrives as the answer already, however the entry then passes it on.
            return True
        if convention.answer.channel is Channel.EXIT_CODE:
            return any(self._passes(convention, _as_exit_code(decoy)) for decoy in delivered)
        if not convention.prints:
            is_given_back = convention.answer.channel is not Channel.ERROR
            whole = [self._whole_input(convention)] if convention.reading.pinned else []
            return is_given_back and any(self._passes(convention, x) for x in delivered + whole)
        echoes = [decoy for decoy in self._printed(convention) if self._passes(convention, decoy)]
        if convention.answer.forms or not isinstance(self.challenge.rule, Exact):
            return bool(echoes)
        # A list can be printed in several layouts, and only that of the input shows nothing.
        return any(self._is_like(decoy, outputs) for decoy in echoes)

    def _is_like(self, decoy: Decoy, outputs: Sequence[bytes]) -> bool:
        pairs = zip(outputs, itertools.cycle(self.inputs), strict=False)
        return all(
            _words(output) == _words(decoy(given))
            for output, given in itertools.islice(pairs, len(self.inputs))
        )

    def _shaped(self, convention: Convention, given: Input) -> Input:
        return self.subject.shaped(convention, [given])[0]

    def _count(self, convention: Convention) -> int:
        return min(_MOST_ARGUMENTS, len(self._shaped(convention, self.inputs[0])))

    def _arguments(self, convention: Convention) -> Iterator[Decoy]:
        """For each argument, a function that returns it as it arrives."""
        levels = _LEVELS_KEPT.get(convention.delivery.way)

        def returning(position: int) -> Decoy:
            def decoy(given: Input) -> bytes:
                (value,) = self._shaped(convention, given)[position : position + 1] or [None]
                value = list(value) if isinstance(value, bytes) else value
                return encode(_flattened(value, levels) if levels else value)

            return decoy

        return map(returning, range(self._count(convention)))

    def _whole_input(self, convention: Convention) -> Decoy:
        return lambda given: encode(repr(self._shaped(convention, given)))

    def _printed(self, convention: Convention) -> Iterator[Decoy]:
        """Entries that print all of their input, or one argument."""
        way = convention.delivery.way
        as_text = convention._replace(delivery=Delivery(Way.STDIN if way in CALLS else way))
        call = self.subject.call(as_text)

        def printing(part: slice) -> Decoy:
            def decoy(given: Input) -> bytes:
                arguments = self._shaped(convention, given)[part]
                words, stdin = rendering.invocation(arguments, call, self.subject.language)
                return b" ".join(words) or stdin

            return decoy

        yield printing(slice(None))
        yield from (printing(slice(at, at + 1)) for at in range(self._count(convention)))

    def _passes_plainly(self, decoy: Decoy) -> bool:
        if self.challenge.rule == Exact("text") and not self.plan.trailing_space_counts:
            texts = (decode(decoy(given)) for given in self.inputs)
            answers = map(self.plan.expected_value, self.expected)
            return all(
                isinstance(text, str) and printed.tidy(text) == printed.tidy(answer)
                for text, answer in zip(texts, answers, strict=True)
            )
        return self._passes(self.plain, decoy)

    def _passes(self, convention: Convention, decoy: Decoy) -> bool:
        if isinstance(self.challenge.rule, Truthy) and convention.reading.pinned:
            return self._passes_with_own_values(convention, decoy)
        examiner = Examiner(self.subject, convention)
        notes = examiner.observations()
        for position, (given, line) in enumerate(zip(self.inputs, self.expected, strict=True)):
            examiner.note([[decoy(given)]], Chunk(position, [given], [line]), notes)
            if notes.earliest_fault(notes.tally.find()):
                return False
        return True

    def _passes_with_own_values(self, convention: Convention, decoy: Decoy) -> bool:
        """An entry chooses the value that stands for true or for false, so the decoy may too."""
        (pairing,) = convention.reading.pinned
        outputs: dict[str, set[bytes]] = {"true": set(), "false": set()}
        for given, line in zip(self.inputs, self.expected, strict=True):
            outputs[line.decode()].add(decoy(given))
            if any(len(outputs[outcome]) > 1 for outcome in pairing.outputs):
                return False
        return not outputs["true"] & outputs["false"]


def gives_nothing(
    subject: Subject, convention: Convention, inputs: Inputs, outputs: Sequence[bytes]
) -> bool:
    """Whether the outputs are all silence, or all an argument that was left as it came."""
    if (nothing := _nothing(convention)) is not None:
        return all(output.strip() == nothing for output in outputs)
    if convention.answer.channel is not Channel.MUTATE:
        return False
    shaped = subject.shaped(convention, list(inputs)[: len(outputs)])
    holder = subject.holder(convention) or 0
    return all(
        by_value(decode(output)) in map(by_value, arguments[holder : holder + 1])
        for output, arguments in zip(outputs, shaped, strict=False)
    )


def _nothing(convention: Convention) -> bytes | None:
    """The output of an entry that ends at once, where that is the same for every case."""
    return _ON_A_QUIET_END.get(convention.answer.channel)


def _flattened(value: Any, levels: int) -> Any:
    """The value with its lists below this many levels run together."""
    if not isinstance(value, list | tuple):
        return value
    if levels > 1:
        return [_flattened(item, levels - 1) for item in value]
    items = (_flattened(item, 1) for item in value)
    return [leaf for item in items for leaf in (item if isinstance(item, list) else [item])]


def _as_exit_code(decoy: Decoy) -> Decoy:
    def exiting(given: Input) -> bytes:
        value = decode(decoy(given))
        return b"%d" % (value % 256 if isinstance(value, int) else 1)

    return exiting


def _words(output: bytes) -> list[list[bytes]]:
    return [line.split() for line in output.strip().split(b"\n")]
