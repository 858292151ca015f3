"""Finds a language's real interpreter, and the folders that it needs to see."""

import functools
import glob
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.languages import installing, libraries
from judge.languages.language import OWN_PYTHON, Language
from judge.languages.reading import FOLDER
from judge.model.errors import MissingLanguage

BASE_PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
PYTHON_FOLDERS = (BASE_PYTHON, sys.base_prefix, sys.base_exec_prefix)
# On PYTHONPATH, this folder makes a Python fork once a case.
FORK_SERVER = str(FOLDER / "python" / "warm")

_DESCRIBE_PYTHON = """
import importlib.util as util, json, os, sys
search, *needed = sys.argv[1:]
sys.path[:0] = filter(None, search.split(os.pathsep))
specs = {name: util.find_spec(name.partition(".")[0]) for name in needed}
homes = [
    os.path.dirname(home)
    for spec in specs.values() if spec and spec.has_location
    for home in spec.submodule_search_locations or [spec.origin]
]
links, path = [], sys.executable
while os.path.islink(path):
    path = os.path.join(os.path.dirname(path), os.readlink(path))
    links.append(os.path.normpath(path))
lacking = [name for name, spec in specs.items() if not spec]
print(json.dumps([[sys.prefix, sys.base_prefix, *homes, *links], lacking]))
"""


class Toolchain(NamedTuple):
    program: str
    folders: tuple[str, ...] = ()
    python_path: str = ""
    lacking: tuple[str, ...] = ()
    """Modules that a language written in Python needs, and that its Python does not have."""
    checkout: str = ""


def require_runnable(language: Language, named: str) -> None:
    if not language.running.run:
        raise MissingLanguage(
            f"The judge cannot run {named}, and can only count its bytes, with `judge count`."
            f" To run it, give `{language.name}` a command under `languages` in judge.yaml."
        )


def find(language: Language, settings: Mapping[str, str]) -> Toolchain:
    """The environment's `GOLF_JUDGE_NAME` wins, then the workspace's setting, then `PATH`."""
    require_runnable(language, language.title)
    chosen = os.environ.get(installing.variable(language)) or settings.get(language.plain_name)
    search = os.environ.get("PATH", os.defpath)
    if language.installation.checkout_file:
        found = _in_checkout(language, chosen, search)
    else:
        found = _installed(language, chosen, search)
    if found.lacking:
        install = f"{found.program} -m pip install {' '.join(found.lacking)}"
        raise MissingLanguage(f"{language.title} lacks a library. To install it: {install}.")
    mounts = (installing.placed(each, language) for each in language.installation.mounts)
    extra = [path for pattern in mounts for path in glob.glob(pattern)]
    homes = [libraries.folder(language, name) for name in language.libraries]
    if not all(glob.glob(f"{glob.escape(home)}/*") for home in homes):
        command = f"judge languages --install {language.name}"
        raise MissingLanguage(f"{language.title} is not installed. To install it: see `{command}`.")
    return found._replace(folders=(*found.folders, *extra, *homes, str(FOLDER), language.folder))


def _missing(language: Language, problem: str) -> MissingLanguage:
    advice = installing.advice(language)
    return MissingLanguage(f"{language.title} {problem}. To install it: {advice}.")


def _installed(language: Language, chosen: str | None, search: str) -> Toolchain:
    installation = language.installation
    names = (os.path.expanduser(chosen),) if chosen else installing.programs(language)
    package = installation.python_package
    modules = (package, *(language.running.warm or ())) if package else ()
    if found := _find(names, modules, search):
        return found
    raise _missing(language, f"was not found at {chosen}" if chosen else "is not installed")


def _in_checkout(language: Language, chosen: str | None, search: str) -> Toolchain:
    installation = language.installation
    if not chosen:
        raise _missing(language, "is not installed")
    checkout = os.path.realpath(os.path.expanduser(chosen))
    if not os.path.isfile(os.path.join(checkout, installation.checkout_file)):
        raise _missing(language, f"was not found: {chosen} has no {installation.checkout_file}")
    if installation.checkout_file.endswith(".py"):
        modules = language.running.warm or ()
        found = _python_with(sys.executable, checkout + os.pathsep + language.folder, modules)
    else:
        found = _find(installation.program, (), search)
    if not found:
        raise _missing(language, f"is run by `{installation.program[0]}`, which is not on PATH")
    return found._replace(folders=(*found.folders, checkout), checkout=checkout)


@functools.cache
def _find(names: tuple[str, ...], modules: tuple[str, ...], search: str) -> Toolchain | None:
    if names == (OWN_PYTHON,):
        return Toolchain(OWN_PYTHON)
    # A language installed with pip beside the judge need not be on PATH.
    search += os.pathsep + os.path.dirname(sys.executable) if modules else ""
    for name in names:
        path = name if modules and os.path.isdir(name) and os.sep in name else None
        if path := path or _unwrap(shutil.which(name, path=search)):
            return _python_package(path, *modules) if modules else _executable(path)
    return None


def _ask(*command: str, with_errors: bool = False) -> str:
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    said = done.stdout + done.stderr if with_errors else done.stdout
    return said.decode(errors="replace").strip() if done.returncode == 0 else ""


def _unwrap(path: str | None) -> str | None:
    """Resolves a version manager's shim, which is slow and needs the user's home folder."""
    if path is None:
        return None
    folder, name = os.path.split(os.path.abspath(path))
    rustup = os.path.join(folder, "rustup")
    if os.path.exists(rustup) and os.path.samefile(path, rustup):
        return _ask(rustup, "which", name) or None
    if os.path.basename(folder) == "shims":
        manager = os.path.basename(os.path.dirname(folder)).lstrip(".")
        return (_ask(manager, "which", name) or None) if shutil.which(manager) else path
    return os.path.join(folder, name)


def _executable(path: str) -> Toolchain:
    real = Path(path).resolve()
    if not (installation := _installation(real)):
        return Toolchain(str(real), (str(real),))
    # Some programs act on the name they are called by, so a link beside its target is kept.
    link = Path(path)
    while link.is_symlink() and link.parent.resolve() != real.parent:
        link = link.parent / link.readlink()
    return Toolchain(str(real.with_name(link.name)), (str(installation),))


def _installation(program: Path) -> Path | None:
    """The folder that holds a program's own files: the one above `bin`, or one where its shared
    libraries lie beside it, as in `/opt/microsoft/powershell/7`."""
    folder = program.parent
    if folder.name == "bin":
        folder = folder.parent
    elif not any(folder.glob("*.so")):
        return None
    # These hold much besides the interpreter, which an entry must not see.
    personal = (Path.home(), Path.home() / ".local", *Path.home().parents)
    return None if folder in personal else folder


def _python_package(path: str, package: str, *needed: str) -> Toolchain | None:
    """For a language written in Python: the interpreter that can import it."""
    script = Path(path).resolve()
    checkouts = (script, script.parent.parent)
    checkout = next((str(c) for c in checkouts if (c / package / "__main__.py").is_file()), "")
    python = sys.executable
    if not checkout:
        if script.is_dir():
            return None
        with script.open("rb") as file:
            start = file.read(1024).decode(errors="replace")
        if named := re.search(r"""(?:^#!|'exec' ["']?|/env )(/?[^\n"' ]*python[\d.]*)""", start):
            python = _unwrap(shutil.which(named[1])) or python
    found = _python_with(python, checkout, (package, *needed))
    return found if found and package not in found.lacking else None


@functools.cache
def _python_with(python: str, search: str, modules: tuple[str, ...]) -> Toolchain | None:
    if not (answer := _ask(python, "-Ic", _DESCRIBE_PYTHON, search, *modules)):
        return None
    folders, lacking = map(tuple, json.loads(answer))
    return Toolchain(python, folders, search, lacking)


def version(language: Language, toolchain: Toolchain) -> str:
    installation = language.installation
    if toolchain.program == OWN_PYTHON:
        return sys.version.split()[0]
    if toolchain.checkout:
        return "checkout"
    if installation.python_package:
        code = "import sys,importlib.metadata as m;print(m.version(sys.argv[1]))"
        names = (installation.python_package, installation.python_package + "language")
        answers = (_ask(toolchain.program, "-Ic", code, name) for name in names)
        return next(filter(None, answers), "checkout")
    words = (word.replace("{folder}", language.folder) for word in installation.version)
    # A conda launcher finds its files by this variable, and some programs answer on standard error.
    prefix = f"CONDA_PREFIX={Path(toolchain.program).parent.parent}"
    said = _ask("/usr/bin/env", prefix, toolchain.program, *words, with_errors=True)
    found = re.search(r"\d+(\.\d+)+", said)
    return found[0] if found else "unknown"
