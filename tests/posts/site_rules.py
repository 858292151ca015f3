"""Each site's own way to pack and unpack a link, written apart from the judge's."""

import base64
import json
import re
import zlib

import msgpack


def packed(content):
    stream = zlib.compressobj(wbits=-15)
    return stream.compress(content) + stream.flush()


def tio(language, code, header="", footer="", options=(), arguments=(), kind="options"):
    state = b"\xff".join(x.encode() for x in (language, header, code, footer, "", *arguments))
    state += b"\xfe" + b"\xff".join(x.encode() for x in (kind, *options)) if options else b""
    text = base64.b64encode(packed(state)).decode()
    return "https://tio.run/##" + text.replace("+", "@").rstrip("=")


def ato(*items, version=1):
    text = base64.urlsafe_b64encode(packed(msgpack.packb(items))).decode().rstrip("=")
    return f"https://ato.pxeger.com/run?{version}={text}"


def opened(post):
    """What the site would run for the post's one link."""
    (address,) = re.findall(r"https://(?:tio\.run/##|ato\.pxeger\.com/run\?1=)[^\s)\"]+", post)
    fields = _from_tio(address) if "tio.run" in address else _from_ato(address)
    parts = [fields["header"] + b"\n"] * bool(fields["header"]) + [fields["code"]]
    return fields | {
        "program": b"".join(parts + [b"\n" + fields["footer"]] * bool(fields["footer"]))
    }


def _from_tio(address):
    text = address.partition("##")[2]
    assert "=" not in text
    state = zlib.decompress(base64.b64decode(text.replace("@", "+") + "==="), -15)
    language, header, code, footer, given, *arguments = re.match(rb"[\0-\xf3\xff]+", state)[
        0
    ].split(b"\xff")
    fields = {"language": language.decode(), "header": header, "code": code, "footer": footer}
    fields |= {"input": given, "arguments": [x.decode() for x in arguments], "options": []}
    for extra in re.findall(rb"\xfe([\0-\xf3\xff]+)", state):
        name, *words = (x.decode() for x in extra.split(b"\xff"))
        fields[name] = words
    return fields | {"site": "tio"}


def _from_ato(address):
    content = base64.urlsafe_b64decode(address.partition("?1=")[2] + "===")
    items = msgpack.unpackb(zlib.decompress(content, -15))
    assert len(items) == 11
    fields = {"site": "ato", "language": items[0]}
    fields |= {"options": json.loads(items[1] or "[]"), "arguments": json.loads(items[8] or "[]")}
    for name, at in {"header": 2, "code": 4, "footer": 6, "input": 9}.items():
        decode = {"utf-8": str.encode, "base64": base64.b64decode}[items[at + 1]]
        fields[name] = decode(items[at])
    return fields
