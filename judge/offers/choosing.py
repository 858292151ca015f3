"""Runs an offer in each language that is worth a try, and chooses which run to report."""

from collections.abc import Callable
from typing import TypeVar

from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.languages import versions
from judge.model.errors import MissingLanguage
from judge.model.records import Item, Pins, Tried, Verdict
from judge.offers import Offer, excuses
from judge.offers.excuses import Ending
from judge.workspace.session import Session

_Outcome = TypeVar("_Outcome")


def _best_try(
    offered: Offer,
    host: Host,
    run: Callable[[Solution], _Outcome],
    ending_of: Callable[[_Outcome], Ending],
) -> tuple[Solution, _Outcome] | None:
    """The first that passes, or else the first that its language understood. None if no language
    of the offer is installed."""
    tried: list[tuple[Solution, _Outcome]] = []
    understood: list[tuple[Solution, _Outcome]] = []
    for solution in offered.runnable(host):
        language = solution.language
        others = (each.language for each, _ in understood if each.language != language)
        is_settled = any(versions.are_related(each, language) for each in others)
        if is_settled and not language.family.fails_silently:
            continue
        tried.append((solution, run(solution)))
        ending = ending_of(tried[-1][1])
        if ending.verdict is Verdict.PASS:
            return tried[-1]
        lacks_name = versions.speaks_of_a_name(ending.other_errors, language)
        if not (lacks_name or ending.suggests_another_version(language)):
            understood.append(tried[-1])
    parsed = [x for x in tried if not ending_of(x[1]).is_of_syntax(x[0].language)]
    return next(iter(understood or parsed or tried), None)


def judge(
    session: Session, offered: Offer, pins: Pins, selection: Selection
) -> tuple[Solution, Item]:
    """The failure that it returns may yet have an excuse."""
    offered = offered.within(session.challenge.file.languages)
    best = _best_try(
        offered,
        session.host,
        lambda solution: session.judge(solution, pins, selection),
        lambda item: Ending.of(item.result),
    )
    first = offered.solutions[0]
    return best or (first, session.skipped(first, selection, offered.way_to_get(session.host)))


def first_to_pass(
    session: Session, offered: Offer, pins: Pins, selection: Selection
) -> tuple[Solution, Item]:
    solution, item = judge(session, offered, pins, selection)
    return solution, excuses.applied(offered, solution, item, session.host)


def try_out(
    offered: Offer, host: Host, run: Callable[[Solution], Tried]
) -> tuple[Solution, Tried, list[str]]:
    """What it gives on one input, with notes on the language that ran it."""
    if not (best := _best_try(offered, host, run, Ending.of_try)):
        raise MissingLanguage(offered.way_to_get(host))
    return *best, offered.language_notes(best[0].language.name, Ending.of_try(best[1]).verdict)


def likeliest(session: Session, offered: Offer, pins: Pins) -> Solution:
    """Nothing is run if there is no choice."""
    offered = offered.within(session.challenge.file.languages)
    found = list(offered.runnable(session.host))
    if not found:
        raise MissingLanguage(offered.way_to_get(session.host))
    return judge(session, offered, pins, Selection())[0] if found[1:] else found[0]
