"""Attempt This Online's links, as its frontend/lib/urls.ts defines them."""

import base64
import json
from urllib.parse import SplitResult, parse_qs

import msgpack

from judge.posts.links.link import BadLink, Link, Site, deflate, from_base64, inflate

_TEXTS = ("header", "header_encoding", "code", "code_encoding", "footer", "footer_encoding")
# The items of the packed list, by the version that is its key in the query, latest first.
_VERSIONS = {
    "1": ("language", "options", *_TEXTS, "arguments", "input", "input_encoding"),
    "0": ("language", *_TEXTS, "input", "input_encoding"),
}


def decode(address: SplitResult) -> Link:
    query = {key: values[0] for key, values in parse_qs(address.query).items()}
    version = next((key for key in _VERSIONS if key in query), None)
    if not version:
        raise BadLink("it holds no code")
    content, names = inflate(from_base64(query[version])), _VERSIONS[version]
    try:
        items = msgpack.unpackb(content, unicode_errors="replace")
    except (ValueError, msgpack.UnpackException):
        raise BadLink("it is damaged") from None
    is_list = isinstance(items, list) and len(items) >= len(names)
    if not is_list or not all(isinstance(item, str | None) for item in items):
        raise BadLink("it is damaged")
    fields = {name: item or "" for name, item in zip(names, items, strict=False)}
    code, header, footer, given = (
        from_base64(fields[name])
        if fields[f"{name}_encoding"] == "base64"
        else fields[name].encode()
        for name in ("code", "header", "footer", "input")
    )
    # One more item means that a script of the author's stands in place of the options.
    options = _words(fields.get("options", "")) if len(items) == len(names) else ()
    language = query.get("L") or query.get("l") or fields["language"]
    arguments = _words(fields.get("arguments", ""))
    return Link(Site.ATO, language, code, header, footer, given, arguments, options)


def _words(text: str) -> tuple[str, ...]:
    """A list in JSON. The site saves whatever was typed, so it may be anything else."""
    try:
        words = json.loads(text)
    except (ValueError, RecursionError):
        return ()
    return tuple(map(str, words)) if isinstance(words, list) else ()


def fits_text_box(content: bytes) -> bool:
    """A browser's text box holds only Unicode, and turns a carriage return into a line end."""
    return b"\r" not in content and content.decode(errors="replace").encode() == content


def encode(link: Link) -> str:
    fields = {"language": link.language}
    for name, words in (("options", link.options), ("arguments", link.arguments)):
        fields[name] = json.dumps(words, ensure_ascii=False) if words else ""
    texts = {"header": link.header, "code": link.code, "footer": link.footer, "input": link.input}
    for name, content in texts.items():
        is_text = fits_text_box(content)
        fields[name] = (content if is_text else base64.b64encode(content)).decode()
        fields[f"{name}_encoding"] = "utf-8" if is_text else "base64"
    packed = deflate(msgpack.packb([fields[name] for name in _VERSIONS["1"]]))
    return "https://ato.pxeger.com/run?1=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")
