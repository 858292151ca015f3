"""`judge try`."""

import re
import sys
from typing import TYPE_CHECKING, Any

import click

from judge.cli import options as shared
from judge.cli import output, sources
from judge.conventions import spelling
from judge.execution.host import Host
from judge.model.errors import JudgeError
from judge.model.records import MEGABYTE, Limits, Pins
from judge.offers import choosing
from judge.workspace.settings import Workspace

if TYPE_CHECKING:
    from judge.trying import Typed

_MOST_INPUT = 8 * MEGABYTE


# Unknown options are let through, so that an input may be a negative number.
@click.command("try", context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, metavar="FILE [INPUT]...", type=click.Path(readable=False))
@shared.code_options
@shared.flags_option
@shared.way_option
@shared.function_option
@shared.result_option
@shared.time_limit_option
@shared.sandbox_option
@shared.text_or_json
@click.option("--watch", is_flag=True, help="Run again whenever the file is saved.")
def try_command(words: tuple[str, ...], **options: Any) -> int:
    """Run a source on your own input, and show what it gives.

    Each INPUT is one argument, in JSON or as a word. With none, standard input is read.
    """
    shared.refuse_misspelt_options(word for word in words if re.match("--[a-z]", word))
    count = 1 if options["code"] is None else 0
    files, inputs = words[:count], words[count:]
    workspace = Workspace()
    host = shared.host(workspace, options | {"jobs": 1})
    # Report an unreadable source before asking anyone to type an input.
    given = sources.read_all(files, options, workspace.languages)
    typed = _typed(inputs, has_stdin="-" not in files)
    if not options["watch"]:
        return _show(given[0], typed, options, workspace, host)
    from judge.cli.watch import on_each_save

    def again() -> None:
        (saved,) = sources.read_all(files, options, workspace.languages)
        if sys.stdout.isatty():
            click.clear()
        _show(saved, typed, options, workspace, host)

    return on_each_save(files, again)


def _typed(inputs: tuple[str, ...], *, has_stdin: bool) -> "Typed":
    from judge.trying import Typed

    if inputs or not has_stdin:
        return Typed.of_words(inputs)
    if sys.stdin.isatty():
        print("Type the input, if there is any, and then Ctrl-D.", file=sys.stderr)
    content = sys.stdin.buffer.read(_MOST_INPUT + 1)
    if len(content) > _MOST_INPUT:
        raise JudgeError(f"The input is over the limit of {_MOST_INPUT // MEGABYTE} MB.")
    return Typed.of_stdin(content)


def _show(
    given: sources.Given, typed: "Typed", options: shared.Options, workspace: Workspace, host: Host
) -> int:
    from judge.reports import tried as reports
    from judge.trying import try_input

    offered = sources.offer(given, options, workspace.languages)
    pinned = spelling.parse(
        Pins(options["way"], function=options["function"], result=options["result"])
    )
    limits = Limits(time=options["time_limit"] or Limits().time)
    solution, tried, notes = choosing.try_out(
        offered, host, lambda each: try_input(each, typed, pinned, limits, host)
    )
    notes = [*(offered.post.notes if offered.post else ()), *notes]
    if options["report_format"] == "json":
        print(reports.render_json(solution, tried, notes))
    else:
        print(reports.as_text(solution, tried, notes, output.text()))
    return 1 if tried.ending else 0
