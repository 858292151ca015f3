"""Options that several commands share, and what they turn into."""

import math
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from judge.cli.output import warn
from judge.engine.plan import Selection
from judge.execution.facts import Solution
from judge.execution.runner import Host
from judge.execution.sandbox import MODES
from judge.languages.scoring import trim
from judge.model.errors import JudgeError
from judge.model.records import FUNCTION_WAYS, MEGABYTE, PROGRAM_WAYS, RESULT_FORM, Convention
from judge.search.judging import JudgingOptions
from judge.workspace.entries import LARGEST_SOURCE, language_and_any_flags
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


def _check_result(_context: object, _parameter: object, value: str | None) -> str | None:
    if value is not None and not re.fullmatch(RESULT_FORM, value):
        raise click.BadParameter("choose return, print, mutate, or mutate:N for the Nth argument.")
    return value


def _check_seconds(_context: object, _parameter: object, value: float | None) -> float | None:
    if value is not None and not (0 < value <= 86400 and math.isfinite(value)):
        raise click.BadParameter("give a number of seconds above 0, and up to 86400.")
    return value


challenge_argument = click.argument("name", shell_complete=complete_challenge)
trim_option = click.option(
    "--trim", is_flag=True, help="Drop one final line end, from what is run and counted alike."
)
code_options = _together(
    click.option("-e", "--code", metavar="CODE", help="The source itself, in place of a file."),
    click.option("-l", "--language", metavar="NAME", help="Otherwise taken from the extension."),
    trim_option,
)
flags_option = click.option(
    "--flags", multiple=True, metavar="FLAGS", help="Interpreter flags, from the language's list."
)
convention_options = _together(
    click.option(
        "--as",
        "way",
        type=click.Choice([*FUNCTION_WAYS, *PROGRAM_WAYS]),
        help="How the input is handed over. Detected if left out, like the next four.",
    ),
    click.option("--input", "format_name", metavar="FORMAT", help="One of the input formats."),
    click.option("--function", metavar="NAME", help="Which function is called."),
    click.option(
        "--result",
        metavar="return|print|mutate",
        callback=_check_result,
        help="Where a function's answer is. mutate:N names the argument.",
    ),
    click.option(
        "--output",
        metavar="values|sign|exact",
        help="How outcomes are read. 'values:first=1,second=2,draw=0' pins the pairing too.",
    ),
)
sandbox_option = click.option(
    "--sandbox", type=click.Choice(MODES), default="auto", show_default=True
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
    click.option(
        "--time-limit", type=float, callback=_check_seconds, metavar="SECONDS", help="For a case."
    ),
    click.option("--strict", is_flag=True, help="A crash fails even after the right output."),
    click.option(
        "-j", "--jobs", type=click.IntRange(1, 1024), metavar="N", help="Default: all usable cores."
    ),
    click.option(
        "--no-fork", is_flag=True, help="Start a fresh Python for each case of a program."
    ),
    sandbox_option,
    click.option(
        "--format",
        "report_format",
        type=click.Choice(["text", "json", "junit", "markdown"]),
        default="text",
        show_default=True,
    ),
)
text_or_json = click.option(
    "--format", "report_format", type=click.Choice(["text", "json"]), default="text"
)


def convention(options: Options) -> Convention:
    return Convention(
        *(options[key] for key in ("way", "format_name", "output", "function", "result"))
    )


def selection(options: Options) -> Selection:
    return Selection(options["cases"], options["seed"] or 0, options["exhaustive"])


def judging(options: Options) -> JudgingOptions:
    return JudgingOptions(options["time_limit"], options["strict"], not options["no_fork"])


def host(workspace: Workspace, options: Options, *hidden: Path) -> Host:
    return workspace.host(options["sandbox"], options["jobs"], warn, *hidden)


def read_source(name: str) -> bytes:
    try:
        if name == "-":
            source = sys.stdin.buffer.read(LARGEST_SOURCE + 1)
        else:
            with open(name, "rb") as file:
                source = file.read(LARGEST_SOURCE + 1)
    except OSError as error:
        raise JudgeError(f"Cannot read {name}: {error.strerror}.") from None
    if len(source) > LARGEST_SOURCE:
        raise JudgeError(
            f"{name} is over the limit of {LARGEST_SOURCE // MEGABYTE} MB for a source."
        )
    return source


def sources(files: tuple[str, ...], options: Options) -> list[tuple[str, bytes]]:
    """Each source's name and bytes: the files, standard input for `-`, or the code of `-e`."""
    if (options["code"] is None) == (not files):
        raise click.UsageError("Give either a FILE (or - for standard input), or -e CODE.")
    found = [(name, read_source(name)) for name in files] or [("-e", os.fsencode(options["code"]))]
    return [(name, trim(source) if options["trim"] else source) for name, source in found]


def solutions(workspace: Workspace, files: tuple[str, ...], options: Options) -> list[Solution]:
    languages, named = workspace.languages, options["language"]
    if not named and (options["code"] is not None or "-" in files):
        raise click.UsageError("A source with no file name needs its language, as in `-l python`.")
    found = []
    for name, source in sources(files, options):
        path = Path(os.path.abspath(name))
        flags: tuple[str, ...] = ()
        if named:
            language = languages.named(named)
        elif path.parent.parent.name == "solutions":
            # A stored entry's name gives its language and flags, as it does for `judge check`.
            language, flags = language_and_any_flags(path.name, languages)
        else:
            language = languages.for_file(name)
        flags = language.read_flags(options["flags"]) or flags
        found.append(Solution(name, source, language, flags))
    return found


def source_words(solution: Solution, options: Options) -> tuple[str, ...]:
    """How the user named this source, for a command that judges it again."""
    if options["code"] is not None:
        words = ["-e", options["code"]]
    else:
        is_optionlike = solution.name.startswith("-") and solution.name != "-"
        words = [f"./{solution.name}" if is_optionlike else solution.name]
    words += ["-l", solution.language.name] if options["language"] else []
    return (*words, *["--trim"] * options["trim"])
