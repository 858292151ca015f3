"""Byte counts. What is counted is exactly what is run: the file's bytes."""

import codecs
import re

from judge.languages.code_pages import code_page
from judge.languages.language import Language
from judge.model.records import Score
from judge.model.values import as_text

# Control characters other than tabs and line ends.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]|\r(?!\n)")


def trim(source: bytes) -> bytes:
    """Drop one final line end."""
    return source[:-2] if source.endswith(b"\r\n") else source.removesuffix(b"\n")


def as_utf8(source: bytes) -> str | None:
    try:
        return source.decode()
    except UnicodeDecodeError:
        return None


def _text_of(source: bytes, language: Language | None) -> str | None:
    """None for raw bytes. A file saved in a code page may be valid UTF-8 by chance."""
    text = as_utf8(source)
    if text and language and language.code_page:
        page = code_page(language.code_page).characters
        has_stray_control = any(control not in page for control in _CONTROL.findall(text))
        if has_stray_control and not any(each in page and not each.isascii() for each in text):
            return None
    return text


def as_run(source: bytes, language: Language) -> bytes:
    """The source as its interpreter reads it: in UTF-8, or else in the bytes of its code page."""
    if not language.code_page:
        return source
    page, text = code_page(language.code_page), _text_of(source, language)
    if text is None and page.characters and not language.reads_code_page:
        return page.decode(source).encode()
    if text and language.reads_code_page and all(map(page.size, text)):
        return page.encode(text)
    return source


def as_written(source: bytes, language: Language) -> str:
    """The source as its author sees it. A byte that is no character is a lone surrogate."""
    is_in_page = language.code_page and _text_of(source, language) is None
    if is_in_page and (page := code_page(language.code_page)).characters:
        return page.decode(source)
    return as_text(source)


def _measure(source: bytes, language: Language | None) -> Score:
    text = _text_of(source, language)
    page_name = f"{language.title} code page" if language and language.code_page else ""
    if text is None:
        return Score(len(source), len(source), page_name or "raw bytes")
    if not language or not page_name:
        return Score(len(source), len(text), "UTF-8")
    page = code_page(language.code_page)
    if page.least_first_byte and page.characters.find(text[:1]) < page.least_first_byte:
        return Score(len(source), len(text), "UTF-8")
    if set(text) <= set(page.repertoire):
        return Score(len(text), len(text), page_name)
    sizes = list(map(page.size, text))
    if all(sizes):
        return Score(sum(filter(None, sizes)), len(text), page_name)
    outside = next(x for x in text if x not in (page.characters or page.repertoire) + page.aliases)
    hint = f"Scored as UTF-8: {outside!r} (U+{ord(outside):04X}) is outside the {page_name}."
    return Score(len(source), len(text), "UTF-8", (hint,))


def score(source: bytes, language: Language | None) -> Score:
    measured = _measure(source, language)
    hints = list(measured.hints)

    def offer(cause: str, remedy: str, changed: bytes) -> None:
        hints.append(f"{cause}; {remedy} gives {_measure(changed, language).bytes}.")

    if source.startswith(codecs.BOM_UTF8):
        offer("The byte order mark is counted", "saving without it", source[3:])
    elif source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        hints.append("The file starts with a UTF-16 byte order mark; save it as UTF-8.")
    # In a packed source these bytes are data, and changing them would break it.
    if b"\r\n" in source and _text_of(source, language) is not None:
        offer("CRLF line ends are counted", "saving with LF", source.replace(b"\r\n", b"\n"))
    if source.endswith(b"\n"):
        offer("The final newline is counted", "--trim", trim(source))
    return measured._replace(hints=tuple(hints))
