"""Links to Try It Online and Attempt This Online. A link holds its code, so none is ever opened."""

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlsplit

from judge.posts.links.link import BadLink, Link, Site

__all__ = ["BadLink", "Found", "Link", "Site", "decode", "encode", "in_text"]

_ADDRESS = re.compile(
    r"https?://(?:(?P<tio>(?:www\.)?tio\.run|[\w-]{1,40}\.tryitonline\.net)"
    r"|(?:staging\.)?ato\.pxeger\.com)(?=[/#?])[\w/#?&;=@+%-]*",
    re.ASCII | re.IGNORECASE,
)
# Each may inflate to a megabyte.
_MOST_IN_A_POST = 12


class Found(NamedTuple):
    """A link in a post."""

    link: Link
    address: str
    """As it is written there."""


def decode(address: str) -> Link:
    """Raises `BadLink`."""
    found = _ADDRESS.match(address)
    if not found:
        raise BadLink("it is of neither Try It Online nor Attempt This Online")
    if found["tio"]:
        from judge.posts.links import tio

        return tio.decode(urlsplit(found[0].replace("&amp;", "&")))
    from judge.posts.links import ato

    return ato.decode(urlsplit(found[0].replace("&amp;", "&")))


def encode(link: Link) -> str:
    from judge.posts.links import ato, tio

    return tio.encode(link) if link.site is Site.TIO else ato.encode(link)


def in_text(text: str) -> Iterator[Found]:
    """Those that decode, in order. A heading's link to a language's page is not one of them."""
    for found in itertools.islice(_ADDRESS.finditer(text), _MOST_IN_A_POST):
        try:
            yield Found(decode(found[0]), found[0])
        except BadLink:
            continue
