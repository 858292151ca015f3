"""The facts under "How to enter": how to install the judge, and what an entry may be."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.authoring import Input
from judge.challenge.challenge import Challenge
from judge.conventions import spelling
from judge.conventions.convention import Channel, Delivery, Way
from judge.execution import rendering
from judge.execution.facts import Call
from judge.languages.language import Language
from judge.languages.registry import Languages
from judge.model.errors import ConventionError
from judge.model.values import spell, spell_input
from judge.reports import rules
from judge.reports.inert import command_line, visible

SOURCE_FILE = ".github/judge-source"
_SET_IT = f"Put golf-judge's git URL in {SOURCE_FILE}."
_LONGEST_INPUT = 600
_FORMS = {
    Way.STDIN: "Plain",
    Way.LINES: "Plain",
    Way.COMMAS: "Plain",
    Way.JSON: "JSON",
    Way.LITERAL: "Python",
}


@dataclass(frozen=True)
class InstallAdvice:
    command: str = ""
    """To be run in a clone of the contest. Empty if nothing says where the judge is."""
    warning: str = ""


def _text(path: Path) -> str:
    return path.read_text("utf-8-sig", errors="replace").strip() if path.is_file() else ""


def installation(root: Path) -> InstallAdvice:
    """Looks where the workflow does, and in the same order."""
    if 'name = "golf-judge"' in _text(root / "pyproject.toml").splitlines():
        return InstallAdvice("pip install .")
    source = os.environ.get("JUDGE_SOURCE") or _text(root / SOURCE_FILE)
    if re.fullmatch(r"\S+://\S+", source):
        # The site is public, and the host's URL may hold a token.
        address = re.sub(r"^(https?://)[^/]*@", r"\1", source.removeprefix("git+"))
        target, is_local = f"git+{address}", address.startswith("file:")
    elif source and os.path.exists(root / source):
        # A bare name would make pip look on PyPI, where the judge is not.
        target = os.path.join(".", os.path.normpath(source))
        is_local = not (root / source).resolve().is_relative_to(root.resolve())
    else:
        return InstallAdvice(warning=f"The site cannot say how to install the judge. {_SET_IT}")
    warning = f"The site's install command works only on this machine. {_SET_IT}"
    return InstallAdvice(command_line(["pip", "install", target]), warning if is_local else "")


def language_labels(languages: Languages, taken: Sequence[str] = ()) -> list[tuple[str, str]]:
    """Each title, with the extension or else the option that selects the language. A challenge
    that lists none takes all."""

    def selector(language: Language) -> str:
        extension = language.extensions[0]
        owner = languages.for_extension(f"entry.{extension}")
        is_owner = owner and owner.name == language.name
        return f".{extension}" if is_owner else f"-l {language.name}"

    listed = [*map(languages.named, taken)] or sorted(languages, key=lambda x: x.title.casefold())
    return [(each.title, selector(each)) for each in listed]


@dataclass(frozen=True)
class EntryForms:
    allows_function: bool
    allows_program: bool
    arguments: str = ""
    """Those of one published input, if there is a short one."""
    standard_input: tuple[tuple[str, str], ...] = ()
    """Each form in which a program can read those arguments: its name, and the text."""


def entry_forms(challenge: Challenge) -> EntryForms:
    file = challenge.file
    try:
        pinned = spelling.parse(file.requires)
    except ConventionError:
        return EntryForms(allows_function=True, allows_program=True)
    delivery, answer = pinned.delivery, pinned.answer
    is_returned = answer and answer.channel in (Channel.RETURN, Channel.MUTATE)
    needs_function = (delivery and delivery.is_function) or is_returned or pinned.function
    needs_program = file.is_quine or (delivery and not delivery.is_function)
    inputs = (x for x in rules.example_inputs(challenge) if len(spell(x)) <= _LONGEST_INPUT)
    given = next(inputs, ())
    # Under a required format, the declared arguments are not what a program reads.
    is_shown = given and not needs_function and not pinned.shape
    deliveries = [delivery] if delivery else [Delivery(Way.STDIN), Delivery(Way.JSON)]
    return EntryForms(
        allows_function=not needs_program,
        allows_program=not needs_function,
        arguments=spell_input(given),
        standard_input=_standard_input(challenge, given, deliveries) if is_shown else (),
    )


def _standard_input(
    challenge: Challenge, given: Input, deliveries: list[Delivery]
) -> tuple[tuple[str, str], ...]:
    # A turn of a game is one line, however many arguments it has.
    arguments = (list(given),) if challenge.hooks.referee and given[1:] else given
    names: dict[str, str] = {}
    for delivery in (each for each in deliveries if each.way in _FORMS):
        _, content = rendering.invocation(arguments, Call(delivery, None), Language("any"))
        lines = content.decode(errors="replace").removesuffix("\n").split("\n")
        names.setdefault("\n".join(map(visible, lines)), _FORMS[delivery.way])
    return tuple((name, text) for text, name in names.items())
