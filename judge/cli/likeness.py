"""`judge run --like`: compares the answers that pass with another one, on invented inputs."""

import contextlib
import dataclasses
from collections.abc import Sequence

from judge.challenge.challenge import Challenge
from judge.cli import sources
from judge.cli.options import Options
from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.languages.registry import Languages
from judge.model.errors import JudgeError
from judge.model.records import Item, Likeness, Pins
from judge.model.values import spell_input
from judge.offers import choosing
from judge.reports import phrases
from judge.reports.inert import clip
from judge.variants.comparing import Comparison, compare
from judge.variants.solving import Solver
from judge.workspace.session import Session

Judged = tuple[Solution, Item]
_LONGEST_SHOWN = 300


def judge_other(
    session: Session, options: Options, languages: Languages, selection: Selection
) -> Judged:
    """OTHER's language and convention are its own: the options that name them are FILE's."""
    _require_comparable(session.challenge, has_case=options["given"] is not None)
    own = options | {"code": None, "language": None, "post": False, "flags": ()}
    (given,) = sources.read_all((options["like"],), own, languages)
    offered = sources.offer(given, own, languages, session.challenge.file.score)
    solution, item = choosing.first_to_pass(session, offered, Pins(), selection)
    item.require_run()
    if not item.ok:
        raise JudgeError(
            f"--like needs an answer that passes, and {given.name} gets {item.result.verdict}."
            f" See why: {phrases.reproduce(offered.described(item))}"
        )
    return solution, item


def _require_comparable(challenge: Challenge, *, has_case: bool) -> None:
    reasons = {
        "--case runs one case alone": has_case,
        f"{challenge.name} is interactive": challenge.hooks.referee,
        f"right answers to {challenge.name} differ at random": challenge.file.is_random,
        f"{challenge.name} takes no input": not challenge.file.arguments,
    }
    for reason in (reason for reason, holds in reasons.items() if holds):
        raise JudgeError(f"There is nothing to compare, as {reason}. Leave out --like.")


def compared(
    session: Session, other: Judged, judged: Sequence[Judged], selection: Selection
) -> list[Item]:
    """The items, with the comparison added to each that has passed."""
    plan, seconds = session.plan(selection), session.judging.time_limit
    items = [item for _, item in judged]
    places = [at for at, item in enumerate(items) if item.result.passed]
    with contextlib.ExitStack() as stack:
        solvers = []
        for solution, item in [other, *(judged[at] for at in places)]:
            solvers.append(Solver.of_result(plan, solution, item.result, session.host, seconds))
            stack.callback(solvers[-1].close)
        trusted, *others = solvers
        comparisons = compare(trusted, others, selection.seed) if others else []
        for at, comparison in zip(places, comparisons, strict=True):
            items[at] = _with(items[at], trusted, comparison)
    return items


def _with(item: Item, trusted: Solver, comparison: Comparison) -> Item:
    name, challenge = trusted.solution.name, trusted.plan.challenge
    if not comparison.inputs:
        raise JudgeError(
            f"Nothing could be compared: no new input was found that {name} answers. Add cases of"
            " other kinds, or leave out --like."
        )
    if not (difference := comparison.smallest):
        note = f"It agrees with {name} on {phrases.count(comparison.inputs, 'invented input')}."
        return dataclasses.replace(item, like=Likeness(name, comparison.inputs)).noting(note)
    ours = clip(comparison.solver.stands_for(difference.other), _LONGEST_SHOWN)
    theirs = clip(trusted.stands_for(difference.trusted), _LONGEST_SHOWN)
    given = clip(spell_input(difference.input), _LONGEST_SHOWN)
    problem = f"It differs from {name} on {given}: it gives {ours}, and {name} gives {theirs}."
    doubt = "Either may be wrong."
    doubt += "" if challenge.hooks.validate else " The challenge may also not allow that input."
    likeness = Likeness(name, comparison.inputs, difference.input, ours, theirs)
    return dataclasses.replace(item, like=likeness).refused(problem).noting(doubt)
