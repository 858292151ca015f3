"""What `judge run` does, once or on each save."""

import dataclasses
import sys

from judge.authoring import IllegalInput, Input
from judge.challenge.challenge import Challenge
from judge.cli import options as shared
from judge.cli import sources
from judge.cli.output import progress_bar
from judge.cli.questions import is_question, load_challenge
from judge.conventions import spelling
from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.model.errors import ChallengeError, JudgeError
from judge.model.records import Item, Pins, Report
from judge.model.values import encode
from judge.offers import choosing
from judge.reports import phrases
from judge.reports.inert import visible
from judge.workspace.session import Session, open_session
from judge.workspace.settings import Workspace


def _read_case(challenge: Challenge, text: str) -> Input:
    from judge.challenge.typed_input import from_json

    try:
        return from_json(challenge, text)
    except IllegalInput as error:
        raise JudgeError(f"--case is not legal input: {error}.") from None


def _has_answer(challenge: Challenge, case: Input) -> bool:
    published = (encode(each.input) for each in challenge.file.cases)
    return bool(challenge.reference or challenge.hooks.referee) or encode(case) in published


def _with_output(
    session: Session, solution: Solution, item: Item, case: Input, selection: Selection
) -> Item:
    """With no reference, a new case has no answer, so the verdict is of the published ones."""
    from judge.trying import try_case

    plan, seconds = session.plan(selection), session.judging.time_limit
    tried = try_case(plan, solution, item.result, case, session.host, seconds)
    if not tried or selection.given_only:
        return dataclasses.replace(item, tried=tried if item.ok else None)
    note = "There is no reference to say whether its output on --case is right."
    crashes = bool(tried.ending and not tried.printed and not _may_end_badly(item))
    item = dataclasses.replace(item, tried=tried).noting(note)
    return item.refused("It gives no answer on --case.") if crashes else item


def _may_end_badly(item: Item) -> bool:
    """Whether an error or an exit code is how it gives its answer."""
    answer = spelling.parse(Pins(result=item.result.convention.result)).answer
    return bool(answer and answer.is_ending)


def _with_post(
    session: Session,
    solution: Solution,
    item: Item,
    offered: sources.Offer,
    options: shared.Options,
) -> Item:
    """What the judge has to say goes to standard error, since it is no part of the post."""
    from judge.cli.posting import ready_post

    for remark in (*phrases.remarks(item), *phrases.byte_hints(item.result)):
        print(f"Note: {visible(remark)}", file=sys.stderr)
    post = ready_post(session, solution, item, offered.post, options["link"])
    return dataclasses.replace(item, post=post)


def judge_files(
    workspace: Workspace,
    name: str,
    files: tuple[str, ...],
    options: shared.Options,
    host: Host,
    first: tuple[Input, ...] = (),
) -> Report:
    challenge = load_challenge(workspace, name)
    given = sources.read_all(files, options, workspace.languages)
    is_list = len(given) > 1 and all(each.is_post for each in given)
    selection = shared.selection(options)._replace(given=first, game=options["game"])
    case = None if options["given"] is None else _read_case(challenge, options["given"])
    if case is not None and _has_answer(challenge, case):
        selection = selection._replace(given=(case,), given_only=True)
    judging = shared.judging(options)._replace(
        is_open=options["io"] and options["io"] == "open",
        keep_going=options["keep_going"],
        hints_at_freedoms=not is_list,
    )
    judged, errors = [], []
    with (
        progress_bar() as progress,
        open_session(challenge, host, judging._replace(progress=progress)) as session,
    ):
        other = None
        if options["like"]:
            from judge.cli import likeness

            other = likeness.judge_other(session, options, workspace.languages, selection)
        for each in given:
            try:
                offered = sources.offer(each, options, workspace.languages, challenge.file.score)
                solution, item = choosing.first_to_pass(
                    session, offered, shared.pins(options), selection
                )
            except JudgeError as error:
                # One post that cannot be judged must not cost the verdicts of the others.
                if not is_list or isinstance(error, ChallengeError):
                    raise
                errors.append(str(error) if each.name in str(error) else f"{each.name}: {error}")
                continue
            item = offered.described(item)
            if is_question(workspace, name) and name != "-":
                # The commands that a report suggests must name the question as it was given.
                item = item.with_result(challenge=name)
            if case is not None and not challenge.reference:
                item = _with_output(session, solution, item, case, selection)
            if options["report_format"] == "markdown" and item.result.passed and not is_list:
                item = _with_post(session, solution, item, offered, options)
            judged.append((solution, item))
        items = [item for _, item in judged]
        if other:
            items = likeness.compared(session, other, judged, selection)
    errors += (item.result.notes[0] for item in items if item.result.is_skipped)
    passed = tuple(item.result for item in items if item.result.passed) if is_list else None
    return Report("run", items, tuple(dict.fromkeys(errors)), totalled=passed)
