"""Makes the checker for a convention: its forms, its counting from 1, its reading of truth."""

import dataclasses
import itertools
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from judge.authoring import Input
from judge.challenge.casefile import CaseFile
from judge.checkers import printed, styles
from judge.checkers.checker import WRONG, Assessment, Checker
from judge.checkers.compare import is_number
from judge.checkers.tally import TRUTH, Reading
from judge.checkers.words import read_word
from judge.conventions.convention import FROM_ONE, Convention
from judge.conventions.forms import BYTES, FIRST_N, FORMS, TEXT, carried
from judge.conventions.vectors import as_declared, with_text_as_list
from judge.languages.dialect import dialect_of
from judge.languages.language import Language
from judge.model.types import (
    Custom,
    Exact,
    Fields,
    ListOf,
    Misfit,
    Truthy,
    Type,
    has_index,
    map_leaves,
    part_types,
    shift_indices,
)
from judge.model.values import decode, spell

Hook = Callable[[Input, Any, Any], bool]
Terms = Callable[[], Mapping[int, Any]]
_READINGS, _KNOWN_CASES = 4, 100
_JSON_LACKS = {
    "lazy": "an iterator",
    "view": "a range or a view",
    "set": "a set",
    "bytes": "bytes",
    "ratio": "a fraction",
}
_NOT_JSON = re.compile(rf'\{{"({"|".join(_JSON_LACKS)})":'.encode())


def checker_for(
    file: CaseFile, convention: Convention, language: Language, custom: Hook, terms: Terms
) -> Checker:
    """`terms` gives the known terms of a sequence, by index."""
    rule, reading = file.rule, convention.reading
    checker = Checker(
        rule,
        prints=convention.prints,
        dialect=dialect_of(language),
        names_only=reading.names_only,
        custom=custom,
        keeps_spaces=bool(file.trailing_space_counts),
    )
    if file.requires_json and not convention.prints:
        checker = JsonChecker(checker)
    elif isinstance(rule, Truthy):
        checker = TruthChecker(checker, reading) if reading.swapped or reading.pinned else checker
    elif (forms := FormChecker(checker, convention, language, terms)).is_needed:
        checker = forms
    if file.allows_leading_newline:
        checker = LeadingNewlineChecker(checker)
    return StyleChecker(checker, file) if file.is_either_case or file.any_character else checker


class _Variant(Checker):
    """Shows an output as the plain checker does, and assesses it in its own way."""

    is_literal = False

    def __init__(self, plain: Checker) -> None:
        vars(self).update(vars(plain))
        self.plain = plain

    def structure(self, expected: Any, output: bytes) -> Any:
        return self.plain.structure(expected, output)

    def difference(self, expected: Any, output: bytes) -> str:
        return self.plain.difference(expected, output)


class JsonChecker(_Variant):
    """Refuses a returned value that JSON cannot hold, though it has the right items."""

    is_literal = True

    def assess(self, expected: Any, output: bytes, given: Input = ()) -> Assessment:
        if _NOT_JSON.search(output):
            return WRONG
        return self.plain.assess(expected, output, given)

    def structure(self, expected: Any, output: bytes) -> Any:
        return None if _NOT_JSON.search(output) else self.plain.structure(expected, output)

    def difference(self, expected: Any, output: bytes) -> str:
        if found := _NOT_JSON.search(output):
            kind = _JSON_LACKS[found[1].decode()]
            return f"the result must be plain JSON data, and it holds {kind}"
        return self.plain.difference(expected, output)


class LeadingNewlineChecker(_Variant):
    """Also takes a text with one blank line above it."""

    def assess(self, expected: Any, output: bytes, given: Input = ()) -> Assessment:
        found = self.plain.assess(expected, output, given)
        if found.right or not isinstance(expected, str):
            return found
        return self.plain.assess(f"\n{expected}", output, given)

    def read(self, output: bytes) -> Iterator[Any]:
        """First without that line, so that two solutions can be compared."""
        for got in self.plain.read(output):
            if isinstance(got, str) and (blank := re.match(r" *\n", got)):
                yield got[blank.end() :]
            yield got


class StyleChecker(_Variant):
    """Also takes the answer in the other letter case, or drawn with another character."""

    def __init__(self, plain: Checker, file: CaseFile) -> None:
        super().__init__(plain)
        self.file = file

    def assess(self, expected: Any, output: bytes, given: Input = ()) -> Assessment:
        for styled in self._styles(expected, output):
            if (found := self.plain.assess(styled.answer, output, given)).right:
                return found._replace(layouts=found.layouts + styled.layouts)
        return WRONG

    def _styles(self, expected: Any, output: bytes) -> Iterator[styles.Styled]:
        cased = [styles.Styled(expected, ())]
        cased = list(styles.in_each_case(expected)) if self.file.is_either_case else cased
        if not (character := self.file.any_character):
            yield from cased
            return
        seen = styles.characters(list(itertools.islice(self.plain.read(output), _READINGS)))
        for each in cased:
            yield from styles.in_each_character(each, character, seen)

    def read(self, output: bytes) -> Iterator[Any]:
        """A drawing is first read with the published character, so that two can be compared."""
        character = self.file.any_character
        known = styles.characters([case.expected for case in self.file.cases[:_KNOWN_CASES]])
        for got in self.plain.read(output):
            own = styles.characters(got)
            if character and character not in own and len(own - known) == 1:
                yield styles.redrawn(got, min(own - known), character)
            yield got

    def difference(self, expected: Any, output: bytes) -> str:
        """Empty: a difference from the published style would mislead, as others are allowed."""
        return ""


class TruthChecker(_Variant):
    """Truthy and falsy swapped, or a fixed output for one outcome or for each."""

    def __init__(self, plain: Checker, reading: Reading) -> None:
        super().__init__(plain)
        self.reading = reading
        self.labeller = Checker(TRUTH, prints=plain.prints, dialect=plain.dialect)

    def assess(self, expected: Any, output: bytes, given: Input = ()) -> Assessment:
        if self.reading.swapped:
            return self.plain.assess(not expected, output)
        (pairing,) = self.reading.pinned
        outcome = TRUTH.outcomes[not expected]
        (label,) = self.labeller.assess(outcome, output).labels
        key = getattr(label, pairing.reading)
        if outcome in pairing.outputs:
            return Assessment(key == pairing.outputs[outcome])
        return Assessment(key not in pairing.outputs.values())


class FormChecker(_Variant):
    """Reads an output back into the declared type, and then compares it as usual."""

    def __init__(
        self, plain: Checker, convention: Convention, language: Language, terms: Terms
    ) -> None:
        super().__init__(plain)
        self.forms = forms = convention.answer.forms
        self.form = next((FORMS[name] for name in forms if name in FORMS), None)
        self.types = part_types(plain.rule)
        self.shifts = FROM_ONE in convention.shape.steps and any(map(has_index, self.types))
        self.is_untyped = language.functions.untyped and not plain.prints
        self.reads_text = self.is_untyped or TEXT in forms
        self.has_vectors = language.functions.vectors and not (plain.prints or self.reads_text)
        self.text_is_list = language.functions.text_is_list and not (
            plain.prints or self.reads_text
        )
        has_lists = not all(isinstance(each, str) for each in self.types)
        is_reread = (self.has_vectors or self.text_is_list) and has_lists
        is_reread |= self.text_is_list and "text" in self.types
        self.is_needed = bool(forms or self.shifts or self.is_untyped or is_reread)
        self.terms = terms
        self.needs_input |= FIRST_N in forms
        if FIRST_N in forms:
            self.types = [ListOf(self.types[0])]
        self.comparer = dataclasses.replace(plain, prints=False)
        self.reader = dataclasses.replace(plain, prints=True)

    def assess(self, expected: Any, output: bytes, given: Input = ()) -> Assessment:
        is_whole = not self.shifts and set(self.forms) <= {TEXT} and not self._is_text(expected)
        if self.reads_text and is_whole:
            value = decode(output)
            if isinstance(value, str):
                return self.reader.assess(expected, value.encode(errors="surrogatepass"), given)
        for got in self._restored(output):
            found = self._compare(expected, got, given)
            if found.right:
                return found
        return WRONG

    def read(self, output: bytes) -> Iterator[Any]:
        for got in self._restored(output):
            yield got[-1] if FIRST_N in self.forms and isinstance(got, list) and got else got

    def _is_text(self, expected: Any) -> bool:
        return isinstance(self.rule, Exact) and isinstance(expected, str)

    def _compare(self, expected: Any, got: Any, given: Input) -> Assessment:
        if FIRST_N in self.forms:
            (last,) = given
            known = {**self.terms(), last: expected}
            return Assessment(
                isinstance(got, list)
                and len(got) == last + 1
                and all(
                    self.comparer.assess_value(known[at], term, (at,)).right
                    for at, term in enumerate(got)
                    if at in known
                )
            )
        may_pad = self.forms and not self.keeps_spaces
        if may_pad and isinstance(got, str) and self._is_text(expected):
            return Assessment(_is_padded(got, expected))
        return self.comparer.assess_value(expected, got, given)

    def _restored(self, output: bytes) -> Iterator[Any]:
        for parts in self._parted(output):
            try:
                values = list(map(self._restore, parts, self.types))
            except Misfit:
                continue
            yield values if isinstance(self.rule, Fields) else values[0]

    def _parted(self, output: bytes) -> Iterator[list[Any]]:
        """Each reading of the output, as a value for each part of the rule."""
        if BYTES in self.forms:
            is_one = self.types == ["integer"]
            yield [output[0] if is_one and len(output) == 1 else list(output)]
            return
        value = self.text_of(output) if self.prints else decode(output)
        is_text = self.prints or (self.reads_text and isinstance(value, str))
        carriers = [carried(each, self.form) if self.form else each for each in self.types]
        if not isinstance(self.rule, Fields):
            is_as_given = not is_text or (not self.prints and self.types == ["text"])
            readings = [value] if is_as_given else self._read(value, carriers[0])
            yield from ([reading] for reading in readings)
        elif is_text:
            names = list(self.rule.rules)
            yield from printed.field_readings(self.tidy(value), carriers, names, self.dialect)
        elif fields := self.rule.in_order(value):
            yield fields

    def _read(self, text: str, carrier: Type) -> Iterator[Any]:
        text = self.tidy(text)
        is_of_texts = self.form and self.form.carrier not in ("text", ListOf("integer"))
        # Brackets are required, or words separated by spaces would pass for lines or characters.
        if not is_of_texts or printed.is_bracketed(text, self.dialect):
            yield from printed.readings(text, carrier, self.dialect)

    def _restore(self, value: Any, declared: Type) -> Any:
        given = carried(declared, self.form) if self.form else declared
        if self.text_is_list:
            # Split under a form, one line would pass for a column of characters.
            value = with_text_as_list(value, given, splits=not self.form)
        if self.has_vectors:
            value = as_declared(value, given)
        value = map_leaves(value, declared, self._restore_leaf, self._as_container)
        return shift_indices(value, declared, -1) if self.shifts else value

    def _as_container(self, value: Any, declared: Type) -> Any:
        if self.reads_text and isinstance(value, str):
            return next(printed.readings(self.tidy(value), declared, self.dialect), value)
        return value

    def _restore_leaf(self, value: Any, declared: Type) -> Any:
        if self.form and declared == self.form.stands_for:
            return self.form.restore(value)
        if declared == "text":
            return str(value) if self.is_untyped and is_number(value) else value
        is_read = declared != "any" or (
            self.is_untyped and not isinstance(self.rule, Exact | Custom)
        )
        if self.reads_text and is_read and isinstance(value, str):
            return read_word(value, self.dialect)
        return value

    def structure(self, expected: Any, output: bytes) -> Any:
        return None if self.forms or self.shifts else self.plain.structure(expected, output)

    def difference(self, expected: Any, output: bytes) -> str:
        if self.shifts and FIRST_N not in self.forms:
            parts = expected if isinstance(self.rule, Fields) else [expected]
            shifted = (shift_indices(*pair, 1) for pair in zip(parts, self.types, strict=True))
            return f"counting from 1, it should be {', '.join(map(spell, shifted)):.200}"
        if FIRST_N in self.forms:
            return "it should be the first n terms, of which the expected one is the last"
        return "" if self.forms else self.plain.difference(expected, output)


def _is_padded(got: str, expected: str) -> bool:
    """Whether `got` is `expected` with nothing but white space added at the ends of lines."""
    ours, theirs = expected.split("\n"), got.split("\n")
    keeps_all = len(theirs) >= len(ours) and all(map(str.startswith, theirs, ours))
    return keeps_all and printed.tidy(got) == printed.tidy(expected)
