"""Marks one student on one exercise: the named function, its declared arguments, its return value.

Nothing is detected, and none of a golfer's freedoms is allowed.
"""

import contextlib
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from judge.challenge.challenge import Challenge, Kind
from judge.checkers.tally import Reading
from judge.conventions.convention import Convention
from judge.engine import verdict
from judge.engine.plan import Plan
from judge.engine.subject import Subject
from judge.execution.batch import open_batch
from judge.execution.facts import CRASHES, AbnormalExit, FailedLoad, Solution, Status
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.grading.grader import require_working
from judge.marking.mistakes import Mistake, by_kind
from judge.marking.students import Student
from judge.model.errors import ChallengeError, JudgeError, MissingLanguage
from judge.model.values import decode

# Of a student's files that mention the function, this many are tried, and the best counts.
_MOST_FILES = 5
# A function that goes over a limit on this many cases, and has finished none, gets no more.
_MOST_BREACHES = 10
# After one timeout, a case gets ten times what the others have taken, and at least this long.
_SHORT_SECONDS = 0.1
MOST_KINDS = 8
_TOO_SLOW = "It does not finish in time."

Ending = bytes | AbnormalExit


@dataclass(frozen=True)
class Mark:
    challenge: Challenge
    right: int = 0
    cases: int = 0
    """0 if it could not be marked."""
    file: str = ""
    problem: str = ""
    """Why no case was run."""
    mistakes: Sequence[Mistake] = ()

    @property
    def percentage(self) -> float | None:
        """Rounded down, so that only a function with no mistake has 100."""
        return 1000 * self.right // self.cases / 10 if self.cases else None


def require_exercise(challenge: Challenge) -> None:
    if challenge.kind is not Kind.CASES:
        raise JudgeError(
            f"{challenge.name} cannot be marked, as it has no cases with fixed answers."
            " Judge each file with `judge run`."
        )


def mark(student: Student, plan: Plan, host: Host) -> Mark:
    challenge, cases = plan.challenge, len(plan.opening[0])
    name = challenge.file.function
    mention = re.compile(rf"\b{re.escape(name)}\b" if name else "")
    files = [each for each in student.solutions() if mention.search(each.text)]
    marks: list[Mark] = []
    for solution in files[:_MOST_FILES]:
        marks.append(_mark_file(solution, plan, host))
        if marks[-1].right == cases:
            return marks[-1]
    # What could not be read or run may be the right one, so there is no mark rather than a low one.
    if student.problem:
        return Mark(challenge, problem=student.problem)
    if len(files) > _MOST_FILES:
        return Mark(challenge, problem=f"over {_MOST_FILES} files mention {name}")
    if student.others and not student.sources:
        return Mark(challenge, problem=f"{student.others[0]} is in no language that is known")
    if not marks:
        problem = (
            f"No file has a function named {name}." if student.sources else "There is no file."
        )
        return Mark(challenge, 0, cases, problem=problem)
    return max(marks, key=lambda each: (not each.cases, each.right, bool(each.mistakes)))


def _mark_file(solution: Solution, plan: Plan, host: Host) -> Mark:
    running = solution.language.running
    running = running._replace(environment={**(running.environment or {}), "JUDGE_EXERCISE": "1"})
    solution = solution._replace(language=solution.language._replace(running=running))
    try:
        with Runner(solution, plan.challenge.limits, host) as runner:
            return _Marking(Subject(plan, runner, runner.limits.time)).mark()
    except (_CannotMark, MissingLanguage) as error:
        return Mark(plan.challenge, file=solution.name, problem=str(error).rstrip("."))


class _CannotMark(Exception):
    """This machine lacks something, which must not cost the student."""


class _Marking:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.plan, self.runner = subject, subject.plan, subject.runner
        self.challenge = challenge = subject.challenge
        self.inputs, self.expected = self.plan.opening
        reading, function = Reading(names_only=True), challenge.file.function
        self.convention = Convention.plain(challenge.default_format, reading, function)
        self.checker = subject.checker(self.convention, challenge.check)

    def mark(self) -> Mark:
        mark = Mark(self.challenge, 0, len(self.inputs), self.subject.solution.name)
        right, mistakes = 0, []
        for position, ending in enumerate(self._endings(0)):
            if isinstance(ending, AbnormalExit):
                self._blame_machine_first(ending)
                if isinstance(ending, FailedLoad):
                    return replace(mark, problem=self._why_not_loaded(ending))
            if mistake := self._mistake(position, ending):
                mistakes.append(mistake)
            else:
                right += 1
        return replace(mark, right=right, mistakes=self._confirmed(by_kind(mistakes)))

    def _endings(self, start: int, stop: int | None = None) -> Iterator[Ending]:
        """One for each case, unless it goes over a limit on all of its first few."""
        inputs, call = self.inputs[start:stop], self.subject.call(self.convention)
        done = breaches = 0
        busy, last = 0.0, time.monotonic()
        while done < len(inputs) and not (done == breaches == _MOST_BREACHES):
            with (
                open_batch(self.runner, call) as batch,
                contextlib.closing(batch.run(inputs[done:])) as events,
            ):
                for event in events:
                    now, endings = time.monotonic(), event if isinstance(event, list) else [event]
                    is_breach = isinstance(event, AbnormalExit) and event.status not in CRASHES
                    busy, last = busy + (0 if is_breach else now - last), now
                    done, breaches = done + len(endings), breaches + is_breach
                    yield from endings
            if breaches:
                usual = busy / max(1, done - breaches)
                call = call._replace(time=min(self.subject.time, max(_SHORT_SECONDS, 10 * usual)))

    def _mistake(self, position: int, ending: Ending) -> Mistake | None:
        expected = self.plan.expected_value(self.expected[position])
        mistake = Mistake(self.inputs[position], expected, position=position)
        if isinstance(ending, AbnormalExit):
            return replace(mistake, error=self._error(ending))
        got = decode(ending)
        # Nothing is falsy, but a function with no `return` has not answered "no".
        if got is not None or expected is None:
            with contextlib.suppress(ChallengeError):
                if self.checker.assess(expected, ending, mistake.given).right:
                    return None
        difference = "" if got is None else self.checker.difference(expected, ending)
        return replace(mistake, got=got, difference=difference)

    def _confirmed(self, kinds: list[Mistake]) -> list[Mistake]:
        """An example must be one that the student can repeat, so each is run again by itself."""
        shown = []
        for each in kinds[:MOST_KINDS]:
            if each.error != _TOO_SLOW:
                (ending,) = self._endings(each.position, each.position + 1)
                alone = self._mistake(each.position, ending)
                each = replace(alone or each, count=each.count, needs_earlier_calls=not alone)
            shown.append(each)
        return shown + kinds[MOST_KINDS:]

    def _error(self, ended: AbnormalExit) -> str:
        if ended.status is Status.TIMEOUT:
            return _TOO_SLOW
        if ended.status is Status.EXITED:
            return ended.message or "It ends the program."
        terms = verdict.Terms(self.runner.limits, self.runner.language)
        sentence = verdict.of_exit(ended, None, terms).sentence
        return f"{sentence[:1].upper()}{sentence[1:]}.\n{ended.message}".strip()

    def _why_not_loaded(self, ended: AbnormalExit) -> str:
        if ended.status is Status.NO_FUNCTION:
            name = self.convention.function
            return f"It has no function named {name}." if name else "It has no function."
        if ended.status is Status.TIMEOUT:
            return "The code outside its functions never finishes."
        return f"It cannot be loaded.\n{self._error(ended)}"

    def _blame_machine_first(self, ended: AbnormalExit) -> None:
        if ended.message.startswith("ModuleNotFoundError"):
            raise _CannotMark(f"it needs a library, and none is given: {ended.message}")
        self.runner.require_sound_interpreter()
        if isinstance(ended, FailedLoad):
            require_working(self.runner, as_function=True)
