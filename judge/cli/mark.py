"""`judge mark`."""

import contextlib
import sys
from pathlib import Path
from typing import Any

import click

from judge.cli import options as shared
from judge.cli.output import progress_bar
from judge.engine.parallel import map_all
from judge.engine.plan import Plan, Selection
from judge.model.errors import JudgeError
from judge.model.files import write_atomically
from judge.reports.inert import visible
from judge.workspace.settings import Workspace


@click.command("mark")
@click.argument("place", metavar="DIR", type=click.Path(exists=True, path_type=Path))
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@click.option(
    "--csv",
    "csv_path",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="PATH",
    help="Also write the marks here.",
)
@click.option(
    "--feedback",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write a file here for each student.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="Seeds the generated cases.")
@shared.jobs_option
@shared.sandbox_option
def mark_command(
    place: Path,
    names: tuple[str, ...],
    csv_path: Path | None,
    feedback: Path | None,
    **options: Any,
) -> int:
    """Mark a class on one or more exercises.

    Each file or folder in DIR, which may be a zip, is a student.
    """
    from judge.marking.marks import mark, require_exercise
    from judge.marking.students import read_class
    from judge.reports import marks as report

    workspace = Workspace()
    challenges = [workspace.catalog.load(name) for name in dict.fromkeys(names)]
    for challenge in challenges:
        require_exercise(challenge)
    _require_places(place, csv_path, feedback)
    students = read_class(place, workspace.languages, [*filter(None, [csv_path, feedback])])
    host = shared.confined_host(workspace, options, place)
    with contextlib.ExitStack() as stack, progress_bar("students") as progress:
        plans = []
        for challenge in challenges:
            plans.append(plan := Plan(challenge, Selection(seed=options["seed"]), host))
            stack.callback(plan.close)
            # Worked out once, here, and then shared by every thread.
            _ = plan.opening
        rows = map_all(lambda x: [mark(x, plan, host) for plan in plans], students, host, progress)
    marks = {student.name: row for student, row in zip(students, rows, strict=True)}
    titles = [challenge.name for challenge in challenges]
    print(report.table(titles, marks), flush=True)
    if csv_path:
        write_atomically(csv_path, report.as_csv(titles, marks).encode())
    if feedback:
        feedback.mkdir(parents=True, exist_ok=True)
        for student, row in marks.items():
            # A file's name holds 255 bytes, and a draft's is longer than its file's.
            name = student.encode(errors="surrogateescape")[:200].decode(errors="ignore")
            write_atomically(feedback / f"{name}.txt", report.feedback(student, row).encode())
    unmarked = {
        f"{student} could not be marked: {each.problem}.": None
        for student, row in marks.items()
        for each in row
        if each.percentage is None
    }
    for problem in unmarked:
        print(f"Error: {visible(problem)}", file=sys.stderr)
    return 2 if unmarked else 0


def _require_places(place: Path, csv_path: Path | None, feedback: Path | None) -> None:
    if feedback and feedback.resolve() == place.resolve():
        raise JudgeError("Feedback could replace a student's file there. Name another folder.")
    if csv_path and csv_path.resolve() == place.resolve():
        raise JudgeError(f"The marks would replace {place}. Name another file for --csv.")
    if csv_path and not csv_path.parent.is_dir():
        raise JudgeError(f"There is no folder {csv_path.parent} for the marks. Make it first.")
