"""Turns a full run of cases into a result."""

import dataclasses
import re

from judge.authoring import Input
from judge.checkers.checker import Checker
from judge.checkers.tally import Observation
from judge.conventions import luck
from judge.conventions.convention import Convention
from judge.engine.replay import Diagnosis
from judge.engine.trial import Trial
from judge.engine.verdict import Reason
from judge.execution.facts import Solution
from judge.grading import results
from judge.model.records import Evidence, Failure, Result
from judge.model.types import Exact
from judge.model.values import decode

_WEIGHED_CASES = 200
# A failure on one of the first cases is more likely a slip in posting than a bug.
_AT_ONCE = 2


def conclude(trial: Trial, diagnosis: Diagnosis | None, shrunk_from: Input | None = None) -> Result:
    plan, subject, pairings = trial.plan, trial.subject, trial.finding.pairings
    name = trial.function.name or trial.convention.function
    convention, fault = trial.convention._replace(function=name), diagnosis and diagnosis.fault
    result = results.of(
        plan.challenge.name, subject.solution, fault, subject.seed, sandboxed=trial.sandboxed
    )
    notes = _failure_notes(trial, diagnosis) if diagnosis else _pass_notes(trial)
    result = results.with_notes(result, trial.remark, *notes)
    if not results.has_convention(convention, fault):
        return result
    coverage = plan.coverage(trial.sampled, trial.done - trial.sampled)
    if trial.keeps_going or not diagnosis:
        failed = trial.notes.fault_count + trial.finding.misfits
        coverage = coverage._replace(failed=min(coverage.run, max(failed, bool(diagnosis))))
    failure = result.failure
    if failure and diagnosis:
        failure = _with_case(failure, trial, convention, diagnosis)
        failure = dataclasses.replace(failure, shrunk_from=shrunk_from)
    is_inferred = pairings and not convention.reading.pinned
    return dataclasses.replace(
        results.under(result, convention, subject.language, pairings),
        failure=failure,
        coverage=coverage,
        pairings=pairings,
        pinned_pairing=bool(pairings and convention.reading.pinned),
        example=subject.describe(convention, plan.opening[0][0]),
        unproven=tuple(plan.rare_outcomes()) if is_inferred and not coverage.exhaustive else (),
        may_be_luck=not diagnosis and not coverage.exhaustive and _may_be_luck(trial),
    )


def _may_be_luck(trial: Trial) -> bool:
    plan, rule = trial.plan, trial.challenge.rule
    if plan.selection.given_only or not luck.freedoms(trial.convention, rule):
        return False
    inputs, expected = plan.opening
    different = dict(zip(map(repr, inputs[:_WEIGHED_CASES]), expected, strict=False))
    answers = list(map(plan.expected_value, different.values()))
    return luck.may_be_luck(trial.convention, rule, answers)


def _with_case(
    failure: Failure, trial: Trial, convention: Convention, diagnosis: Diagnosis
) -> Failure:
    fault, checker, challenge = diagnosis.fault, trial.examiner.checker, trial.challenge
    case = fault.observation
    if not case or fault.is_compile_error:
        return failure
    kind, origin = trial.origin(case.position)
    if kind in ("generated", "domain"):
        challenge.require_legal(case.input, str(challenge.code_path))

    def evidence(seen: Observation) -> Evidence:
        return Evidence(seen.input, seen.expected, checker.show(seen.output) if seen.output else "")

    is_mismatch = (
        fault.is_wrong_answer and not fault.conflicts_with and fault.reason is not Reason.STOPS
    )
    difference = checker.difference(case.expected, case.output) if is_mismatch else ""
    printed, errors = (each.decode(errors="surrogateescape").rstrip() for each in diagnosis.streams)
    return dataclasses.replace(
        failure,
        case=evidence(case),
        conflicts_with=fault.conflicts_with and evidence(fault.conflicts_with),
        origin=origin,
        handed_over=trial.subject.describe(convention, case.input),
        difference=difference,
        explanation=challenge.explain(case.input),
        needs_naming=kind == "given" or (kind == "domain" and diagnosis.stands_alone),
        value=_value(checker, case) if is_mismatch else None,
        printed="" if convention.prints else printed,
        errors="" if errors in fault.message else errors,
    )


def _value(checker: Checker, case: Observation) -> object:
    if isinstance(checker.rule, Exact) and isinstance(case.expected, str):
        got = checker.show(case.output) if checker.prints else decode(case.output)
        return got if isinstance(got, str) else None
    return checker.structure(case.expected, case.output)


def _pass_notes(trial: Trial) -> list[str]:
    notes = []
    if trial.notes.crashes:
        last_line = next(iter(trial.notes.crashes.values())).rsplit("\n", 1)[-1]
        notes.append(
            f"It crashes after giving the right output, which --strict would fail: {last_line}"
        )
    if trial.is_domain_cut and (domain := trial.plan.domain):
        notes.append(
            f"Warning: it is too slow for the whole domain, so only {trial.done - trial.sampled:,}"
            f" of its {domain.size:,} cases were run. --exhaustive runs them all."
        )
    return notes


def _failure_notes(trial: Trial, diagnosis: Diagnosis) -> list[str]:
    fault, function, challenge = diagnosis.fault, trial.function, trial.challenge
    solution = trial.subject.solution
    notes = [diagnosis.note]
    output = solution.language.output
    if function.found and not function.name and (name := output.unbound_in(fault.message)):
        notes.append(
            f"The source never binds '{name}'. If the function calls itself by that name,"
            f" `{name}=` must be in the source, and is counted."
        )
    if fault.reason is Reason.KILLED and trial.convention.prints:
        notes.append(
            "Output that was still buffered is lost in such a crash, as it is through any pipe."
            " Flush it, or end without crashing."
        )
    named = None if trial.convention.function else challenge.file.function
    if named and fault.reason is Reason.NOT_LOADED:
        notes.append(
            f"{named} was never called, since a line outside it failed first. Remove what the file"
            " does besides defining functions, such as reading input."
        )
    if fault.position < _AT_ONCE:
        is_guess = fault.observation and function.name not in (None, named)
        guessed = function if is_guess and not trial.convention.function else None
        if named and guessed:
            notes.append(f"No function named {named}, so {function.name} was called in its place.")
        notes += results.slips(solution, guessed)
    return notes + _function_hint(trial, solution)


def _function_hint(trial: Trial, solution: Solution) -> list[str]:
    """For a source that answers nothing, in a language that has only whole programs here."""
    language = solution.language
    if (
        language.functions.driver
        or not language.functions.function_like
        or len(set(trial.notes.first_outputs)) > 1
    ):
        return []
    if not re.search(language.functions.function_like, solution.text):
        return []
    return [
        f"This looks like a function, but in {language.title} only whole programs are judged."
        " Read the input and print the answer."
    ]
