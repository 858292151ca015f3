"""What the judge knows of one language. docs/adding-a-language.md explains each key."""

import re
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from judge.model.errors import ConventionError

Words = tuple[str, ...]
Pattern = Annotated[str, "a regular expression"]
# The keys of these maps are flags, and the values words or patterns.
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
    notes: str = ""
    extensions: Words = ()
    keeps_extensions: bool = False

    # Finding it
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

    # Running it
    prepare: Words = ()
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
    ordered_with: Commands = None
    flag_list: Pattern = ""
    flag_with_value: Pattern = ""
    flag_hints: Patterns = None
    post_flags: Patterns = None
    source_hints: Patterns = None
    program_flags: Words = ()

    # A program's input
    ways: Words = ("stdin", "json", "literal", "argv", "lines")
    needs_line: bool = False
    literals_as_arguments: bool = False
    literal_separator: str = ""
    minus: str = "-"
    exponents: bool = True
    integer_forms: Words = ()
    reads_input: Pattern = ""

    # Functions
    driver: Words = ()
    screener: Words = ()
    shaver: str = ""
    driver_input: str = "json"
    compile_function: Words = ()
    calls: Words = ("function", "curried")
    typings: Texts = None
    bigints: bool = False
    bare_arrays: bool = False
    untyped: bool = False
    vectors: bool = False
    silent_functions: bool = False
    function_like: Pattern = ""
    changes: str = ""

    # Quines
    run_piped: Words = ()
    includes_source: Pattern = ""

    # Reading what it gives
    code_page: str = ""
    reads_code_page: bool = False
    falsy: Words = ("false", "0", '""', "null")
    crash: Pattern = ""
    interpreter_error: Pattern = ""
    syntax_error: Pattern = ""
    out_of_memory: Pattern = ""
    unbound_name: Pattern = ""
    misread: Pattern = ""

    @property
    def is_written_in_python(self) -> bool:
        return bool(self.python_package) or self.checkout_file.endswith(".py")

    def titled(self, flags: Iterable[str]) -> str:
        return " ".join([self.title, *flags])

    def has_functions(self, flags: Iterable[str] = ()) -> bool:
        return bool(self.driver) and not set(flags) & set(self.program_flags)

    def read_flags(self, words: Iterable[str]) -> tuple[str, ...]:
        """The flags in the table's order, so that neither order nor repeats can carry data."""
        chosen = [flag for word in " ".join(words).split() for flag in self._flags_in(word)]
        self._check_order(chosen, self.ordered_flags)
        for flag, others in (self.ordered_with or {}).items():
            if flag in chosen:
                self._check_order(chosen, (flag, *others))
        if len({*chosen} & set(self.run_with or ())) > 1:
            raise ConventionError(
                f"{self.title} takes only one of: {' '.join(self.run_with or ())}."
            )
        return tuple(flag for flag in self.flags if flag in chosen)

    def flags_in_brief(self) -> list[str]:
        """The allowed flags, with those that may be listed together as `-MPOSIX=ceil,floor`."""
        lists: dict[str, dict[str, None]] = {}
        for flag in self.flags:
            stem, items = self._listed(flag) or (flag, [])
            lists.setdefault(stem + "=" if items else stem, {}).update(dict.fromkeys(items))
        return [stem + ",".join(items) for stem, items in lists.items()]

    def _check_order(self, chosen: list[str], group: Words) -> None:
        ordered = [flag for flag in self.flags if flag in group]
        if (given := [x for x in chosen if x in ordered]) != [x for x in ordered if x in given]:
            raise ConventionError(
                f"The order of '{' '.join(given)}' changes what {self.title} does, and so could"
                f" carry uncounted code. Give these once each, in this order: {' '.join(ordered)}."
            )

    def _listed(self, word: str) -> tuple[str, list[str]] | None:
        found = self.flag_list and re.fullmatch(f"({self.flag_list})[=+](.+)", word)
        return (found[1], word[found.end(1) + 1 :].split(",")) if found else None

    def _flags_in(self, word: str) -> list[str]:
        """A flag, a list such as `-MPOSIX=ceil,floor`, or a cluster such as `-0777pl`."""
        if word in self.flags:
            return [word]
        if listed := self._listed(word):
            parts = [f"{listed[0]}={item}" for item in listed[1]]
        elif self.flag_with_value and re.search(self.flag_with_value, word):
            parts = []
        else:
            parts = re.findall("0[0-7]*|.", word.removeprefix("-"))
        found = list(map(self._flag_for, parts))
        if not found or not all(found):
            brief = " ".join(self.flags_in_brief())
            allowed = f"allows only: {brief}" if brief else "allows none"
            raise ConventionError(
                f"'{word}' is not an allowed flag, since a flag can carry uncounted code."
                f" {self.title} {allowed}."
            )
        return found

    def _flag_for(self, letter: str) -> str:
        return next((flag for flag in (letter, "-" + letter) if flag in self.flags), "")
