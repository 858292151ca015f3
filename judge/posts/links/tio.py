"""Try It Online's links, as `hashToState` and `saveState` in its frontend.js define them."""

import base64
import dataclasses
import re
from urllib.parse import SplitResult, unquote

from judge.posts.links.link import BadLink, Link, Site, deflate, from_base64, inflate

# None of these bytes occurs in UTF-8.
_FIELD, _LIST, _SETTINGS = b"\xff", b"\xfe", b"\xf5"
_OLD_HOST = re.compile(r"([\w-]+)\.tryitonline\.net")


def decode(address: SplitResult) -> Link:
    language, state = _language_and_state(address)
    if not state:
        raise BadLink("it holds no code")
    link = _from_query(language, state) if "=" in state else _from_packed(language, state)
    if link.language != "perl":
        return link
    # Before the site had options, Perl's flags were given as arguments.
    return dataclasses.replace(link, language="perl5", arguments=(), options=link.arguments)


def _language_and_state(address: SplitResult) -> tuple[str, str]:
    """Older links name the language in the host or the path, and the latest only in the state."""
    fragment = unquote(address.fragment)
    if host := _OLD_HOST.fullmatch(address.hostname or ""):
        return host[1], fragment
    if address.path.startswith("/nexus/"):
        return unquote(address.path).removeprefix("/nexus/"), fragment
    language, _, state = fragment.partition("#")
    return language, state


def _bytes(text: str) -> bytes:
    return from_base64(text.replace("@", "+"))


def _words(fields: list[bytes]) -> tuple[str, ...]:
    return tuple(field.decode(errors="replace") for field in fields)


def _from_query(language: str, state: str) -> Link:
    fields = dict(field.partition("=")[::2] for field in state.split("&"))
    if "code" not in fields:
        raise BadLink("it holds no code")
    code, header, footer, given = (
        _bytes(fields.get(name, "")) for name in ("code", "header", "footer", "input")
    )
    arguments = list(map(_bytes, fields["args"].split("+"))) if "args" in fields else []
    return Link(Site.TIO, language, code, header, footer, given, _words(arguments))


def _from_packed(language: str, state: str) -> Link:
    content = (language.encode() + _FIELD if language else b"") + inflate(_bytes(state))
    main, *lists = (part.split(_FIELD) for part in content.partition(_SETTINGS)[0].split(_LIST))
    if len(main) < 5:
        raise BadLink("it holds no code")
    name, header, code, footer, given, *arguments = main
    named = {title: _words(words) for title, *words in lists}
    return Link(
        Site.TIO,
        name.decode(errors="replace").lower(),
        code,
        header,
        footer,
        given,
        _words(arguments),
        options=named.get(b"options", ()),
        compiler_flags=named.get(b"cflags", ()),
    )


def encode(link: Link) -> str:
    fields = [link.language.encode(), link.header, link.code, link.footer, link.input]
    state = _FIELD.join([*fields, *map(str.encode, link.arguments)])
    for title, words in (("cflags", link.compiler_flags), ("options", link.options)):
        state += _LIST + _FIELD.join(map(str.encode, [title, *words])) if words else b""
    return "https://tio.run/##" + base64.b64encode(deflate(state), b"@/").decode().rstrip("=")
