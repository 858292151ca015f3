"""A language with libraries, such as `python+numpy`, which counts as a language of its own.

Each library is installed in a folder to itself, so an entry sees only those that it names.
"""

import os
import re
import shlex
import sys
from collections.abc import Collection

from judge.languages.language import ENVIRONMENTS, OWN_PYTHON, Language

# Seconds to import a large library, which are not the entry's own.
_IMPORTING = 2


def added(language: Language, names: Collection[str]) -> Language:
    """The language with those of its libraries that are named, in lower case."""
    rules = language.library_rules
    titles = [title for title in rules.libraries if title.lower() in names]
    if not titles:
        return language
    homes = [folder(language, title.lower()) for title in titles]
    environment = dict(language.running.environment or {})
    for name, value in (rules.library_environment or {}).items():
        values = dict.fromkeys(value.replace("{library}", home) for home in homes)
        environment[name] = os.pathsep.join(values)
    own = {name: words for name, words in (rules.library_typings or {}).items() if name in names}
    typings = (language.functions.typings or {}) | own
    return language._replace(
        functions=language.functions._replace(typings=typings or None),
        name="+".join([language.name, *titles]).lower(),
        title=" + ".join([language.title, *titles]),
        running=language.running._replace(
            environment=environment, startup=language.running.startup + _IMPORTING
        ),
    )


def mentioned(language: Language, text: str) -> set[str]:
    names = (title.lower() for title in language.library_rules.libraries)
    return {name for name in names if re.search(rf"(?i)(?<![a-z]){name}(?![a-z])", text)}


def folder(language: Language, name: str) -> str:
    owner = language.plain_name
    # What was compiled for one Python does not load in another.
    if language.installation.program == (OWN_PYTHON,):
        owner += "{}.{}".format(*sys.version_info)
    return os.path.expanduser(f"{ENVIRONMENTS}/libraries/{owner}/{name}")


def install_commands(language: Language) -> list[str]:
    template = language.library_rules.library_install
    return [
        shlex.join(
            word.format(python=sys.executable, library=folder(language, name), name=name)
            for word in template
        )
        for name in language.libraries
    ]
