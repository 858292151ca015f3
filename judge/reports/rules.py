"""A challenge's rules in plain words, for `judge show` and the site alike."""

import itertools
from random import Random
from typing import NamedTuple

from judge.authoring import Input
from judge.challenge.casefile import CaseFile
from judge.challenge.challenge import Challenge
from judge.conventions import wording
from judge.languages.registry import Languages
from judge.model.records import PIN_NAMES
from judge.model.types import describe_rule, describe_type
from judge.model.values import spell
from judge.reports import phrases
from judge.reports.examples import public_cases
from judge.workspace.arrivals import spell_time
from judge.workspace.terms import ContestTerms

MAY_USE = "A solution may use"
_CANDIDATES = 50
_LONGEST_EXAMPLE = 300


class InputFormat(NamedTuple):
    name: str
    description: str
    example: str


def signature(file: CaseFile) -> dict[str, list[str]]:
    given = [f"{name}: {describe_type(kind)}" for name, kind in file.arguments.items()]
    output = "its own source, byte for byte" if file.is_quine else describe_rule(file.rule)
    styles = {
        "in upper case or in lower, the same throughout": file.is_either_case,
        f"with any one visible character in place of {file.any_character}": file.any_character,
        "with or without one blank line above it": file.allows_leading_newline,
    }
    granted = [text for text, applies in styles.items() if applies]
    return {"Input": given or ["none"], "Output": [output, *granted]}


def deadline(terms: ContestTerms) -> str:
    """The date that matters now, if there is one."""
    if terms.opens and terms.is_unopened:
        return f"Opens {spell_time(terms.opens)}"
    if not terms.closes:
        return ""
    return f"{'Closed' if terms.is_closed else 'Closes'} {spell_time(terms.closes)}"


def _scoring(terms: ContestTerms) -> list[str]:
    lines = [f"the fewest {terms.unit}s win"]
    if terms.opens and terms.is_unopened:
        lines.append(f"opens {spell_time(terms.opens)}: until then no entry is taken")
    if terms.closes and terms.is_closed:
        lines.append(f"closed {spell_time(terms.closes)}: entries are still stored, but not ranked")
    elif terms.closes:
        lines.append(f"closes {spell_time(terms.closes)}: until then the site shows no source")
    return lines


def _restrictions(challenge: Challenge, languages: Languages) -> list[str]:
    file, hooks = challenge.file, challenge.hooks
    titles = [each.title if (each := languages.get(name)) else name for name in file.languages]
    pins = [f"--{name} {text}" for name, text in zip(PIN_NAMES, file.requires, strict=True) if text]
    named = " or ".join(filter(None, [", ".join(titles[:-1]), *titles[-1:]]))
    lines = {
        f"be written in {named}": titles,
        f"hold nothing that matches the regular expression {file.forbid}": file.forbid,
        f"keep the rules on its source that {challenge.code_path.name} checks": hooks.check_source,
        "print its source without reading it": file.is_quine,
        f"use {' '.join(pins)}": pins,
        "give a result that JSON can hold": file.requires_json,
        "answer at random: one input may have several right answers": file.is_random,
        "give each of the right answers some of the time": hooks.answers,
        "play turn by turn: a function is called once a turn": hooks.referee,
        "as a program, answer each turn with a line, and flush it": hooks.referee,
    }
    return [line for line, applies in lines.items() if applies]


def _cases(challenge: Challenge) -> list[str]:
    hooks, file = challenge.hooks, challenge.file
    limits = f"within {file.limits.time:g} s and {file.limits.memory >> 20} MB"
    if file.is_quine:
        return [f"one run, {limits}"]
    if referee := hooks.referee:
        share = f"at least {referee.must_win * 100:g}%" if referee.must_win < 1 else "all"
        return [
            f"{phrases.count(hooks.cases, 'game')}, of which {share} must be won",
            f"each {limits}",
            f"to play one yourself: judge play {challenge.name}",
            *(f"with --{name}: {what}" for name, what in referee.options.items()),
        ]
    public = len(public_cases(file))
    hidden = len(file.cases) - public
    parts = {f"{public:,} published": public, f"{hidden:,} hidden": hidden}
    listed = " and ".join(text for text, number in parts.items() if number)
    generated = f"{hooks.cases:,} generated" if hooks.generate else ""
    lines = [", then ".join(filter(None, [listed, generated]))]
    if domain := hooks.domain:
        bounded = " (a bounded domain)" if domain.bounded else ""
        lines.append(f"--exhaustive adds all {domain.size:,} {domain.description}{bounded}")
    return [*lines, f"each {limits}"]


def sections(
    challenge: Challenge, terms: ContestTerms, languages: Languages
) -> dict[str, list[str]]:
    """Each heading that has something under it."""
    file = challenge.file
    found = {
        "Function name, if the source defines it": [file.function] if file.function else [],
        "A solution must": _restrictions(challenge, languages),
        MAY_USE: wording.allowed(file) if file.arguments or file.is_open else [],
        "Cases": _cases(challenge),
        "Score": _scoring(terms),
    }
    return {heading: lines for heading, lines in found.items() if lines}


def example_inputs(challenge: Challenge) -> list[Input]:
    """The first published inputs, or a game's first turn."""
    if referee := challenge.hooks.referee:
        with challenge.guard("the referee"):
            return list(map(challenge.as_input, itertools.islice(referee.play(Random(0)), 1)))
    return [case.input for case in public_cases(challenge.file)[:_CANDIDATES]]


def formats(challenge: Challenge) -> list[InputFormat]:
    """A variant is listed once, and not once for each format that it varies."""
    if not challenge.file.arguments:
        return []
    hooks, default = challenge.hooks, challenge.hooks.default_format
    inputs = sorted(example_inputs(challenge), key=lambda given: len(repr(given)))
    as_listed = f"as listed under Input: {', '.join(challenge.file.arguments)}"

    def spelled(name: str, given: Input) -> str:
        return ", ".join(map(spell, challenge.convert(name, [given])[0]))

    def example(name: str) -> str:
        """The shortest input that this format changes."""
        texts = ((spelled(name, given), spelled(default, given)) for given in inputs)
        changed = next((ours for ours, usual in texts if ours != usual), "")
        text = changed or (spelled(name, inputs[0]) if inputs else "")
        return text if len(text) <= _LONGEST_EXAMPLE else ""

    own = (default, *hooks.formats)
    varied = {f"{name}-{suffix}" for name in own for suffix in hooks.variants}
    listed = [
        InputFormat(name, as_listed if name == default else each.description, example(name))
        for name, each in challenge.formats.items()
        if name not in varied
    ]
    for suffix, variant in hooks.variants.items():
        name, description = f"{default}-{suffix}", variant.description
        if hooks.formats:
            description += f"; add -{suffix} to any format from {default} to {own[-1]}"
        listed.append(InputFormat(name, description, example(name)))
    return listed


def more_examples(file: CaseFile, shown: int) -> str:
    more = len(public_cases(file)) - shown
    return phrases.count(more, "more published case") if more else ""
