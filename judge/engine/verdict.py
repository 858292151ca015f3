"""Turns a finished trial into the result that every report is made from."""

import dataclasses
import re
import shlex

from judge.authoring import Input
from judge.checkers.tally import Observation
from judge.engine.examiner import Examiner
from judge.engine.replay import Diagnosis
from judge.engine.trial import Trial
from judge.execution import rendering
from judge.execution.facts import Solution
from judge.languages.scoring import score
from judge.model.records import Convention, Coverage, Evidence, Failure, Result, Verdict

_UNBOUND = re.compile(
    r"name '(\w+)' is not defined|(\S+) is not defined"
    r"|undefined (?:local variable or )?method .(\w+). for main"
)


def unrun(challenge: str, solution: Solution, verdict: Verdict, seed: int = 0) -> Result:
    """A result with no cases behind it."""
    language = solution.language
    return Result(
        challenge=challenge,
        solution=solution.name,
        language=language.name,
        language_title=language.titled(solution.flags),
        flags=solution.flags,
        verdict=verdict,
        score=score(solution.source, language),
        convention=Convention(),
        coverage=Coverage(seed),
    )


def conclude(trial: Trial, diagnosis: Diagnosis | None, shrunk_from: Input | None = None) -> Result:
    examiner, plan = trial.examiner, trial.plan
    pairings = trial.finding.pairings
    signed = any(pairing.reading == "sign" for pairing in pairings)
    convention = examiner.convention._replace(
        output="sign" if signed else "values" if examiner.checker.choices else "exact",
        function=trial.function.name or examiner.convention.function,
    )
    is_inferred = pairings and not examiner.reading.pinned
    coverage = plan.coverage(trial.sampled, trial.done - trial.sampled)
    verdict = diagnosis.fault.verdict if diagnosis else Verdict.PASS
    return dataclasses.replace(
        unrun(plan.challenge.name, examiner.runner.solution, verdict),
        convention=convention,
        coverage=coverage,
        sandbox="bubblewrap" if trial.sandboxed else "none",
        pairings=pairings,
        pinned_pairing=bool(examiner.reading.pinned),
        failure=diagnosis and _failure(trial, convention, diagnosis, shrunk_from),
        example=_handed_over(examiner, convention, plan.opening[0][0]),
        notes=tuple(_failure_notes(trial, diagnosis) if diagnosis else _pass_notes(trial)),
        unproven=tuple(plan.rare_outcomes()) if is_inferred and not coverage.exhaustive else (),
    )


def _handed_over(examiner: Examiner, convention: Convention, given: Input) -> str:
    return rendering.describe(examiner.converted([given])[0], convention, examiner.runner.language)


def _failure(
    trial: Trial, convention: Convention, diagnosis: Diagnosis, shrunk_from: Input | None
) -> Failure:
    fault, examiner, challenge = diagnosis.fault, trial.examiner, trial.plan.challenge
    observation = fault.observation
    if not observation or fault.verdict is Verdict.COMPILE_ERROR:
        return Failure(fault.reason, message=fault.message)
    kind, origin = trial.origin(observation.position)
    if kind in ("generated", "domain"):
        challenge.require_legal(observation.input, str(challenge.code_path))

    def evidence(seen: Observation) -> Evidence:
        got = examiner.checker.show(seen.output) if seen.output else ""
        return Evidence(seen.input, seen.expected, got)

    is_mismatch = fault.verdict is Verdict.WRONG_ANSWER and not fault.conflicts_with
    difference = is_mismatch and examiner.checker.difference(
        observation.expected, observation.output
    )
    return Failure(
        reason=fault.reason or "the output is not the expected answer",
        case=evidence(observation),
        conflicts_with=fault.conflicts_with and evidence(fault.conflicts_with),
        message=fault.message,
        origin=origin,
        handed_over=_handed_over(examiner, convention, observation.input),
        difference=difference or "",
        explanation=challenge.explain(observation.input),
        shrunk_from=shrunk_from,
        needs_naming=kind == "given" or (kind == "domain" and diagnosis.stands_alone),
        value=examiner.checker.structure(observation.expected, observation.output)
        if difference
        else None,
    )


def _pass_notes(trial: Trial) -> list[str]:
    if not trial.notes.crashes:
        return []
    last_line = next(iter(trial.notes.crashes.values())).rsplit("\n", 1)[-1]
    return [f"It crashes after giving the right output, which --strict would fail: {last_line}"]


def _failure_notes(trial: Trial, diagnosis: Diagnosis) -> list[str]:
    notes = [diagnosis.note] if diagnosis.note else []
    function = trial.function
    if function.found and not function.name and (found := _UNBOUND.search(diagnosis.fault.message)):
        name = next(filter(None, found.groups()))
        notes.append(
            f"The source never binds '{name}'. If the function calls itself by that name,"
            f" `{name}=` must be in the source, and is counted."
        )
    observation = diagnosis.fault.observation
    if not observation or observation.position < 2:
        notes += _flag_hints(trial.examiner.runner.solution)
    was_guessed = function.name not in (None, trial.plan.challenge.file.function)
    fails_at_once = (
        observation and observation.position < 2 and not trial.examiner.convention.function
    )
    if was_guessed and fails_at_once and function.others:
        notes.append(f"To judge {' or '.join(function.others[:5])} instead, use --function.")
    return notes


def _flag_hints(solution: Solution) -> list[str]:
    """Flags stand in a post's heading, so they are easily left behind."""
    hints, source = solution.language.flag_hints or {}, solution.source.decode("latin-1")
    wanted = [flag for flag, pattern in hints.items() if re.search(pattern, source, re.DOTALL)]
    if not wanted or solution.flags:
        return []
    return [f"It may need --flags={shlex.quote(' '.join(wanted))}, which costs no bytes."]


def function_hint(solution: Solution) -> tuple[str, ...]:
    """For a source that answered nothing, in a language that has only whole programs here."""
    language = solution.language
    if language.function_like and re.search(
        language.function_like, solution.source.decode("latin-1")
    ):
        return (
            f"This looks like a function, but in {language.title} only whole programs are judged."
            " Read the input and print the answer.",
        )
    return ()
