"""What the judge knows of one language. docs/adding-a-language.md explains each key.

A file has its keys side by side. Here they are in groups, as on that page.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from judge.languages.flags import FlagRules
from judge.languages.keys import Commands, Pattern, Texts, Words
from judge.model.errors import ConventionError

# As a `program`, this names the judge's own Python, with the standard library alone.
OWN_PYTHON = "judge-python"
# Where `judge languages --install` puts what no system package holds.
ENVIRONMENTS = "~/.local/share/golf-judge"


class Installation(NamedTuple):
    """How it is found, tested and installed."""

    program: Words = ()
    python_package: str = ""
    checkout: str = ""
    checkout_file: str = ""
    mounts: Words = ()
    version: Words = ("--version",)
    smoke: str = ""
    smoke_function: str = ""
    oldest: str = ""
    tested_with: str = ""
    packages: Commands = None
    install: str = ""
    newest_python: str = ""

    @property
    def is_written_in_python(self) -> bool:
        return bool(self.python_package) or self.checkout_file.endswith(".py")


class Family(NamedTuple):
    """How it is related to other languages."""

    based_on: str = ""
    version_of: str = ""
    year: int = 0
    fails_silently: bool = False
    stands_in_for: Pattern = ""


class LibraryRules(NamedTuple):
    """The libraries that an entry may name."""

    libraries: Words = ()
    library_install: Words = ()
    library_environment: Texts = None
    library_typings: Texts = None


class Running(NamedTuple):
    """How a program is built and run."""

    prepare: Words = ()
    compile: Words = ()
    compiles_for_input: bool = False
    run: Words = ()
    run_with: Commands = None
    environment: Texts = None
    seed_variable: str = ""
    warm: Words | None = None
    fork_server: Words = ()
    processes: int = 4
    reserves_memory: bool = False
    startup: float = 0

    @property
    def can_fork(self) -> bool:
        return self.warm is not None or bool(self.fork_server)


class ProgramInput(NamedTuple):
    """How a whole program takes its input."""

    ways: Words = ("stdin", "json", "literal", "argv", "lines")
    needs_line: bool = False
    final_newline: bool = True
    literals_as_arguments: bool = False
    literal_separator: str = ""
    literal_escapes: Texts = None
    text_quotes: str = ""
    minus: str = "-"
    exponents: bool = True
    integer_forms: Words = ()
    reads_input: Pattern = ""


class FunctionSupport(NamedTuple):
    """How its functions are called, and what `audit` and `shave` can do with them."""

    driver: Words = ()
    screener: Words = ()
    shaver: str = ""
    driver_input: str = "json"
    compile_function: Words = ()
    calls: Words = ("function", "curried")
    typings: Texts = None
    row_typings: Words = ()
    bigints: bool = False
    bare_arrays: bool = False
    untyped: bool = False
    vectors: bool = False
    text_is_list: bool = False
    silent_functions: bool = False
    function_like: Pattern = ""
    changes: str = ""


class Quines(NamedTuple):
    """How a quine's source is hidden from it."""

    run_piped: Words = ()
    includes_source: Pattern = ""


class Output(NamedTuple):
    """What its values and its errors mean."""

    falsy: Words = ("false", "0", '""', "null")
    crash: Pattern = ""
    interpreter_error: Pattern = ""
    syntax_error: Pattern = ""
    out_of_memory: Pattern = ""
    unbound_name: Pattern = ""
    missing_library: Pattern = ""
    misread: Pattern = ""

    def unbound_in(self, errors: str) -> str:
        """The name that an error calls undefined, if it does."""
        found = self.unbound_name and re.search(self.unbound_name, errors)
        return found[1] if found else ""


class Language(NamedTuple):
    """A `language.yaml`, or an entry of `judge.yaml`."""

    name: str
    folder: str = ""
    """Where its driver and other files are."""
    base_folder: str = ""
    """The folder of the language that it is based on."""

    title: str = ""
    aliases: Words = ()
    heading: Pattern = ""
    notes: str = ""
    extensions: Words = ()
    keeps_extensions: bool = False
    code_page: str = ""
    reads_code_page: bool = False

    family: Family = Family()
    installation: Installation = Installation()
    library_rules: LibraryRules = LibraryRules()
    running: Running = Running()
    flag_rules: FlagRules = FlagRules()
    input: ProgramInput = ProgramInput()
    functions: FunctionSupport = FunctionSupport()
    quines: Quines = Quines()
    output: Output = Output()

    @property
    def plain_name(self) -> str:
        """The `python` of `python+numpy`."""
        return self.name.partition("+")[0]

    @property
    def libraries(self) -> list[str]:
        return self.name.split("+")[1:]

    def file(self, name: str) -> Path | None:
        """Its own file of that name, or else that of the language that it is based on."""
        paths = (Path(folder, name) for folder in (self.folder, self.base_folder) if folder)
        return next(filter(Path.is_file, paths), None)

    def titled(self, flags: Iterable[str]) -> str:
        return " ".join([self.title, *flags])

    def has_functions(self, flags: Iterable[str] = ()) -> bool:
        return bool(self.functions.driver) and not set(flags) & set(self.flag_rules.program_flags)

    def read_flags(self, words: Iterable[str]) -> tuple[str, ...]:
        flags, commands = self.flag_rules.read(words, self.title), self.running.run_with or {}
        if len(commands.keys() & flags) > 1:
            raise ConventionError(f"{self.title} takes only one of: {' '.join(commands)}.")
        return flags
