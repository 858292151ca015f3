"""Reads files of input with their files of output, as oj, Kattis and BAPCtools keep them."""

import itertools
import re
from pathlib import Path, PurePosixPath

from judge.importers import packages, pairing
from judge.importers.draft import Draft
from judge.importers.pairing import FileRole, Pair
from judge.importers.sources import shown
from judge.model import archives, documents
from judge.model.archives import File, Files
from judge.model.errors import JudgeError
from judge.model.records import MEGABYTE, Case

# A package keeps the tests of its own validators in these folders, directly under data/.
_RESERVED = re.compile("(invalid_(input|output|answer)|valid_output)s?")
_MOST_NAMED = 10
# More than a case file holds, since UTF-16 and second answers take room that it does not.
_MOST_BYTES = 4 * documents.MAX_SIZE


def read(place: Path) -> Draft:
    notes: list[str] = []
    with archives.opened(place, notes) as files:
        above = packages.settings_above(place)
        is_root = PurePosixPath(packages.PROBLEM) in files
        has_data = is_root and any(name.parts[0] == "data" for name in files)
        top = PurePosixPath("data" if has_data else "")
        data = _case_files(files, place, top, notes)
        pairs = _pairs(data, notes)
        whole = [pair for pair in pairs if pair.is_whole]
        inputs = [top / pair.inputs[0][1] for pair in whole]
        package = packages.Package(place, files, above)
        package.require_plain(inputs)
        _require_partners(place, pairs, data, notes)
        size = sum(data[name].size() for x in whole for _, name in x.inputs + x.answers)
        if size > _MOST_BYTES:
            raise JudgeError(
                f"The cases of {place} take {size / MEGABYTE:,.0f} MB, and a case file holds"
                f" {documents.MAX_SIZE // MEGABYTE} MB. Import fewer or smaller cases."
            )
        folder = place.resolve() / top
        cases = [_case(x, data, notes)._replace(hidden=_is_secret(folder, x)) for x in whole]
        rule, cases = package.with_tolerance(inputs, cases)
    if hidden := sum(case.hidden for case in cases):
        notes.append(
            f"The cases of data/secret ({hidden:,} of {len(cases):,}) are hidden: they are judged,"
            " but left out of `judge show` and the site."
        )
    if empty := [case.name for case in cases if not (case.input[0] and case.expected != "")]:
        notes.append(f"These cases have an empty file: {_some(empty)}.")
    if is_root or above:
        how = "numbers" if rule.tolerance else "text"
        notes.append(f"The package's limits are not imported, and output is compared as {how}.")
    name = shown(place)
    keys = {"empty-input": "nothing"} if any(case.input == ("",) for case in cases) else {}
    return Draft(name, name, {"input": "text"}, rule, cases, keys, tuple(notes))


def _case_files(files: Files, place: Path, top: PurePosixPath, notes: list[str]) -> Files:
    inside = {x.relative_to(top): file for x, file in files.items() if top in x.parents}
    # A copy of data/ may have another name, but it still holds secret/.
    beside_secret = {x.parent for name in inside for x in name.parents if x.name == "secret"}
    start = place.resolve() / top

    def is_reserved(folder: PurePosixPath) -> bool:
        is_in_data = (start / folder.parent).name == "data" or folder.parent in beside_secret
        return is_in_data and bool(_RESERVED.fullmatch(folder.name))

    kept: Files = {}
    skipped: set[str] = set()
    for name, file in inside.items():
        unfit = [
            str(top / folder)
            for folder in name.parents
            if is_reserved(folder) or folder.suffix == ".files"
        ]
        skipped.update(unfit[-1:])
        if not unfit:
            kept[name] = file
    if skipped:
        notes.append(f"Left out, as such folders hold no cases: {_some(sorted(skipped))}.")
    return kept


def _pairs(files: Files, notes: list[str]) -> list[Pair]:
    """Beside `.in` files, an `input.txt` and `output.txt` are as likely someone's scratch files."""
    exact = pairing.pair_up(files, pairing.by_suffix)
    if not any(pair.is_whole for pair in exact):
        return pairing.pair_up(files, pairing.by_word)
    others = pairing.pair_up((x for x in files if not pairing.by_suffix(x)), pairing.by_word)
    if unlike := [files[pair.inputs[0][1]].path for pair in others if pair.is_whole]:
        notes.append(f"Left out for not being named like the .in files: {_some(unlike)}.")
    return exact


def _require_partners(place: Path, pairs: list[Pair], files: Files, notes: list[str]) -> None:
    alone = [each for pair in pairs if not pair.is_whole for each in pair.inputs + pair.answers]
    orphans = _some([files[name].path for role, name in alone if role != FileRole.UNMARKED])
    if not any(pair.is_whole for pair in pairs):
        raise JudgeError(
            f"{place} has no NAME.in with a NAME.out or NAME.ans, and no files named like"
            " input1.txt and output1.txt."
            + (
                f" These have no partner: {orphans}."
                if orphans
                else " Name the tests' folder or zip."
            )
        )
    if orphans:
        notes.append(f"Left out for having no partner: {orphans}.")


def _case(pair: Pair, files: Files, notes: list[str]) -> Case:
    for side in (pair.inputs, pair.answers):
        rivals = [files[name] for role, name in side if role == side[0][0]]
        if len({file.text() for file in rivals}) > 1:
            raise JudgeError(
                f"{rivals[0].path} and {rivals[1].path} are named for the same part of one case."
                " Rename or remove one."
            )
    (_, taken), *others = pair.answers
    answer = _answer(files[taken])
    for _, other in others:
        if _answer(files[other]) != answer:
            notes.append(f"{files[taken].path} is taken as the answer, though {other} differs.")
    given = pair.inputs[0][1]
    return Case((_input(files[given]),), answer, pair.name or given.stem)


def _is_secret(folder: Path, pair: Pair) -> bool:
    return ("data", "secret") in itertools.pairwise((folder / pair.inputs[0][1]).parts)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _input(file: File) -> str:
    """The judge ends standard input with a line end, so one is stored only after a blank line."""
    text = file.text()
    return text if text.endswith("\n\n") or text == "\n" else text.removesuffix("\n")


def _answer(file: File) -> str:
    """Without the white space that the judge also drops from a program's output."""
    return "\n".join(line.rstrip(" \t") for line in file.text().split("\n")).rstrip("\n")
