"""`judge solve`."""

import contextlib
import json
import select
import sys
from collections.abc import Iterator
from typing import Any

import click

from judge.authoring import IllegalInput, Input
from judge.challenge.challenge import Challenge
from judge.challenge.typed_input import from_json, from_words, one_argument
from judge.cli import options as shared
from judge.cli import streams
from judge.engine.plan import Plan, Selection
from judge.model.documents import MAX_SIZE
from judge.model.errors import JudgeError
from judge.model.records import MEGABYTE
from judge.model.types import Fields, describe_type
from judge.reports.inert import visible
from judge.workspace.settings import Workspace

_LINES_AT_ONCE = 1000


# Unknown options are let through, since negative numbers look like them.
@click.command("solve", context_settings={"ignore_unknown_options": True})
@shared.challenge_argument
@click.argument("words", nargs=-1, metavar="[INPUT]...")
@click.option("--jsonl", is_flag=True, help="A JSON list of arguments a line in, an answer out.")
@click.option("--explain", is_flag=True, help="Also show how the answer comes about.")
def solve_command(name: str, words: tuple[str, ...], *, jsonl: bool, explain: bool) -> None:
    """Print the reference's answer to an input.

    Give each item as a word, as in `judge solve modten 7c Qh 8s Ks`, or each argument in JSON.
    With no INPUT, it asks for each argument on a terminal.
    """
    workspace = Workspace()
    challenge = workspace.catalog.load(name)
    if challenge.file.is_quine:
        raise JudgeError(f"{name} is a quine, so each solution's answer is its own source.")
    if jsonl and (words or explain):
        raise click.UsageError("--jsonl reads standard input, and takes no INPUT or --explain.")
    with contextlib.closing(Plan(challenge, Selection(), workspace.host("off"))) as plan:
        plan.verify_reference()
        for inputs in _json_lines(challenge) if jsonl else [[_typed(challenge, words)]]:
            for given, line in zip(inputs, plan.answer(inputs), strict=True):
                answer = plan.expected_value(line)
                print(json.dumps(answer) if jsonl else _plainly(challenge, answer))
                if explain:
                    print(challenge.explain(given) or f"({name} has no explanation to give.)")
            sys.stdout.flush()
            if streams.reader_has_left():
                break


def _typed(challenge: Challenge, words: tuple[str, ...]) -> Input:
    arguments, advice = challenge.file.arguments, f"`judge show {challenge.name}` has examples"
    try:
        if arguments and not words and sys.stdin.isatty():
            return challenge.accept([_ask(challenge, name) for name in arguments])
        return from_words(challenge, list(words))
    except IllegalInput as error:
        if not words and not sys.stdin.isatty():
            raise JudgeError(
                f"Give the input after the name: {', '.join(arguments)}. {advice}."
            ) from None
        raise JudgeError(f"This is not legal input: {error}. {advice}.") from None


def _ask(challenge: Challenge, name: str) -> Any:
    """Asks until the argument can be read. Standard output is kept for the answer."""
    prompt = visible(f"{name} ({describe_type(challenge.file.arguments[name])}): ")
    while True:
        print(prompt, end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.buffer.readline(MAX_SIZE).decode(errors="replace")):
            print(file=sys.stderr)
            raise IllegalInput(f"it ends before {name}")
        try:
            return one_argument(challenge, name, line.removesuffix("\n"))
        except IllegalInput as error:
            print(visible(f"Try again: {error}."), file=sys.stderr)


def _plainly(challenge: Challenge, answer: Any) -> str:
    if isinstance(rule := challenge.rule, Fields) and sys.stdout.isatty():
        values = (json.dumps(value, ensure_ascii=False) for value in answer)
        fields = zip(rule.rules, values, strict=True)
        return "\n".join(visible(f"{name}: {value}") for name, value in fields)
    if isinstance(answer, str) and not isinstance(challenge.rule, Fields):
        return answer
    return json.dumps(answer, ensure_ascii=False)


def _read_line(challenge: Challenge, line: bytes) -> list[Input]:
    """The line's input, or none if it is blank."""
    if len(line.removesuffix(b"\n")) > MAX_SIZE:
        raise IllegalInput(f"it is over the limit of {MAX_SIZE // MEGABYTE} MB a line")
    text = line.decode("utf-8-sig")
    return [from_json(challenge, text)] if text.strip() else []


def _json_lines(challenge: Challenge) -> Iterator[list[Input]]:
    """Yields lines in batches, without waiting for more when the caller awaits an answer."""
    inputs: list[Input] = []
    size = 0
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(MAX_SIZE + 1), b""), 1):
        try:
            inputs += _read_line(challenge, line)
        except (IllegalInput, UnicodeDecodeError) as error:
            if inputs:
                yield inputs
            raise JudgeError(f"Line {number} is not legal input: {error}.") from None
        size += len(line)
        is_full = len(inputs) >= _LINES_AT_ONCE or size >= MEGABYTE
        if inputs and (is_full or not select.select([0], [], [], 0)[0]):
            yield inputs
            inputs, size = [], 0
    if inputs:
        yield inputs
