"""The case-file loader: its readings, its refusals and its two short cuts."""

import json

import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st
from support import COMPARE, COMPARE_HOOKS, COMPARE_REFERENCE

from judge.challenge import cache, casefile
from judge.model import documents
from judge.model.documents import MAX_NESTING, MAX_SIZE, DocumentError
from judge.model.errors import ChallengeError
from judge.model.types import INDEX
from judge.model.values import MAX_DIGITS


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def plainly(text):
    """The YAML reader alone, with neither short cut."""
    return casefile._read_file(documents.parse(text))


def one_value(declared, typed):
    text = f"input: {{}}\noutput: {declared}\ncases:\n- input: []\n  expected: {typed}\n"
    return casefile.parse(text).cases[0].expected


@pytest.mark.parametrize("typed", ["no", "on", "010", "12:30", "1e3", "2024-01-05", "null", "~"])
def test_text_is_kept_as_typed(typed):
    assert one_value("text", typed) == typed


@pytest.mark.parametrize(
    ("declared", "typed", "value"),
    [
        ("integer", "010", 10),
        ("integer", "0x1f", 31),
        ("number", "1e3", 1000.0),
        (
            "any",
            "[no, 010, 12:30, ~, True, '1', -.inf]",
            ["no", 10, "12:30", None, True, "1", -1e999],
        ),
        ("{integer: text}", "{3: 3}", {3: "3"}),
        ("{fields: {a: text, b: integer}}", "{b: 1, a: 1}", ["1", 1]),
    ],
)
def test_the_declared_type_decides_the_reading(declared, typed, value):
    assert repr(one_value(declared, typed)) == repr(value)


def test_a_tolerance_needs_no_decimal_point():
    assert casefile.parse("input: {}\noutput: {type: number, tolerance: 1e-6}").rule[1] == 1e-6


def alias_bomb():
    lines = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 30)]
    return "\n".join(["a0: &a0 x", *lines])


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (COMPARE + "title: again\n", 12, "'title' is repeated"),
        (COMPARE.replace("expected: less", "expeted: less"), 8, "Did you mean 'expected'?"),
        (COMPARE.replace("  - {input: [1,", "\t- {input: [1,"), 8, "a tab is used as indent"),
        (COMPARE.replace("[1, 5]", "[1, 5, 6]"), 8, "expected 2 arguments (a, b), found 3"),
        (COMPARE.replace("[1, 5]", "[1, x]"), 8, "expected an integer, found 'x'"),
        (COMPARE.replace("expected: less", "expected: les"), 8, "Did you mean 'less'?"),
        (COMPARE + "version: 2\nnovel: 1\n", 12, "Upgrade"),
        (COMPARE + "---\ntitle: x\n", 13, "second YAML document"),
        (COMPARE + "source: !!python/name:os.system x\n", 12, "is not allowed"),
        (COMPARE + 'source: "\\ud83d\\ude00"\n', 12, "surrogate"),
        (COMPARE.encode() + b"source: caf\xe9\n", 12, "Save the file as UTF-8"),
        (COMPARE.replace("title: ", "title:\xa0"), 1, "no-break space"),
        (f"```yaml\n{COMPARE}```\n", 1, "code fence"),
        ("", 1, "empty"),
        ("# only a comment\n", 1, "empty"),
        (COMPARE.split("cases:")[0] + "cases: []\n", 1, "no cases"),
        (alias_bomb(), 8, "aliases expand past"),
        ("a: " + "[" * 100_000, 1, "nesting is over"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_a_bad_case_file_exits_2_with_its_line_and_cause(judge, content, line, cause):
    judge.challenge("compare", content)
    done = judge("run", "compare", "-e", "lambda a,b:a-b", "-l", "python", code=2)
    assert f"compare.yaml:{line}: " in done.stderr
    assert cause in done.stderr
    assert not done.stdout


def test_an_unknown_challenge_gets_the_nearest_name(compare):
    assert "Did you mean 'compare'?" in compare("run", "compar", "-e1", "-lpython", code=2).stderr


def hooks(arguments):
    return f"from judge.authoring import *\nhooks = Hooks({arguments})\n"


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [
        (
            "solutions/compare/reference.py",
            "def f(a,b): return 'less'",
            "compare.yaml:6: this case",
        ),
        ("solutions/compare/reference.py", "def f(a,b): return 1/0", "ZeroDivisionError"),
        ("cases/compare.py", "\n1/0", "compare.py:2: loading it raised"),
        ("cases/compare.py", "\n\ndef (", "compare.py:3: loading it raised SyntaxError"),
        ("cases/compare.py", "x = 1", "must set `hooks"),
        ("cases/compare.py", hooks("generate=lambda r: [1]"), "must yield tuples of (a, b)"),
        ("cases/compare.py", hooks("generate=lambda r: [(1, 'x')]"), "expected integer"),
        ("cases/compare.py", hooks("generate=iter([])"), "must be a function"),
        ("cases/compare.py", hooks("generate=list, cases=-1"), "zero or more"),
        ("cases/compare.py", hooks("formats={'x': abs}"), "`Format("),
        ("cases/compare.py", hooks("domain=[1]"), "`Domain("),
    ],
)
def test_broken_challenge_code_is_blamed_and_the_solution_is_not(compare, path, content, cause):
    compare.write(path, content)
    done = compare("run", "compare", "-e", "lambda a,b:a-b", "-l", "python", code=2)
    assert cause in done.stderr
    assert not done.stdout


ANCHORED = (
    COMPARE.replace("{a: integer, b: integer}", "{a: &type integer, b: *type}")
    .replace("- {input: [3, 2]", "- &first {input: [3, 2]")
    .replace("{input: [10, 9], expected: greater}", "{<<: *first, input: [10, 9]}")
)


@pytest.mark.parametrize(
    "content",
    [
        COMPARE.replace("\n", "\r\n").encode(),
        *(COMPARE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        f"%YAML 1.2\n---\n{COMPARE}...\n".encode(),
        COMPARE.replace("\n", " # why\n\n").encode(),
        ANCHORED.encode(),
        json.dumps(yaml.safe_load(COMPARE), indent="\t").encode(),
    ],
    ids=range(9),
)
def test_how_a_file_is_saved_makes_no_difference(tmp_path, content):
    path = tmp_path / "compare.yaml"
    path.write_bytes(content)
    loaded, clean = casefile.load(path), plainly(COMPARE)
    assert loaded[:-1] == clean[:-1]
    assert [case[:3] for case in loaded.cases] == [case[:3] for case in clean.cases]
    assert casefile.read_title(path) == clean.title


def test_yml_is_a_case_file_too_but_not_beside_yaml(judge):
    judge.write("cases/compare.yml", COMPARE)
    assert judge.run("compare", "lambda a,b:a-b")["verdict"] == "pass"
    judge.challenge("compare", COMPARE, COMPARE_HOOKS, COMPARE_REFERENCE)
    assert "share a name" in judge("show", "compare", code=2).stderr


@pytest.mark.parametrize("typed", ["abc", '"abc\\n"'])
def test_standard_input_ends_in_one_line_end(judge, typed):
    judge.challenge(
        "n", f"input: {{s: text}}\noutput: integer\ncases: [{{input: [{typed}], expected: 4}}]"
    )
    assert judge.run("n", "print(len(open(0).read()))", "--as", "stdin")["verdict"] == "pass"


def test_size_at_the_limit_and_one_past(tmp_path):
    path = tmp_path / "big.yaml"
    path.write_text(COMPARE + "#" * (MAX_SIZE - len(COMPARE)))
    assert len(casefile.load(path).cases) == 6
    path.write_text(COMPARE + "#" * (MAX_SIZE - len(COMPARE) + 1))
    with pytest.raises(ChallengeError, match="over the limit of 32 MB"):
        casefile.load(path)


def test_nesting_at_the_limit_and_one_past():
    def file(depth):
        value = "[" * depth + "]" * depth
        return f'input: {{}}\noutput: any\ncases:\n- {{"input": [], "expected": {value}}}\n'

    assert len(casefile.parse(file(MAX_NESTING - 3)).cases) == 1
    with pytest.raises(DocumentError, match="nesting is over"):
        casefile.parse(file(MAX_NESTING - 2))


def test_digits_at_the_limit_and_one_past():
    assert one_value("integer", "9" * MAX_DIGITS) + 1 == 10**MAX_DIGITS
    with pytest.raises(DocumentError, match="digits"):
        one_value("integer", "9" * (MAX_DIGITS + 1))


@pytest.mark.parametrize(
    ("name", "at", "past"),
    [
        ("time", 0.01, 0.009),
        ("time", 3600, 3601),
        ("memory", 64, 63),
        ("memory", 1 << 20, (1 << 20) + 1),
        ("output", 32, 33),
        ("processes", 1, 0),
        ("processes", 4096, 4097),
    ],
)
def test_limits_at_their_bound_and_one_past(name, at, past):
    limits = casefile.parse(f"{COMPARE}limits: {{{name}: {at}}}").limits
    assert getattr(limits, name) in (at, at * 2**20)
    with pytest.raises(DocumentError, match=f"the {name} limit must be"):
        casefile.parse(f"{COMPARE}limits: {{{name}: {past}}}")


TEXTS = st.text(st.characters(codec="utf-8")) | st.sampled_from(["3", "-03", "true", "<<", "٣"])
FLOATS = st.floats(allow_nan=False, allow_infinity=False)
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | FLOATS | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=6,
)
TYPES = {
    "integer": st.integers(),
    "number": st.integers() | FLOATS,
    "text": TEXTS,
    "[[boolean]]": st.lists(st.lists(st.booleans())),
    "{integer: [text]}": st.dictionaries(st.integers(), st.lists(TEXTS, max_size=2), max_size=3),
    "{boolean: number}": st.dictionaries(st.booleans(), FLOATS),
    "{x: integer, y: text}": st.builds(lambda x, y: {"x": x, "y": y}, st.integers(), TEXTS),
    "any": ANYTHING,
}
FITTING = st.one_of(st.tuples(st.just(name), values) for name, values in TYPES.items())


def header(declared):
    return f"input: {{a: {declared}}}\noutput: {{type: {declared}}}\ncases:\n"


def outcome(read, text):
    try:
        return repr(read(text))
    except DocumentError as error:
        return error.located("")


@given(FITTING)
def test_values_survive_a_round_trip_through_yaml(pair):
    declared, value = pair
    cases = [{"input": [value], "expected": value}]
    listed = yaml.safe_dump(cases, sort_keys=False, default_style='"').replace('!!null "null"', "~")
    (case,) = casefile.parse(header(declared) + listed).cases
    assert repr(case[:2]) == repr(((value,), value))


@given(FITTING | st.tuples(st.sampled_from(list(TYPES)), ANYTHING), st.booleans(), st.booleans())
@example(("text", "a\x85 b\u2028"), False, False)
@example(("text", "\x7f"), False, False)
@example(("text", "😀"), True, False)
@example(("any", {"k" * 2000: 1}), False, False)
@example(("{integer: [text]}", {"٣": []}), True, False)
@example(("number", float("nan")), True, False)
def test_the_json_short_cut_gives_what_yaml_gives(pair, is_ascii, is_tight):
    declared, value = pair
    style = {"ensure_ascii": is_ascii, "separators": (",", ":") if is_tight else None}
    line = json.dumps({"input": [value], "expected": value, "name": "n"}, **style)
    text = header(declared) + f"- {line}\n" * 2
    assert outcome(casefile.parse, text) == outcome(plainly, text)


def test_the_json_short_cut_is_taken():
    text = header("{integer: text}") + '- {"input": [{"1": "é"}], "expected": {}}\n'
    assert casefile._load_json_lines(text) == plainly(text)


@given(FITTING, st.booleans())
def test_the_cache_gives_what_yaml_gives(pair, has_later_key):
    declared, value = pair
    text = header(declared) + f"  - {json.dumps({'input': [value], 'expected': value})}\n"
    text += "title: later\n" * has_later_key + "#" * cache.SMALLEST
    expected = outcome(plainly, text)
    assert [outcome(casefile.parse, text) for _ in range(2)] == [expected] * 2
    assert cache._path(text).exists() == expected.startswith("CaseFile")


def test_a_changed_file_or_a_damaged_cache_is_read_anew():
    text = COMPARE + "#" * cache.SMALLEST
    casefile.parse(text)
    (stored,) = cache.folder().iterdir()
    content = stored.read_bytes()
    stored.write_bytes(content[:40] + bytes([content[40] ^ 1]) + content[41:])
    assert casefile.parse(text) == plainly(text)
    assert casefile.parse(text.replace("[3, 2]", "[4, 2]")).cases[0].input == (4, 2)


def test_an_index_is_still_one_after_the_cache():
    text = "input: {n: index}\noutput: index\n" + "#" * cache.SMALLEST
    casefile.parse(text)
    assert cache.cached(pytest.fail, text).arguments["n"] is INDEX


def test_a_cache_that_cannot_be_written_costs_nothing_but_time(tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    assert len(casefile.parse(COMPARE + "#" * cache.SMALLEST).cases) == 6
