import ast
import base64
import subprocess
import sys
import warnings
import zlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.shave.python import packing
from judge.shave.python.deflate_format import SYMBOLS, read_lengths
from judge.shave.python.deflate_search import StreamSearch
from judge.shave.python.packing import advice, literal, pack
from judge.shave.python.packing_spellings import Spellings, parse
from judge.shave.python.unpacking import LARGEST, unpack

# It is the sign of a-b, at length.
SIGN = "+".join(f"(first*{n}+{n * n}>second*{n}+{n * n})" for n in range(1, 9))
SIGN += "".join(f"-(first*{n}+{n * n}<second*{n}+{n * n})" for n in range(1, 9))
SIGN = f"({SIGN})//8"
FUNCTION = f"def p(first,second):\n total={SIGN}\n return total".encode()


def never():
    return False


def packed(source, effort=200, seed=0):
    return pack(source, seed, effort, never)


def wrapped(text, form=b'import zlib\nexec(zlib.decompress(bytes(%b,"L1"),-9))'):
    return b"#coding:L1\n" + form % literal(zlib.compress(text, 9, -15))


@pytest.fixture
def zlib_alone(monkeypatch):
    monkeypatch.setitem(sys.modules, "zopfli.zlib", None)
    monkeypatch.setitem(sys.modules, "deflate", None)
    packing._optional.cache_clear()
    yield
    packing._optional.cache_clear()


@pytest.mark.parametrize(
    "source",
    [
        FUNCTION.decode(),
        f"lambda first,second:{SIGN}",
        f"import math,re\nlambda first,second:math.floor({SIGN})",
        f"f=int\nlambda first,second:f({SIGN})",
        f"first,second=map(int,open(0).read().split())\nprint({SIGN})",
        f"def p(first,second):return len('é')*{SIGN}",
    ],
    ids=["def", "bare", "imports", "helper", "program", "unicode"],
)
def test_a_packed_entry_passes_the_judge(compare, source):
    result = packed(source.encode())
    assert len(result) < len(source)
    report = compare.run("compare", result)
    assert (report["verdict"], report["bytes"]) == ("pass", len(result))


def test_a_wrong_entry_stays_wrong(compare):
    result = packed(FUNCTION.replace(b"<second", b"<=second"))
    assert compare.run("compare", result)["verdict"] != "pass"


def test_it_works_with_zlib_alone_and_says_what_would_help(compare, zlib_alone):
    assert compare.run("compare", packed(FUNCTION))["verdict"] == "pass"
    assert "zopfli and deflate" in advice(FUNCTION)
    assert advice(b"lambda a:a") is None


def test_the_extra_is_used(monkeypatch):
    assert advice(FUNCTION) is None
    text = b"x=%r" % [n * n % 1009 for n in range(1500)]
    best = packed(text)
    monkeypatch.setattr(packing, "_optional", lambda name: None)
    assert len(best) < len(packed(text))
    assert unpack(best) == text


def test_the_search_wins_bytes_and_is_repeatable():
    result = packed(FUNCTION, 400)
    assert result == packed(FUNCTION, 400)
    assert len(result) < len(packed(FUNCTION, 0)) - 8
    assert unpack(result).startswith(b"def p(")
    assert b"second" not in unpack(result)


def test_the_result_does_not_depend_on_the_hash_seed():
    script = "import sys;from judge.shave.python.packing import pack\n"
    script += "sys.stdout.buffer.write(pack(sys.stdin.buffer.read(),0,200,bool))"
    for seed in "12":
        words, env = [sys.executable, "-c", script], {"PYTHONHASHSEED": seed}
        done = subprocess.run(words, input=FUNCTION, env=env, capture_output=True, check=True)
        assert done.stdout == packed(FUNCTION)


@pytest.mark.parametrize("calls", [0, 1, 50, 400])
def test_a_stop_keeps_the_best_so_far(calls):
    answers = iter([False] * calls + [True] * 60)
    result = pack(FUNCTION, 0, 10**5, lambda: next(answers))
    assert unpack(result).startswith(b"def p(")


@pytest.mark.parametrize(
    "source",
    [
        b"",
        b"lambda a,b:(a>b)-(a<b)",
        b"x=%r" % base64.b85encode(Random(0).randbytes(120)),
        FUNCTION + b"(",
        FUNCTION + b"\0",
        FUNCTION + b"#\xff" + b"\nx='\xff'",
        b"#" * 500,
        b"x=1\n" * LARGEST,
    ],
    ids=["empty", "short", "noise", "syntax", "null", "encoding", "comment", "huge"],
)
def test_a_hopeless_source_is_not_searched(source):
    assert pack(source, 0, 10**9, lambda: pytest.fail("it searched")) is None


def test_imports_go_beside_zlib():
    source = b"import re,math\n" + FUNCTION
    result = packed(source, 0)
    assert result.startswith(b"#coding:L1\nimport zlib,re,math\n")
    assert unpack(result) == source


@pytest.mark.parametrize(
    "source",
    [
        b"#coding:L1\nx='\xe9';" + FUNCTION[FUNCTION.index(b"total") :].split(b"\n")[0],
        b"x=" + b"+".join([b"a"] * 450),
        b"x=%r" % [n * n % 10007 for n in range(4000)],
    ],
    ids=["declared encoding", "deep", "past zlib's first buffer"],
)
def test_what_is_not_respelled_is_still_packed(source):
    result = packed(source, 40)
    assert unpack(result) == source
    call = parse(result).body[-1].value.args[0]
    window = -10 if result.endswith(b"~9))") else -15
    assert zlib.decompress(call.args[0].args[0].value.encode("L1"), window) == source


AWKWARD = st.lists(st.sampled_from([*b"\0\r\n\\'\"07 8Nnxq\xe9\x85\x0c\x1a"])).map(bytes)


@settings(max_examples=400)
@given(AWKWARD | st.binary())
def test_a_literal_reads_back(data):
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(b"#coding:L1\n" + literal(data))
    assert tree.body[0].value.value.encode("L1") == data


@pytest.mark.parametrize(
    ("data", "escapes"),
    [(b"a'b", 0), (b"'\"", 1), (b"\\q", 0), (b"\\n", 1), (b"\08", 1), (b"\n" * 9, 4), (b"\r", 1)],
)
def test_a_literal_has_no_needless_escape(data, escapes):
    assert len(literal(data)) == len(data) + 2 + escapes


@settings(max_examples=40)
@given(st.lists(st.sampled_from([b"a", b"for ", b"\0" * 300, b"xyz"]) | st.binary(max_size=9)))
@pytest.mark.slow
def test_every_stream_that_the_search_tries_inflates(parts):
    text = b"x" + b"".join(parts)

    def measure(stream):
        assert zlib.decompress(stream, -15) == text
        return 1 << 20

    search = StreamSearch(text, [zlib.compress(text, 9, -15)], measure, Random(0))
    for _ in range(2):
        search.improve()
    text = text[::-1] + b"new"
    search.improve(text)


def test_the_search_beats_the_compressors_on_the_same_text():
    text = "\n".join(SCOPES[:8]).encode()
    streams = packing._streams(text)
    search = StreamSearch(text, streams, lambda it: len(literal(it)), Random(0))
    for _ in range(60):
        search.improve()
    assert zlib.decompress(search.stream, -15) == text
    assert len(literal(search.stream)) < min(len(literal(it)) for it in streams)


def test_a_compressors_codes_are_read():
    text = "\n".join(SCOPES).encode()
    lengths = read_lengths(zlib.compress(text, 9, -15))
    assert len(lengths) == SYMBOLS
    assert {byte for byte in range(256) if lengths[byte]} == set(text)
    assert read_lengths(zlib.compress(b"abc", 9, -15)) is None


def spellings_of(source, count):
    spellings, rng = Spellings(source, parse(source)), Random(0)
    present, texts = spellings.first, []
    for _ in range(count):
        present = spellings.changed(present, rng)
        assert spellings.is_sound(present)
        texts.append(spellings.text(present))
    return list(dict.fromkeys(texts))


# Each defines p, and has a variable that can be renamed.
SCOPES = [
    "def p(a,b):\n c=lambda d,b=a:(a,b,d)\n return c(b),[a for a in[a,b]],a",
    "def p(a,b):return[[(c:=d+e)for d in(a,b)]for e in(b,9)],c",
    "k=5\ndef p(a,b):\n def g(c):return c+k+a\n return g(b)",
    "def p(a,b):\n c=1\n def g(d):\n  nonlocal c;c+=d\n g(a);return c,b",
    "def p(a,b):\n global c;c=a;d=b\n return(lambda e:c+e)(d)",
    "def p(a,b):g=lambda c,d:c-d;return g(d=a,c=b),g(**{'c':a,'d':1})",
    "def p(a,b):c=a*2;d=b;return eval('c+a'),d",
    "def p(a,b):c=3;return f'{a=} {b:{c}}',f'''\n{c}{b}''',\"a\",'%s'%b",
    "def p(a,b):\n class C:\n  c=a;d=lambda e:e.c\n return C().d(),C.c,b",
    "def p(a,b):\n try:a/0\n except Exception as e:c=type(e).__name__\n return c,b",
    "def p(a,b):\n match[a,b]:\n  case[c,*d]:return a,b,c,d",
    "import math as m\nfrom math import*\ne=e+1\np=lambda a,b:(m.floor(e),a,b)",
    "abs=abs(-3)\np=lambda a,b:a*abs+b",
    "def p(a,b):\n if a:a+=1;b+=1\n c='''\n x''';return[1for d in c if a]+[b,c,'1 if']",
    "é=2\np=lambda long,ﬁ,*c,d=4,**e:('é',é*long,fi,c,d,e)",
]


@pytest.mark.slow
def test_every_spelling_does_the_same(compare):
    groups = [[source.encode(), *spellings_of(source.encode(), 250)] for source in SCOPES]
    assert all(len(group) > 10 for group in groups)
    checker = f"""
import warnings
warnings.simplefilter("ignore")
def result(text):
    names = {{}}
    exec(text, names)
    return names["p"](3, 7)
for first, *others in {groups!r}:
    for other in others:
        assert result(other) == result(first), other
lambda a, b: (a > b) - (a < b)
"""
    report = compare.run("compare", checker, "--as", "function")
    assert report["verdict"] == "pass", report


@pytest.mark.parametrize(
    "source", [b"p=lambda a:locals()", b"p=max", b"p=eval('lambda:p')", b"q=p=lambda:p"]
)
def test_names_that_others_can_see_stay(source):
    assert {it.replace(b'"', b"'") for it in spellings_of(source, 50)} == {source}


def test_quotes_separators_spaces_and_indents_vary():
    texts = b"".join(spellings_of(b"def p():\n print('a');return[1for _ in()]", 200))
    for other in (b'"a"', b")\n return", b"1 for", b"in ()", b"\n\tprint"):
        assert other in texts


TEXT = b"p=lambda g:g[::-1]"


@pytest.mark.parametrize(
    "source",
    [
        wrapped(TEXT),
        wrapped(TEXT, b"from zlib import*\nexec(decompress(bytes(%b,'l1'),~9))"),
        wrapped(
            TEXT, b"import zlib;exec(zlib.decompress(%b.encode('latin-1'),wbits=-15).decode())"
        ),
        wrapped(TEXT, b"exec(__import__('zlib').decompress(bytes(map(ord,%b)),-8))"),
        b"import zlib\nexec(zlib.decompress(%r))" % zlib.compress(TEXT),
        b"import zlib,base64\nexec(zlib.decompress(base64.b85decode(%r)))"
        % base64.b85encode(zlib.compress(TEXT)),
        f"exec(bytes('{TEXT.decode('utf-16-le')}','u16')[2:])".encode(),
    ],
)
def test_the_usual_packings_are_unpacked(source):
    assert unpack(source) == TEXT


@pytest.mark.parametrize(
    "source",
    [
        b"",
        TEXT,
        b"exec('print(1)')",
        b"exec('print(1);'*9)",
        b"exec(input())",
        b"exec(bytes(99999))",
        b"exec(bytes('a','punycode'))",
        b"import zlib\nexec(zlib.decompress(b'abc',-9))",
        b"import zlib\nexec(zlib.decompress(%r))" % zlib.compress(TEXT)[:-6],
        wrapped(b"("),
        wrapped(TEXT) + b"\nq=p",
        wrapped(TEXT, b"import zlib\nq=1\nexec(zlib.decompress(bytes(%b,'L1'),-9))"),
        wrapped(TEXT, b"import zlib\nexec(zlib.decompress(bytes(%b,'L1'),-9),{})"),
    ],
)
def test_other_sources_are_not(source):
    assert unpack(source) is None


def test_unpacking_runs_nothing(tmp_path):
    marker = tmp_path / "ran"
    touch = b"open(%r,'w')" % str(marker)
    assert unpack(wrapped(touch)) == touch
    assert unpack(b"exec(bytes(%b.name,'L1'))" % touch) is None
    assert not marker.exists()


def test_unpacking_is_bounded():
    assert unpack(wrapped(b"#" * LARGEST)) == b"#" * LARGEST
    assert unpack(wrapped(b"#" * (LARGEST + 1))) is None
