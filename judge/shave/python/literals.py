"""The shortest spelling of a constant."""

import decimal
import math
import re

QUOTES = ('"', "'", '"""', "'''")
_ESCAPES = {"\\": "\\\\", "\r": "\\r", "\n": "\\n"}
# Below this, hexadecimal is never shorter.
_LARGE = 10**12


def spell(value: object) -> str:
    if isinstance(value, str | bytes):
        return _text(value)
    if isinstance(value, float):
        return _float(value)
    if isinstance(value, complex):
        return _float(value.imag).removesuffix(".") + "j"
    if isinstance(value, int) and value >= _LARGE:
        # A very long number is past the limit on decimal digits.
        return hex(value) if value > _LARGE**2 else min(str(value), hex(value), key=len)
    return "..." if value is ... else repr(value)


def _float(value: float) -> str:
    if math.isinf(value):
        return "9e999"
    number = decimal.Decimal(repr(value)).normalize(decimal.Context(prec=20))
    _, digits, exponent = number.as_tuple()
    plain = f"{number:f}"
    plain = plain.removeprefix("0") if "." in plain else plain + "."
    return min(plain, f"{''.join(map(str, digits))}e{exponent}", key=len)


def escaped(text: str, quote: str, *, is_bytes: bool = False) -> str:
    """What goes between the quotes."""

    def escape(found: re.Match[str]) -> str:
        character = found[0]
        if character == "\n" and len(quote) > 1:
            return character
        if character == "\0":
            return r"\000" if text.startswith(tuple("01234567"), found.end()) else r"\0"
        if character > "\x7f":
            return f"\\x{ord(character):02x}" if is_bytes else f"\\u{ord(character):04x}"
        return _ESCAPES.get(character, "\\" + character)

    closing = quote if len(quote) == 1 else f"{quote[0]}(?={quote[:2]}|{quote[0]}*\\Z)"
    unwritable = "\x80-\xff" if is_bytes else "\ud800-\udfff"
    # A backslash that starts no escape stands for itself.
    backslash = rf"""\\(?![^\\'"abfnrtvxNuU0-7\n\r\0{unwritable}])"""
    return re.sub(f"{backslash}|[\n\r\0{unwritable}]|{closing}", escape, text)


def _text(value: str | bytes) -> str:
    is_bytes = isinstance(value, bytes)
    text = value.decode("latin-1") if isinstance(value, bytes) else value
    forms = [quote + escaped(text, quote, is_bytes=is_bytes) + quote for quote in QUOTES]
    if text.isascii() and text.isprintable() and not text.endswith("\\"):
        forms += [f"r{quote}{text}{quote}" for quote in QUOTES[:2] if quote not in text]
    return ("b" if is_bytes else "") + min(forms, key=len)
