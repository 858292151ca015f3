"""A convention is a shape of the arguments, a delivery, and a place and form for the answer."""

from enum import StrEnum
from typing import NamedTuple

from judge.checkers.tally import Reading


class Way(StrEnum):
    FUNCTION = "function"
    CURRIED = "curried"
    GROUPED = "grouped"
    STDIN = "stdin"
    JSON = "json"
    LITERAL = "literal"
    ARGV = "argv"
    MIXED = "mixed"
    LINES = "lines"
    COMMAS = "commas"
    ENDLESS = "endless"


CALLS = (Way.FUNCTION, Way.CURRIED, Way.GROUPED)


class Delivery(NamedTuple):
    """How the arguments reach the solution."""

    way: Way
    groups: tuple[int, ...] = ()
    """Under `GROUPED`, how many arguments each call takes."""
    is_called: bool = False
    """The solution is a function without arguments, which reads its input as a program does."""
    ends_line: bool = True

    @property
    def is_function(self) -> bool:
        return self.way in CALLS or self.is_called

    def calls(self, count: int) -> tuple[int, ...]:
        """How many of the arguments each call of a function takes."""
        if self.way is Way.CURRIED:
            return (1,) * count
        return self.groups or (count if self.way is Way.FUNCTION else 0,)

    @property
    def freedoms(self) -> int:
        is_free_way = self.way in (Way.GROUPED, Way.COMMAS, Way.ENDLESS)
        return is_free_way + self.is_called + (not self.ends_line)


class Step(NamedTuple):
    """One of `shapes.TRANSFORMS`, with its setting if it has several."""

    name: str
    detail: str = ""


FROM_ONE = Step("from-1")
BIGINT = "bigint"


class Shape(NamedTuple):
    """What the declared arguments become: one of the challenge's formats, and then each step."""

    format: str
    steps: tuple[Step, ...] = ()
    typing: str = ""
    """One of the language's `typings`, or `BIGINT`."""

    def detail(self, name: str) -> str | None:
        return next((step.detail for step in self.steps if step.name == name), None)


class Channel(StrEnum):
    RETURN = "return"
    PRINT = "print"
    MUTATE = "mutate"
    EXIT_CODE = "exit-code"
    ERROR = "error"


class Answer(NamedTuple):
    """Where the answer is, and in which of `forms.FORMS`."""

    channel: Channel
    argument: int | None = None
    """Under `MUTATE`, its position from 0. None is the first of the answer's kind."""
    forms: tuple[str, ...] = ()

    @property
    def is_ending(self) -> bool:
        """Whether the answer is how the run ends, rather than a value."""
        return self.channel in (Channel.EXIT_CODE, Channel.ERROR)


_AS_GIVEN = Reading()


class Convention(NamedTuple):
    shape: Shape
    delivery: Delivery
    answer: Answer
    reading: Reading = _AS_GIVEN
    function: str | None = None

    @property
    def is_function(self) -> bool:
        return self.delivery.is_function

    @property
    def shares_process(self) -> bool:
        """Whether it is a function that takes arguments, so that one process serves many cases."""
        return self.delivery.way in CALLS

    @classmethod
    def plain(cls, format: str, reading: Reading, function: str | None = None) -> "Convention":
        """A function that takes the arguments and returns the answer."""
        return cls(Shape(format), Delivery(Way.FUNCTION), Answer(Channel.RETURN), reading, function)

    @property
    def prints(self) -> bool:
        return self.answer.channel is Channel.PRINT

    @property
    def invocation(self) -> "Convention":
        """The part that decides how the solution is run. How its output is read is left out."""
        answer = self.answer
        if answer.is_ending:
            answer = Answer(Channel.RETURN if self.is_function else Channel.PRINT)
        elif not answer.forms and self.reading == _AS_GIVEN:
            return self
        return self._replace(answer=answer._replace(forms=()), reading=_AS_GIVEN)


class Pinned(NamedTuple):
    """The parts of a convention that flags, a record or the challenge have settled."""

    shape: Shape | None = None
    delivery: Delivery | None = None
    answer: Answer | None = None
    reading: Reading | None = None
    function: str | None = None

    @property
    def whole(self) -> Convention | None:
        """The convention, if all of it is settled, as it is in the result of a pass."""
        shape, delivery, answer, reading, function = self
        if shape and delivery and answer:
            return Convention(shape, delivery, answer, reading or _AS_GIVEN, function)
        return None
