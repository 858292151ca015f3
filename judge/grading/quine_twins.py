"""Tells a true quine from a literal, or from a program that copies its source from somewhere.

In a true quine, one part of the source encodes another. So there is a character which, when it is
changed, changes what is printed for a different character. A literal or a copy only ever shows
the change in its own place.
"""

import random
import re
import string
from collections import Counter
from dataclasses import dataclass

# After the character that differs, this many must agree, so that shifted or garbled output does
# not count.
_CONTEXT = 16
_LIKE = str.maketrans(
    string.ascii_letters + string.digits,
    "".join(
        letters[1:] + letters[0] for letters in (string.ascii_lowercase, string.ascii_uppercase)
    )
    + "1234567898",
)


def places(source: str) -> list[int]:
    """Where to make a change, likeliest first: most quines spell out their code a second time."""
    counts = Counter(source[at : at + 4] for at in range(len(source)))
    found = [at for at, character in enumerate(source) if not character.isspace()]
    random.Random(0).shuffle(found)
    # In a number that packs the code, only the last digit stands for a single character.
    ends = {number.end() - 1 for number in re.finditer(r"\d{20,}", source)}

    def rank(at: int) -> tuple[bool, bool, bool]:
        return at not in ends, counts[source[at : at + 4]] < 2, not source[at].isalnum()

    return sorted(found, key=rank)


@dataclass(frozen=True)
class Twin:
    """A source with one character changed."""

    source: str
    place: int

    @property
    def text(self) -> str:
        old = self.source[self.place]
        new = old.translate(_LIKE) if old.isascii() and old.isalnum() else "x"
        return self.source[: self.place] + new + self.source[self.place + 1 :]

    def shows_encoding(self, output: str) -> bool:
        """Whether the twin's output differs from its text at some other character.

        Both ends are tried, since the changed data may be printed longer or shorter than it was.
        """
        mirrored = Twin(self.source[::-1], len(self.source) - 1 - self.place)
        return self._differs_earlier(output) or mirrored._differs_earlier(output[::-1])

    def is_garbled(self, output: str) -> bool:
        """Packed data gives such output when it is changed, but so may a copy that is cut badly."""
        return len(output) > _CONTEXT and output not in (self.source, self.text)

    def _differs_earlier(self, output: str) -> bool:
        source = self.source
        at = next((at for at in range(self.place) if output[at : at + 1] != source[at]), None)
        # A number that is printed in fewer or other digits is still only a literal.
        if at is None or source[at].isspace() or source[at : self.place + 1].isdigit():
            return False
        after = slice(at + 1, at + 1 + _CONTEXT)
        return output[after] in (source[after], self.text[after])
