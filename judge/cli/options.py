"""Options that several commands share, and what they turn into."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from judge.cli.output import show_log, warn
from judge.conventions import spelling
from judge.conventions.convention import Way
from judge.engine.plan import Selection
from judge.execution.host import Host
from judge.execution.sandbox import MODES
from judge.grading.grader import JudgingOptions
from judge.model.errors import JudgeError
from judge.model.records import Pins
from judge.workspace.settings import Workspace

Command = TypeVar("Command", bound=Callable[..., Any])
Options = dict[str, Any]


def _together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def complete_challenge(_context: object, _parameter: object, start: str) -> list[str]:
    try:
        return [name for name in Workspace().catalog.paths() if name.startswith(start)]
    except JudgeError:
        return []


def _check_spelling(_context: object, parameter: click.Parameter, value: str | None) -> str | None:
    try:
        spelling.parse(Pins(**{str(parameter.name): value}))
    except JudgeError as error:
        raise click.BadParameter(str(error)) from None
    return value


def _check_seconds(_context: object, _parameter: object, value: float | None) -> float | None:
    if value is not None and not 0 < value <= 86400:
        raise click.BadParameter("give a number of seconds above 0, and up to 86400.")
    return value


def format_option(*choices: str) -> Callable[[Command], Command]:
    formats = click.Choice(["text", "json", *choices])
    return click.option(
        "--format", "report_format", type=formats, default="text", show_default=True
    )


challenge_argument = click.argument("name", shell_complete=complete_challenge)
trim_option = click.option(
    "--trim", is_flag=True, help="Drop one final line end, from what is run and counted alike."
)
code_options = _together(
    click.option("-e", "--code", metavar="CODE", help="The source itself, in place of a file."),
    click.option("-l", "--language", metavar="NAME", help="Otherwise taken from the extension."),
    click.option("--post", is_flag=True, help="It is a whole post, as .md and .html files are."),
    trim_option,
)
flags_option = click.option(
    "--flags", multiple=True, metavar="FLAGS", help="Interpreter flags, from the language's list."
)
way_option = click.option(
    "--as",
    "way",
    metavar="function|curried|stdin|json|literal|argv|lines|...",
    callback=_check_spelling,
    shell_complete=lambda _context, _parameter, start: [x for x in Way if x.startswith(start)],
    help="How the input is handed over. Detected if left out, like the rest of the convention.",
)
function_option = click.option("--function", metavar="NAME", help="Which function is called.")
result_option = click.option(
    "--result",
    metavar="return|print|mutate|...",
    callback=_check_spelling,
    help="Where a function's answer is. mutate:N names the argument.",
)
time_limit_option = click.option(
    "--time-limit", type=float, callback=_check_seconds, metavar="SECONDS", help="For a case."
)
jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(1, 1024), metavar="N", help="Default: all usable cores."
)
convention_options = _together(
    way_option,
    click.option("--input", "format_name", metavar="FORMAT", help="One of the input formats."),
    function_option,
    result_option,
    click.option(
        "--output",
        metavar="values|sign|exact",
        help="How outcomes are read. 'values:first=1,second=2,draw=0' pins the pairing too.",
    ),
)
sandbox_option = _together(
    click.option("--sandbox", type=click.Choice(MODES), default="auto", show_default=True),
    click.option(
        "-v",
        "--verbose",
        is_flag=True,
        expose_value=False,
        callback=lambda _context, _option, is_on: show_log("judge.execution") if is_on else None,
        help="Show each build and process, on standard error.",
    ),
)
judging_options = _together(
    click.option(
        "--cases",
        type=click.IntRange(0, 10**12),
        metavar="N",
        help="Generated cases after the published ones; 0 for none.",
    ),
    click.option("--seed", type=int, metavar="N", help="Seeds the cases and the hash seeds."),
    click.option("--exhaustive", is_flag=True, help="Also run the challenge's whole domain."),
    time_limit_option,
    click.option("--strict", is_flag=True, help="A crash fails even after the right output."),
    jobs_option,
    click.option(
        "--no-fork", is_flag=True, help="Start a fresh process for each case of a program."
    ),
    sandbox_option,
    format_option("junit", "markdown"),
)
text_or_json = format_option()


def refuse_misspelt_options(words: Iterable[str]) -> None:
    """For a command that lets unknown options through, as the names of files."""
    context = click.get_current_context()
    for word in words:
        if re.fullmatch(r"-[^.]+", word) and word != "--" and not os.path.exists(word):
            import difflib

            known = [flag for each in context.command.params for flag in each.opts]
            near = difflib.get_close_matches(word, known)
            raise click.NoSuchOption(word, possibilities=near, ctx=context)


def seconds_option(meaning: str, default: float | None = None) -> Callable[[Command], Command]:
    return click.option(
        "--seconds", type=float, callback=_check_seconds, default=default, metavar="N", help=meaning
    )


def pins(options: Options) -> Pins:
    return Pins(*(options[key] for key in ("way", "format_name", "output", "function", "result")))


def selection(options: Options) -> Selection:
    return Selection(options["cases"], options["seed"] or 0, options["exhaustive"])


def judging(options: Options) -> JudgingOptions:
    return JudgingOptions(options["time_limit"], options["strict"], not options["no_fork"])


def host(workspace: Workspace, options: Options, *hidden: Path) -> Host:
    return workspace.host(options["sandbox"], options["jobs"], warn, *hidden)


def confined_host(workspace: Workspace, options: Options, *hidden: Path) -> Host:
    """For running sources that nobody here has read. Only `--sandbox off` lets them out."""
    mode = "off" if options["sandbox"] == "off" else "require"
    return workspace.host(mode, options["jobs"], None, *hidden)
