"""How to install languages, from the `packages` that each one names."""

import os
import shlex
import shutil
import sys
from collections.abc import Iterable

from judge.languages import libraries
from judge.languages.language import ENVIRONMENTS, Language

# In order of preference, each with the programs that can act as it.
MANAGERS = {
    "apt": ("apt-get",),
    "brew": ("brew",),
    "conda": ("micromamba", "mamba", "conda"),
    "pipx": ("pipx",),
    "npm": ("npm",),
    "pip": ("pip",),
}
_ADVICE = {
    "apt": "apt install",
    "brew": "brew install",
    "pipx": "pipx install",
    "npm": "npm install -g",
    # Libraries for a checkout that the judge's own Python runs.
    "pip": f"{shlex.quote(sys.executable)} -m pip install",
}
# In `program` and `mounts`, this stands for the conda environment that is made for it.
OWN_ENVIRONMENT = "{environment}"
# pipx links its programs here too.
_LINKS = "~/.local/bin"


def advice(language: Language) -> str:
    """Every way to install it, in a sentence."""
    installation = language.installation
    if not language.running.run:
        return "the judge can only count its bytes"
    ways = [
        f"{_ADVICE[manager]} {' '.join(names)}"
        if manager in _ADVICE and not installation.newest_python
        else f"see `judge languages --install {language.name}`, which uses {manager}"
        for manager, names in (installation.packages or {}).items()
    ]
    clone = f"git clone {installation.checkout}, and set {variable(language)} to that checkout"
    if installation.checkout_file:
        # The packages are only what runs the checkout.
        return ", and then ".join(filter(None, [", or ".join(ways), clone, installation.install]))
    ways += [installation.install] if installation.install else []
    ways += [clone] if installation.checkout else []
    return ", or ".join(ways) or f"put `{installation.program[0]}` on PATH"


def script(languages: Iterable[Language]) -> list[str]:
    """Shell commands that install them all, and a comment for each that none can."""
    groups: dict[str, list[Language]] = {manager: [] for manager in MANAGERS}
    others = []
    for language in languages:
        if language.libraries:
            others += libraries.install_commands(language)
            continue
        offered = [
            manager for manager in MANAGERS if manager in (language.installation.packages or ())
        ]
        if offered:
            groups[next(filter(_program, offered), offered[0])].append(language)
        if language.installation.checkout and language.installation.checkout_file:
            others += _clone(language)
        elif not offered:
            others.append(" ".join(f"# {language.title}: {advice(language)}".split()))
    lines = [
        line for manager, group in groups.items() if group for line in _commands(manager, group)
    ]
    return lines + list(dict.fromkeys(others))


def _program(manager: str) -> str | None:
    return next(filter(shutil.which, MANAGERS[manager]), None)


def _packages(manager: str, *languages: Language) -> str:
    names = (name for each in languages for name in (each.installation.packages or {})[manager])
    return shlex.join(dict.fromkeys(names))


def _commands(manager: str, languages: list[Language]) -> list[str]:
    packages = _packages(manager, *languages)
    if manager == "apt":
        sudo = "sudo " if os.geteuid() else ""
        return [f"{sudo}apt-get install -y --no-install-recommends {packages}"]
    if manager == "conda":
        return [f"mkdir -p {_LINKS}", *(line for each in languages for line in _environment(each))]
    if manager == "pipx":
        return [line for each in languages for line in _with_pipx(each)]
    return [f"{_ADVICE[manager]} {packages}"]


def _with_pipx(language: Language) -> list[str]:
    """Installs it on a Python that is not too new for it. pipx's own may be any version."""
    first, option = [], ""
    if newest := language.installation.newest_python:
        if sys.version_info[:2] <= tuple(map(int, newest.split(".")[:2])):
            option = f"--python {shlex.quote(os.path.realpath(sys.executable))} "
        elif _program("conda"):
            prefix = f"{ENVIRONMENTS}/python-{newest}"
            first = [f"[ -d {prefix} ] || {_create(prefix, f'python={newest}')}"]
            option = f"--python {prefix}/bin/python "
        else:
            option = f"--python python{newest} --fetch-missing-python "
    # Before 1.3, pipx takes one package at a time.
    names = (language.installation.packages or {})["pipx"]
    return [*first, *(f"pipx install {option}{shlex.quote(name)}" for name in names)]


def _create(prefix: str, packages: str) -> str:
    options = f"--yes --quiet --prefix {prefix} --override-channels -c conda-forge"
    return f"{_program('conda') or 'conda'} create {options} {packages}"


def _environment(language: Language) -> list[str]:
    """An environment may bring a `python` or `java` of its own, so only one program is linked."""
    prefix = f"{ENVIRONMENTS}/{language.name}"
    create, names = _create(prefix, _packages("conda", language)), language.installation.program
    # It is found where it is. A link to an old `php` would hide the current one.
    if any(name.startswith(OWN_ENVIRONMENT) for name in names):
        return [create]
    return [create, f"ln -sf {prefix}/bin/{shlex.quote(names[0])} {_LINKS}/"]


def programs(language: Language) -> tuple[str, ...]:
    """The names and paths to look for, in order."""
    return tuple(placed(name, language) for name in language.installation.program)


def placed(path: str, language: Language) -> str:
    prefix = f"{ENVIRONMENTS}/{language.plain_name}"
    return os.path.expanduser(path.replace(OWN_ENVIRONMENT, prefix))


def variable(language: Language) -> str:
    return f"GOLF_JUDGE_{language.plain_name.upper()}"


def _clone(language: Language) -> list[str]:
    installation = language.installation
    folder = f"{ENVIRONMENTS}/{language.name}"
    # What is left to do may need an earlier commit.
    clone = "git clone" if installation.install else "git clone --depth 1"
    return [
        f"[ -d {folder} ] || {clone} {shlex.quote(installation.checkout)} {folder}",
        *([f"# {language.title}: then {installation.install}"] if installation.install else []),
        f"export {variable(language)}={folder}",
    ]
