"""What the judge knows of one language. docs/adding-a-language.md explains each key."""

import re
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from judge.model.errors import ConventionError

Words = tuple[str, ...]
Pattern = Annotated[str, "a regular expression"]
# The keys of these maps are flags, and the values commands or patterns.
Commands = dict[str, Words] | None
Patterns = dict[str, Pattern] | None
Texts = dict[str, str] | None


class Language(NamedTuple):
    """A `language.yaml`, or an entry of `judge.yaml`. Each field but the first two is a key."""

    name: str
    folder: str = ""
    """Where its driver and other files are."""

    # Naming it
    title: str = ""
    aliases: Words = ()
    heading: Pattern = ""
    extensions: Words = ()
    keeps_extensions: bool = False

    # Finding it
    program: Words = ()
    python_package: str = ""
    mounts: Words = ()
    version: Words = ("--version",)
    smoke: str = ""
    install: str = ""

    # Running it
    compile: Words = ()
    run: Words = ()
    run_with: Commands = None
    environment: Texts = None
    seed_variable: str = ""
    warm: Words | None = None
    processes: int = 4
    reserves_memory: bool = False
    startup: float = 0

    # Flags
    flags: Words = ()
    ordered_flags: Words = ()
    flag_with_value: Pattern = ""
    flag_hints: Patterns = None
    source_hints: Patterns = None
    program_flags: Words = ()

    # A program's input
    ways: Words = ("stdin", "json", "literal", "argv", "lines")
    literals_as_arguments: bool = False
    minus: str = "-"
    exponents: bool = True
    integer_forms: Words = ()
    reads_input: Pattern = ""

    # Functions
    driver: Words = ()
    driver_input: str = "json"
    compile_function: Words = ()
    calls: Words = ("function", "curried")
    typings: Texts = None
    bigints: bool = False
    bare_arrays: bool = False
    untyped: bool = False
    silent_functions: bool = False
    function_like: Pattern = ""

    # Reading what it gives
    code_page: str = ""
    falsy: Words = ("false", "0", '""', "null")
    crash: Pattern = ""
    syntax_error: Pattern = ""
    out_of_memory: Pattern = ""
    unbound_name: Pattern = ""
    misread: Pattern = ""

    def titled(self, flags: Iterable[str]) -> str:
        return " ".join([self.title, *flags])

    def has_functions(self, flags: Iterable[str] = ()) -> bool:
        return bool(self.driver) and not set(flags) & set(self.program_flags)

    @property
    def takes_python_values(self) -> bool:
        """Whether its values are best shown with `True` and `None`."""
        return self.driver_input == "marshal"

    def read_flags(self, words: Iterable[str]) -> tuple[str, ...]:
        """The flags in the table's order, so that neither order nor repeats can carry data."""
        chosen = [flag for word in " ".join(words).split() for flag in self._flags_in(word)]
        ordered = [flag for flag in self.flags if flag in self.ordered_flags]
        if (given := [x for x in chosen if x in ordered]) != [x for x in ordered if x in given]:
            raise ConventionError(
                f"The order of '{' '.join(given)}' changes what {self.title} does, and so could"
                f" carry uncounted code. Give these once each, in this order: {' '.join(ordered)}."
            )
        if len({*chosen} & set(self.run_with or ())) > 1:
            raise ConventionError(
                f"{self.title} takes only one of: {' '.join(self.run_with or ())}."
            )
        return tuple(flag for flag in self.flags if flag in chosen)

    def _flags_in(self, word: str) -> list[str]:
        """A flag, or a cluster such as `-0777pl`."""
        if word in self.flags:
            return [word]
        found = list(map(self._flag_for, re.findall("0[0-7]*|.", word.removeprefix("-"))))
        has_value = self.flag_with_value and re.search(self.flag_with_value, word)
        if not found or not all(found) or has_value:
            allowed = f"allows only: {' '.join(self.flags)}" if self.flags else "allows none"
            raise ConventionError(
                f"'{word}' is not an allowed flag, since a flag can carry uncounted code."
                f" {self.title} {allowed}."
            )
        return found

    def _flag_for(self, letter: str) -> str:
        return next((flag for flag in (letter, "-" + letter) if flag in self.flags), "")
