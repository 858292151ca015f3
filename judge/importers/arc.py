"""Reads ARC tasks: `{"train": [{"input": grid, "output": grid}, ...], "test": [...], ...}`."""

import json
from pathlib import Path
from typing import Any

from judge.importers.draft import Draft
from judge.importers.sources import natural_order, shown
from judge.model.archives import on_disk
from judge.model.errors import JudgeError
from judge.model.records import Case
from judge.model.types import Exact, ListOf, Misfit, conform

_GRID = ListOf(ListOf("integer"))
_SECTIONS = ("train", "test", "arc-gen")
_KEYS = {
    "function": "p",
    # As in the Championship, which calls p and passes its value through json.dumps.
    "requires": "{as: function, function: p, result: return, json: true}",
    # Golfed entries trade time for bytes: right ones have been seen to take 72 s on one case.
    "limits": "{time: 300, memory: 2048}",
}
_SHAPE = 'An ARC task is {"train": [{"input": GRID, "output": GRID}, ...], "test": [...]}.'


def task_files(place: Path) -> list[Path]:
    if not place.is_dir():
        return [place]
    found = [
        path
        for path in place.iterdir()
        if path.suffix.lower() == ".json" and not path.name.startswith(".")
    ]
    if not found:
        raise JudgeError(f"{place} has no .json file. Name the folder that holds the tasks.")
    return sorted(found, key=lambda path: natural_order(path.name))


def read(path: Path) -> Draft:
    task = _parse(path)
    if not isinstance(task, dict) or not task.keys() & _SECTIONS:
        raise JudgeError(f"{path} has no train, test or arc-gen cases. {_SHAPE}")
    # The order of the file's keys must not change the order of the cases.
    further = sorted(key for key in task.keys() - _SECTIONS if _holds_cases(task[key]))
    cases, unanswered = [], []
    for section in [*(key for key in _SECTIONS if task.get(key) is not None), *further]:
        if not isinstance(task[section], list):
            raise JudgeError(f"{path}: '{section}' is not a list of cases. {_SHAPE}")
        for number, pair in enumerate(task[section], 1):
            name = f"{section} {number}"
            # ARC withholds the answers of some test cases.
            if section == "test" and isinstance(pair, dict) and pair.keys() == {"input"}:
                unanswered.append(name)
                continue
            given, expected = (_grid(pair, key, f"{path}: {name}") for key in ("input", "output"))
            cases.append(Case((given,), expected, name))
    if not cases:
        raise JudgeError(f"{path} has no case with both an input and an output. {_SHAPE}")
    note = f"{path}: left out for having no output: {', '.join(unanswered)}."
    return Draft(
        title=f"ARC task {shown(path).rsplit('.', 1)[0]}",
        source=shown(path),
        arguments={"grid": _GRID},
        rule=Exact(_GRID),
        cases=cases,
        keys=_KEYS,
        notes=(note,) if unanswered else (),
    )


def _parse(path: Path) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            keys = [key for key, _ in pairs]
            repeated = next(key for key in keys if keys.count(key) > 1)
            raise JudgeError(f"{path}: the key '{repeated}' is repeated. Remove one of the two.")
        return found

    try:
        return json.loads(on_disk(path).text(), object_pairs_hook=unique, parse_float=_number)
    except json.JSONDecodeError as error:
        cause = f"{error.lineno}: this is not JSON: {error.msg}, at column {error.colno}"
        raise JudgeError(f"{path}:{cause}. {_SHAPE}") from None
    except (ValueError, RecursionError):
        raise JudgeError(f"{path} nests too deeply, or has too long a number. {_SHAPE}") from None


def _number(text: str) -> float:
    """NumPy writes the cells of a float array as 1.0."""
    return int(value) if (value := float(text)).is_integer() else value


def _holds_cases(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(x, dict) and "input" in x for x in value)


def _grid(pair: Any, key: str, where: str) -> Any:
    if not isinstance(pair, dict) or key not in pair:
        raise JudgeError(f"{where} has no '{key}'. {_SHAPE}")
    try:
        return conform(pair[key], _GRID)
    except Misfit as error:
        raise JudgeError(f"{where}: its {key} is not a grid of integers: {error}.") from None
