"""Reads and judges one answer of a thread. Nothing in it can stop the others from being judged."""

import contextlib
import dataclasses
from dataclasses import dataclass

from judge import offers
from judge.challenge.challenge import Kind
from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.execution.smoke import look_up
from judge.languages.registry import Languages
from judge.languages.scoring import score
from judge.model.errors import (
    ChallengeError,
    ConventionError,
    JudgeError,
    MissingLanguage,
    SandboxError,
)
from judge.model.records import Coverage, Item, Pins, Result, Score, Verdict
from judge.offers import Offer, choosing, excuses
from judge.posts import Post, UnknownLanguage, read_post
from judge.threads import standings
from judge.threads.api import PostedAnswer
from judge.threads.standings import AnswerStatus, Cause, Judgement
from judge.workspace.session import Session


@dataclass(frozen=True)
class AnswerRow:
    """An answer, and what is known of it so far."""

    answer: PostedAnswer
    post: Post | None
    item: Item
    finding: Judgement
    offer: Offer | None = None
    """None if it cannot be run here."""
    solution: Solution | None = None
    """The one of the offer that was judged."""

    @property
    def result(self) -> Result:
        return self.item.result

    @property
    def language(self) -> str:
        """Without flags. An unknown one is named as the heading has it."""
        return self.result.language_title.removesuffix(" ".join(self.result.flags)).strip()

    @property
    def claimed(self) -> int | None:
        return (
            self.item.claimed_bytes if self.item.claimed_chars is None else self.item.claimed_chars
        )

    def with_finding(self, finding: Judgement) -> "AnswerRow":
        """Also updates the item, so that the JSON report agrees with the list."""
        item, result = self.item, self.item.result
        if finding.standing is AnswerStatus.NOT_RUN:
            result = dataclasses.replace(result, verdict=Verdict.SKIPPED, failure=None, notes=())
        is_ok = finding.standing in (AnswerStatus.PASS, AnswerStatus.NOT_RUN)
        item = dataclasses.replace(item, result=result, ok=is_ok)
        return dataclasses.replace(self, item=item, finding=finding)


def read(answer: PostedAnswer, languages: Languages, host: Host, scored_by: str) -> AnswerRow:
    """The answer with its size, but not yet run."""
    finding, offer = Judgement.not_run(Cause.NO_CASES, "there is no challenge to judge it by"), None
    try:
        content, by_chars = answer.body.encode(), scored_by == "chars"
        post = read_post(content, answer.address, languages, by_chars=by_chars)
    except UnknownLanguage as error:
        post, finding = error.post, Judgement.not_run(Cause.UNKNOWN_LANGUAGE, "")
    except JudgeError:
        result = _unrun(answer, "unknown", "", Score(0, 0, "UTF-8"), scored_by)
        return AnswerRow(answer, None, Item(result, ok=True), Judgement.not_run(Cause.NO_CODE, ""))
    language = post.language
    size = score(post.source, language)
    if not language and post.claimed_bytes == size.chars != size.bytes:
        size = Score(size.chars, size.chars, "an unknown code page")
    names = (language.name, language.title) if language else ("unknown", post.named[:40])
    try:
        offer = language and offers.of_post(answer.address, post, post.source, (answer.address,))
    except MissingLanguage:
        finding = Judgement.not_run(Cause.UNKNOWN_LANGUAGE, "the judge can only count it")
    except ConventionError as error:
        finding = Judgement.not_run(Cause.FLAG, str(error).partition(", since")[0])
    if offer and not any(offer.runnable(host)):
        # The list names what to install.
        language = offer.solutions[0].language
        offer, names = None, (language.name, language.title)
        finding = Judgement.not_run(Cause.NOT_INSTALLED, "")
    result = _unrun(answer, *names, size, scored_by)
    item = Item(result, ok=True, claimed_bytes=post.claimed_bytes, claimed_chars=post.claimed_chars)
    return AnswerRow(answer, post, item, finding, offer)


def _unrun(answer: PostedAnswer, language: str, title: str, size: Score, scored_by: str) -> Result:
    result = Result(
        "", answer.address, language, title, (), Verdict.SKIPPED, size, Pins(), Coverage()
    )
    return dataclasses.replace(result, scored_by=scored_by)


def judge(row: AnswerRow, session: Session, selection: Selection) -> AnswerRow:
    if not (row.offer and row.post):
        return row
    try:
        solution, item = choosing.judge(session, row.offer, Pins(), selection)
        item = _counted(session, solution, item, selection)
    except (ChallengeError, SandboxError):
        raise
    except JudgeError as error:
        return row.with_finding(Judgement.not_run(Cause.VERSION, str(error)))
    judged = dataclasses.replace(row, item=row.offer.described(item), solution=solution)
    if item.result.passed:
        return judged.with_finding(Judgement(AnswerStatus.PASS))
    if item.result.is_skipped:
        return judged.with_finding(Judgement.not_run(Cause.VERSION, item.result.notes[0]))
    ending = excuses.Ending.of(item.result)
    if excuse := excuses.find(row.offer, solution.language, ending, session.host):
        cause = Cause.LIBRARY if excuse.library else Cause.VERSION
        return judged.with_finding(Judgement.not_run(cause, excuse.library or excuse.sentence))
    if other := _missing_version(row.offer, session.host):
        detail = f"it may be in {other}, which is not installed"
        return judged.with_finding(Judgement.not_run(Cause.VERSION, detail))
    if session.challenge.kind is Kind.GAMES:
        reason = failure.reason if (failure := item.result.failure) else ""
        return judged.with_finding(Judgement(AnswerStatus.UNSURE, reason))
    finding = standings.of_failure(item, solution.language, session.plan(selection))
    return judged.with_finding(finding)


def _counted(session: Session, solution: Solution, item: Item, selection: Selection) -> Item:
    """A failure, with the number of wrong cases. Counting timeouts would take too long."""
    result = item.result
    is_countable = result.verdict in (Verdict.WRONG_ANSWER, Verdict.RUNTIME_ERROR)
    if not (is_countable and result.failure and result.failure.case):
        return item
    judging = session.judging._replace(keep_going=True)
    with contextlib.suppress(ConventionError):
        coverage = session.grader.grade(solution, result.convention, selection, judging).coverage
        item = item.with_result(coverage=coverage)
    return item


def _missing_version(offer: Offer, host: Host) -> str:
    """Of those whose code fails in a newer one with no error to show it."""
    silent = (each for each in offer.choices.versions if each.family.fails_silently)
    return next((each.title for each in silent if not look_up(each, host).is_installed), "")
