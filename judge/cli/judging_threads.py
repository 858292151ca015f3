"""What `judge thread` does. It is apart from the command, so that `judge --help` stays quick."""

import dataclasses
import sys

from judge.challenge.challenge import Challenge
from judge.cli import options as shared
from judge.cli import output
from judge.cli.questions import load_challenge
from judge.engine.plan import Selection
from judge.execution.host import Host
from judge.execution.smoke import try_sandbox
from judge.grading.grader import JudgingOptions
from judge.importers.question import Question, challenge_of, readings
from judge.model.errors import JudgeError
from judge.reports import thread as reports
from judge.reports.inert import visible
from judge.reports.phrases import count
from judge.threads import answers
from judge.threads import thread as threads
from judge.threads.addresses import read_address
from judge.threads.answers import AnswerRow
from judge.threads.api import StackExchange
from judge.threads.thread import Thread
from judge.workspace.session import open_session
from judge.workspace.settings import Workspace

# One answer may pass a misread draft by luck.
_CONFIRMING = 2


def run(address: str, options: shared.Options) -> int:
    site = StackExchange(read_address(address), output.warn, refresh=options["refresh"])
    workspace = Workspace()
    only = {workspace.languages.named(name).name for name in options["only"]}
    stored = options["challenge"] and load_challenge(workspace, options["challenge"])
    host = shared.confined_host(workspace, options)
    try_sandbox(host)
    question, scored_by = site.question(), stored.file.score if stored else "bytes"
    rows = [answers.read(each, workspace.languages, host, scored_by) for each in site.answers()]
    rows = [row for row in rows if not only or row.result.language in only]
    thread = Thread(question.title, question.place, rows)
    judging = JudgingOptions(options["time_limit"])
    votes = not options["no_vote"]
    if stored:
        thread = _judged(thread, stored, host, judging, votes=votes)
    else:
        thread = _drafted(thread, question, host, judging, votes=votes)
    match options["report_format"]:
        case "json":
            print(reports.render_json(thread))
        case "markdown":
            print(reports.as_markdown(thread))
            print(*map(visible, thread.notes), sep="\n", file=sys.stderr)
        case _:
            print(reports.as_text(thread, output.text()))
    return output.print_errors(reports.report_of(thread))


def _drafted(
    thread: Thread, question: Question, host: Host, judging: JudgingOptions, *, votes: bool
) -> Thread:
    """A question that cannot be read still has its answers listed, with their sizes."""
    stored = " To judge the answers by a case file of your own, give --challenge."
    try:
        found = readings(question)
    except JudgeError as error:
        return dataclasses.replace(thread, errors=(f"{error}{stored}",))
    name = question.place.rpartition("/")[2]
    place = threads.choose(found, name, thread.rows, host, judging)
    reading = found[place]
    thread = _judged(thread, challenge_of(reading, name), host, judging, votes=votes)
    passed = sum(row.result.passed for row in thread.rows)
    tried = sum(row.solution is not None for row in thread.rows)
    confirm = "confirms" if passed == 1 else "confirm"
    notes = [
        f"Drafted {reading.description}.",
        *reading.draft.notes,
        f"{count(passed, 'answer')} {confirm} the draft, of {tried:,} that were run.",
    ]
    if passed and not reading.is_sure:
        notes.append(f"To keep it: judge import question {question.place} --reading {place + 1}")
    thread = dataclasses.replace(thread, notes=(*notes, *thread.notes))
    if passed >= _CONFIRMING or (passed and reading.is_sure):
        return thread
    cause = reading.doubt or "No answer confirms the draft, so it may be misread."
    errors = (f"{cause}{stored}",) if tried or reading.doubt else ()
    return dataclasses.replace(thread, rows=threads.doubted(thread.rows), errors=errors)


def _judged(
    thread: Thread, challenge: Challenge, host: Host, judging: JudgingOptions, *, votes: bool
) -> Thread:
    notes: tuple[str, ...] = ()
    with open_session(challenge, host, judging) as session:
        with output.progress_bar("answers") as progress:
            rows: list[AnswerRow] = threads.judge_all(thread.rows, session, Selection(), progress)
        if votes and threads.can_vote(challenge, rows):
            with output.progress_bar("answers") as progress:
                rows, inputs = threads.with_vote(rows, session, Selection(), progress)
            notes = (f"Those that pass were compared on {count(inputs, 'invented input')}.",)
    return dataclasses.replace(thread, rows=rows, notes=notes)
