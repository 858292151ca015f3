"""A solution with its cases, and how to run it under a given convention."""

import contextlib
import functools
from typing import NamedTuple

from judge.authoring import Input
from judge.challenge.challenge import Challenge
from judge.checkers.checker import Checker
from judge.conventions import shapes
from judge.conventions.answers import Hook, checker_for
from judge.conventions.convention import CALLS, Channel, Convention, Shape, Way
from judge.conventions.shapes import Inputs
from judge.engine.plan import Plan
from judge.execution import rendering
from judge.execution.batch import Batch, open_batch
from judge.execution.facts import Call, Solution
from judge.execution.runner import Runner
from judge.execution.worker import Abandon, never
from judge.languages.harness import Signature
from judge.languages.language import Language
from judge.model.types import Type, answer_type

_TYPED_SAMPLES = 40


class Subject(NamedTuple):
    """It holds no state, so `_replace` gives a copy with another time limit or option."""

    plan: Plan
    runner: Runner
    time: float
    is_strict: bool = False
    may_fork: bool = True
    may_vary: bool = False
    """Whether one input may rightly give different answers."""

    @property
    def solution(self) -> Solution:
        return self.runner.solution

    @property
    def challenge(self) -> Challenge:
        return self.plan.challenge

    @property
    def seed(self) -> int:
        return self.plan.selection.seed

    @property
    def language(self) -> Language:
        return self.runner.language

    @property
    def jobs(self) -> int:
        return self.runner.host.jobs

    def forks(self, convention: Convention) -> bool:
        """Whether cases are forked from a warm interpreter."""
        return self.may_fork and self.language.running.can_fork and not convention.is_function

    def shaped(self, convention: Convention, inputs: Inputs) -> Inputs:
        return shapes.reshape(self.challenge, convention.shape, inputs)

    def checker(self, convention: Convention, custom: Hook) -> Checker:
        counts = self.plan.trailing_space_counts
        file = self.challenge.file._replace(trailing_space_counts=counts)
        return checker_for(file, convention, self.language, custom, self.plan.terms)

    def call(self, convention: Convention, hash_seed: int = 0) -> Call:
        signature = self._signature(convention) if convention.is_function else None
        file = self.challenge.file
        call = Call(convention.delivery, signature, hash_seed, self.time, self.may_fork)
        if self.language.running.compiles_for_input and convention.delivery.way is not Way.ENDLESS:
            types = _argument_types(self.plan, convention.shape)
            call = call._replace(example=tuple(shapes.example_of(each, None) for each in types))
        gives_numbers = answer_type(file.rule) in ("integer", "number")
        return call._replace(empty_is_nothing=file.empty_is_nothing, gives_numbers=gives_numbers)

    def batch(
        self, convention: Convention, seed: int, abandoned: Abandon = never, purpose: object = None
    ) -> contextlib.AbstractContextManager[Batch]:
        return open_batch(self.runner, self.call(convention, seed), abandoned, purpose)

    def driver_start(self, convention: Convention) -> object:
        """Equal for conventions whose driver is started alike, so that they can share it."""
        signature = self.call(convention).signature
        return signature and signature._replace(arguments=(), groups=(), answer="any")

    def own_process(self, convention: Convention, seed: int) -> object:
        """Names a process in which the function has been called under this convention alone."""
        return convention.invocation, seed

    def park(self, batch: Batch, convention: Convention, *, may_be_judged: bool) -> None:
        """Leave a function's process running, to screen other conventions in.

        Where the runtime is slow to start, a full run may go on in it too: a function must be
        reusable anyway.
        """
        if convention.shares_process:
            own = [self.own_process(convention, batch.call.hash_seed)]
            is_kept = may_be_judged and self.language.running.processes == 1
            batch.park(self.driver_start(convention), *(own if is_kept else []))

    def describe(self, convention: Convention, given: Input) -> str:
        arguments = self.shaped(convention, [given])[0]
        call = self.call(convention)
        return rendering.describe(arguments, call, self.language, convention.function)

    def _signature(self, convention: Convention) -> Signature:
        is_typed = convention.shares_process and self.language.functions.driver_input == "tokens"
        types = _argument_types(self.plan, convention.shape._replace(typing="")) if is_typed else ()
        return signature_of(self.challenge, convention, types, self.holder(convention))

    def holder(self, convention: Convention) -> int | None:
        """The position of the argument that is left holding the answer, if one is."""
        answer = convention.answer
        if answer.channel is not Channel.MUTATE or answer.argument is not None:
            return answer.argument
        inputs, expected = self.plan.opening
        arguments = self.shaped(convention, inputs[:1])[0]
        first = self.plan.expected_value(expected[0])
        return shapes.holders(convention.shape, arguments, first, self.language)[0]


def signature_of(
    challenge: Challenge, convention: Convention, types: tuple[Type, ...], holder: int | None = None
) -> Signature:
    """What a driver is told. `types` are the arguments', where the language needs them."""
    delivery, shape = convention.delivery, convention.shape
    is_generator = delivery.way is Way.ENDLESS and not convention.prints
    channel = Channel.PRINT if convention.prints else Channel.RETURN
    return Signature(
        arguments=types,
        answer=answer_type(challenge.rule),
        call=str(delivery.way if delivery.way in CALLS or is_generator else Way.FUNCTION),
        groups=delivery.calls(len(types)),
        result=str(channel if holder is None else holder),
        wanted=convention.function or "",
        preferred=challenge.file.function or "",
        typing=shape.typing,
        has_buffer=bool(shape.detail("buffer")),
    )


@functools.lru_cache(256)
def _argument_types(plan: Plan, shape: Shape) -> tuple[Type, ...]:
    return shapes.argument_types(plan.challenge, shape, plan.opening[0][:_TYPED_SAMPLES])
