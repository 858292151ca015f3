"""What a guest can ask for on a challenge's page. Each of these runs in a job process."""

import contextlib
import dataclasses
import json
from collections.abc import Callable, Iterator
from http import HTTPStatus

from judge import offers
from judge.authoring import IllegalInput
from judge.challenge.challenge import Challenge
from judge.challenge.typed_input import one_argument
from judge.conventions import spelling
from judge.engine.plan import Selection
from judge.engine.reference import Reference, read_answer
from judge.execution.host import Host
from judge.grading.grader import JudgingOptions
from judge.languages.scoring import score, trim
from judge.languages.versions import of_language
from judge.model.errors import ChallengeError, JudgeError, MissingLanguage
from judge.model.records import Item, Pins, Report, Verdict
from judge.model.types import Fields
from judge.offers import choosing, excuses
from judge.posts import UnknownLanguage, read_post
from judge.reports import as_json, phrases
from judge.reports import tried as tried_report
from judge.reports.text import Text
from judge.server import access, forms, hidden
from judge.server.access import Order, blaming_request
from judge.server.commits import commit
from judge.server.forms import EntryForm
from judge.server.replies import Declined, Document
from judge.trying import Typed, try_input
from judge.workspace.entries import Stored, require_author
from judge.workspace.points import secret_seed
from judge.workspace.session import Session, fresh_seed, open_session
from judge.workspace.settings import Workspace
from judge.workspace.submission import Receipt, submit


def _offer(form: EntryForm, challenge: Challenge, workspace: Workspace) -> offers.Offer:
    content = form.code.encode()
    if form.language:
        language = workspace.languages.named(form.language)
        choices, words = of_language(language, workspace.languages), ("entry", "-l", language.name)
        return offers.of_source("entry", content, choices, words, form.flags)
    try:
        by_chars = challenge.file.score == "chars"
        post = read_post(content, "The post", workspace.languages, by_chars=by_chars)
    except UnknownLanguage:
        raise Declined(
            "The post's heading names no language that the judge knows. Mend the heading, or choose"
            " a language and give the code alone."
        ) from None
    return offers.of_post("post", post, post.source, ("post", "--post"), form.flags)


class _Entry:
    """The code in a request, with all that it takes to judge it."""

    def __init__(self, order: Order) -> None:
        self.guest = order.guest
        self.workspace = Workspace()
        self.challenge = access.load_challenge(self.workspace, order)
        self.form, self.scored_by = EntryForm.read(order.form), self.challenge.file.score
        self.pins = Pins(function=self.form.function or None)
        with blaming_request():
            self.offer = _offer(self.form, self.challenge, self.workspace)
        self.trimmed = self.offer
        """As `submit` would store it, if it passes that way."""
        if self.workspace.contest.trim:
            solutions = [each._replace(source=trim(each.source)) for each in self.offer.solutions]
            self.trimmed = self.offer._replace(solutions=solutions)

    @contextlib.contextmanager
    def running(self) -> Iterator[Host]:
        """An error is shown to the guest only if it cannot hold a secret of the challenge."""
        try:
            with access.explaining_lack_of_sandbox(self.guest):
                yield access.host_for(self.workspace, self.guest)
        except (Declined, ChallengeError):
            raise
        except JudgeError as error:
            if hidden.has_hidden_cases(self.challenge) and not isinstance(error, MissingLanguage):
                raise
            raise Declined(str(error)) from None

    def report(
        self, command: str, item: Item, session: Session, judge: Callable[[Session], Item]
    ) -> Document:
        """`judge` repeats the judging, for a challenge with hidden cases."""

        def judge_again(public: Challenge) -> Item:
            with open_session(public, session.host, session.judging) as again:
                return judge(again)

        item = self.offer.described(hidden.for_guest(item, self.challenge, judge_again))
        # A guest may have no terminal in which to run it again.
        shown = Report(command, [dataclasses.replace(item, rerun=())])
        return as_json.document_of(Report(command, [item])) | {"text": Text().report(shown)}


def run(order: Order) -> Document:
    entry, options = _Entry(order), JudgingOptions(hints_at_freedoms=True)
    with entry.running() as host, open_session(entry.challenge, host, options) as session:
        solution, item = choosing.first_to_pass(session, entry.trimmed, entry.pins, Selection())
        item.require_run()
        may_need_line_end = item.result.verdict not in (Verdict.PASS, Verdict.TIMEOUT)
        if may_need_line_end and entry.trimmed != entry.offer:
            whole, retried = choosing.first_to_pass(session, entry.offer, entry.pins, Selection())
            solution, item = (whole, retried) if retried.ok else (solution, item)
        return entry.report(
            "run", item, session, lambda again: again.judge(solution, entry.pins, Selection())
        )


def enter(order: Order) -> Document:
    """Returns only when a passing entry is on the disk. `stored` is then its path."""
    entry, author = _Entry(order), order.guest.author
    workspace, challenge = entry.workspace, entry.challenge
    if not (root := workspace.root):
        message = "To store entries, the server must be started in a workspace: see `judge init`."
        raise Declined(message, HTTPStatus.CONFLICT)
    with blaming_request():
        require_author(author, root)
    selection = Selection(seed=secret_seed() if challenge.hooks.referee else fresh_seed())
    committed: dict[str, bool] = {}

    def commit_entry(stored: Stored) -> None:
        paths, message = [stored.path, stored.record_path], f"Enter {stored.relative}"
        committed[stored.relative] = commit(root, paths, message, author, order.dates)

    def judge_again(again: Session) -> Item:
        judged = solution._replace(source=item.source)
        if item.result.passed:
            return again.judge(judged, entry.pins, Selection())
        return again.judge_thoroughly(judged, entry.pins, selection)

    with entry.running() as host, open_session(challenge, host, JudgingOptions()) as session:
        solution = choosing.likeliest(session, entry.offer, entry.pins)
        item = submit(
            *(workspace, session, solution, entry.pins, selection),
            author=author,
            force=entry.form.force,
            receipt=Receipt(order.dates.arrived, commit_entry),
        )
        excuses.require_none(entry.offer, solution, item, host)
        if not all(committed.values()):
            item = item.noting("Git refused to commit it. Tell the host.")
        report = entry.report("submit", item, session, judge_again)
    return report | {"stored": next(iter(committed), None)}


def try_own_input(order: Order) -> Document:
    """As `judge try`: no case and no answer takes part."""
    entry = _Entry(order)
    with blaming_request():
        typed, pinned = Typed.of_stdin(entry.form.stdin.encode()), spelling.parse(entry.pins)
    with entry.running() as host:
        solution, tried, notes = choosing.try_out(
            entry.trimmed, host, lambda x: try_input(x, typed, pinned, entry.challenge.limits, host)
        )
    document: Document = json.loads(tried_report.render_json(solution, tried, notes))
    return document | {"text": tried_report.as_text(solution, tried, notes, Text())}


def count(order: Order) -> Document:
    entry = _Entry(order)
    solution, scored_by = entry.trimmed.solutions[0], entry.scored_by
    size = score(solution.source, solution.language)
    told = phrases.count(size.size(scored_by), "character" if scored_by == "chars" else "byte")
    remarks = [solution.title] if entry.offer.post else []
    remarks += [size.encoding] if "code page" in size.encoding else []
    remarks += ["with a final newline"] if solution.source.endswith(b"\n") else []
    return {"bytes": size.bytes, "chars": size.chars, "text": ", ".join([told, *remarks])}


def solve(order: Order) -> Document:
    """The reference is sandboxed here, since it may evaluate the text that a guest gives it."""
    workspace = Workspace()
    challenge = access.load_challenge(workspace, order)
    if not access.has_reference_form(challenge, opens_reference=order.opens_reference):
        message = f"The reference of {challenge.name} cannot be asked."
        raise Declined(message, HTTPStatus.FORBIDDEN)
    typed, declared = forms.texts(order.form, "arguments"), challenge.file.arguments
    if len(typed) != len(declared):
        raise Declined(f"'arguments' must have a text for each of: {', '.join(declared)}.")
    try:
        pairs = zip(declared, typed, strict=True)
        given = challenge.accept([_argument(challenge, name, text) for name, text in pairs])
    except IllegalInput as error:
        raise Declined(f"This is not legal input: {error}.") from None
    with access.explaining_lack_of_sandbox(order.guest):
        host = access.host_for(workspace, order.guest)
        with contextlib.closing(Reference(challenge, host, is_confined=True)) as reference:
            (line,) = reference.answer([given])
    answer, rule = read_answer(challenge, line), challenge.rule
    named = (
        zip(rule.rules, answer, strict=True) if isinstance(rule, Fields) else [("answer", answer)]
    )
    return {
        "results": [{"name": name, "value": _plainly(value)} for name, value in named],
        "explanation": challenge.explain(given),
    }


def _argument(challenge: Challenge, name: str, text: str) -> object:
    try:
        return one_argument(challenge, name, text)
    except IllegalInput as error:
        raise IllegalInput(f"{name}: {error}") from None


def _plainly(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
