"""Splits a heading into its language, flags and claimed size. It knows no language."""

import re
from typing import NamedTuple

from judge.posts.claims import NUMBER, UNIT, Claim, read_claim
from judge.posts.markup import SPAN, SPAN_START, without_spans

MOST_CHARACTERS = 400
_CUT = "\ud802"
"""Stands where a flag was taken out."""

_STRUCK = re.compile(r"~~.*?~~|(?:.[\u0335-\u0338])+")
_MATHS = re.compile(r"\\\$.*?\\\$")
_SERIAL = re.compile(r"^(?:\d+\. |answer \d+ ?[-–:,] )", re.I)
_ALTERNATIVE = re.compile(rf"\((?:or )?\d+ ?{UNIT}? (?:with|without|if|using)\b[^()]*\)", re.I)
_FLAG = re.compile(
    r"""(?<![^ (\[+,])(['"‘“]?)(--?(?:[^\W\d]|0)(?:[^ ,()\[\]\ud800]|,(?=[^\W\d]))*)"""
)
_SCORE_FIRST = re.compile(rf"((?:{NUMBER}[ +=]+)*{NUMBER} ?{UNIT})(?: in | of |\W+)(\w.*)", re.I)
# A separator or flag; a bracket that holds the score; or a number, which may be a version.
_NAME_END = re.compile(
    rf"[,;:|]| [-–—−=~]|[–—]|- |-(?={NUMBER} ?{UNIT})|{_CUT}| score\b"
    r"|[(\[][ ,]*(?:$|[)\]]|score\b|\d\d+ ?[-+*,] ?\d)"
    rf"|[(\[][ ,]*(?:(?:{NUMBER}[ ,+=]*)++(?:{UNIT}|$)|(?:\d[ ,+=]*){{2,}}[)\]])"
    rf"|(?<= )(?P<number>{NUMBER})(?=$|[^\w.]|\.$|{UNIT})",
    re.I,
)
_JOINER = re.compile(r"(?: [+&]| with| using| and| in| flags?| ?[(\[]| )+$", re.I)


class Heading(NamedTuple):
    named: str
    flags: tuple[str, ...]
    quoted: tuple[str, ...]
    """Inline code with no dash: flags in some languages, and libraries in the others."""
    claim: Claim | None


def _take_flags(text: str) -> tuple[str, list[str], list[str]]:
    flags: list[str] = []
    quoted: list[str] = []

    def take(found: re.Match[str]) -> str:
        if found[1] is None:
            quote, flag = found[2], found[3].rstrip(".:;")
            flags.append(flag[:-1] if quote and flag[-1] in "'\"’”" else flag)
            return _CUT
        if not found.start() or re.fullmatch(rf"{NUMBER} ?{UNIT}|\d\d+", found[1], re.I):
            return found[1]
        if dashed := re.search(r"(?<!\S)-.*", found[1]):
            flags.extend(dashed[0].split())
        else:
            quoted.extend(found[1].split())
        return _CUT

    return re.sub(f"{SPAN.pattern}|{_FLAG.pattern}", take, text), flags, quoted


def _is_version(number: str, after: str) -> bool:
    """Tells the number in `Java 10, 38 bytes` from that in `Java 40 38 bytes` or `Java 40`."""
    if re.match(rf" ?(?:{UNIT}|\(?[+*=] ?\d)", after, re.I):
        return False
    if len(number) == 1 or "." in number:
        return True
    return len(number) != 3 and bool(re.match(rf"\+? ?(?:[,:{_CUT}]|- |[a-z(]).*\d", after, re.I))


def _name_end(text: str) -> int:
    has_version = False
    for found in _NAME_END.finditer(text, 1):
        before = text[: found.start()]
        opened = before.rfind("(")
        if opened > max(0, before.rfind(")")):
            # Brackets belong to the name, unless the flags or the score are in them.
            if found[0] == _CUT or re.match(rf"{NUMBER} ?{UNIT}", text[found.start() :], re.I):
                return opened
        elif found["number"] and not has_version and not before.endswith(") "):
            has_version = _is_version(found["number"], text[found.end() :])
            if not has_version:
                return found.start()
        else:
            return found.start()
    return len(text)


def read_heading(line: str) -> Heading:
    text = _MATHS.sub(" ", _STRUCK.sub(" ", line[:MOST_CHARACTERS]))
    text = _SERIAL.sub("", " ".join(_ALTERNATIVE.sub("", text).split()))
    if not text.startswith(SPAN_START):
        # A link whose address was left behind.
        text = re.sub(r"^\[([^\]]+)\](?:\[[^\]]*\])?", r"\1", text)
    if turned := _SCORE_FIRST.fullmatch(text):
        name = turned[2] if "(" in turned[2] else turned[2].removesuffix(")")
        text = f"{name}, {turned[1]}"
    text, flags, quoted = _take_flags(text)
    text = without_spans(text)
    end = _name_end(text)
    named = _JOINER.sub("", text[:end]).replace(_CUT, "")
    score = re.sub(rf"[(\[][ {_CUT}]*(?:flags? ?)?[)\]]|{_CUT}(?: flags?)?", " ", text[end:])
    return Heading(named, tuple(flags), tuple(quoted), read_claim(" ".join(score.split())))
