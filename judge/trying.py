"""Runs a source on the golfer's own input. No answer is known, so there is no verdict."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from judge.authoring import Input
from judge.conventions import pinning, shapes
from judge.conventions.convention import Channel, Delivery, Pinned, Way
from judge.engine import verdict
from judge.engine.plan import Plan
from judge.engine.subject import Subject
from judge.execution import rendering
from judge.execution.facts import CRASHES, Call, Solution, Status
from judge.execution.host import Host
from judge.execution.once import Run, run_once
from judge.execution.runner import Runner
from judge.languages.dialect import dialect_of
from judge.languages.harness import Signature
from judge.model.documents import MAX_NESTING
from judge.model.errors import ConventionError, JudgeError
from judge.model.records import Limits, Result, Tried
from judge.model.values import Opaque, decode, is_too_deep, spell

_TOO_DEEP = f"An input is nested over the limit of {MAX_NESTING} levels."
# Of what a function prints beside its result, only the start is kept.
_SURELY_WHOLE = 1000


@dataclass(frozen=True)
class Typed:
    """The golfer's input."""

    arguments: Input
    stdin: bytes | None = None
    """If it came as standard input, which a program gets unchanged."""

    @classmethod
    def of_words(cls, words: Sequence[str]) -> "Typed":
        return cls(tuple(map(_value, words)))

    @classmethod
    def of_stdin(cls, content: bytes) -> "Typed":
        """For a function, each line is an argument."""
        lines = re.findall(r"[^\n]*\n|[^\n]+", content.decode(errors="replace"))
        return cls(tuple(_value(line.rstrip("\r\n")) for line in lines), content)


def _value(word: str) -> Any:
    """`NaN` is a word, as in strict JSON."""
    try:
        value = json.loads(word, parse_constant=str)
    except ValueError:
        return word
    except RecursionError:
        raise JudgeError(_TOO_DEEP) from None
    if is_too_deep(value, word, MAX_NESTING):
        raise JudgeError(_TOO_DEEP)
    return value


def try_input(
    solution: Solution, typed: Typed, pinned: Pinned, limits: Limits, host: Host
) -> Tried:
    """Whatever is not pinned is found by which way of running the source gives something."""
    with Runner(solution, limits, host) as runner:
        run = _Trier(runner, typed, pinned).likeliest()
        if run.fault:
            runner.require_sound_interpreter()
        return _tried(run, runner)


def try_case(
    plan: Plan, solution: Solution, result: Result, given: Input, host: Host, seconds: float | None
) -> Tried | None:
    """Under the convention of `result`, if it has one. `seconds` overrules the time limit."""
    if not (convention := pinning.read_pins(result.convention, plan.challenge).whole):
        return None
    limits = plan.challenge.limits
    limits = limits._replace(time=seconds or limits.time)
    with Runner(solution, limits, host) as runner:
        subject = Subject(plan, runner, limits.time)
        call, (arguments,) = subject.call(convention), subject.shaped(convention, [given])
        return _tried(run_once(runner, call, arguments), runner)


class _Trier:
    def __init__(self, runner: Runner, typed: Typed, pinned: Pinned) -> None:
        self._runner, self._typed, self._pinned = runner, typed, pinned
        self._solution, self._language = runner.solution, runner.language

    def likeliest(self) -> Run:
        pinned, solution = self._pinned, self._solution
        has_functions = self._language.has_functions(solution.flags)
        is_function = pinned.delivery.is_function if pinned.delivery else None
        if is_function or (is_function is None and (pinned.function or pinned.answer)):
            if not has_functions:
                raise ConventionError(
                    f"In {solution.title} only whole programs are run. Leave out --as, --function"
                    " and --result."
                )
            return self._as_function()
        if is_function is False or not has_functions:
            return self._as_program()
        if self._looks_like_function():
            function = self._as_function()
            return (
                function if self._is_meant(function) else self._either(function, self._as_program())
            )
        program = self._as_program()
        if _has_answered(program) or (_is_final(program) and program.has_loaded):
            return program
        function = self._as_function()
        return function if self._is_meant(function) else program

    def _looks_like_function(self) -> bool:
        language, text = self._language, self._solution.text
        if language.functions.function_like:
            return bool(re.search(language.functions.function_like, text))
        is_deaf = self._typed.arguments and not re.search(language.input.reads_input, text)
        return bool(is_deaf or language.functions.compile_function)

    def _is_meant(self, function: Run) -> bool:
        """Whether the function is the answer, and not a program's helper."""
        is_helper = function.printed_loading and self._language.functions.silent_functions
        return function.has_loaded and not is_helper

    def _either(self, function: Run, program: Run) -> Run:
        """A function that does not build would, as a program, only be said to lack a `main`."""
        fault = function.fault
        is_broken = fault and fault.status is not Status.NO_FUNCTION and not program.has_loaded
        return function if is_broken else program

    def _run(self, delivery: Delivery, arguments: Input, signature: Signature | None) -> Run:
        call = Call(delivery, signature, time=self._runner.limits.time, warm=False)
        return run_once(self._runner, call._replace(example=self._typed.arguments), arguments)

    def _as_program(self) -> Run:
        """The first way of input on which it prints something and ends cleanly."""
        runs = []
        for delivery, arguments in self._ways():
            runs.append(run := self._run(delivery, arguments, None))
            if _is_final(run) or _has_answered(run):
                return run
        return next((each for each in runs if each.printed.strip()), runs[0])

    def _ways(self) -> Iterator[tuple[Delivery, Input]]:
        typed, pinned = self._typed, self._pinned.delivery
        if typed.stdin and not (pinned and pinned.way is not Way.STDIN):
            yield Delivery(Way.STDIN), (typed.stdin,)
            return
        seen = []
        for delivery in [pinned] if pinned else map(Delivery, map(Way, self._language.input.ways)):
            handed = rendering.invocation(typed.arguments, Call(delivery, None), self._language)
            if handed not in seen:
                seen.append(handed)
                yield delivery, typed.arguments

    def _as_function(self) -> Run:
        pinned = self._pinned
        run = self._call(pinned.delivery or Delivery(Way.FUNCTION), self._pinned_result())
        if not pinned.delivery and (other := self._better_delivery(run)):
            again = self._call(other, self._pinned_result())
            run = again if again.has_loaded else run
        if not pinned.answer and (result := self._better_result(run)):
            again = self._call(run.call.delivery, result)
            is_unchanged = result.isdigit() and _held(again) == run.arguments[int(result)]
            run = run if again.fault or is_unchanged else again
        return run

    def _pinned_result(self) -> str:
        answer = self._pinned.answer
        if answer and answer.channel is Channel.MUTATE:
            if (answer.argument or 0) >= len(self._typed.arguments):
                raise ConventionError("--result names an argument that is not given.")
            return str(answer.argument or 0)
        return Channel.PRINT if answer and answer.channel is Channel.PRINT else Channel.RETURN

    def _better_delivery(self, run: Run) -> Delivery | None:
        count = len(self._typed.arguments)
        if count and run.function.arity == (0, 0):
            return Delivery(Way.STDIN, is_called=True)
        value = _held(run)
        gives_function = isinstance(value, Opaque) and value.spelling.startswith("<function")
        may_be_curried = count > 1 and Way.CURRIED in self._language.functions.calls
        is_unfit = not run.function.takes(count) and run.function.takes(1)
        return Delivery(Way.CURRIED) if may_be_curried and (gives_function or is_unfit) else None

    def _better_result(self, run: Run) -> str | None:
        """Where the answer of a function that returns nothing may be."""
        if run.returned != b"null" or run.call.delivery.is_called:
            return None
        if run.printed:
            return Channel.PRINT if len(run.printed) > _SURELY_WHOLE else None
        lists = (at for at, each in enumerate(run.arguments) if isinstance(each, list | dict))
        return next(map(str, lists), None)

    def _call(self, delivery: Delivery, result: str) -> Run:
        typed = self._typed
        given = () if delivery.is_called else typed.arguments
        types = tuple(shapes.type_of([each], has_characters=False) for each in given)
        way = Way.FUNCTION if delivery.is_called else delivery.way
        wanted = self._pinned.function or ""
        signature = Signature(types, "any", way, delivery.calls(len(types)), result, wanted, "", "")
        arguments = (typed.stdin,) if delivery.is_called and typed.stdin else typed.arguments
        return self._run(delivery, arguments, signature)


def _has_answered(program: Run) -> bool:
    return bool(program.printed.strip()) and not program.fault


def _is_final(run: Run) -> bool:
    """It did not build or went over a limit, which another form of input would not mend."""
    return bool(run.fault and run.fault.status not in CRASHES)


def _held(run: Run) -> Any:
    return decode(run.returned or b"null")


def _tried(run: Run, runner: Runner) -> Tried:
    signature, language = run.call.signature, runner.language
    terms = verdict.Terms(runner.limits, language)
    fault = run.fault and verdict.of_exit(run.fault, None, terms)
    result = signature.result if signature else Channel.PRINT
    is_printed = result == Channel.PRINT
    printed = run.returned if is_printed and run.returned is not None else run.printed
    shows_value = not is_printed and run.returned is not None
    errors = run.errors.decode(errors="surrogateescape").rstrip()
    message = fault.message if fault else ""
    capitalises = dialect_of(language).capitalises
    return Tried(
        given=rendering.describe(run.arguments, run.call, language, run.function.name),
        result=spell(_held(run), capitalises=capitalises) if shows_value else None,
        held_in=int(result) + 1 if result.isdigit() else None,
        printed=printed.decode(errors="surrogateescape"),
        stderr="" if errors in message else errors,
        ending=fault.verdict if fault else None,
        reason=fault.sentence if fault else "",
        message=message,
        seconds=run.seconds,
        sandbox="bubblewrap" if run.is_sandboxed else "none",
    )
