"""What a link to Try It Online or Attempt This Online holds, and the packing that both use."""

import base64
import enum
import zlib
from dataclasses import dataclass

MOST_BYTES = 1 << 20


class Site(enum.StrEnum):
    TIO = "tio"
    ATO = "ato"

    @property
    def label(self) -> str:
        """The text that the site gives its own links in a post."""
        return "Try it online!" if self is Site.TIO else "Attempt This Online!"


class BadLink(ValueError):
    """Its message says what is wrong, as in "it is cut short"."""


@dataclass(frozen=True)
class Link:
    site: Site
    language: str
    """The site's own id for it."""
    code: bytes
    header: bytes = b""
    footer: bytes = b""
    input: bytes = b""
    arguments: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    """For the interpreter."""
    compiler_flags: tuple[str, ...] = ()
    """Only Try It Online keeps these apart from `options`."""

    @property
    def program(self) -> bytes:
        """What either site runs."""
        header = self.header and self.header + b"\n"
        return header + self.code + (self.footer and b"\n" + self.footer)


def from_base64(text: str) -> bytes:
    """Takes the standard alphabet and the URL-safe one, with or without padding."""
    try:
        return base64.urlsafe_b64decode(text.replace("+", "-").replace("/", "_") + "==")
    except ValueError:
        raise BadLink("it is cut short or damaged") from None


def inflate(packed: bytes) -> bytes:
    stream = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        content = stream.decompress(packed, MOST_BYTES + 1)
    except zlib.error:
        raise BadLink("it is damaged") from None
    if len(content) > MOST_BYTES:
        raise BadLink(f"it holds over {MOST_BYTES:,} bytes, the most for a link")
    if not stream.eof:
        raise BadLink("it is cut short")
    return content


def deflate(content: bytes) -> bytes:
    return zlib.compress(content, 9, -zlib.MAX_WBITS)
