"""A language's output is read as that language prints it, and new languages need only data."""

import json

import pytest
from support import need

from judge.checkers.checker import Checker
from judge.languages.dialect import dialect_of, read_keys
from judge.languages.language import Language, Output
from judge.languages.reading import FOLDER
from judge.languages.registry import Languages
from judge.model.errors import JudgeError
from judge.model.types import Exact, Fields, ListOf, MapOf, OneOf, Truthy

INTEGER, NUMBER, TEXT = Exact("integer"), Exact("number"), Exact("text")
LIST, TEXTS = Exact(ListOf("integer")), Exact(ListOf("text"))
GRID = Exact(ListOf(ListOf("integer")))
COUNTS = Exact(MapOf("text", "integer"))


def run(judge, language, output, answers, source, *words):
    """Judges a program on the inputs 0, 1 and so on."""
    need(language)
    rows = "".join(
        f"  - {{input: [{at}], expected: {json.dumps(each, ensure_ascii=False)}}}\n"
        for at, each in enumerate(answers)
    )
    head = f"title: T\nstatement: S\ninput: {{x: integer}}\noutput: {output}\ncases:\n"
    judge.challenge("t", head + rows)
    return judge.run("t", source, "-l", language, *words, name="try.txt")


def passes(dialect, rule, expected, text):
    return Checker(rule, prints=True, dialect=dialect).assess(expected, text.encode()).right


def bundled(name):
    return dialect_of(Languages().named(name))


COUNTER = (
    "from collections import*\nprint([Counter('aa'),Counter(),OrderedDict(a=1),{}][int(input())])"
)
NODE = "console.log([{}][+require('fs').readFileSync(0)])"
MAPS = [{"a": 2}, {}, {"a": 1}, {"a": 3}]
LONG = "a\n" * 40 + "b"


@pytest.mark.parametrize(
    ("language", "output", "answers", "right", "wrong"),
    [
        ("bash", "integer", [3], "echo $[12/4]", "echo 12/4"),
        ("bash", "number", [0.25], "echo .25", "echo 1/4"),
        ("python", "integer", [1000], "print(1e3)", "print('1e3')"),
        ("python", "integer", [10**21], "print(1e21)", "print('1e21')"),
        ("python", "number", [0.5], "from fractions import*;print(Fraction(2,4))", "print('2/4')"),
        ("javascript", "integer", [10**21], "console.log(1e21)", "console.log('10e+20')"),
        ("ruby", "[number]", [[0.5, 3]], "p [1/2r,3r]", "puts'[(2/4), (3/1)]'"),
        ("vyxal", "number", [0.25], "1 4/", "`2/8`"),
        ("php", "number", [1e-5], "<?=1e-5;", "1e-5"),
        ("perl", "truthy", [False, True, True], "print((0,'0E0','0.0')[<>])", "print<>?1:'0E0'"),
        ("php", "truthy", [False, True], "<?=[0.0,'0.0'][$argv[1]];", "<?=['0.0',1][$argv[1]];"),
        ("raku", "truthy", [False, True], "say (Any,[Any])[get]", "say ([Any],1)[get]"),
        (
            "python",
            "truthy",
            [False, False, False, True, True],
            "print([0j,b'',-0j,'undefined','false'][int(input())])",
            "print(int(input())>2or'false')",
        ),
        ("python", "truthy", [False, False, True], "lambda x:[b'',0j,b'0'][x]", "lambda x:b'0'"),
        ("vyxal", "[text]", [["a\\b", "`"]], '\\a\\\\+\\b+96C"', '\\a\\\\d+\\b+96C"'),
        (
            "ruby",
            "[text]",
            [["\x1b\a#{", "\U0010ffff"]],
            r'p ["\e\a\#{","\u{10ffff}"]',
            r"""p ['\e\a#{',"\u{10ffff}"]""",
        ),
        (
            "javascript",
            "[text]",
            [["'\"\\"], [LONG]],
            NODE.format(r"""[`'"\\`],['a\n'.repeat(40)+'b']"""),
            NODE.format(r"""[`'"\\\\`],['a\n'.repeat(40)+'b']"""),
        ),
        ("raku", "[text]", [["\x1b$"]], r'say ["\e\$"].raku', r"say ['\x[1B]$'].raku"),
        (
            "ruby",
            "any",
            [{"a": 2, "b c": 1}],
            'p({a:2,"b c":1})',
            """p({":a"=>2,"b c":1})""",
        ),
        (
            "python",
            "any",
            MAPS,
            COUNTER.format("defaultdict(int,a=3)"),
            COUNTER.format("[('a',3)]"),
        ),
        (
            "javascript",
            "any",
            [{"a": 2}, [0, 0], [1], []],
            NODE.format("new Map([['a',2]]),new Int8Array(2),new Set([1]),new Set"),
            NODE.format("new Map([['a',2]]),new Int8Array(2),new Set([1]),new Map"),
        ),
    ],
)
def test_a_real_program_and_its_wrong_twin(judge, language, output, answers, right, wrong):
    found = [run(judge, language, output, answers, each)["verdict"] for each in (right, wrong)]
    assert found == ["pass", "wrong-answer"]


ROWS = "for row in {}[int(input())]:print(*row)"
JOINED = "print('\\n'.join(' '.join(map(str,row))for row in {}[int(input())]))"


@pytest.mark.parametrize(
    ("answers", "source", "verdict"),
    [
        ([[[]], [], [[1], []], [[1]], [[], []]], ROWS, "pass"),
        ([[[]], [[1], []], [[1]]], JOINED, "pass"),
        ([[], [[1], []], [[1]]], JOINED, "pass"),
        ([[[]], []], JOINED, "wrong-answer"),
        ([[[1], []], [[1]]], "print('1\\n')", "wrong-answer"),
        ([[[]], [[1]]], "print(end='1'*int(input()))", "wrong-answer"),
        ([[[], []]], "print()", "wrong-answer"),
        ([[[]], []], "print(set())", "wrong-answer"),
    ],
)
def test_empty_lines_are_rows_only_if_they_always_are(judge, answers, source, verdict):
    found = run(judge, "python", "[[integer]]", answers, source.format(answers), "--as", "stdin")
    assert found["verdict"] == verdict


@pytest.mark.parametrize(
    ("language", "rule", "expected", "right", "wrong"),
    [
        ("java", INTEGER, 10**7, "1.0E7", "1E7"),
        ("java", COUNTS, {"a": 2}, "{a=2}", "{a=2, b}"),
        ("java", TEXTS, ["a=b"], "[a=b]", "[a:b]"),
        ("rust", INTEGER, 10**16, "1e16", "10e15"),
        ("rust", TEXTS, ["\x1b\0"], r'["\u{1b}\0"]', r'["\\u{1b}\0"]'),
        ("c", INTEGER, 1000, "1.000000e+03", "1e+03"),
        ("dc", INTEGER, 10**10, "10000000000", "1e+10"),
        ("python", INTEGER, 3, "3", "3/1"),
        ("python", INTEGER, 5, "5", "5n"),
        ("python", LIST, [1], "deque([1], maxlen=3)", "deque([1]"),
        ("python", TEXTS, ["set()"], "['set()']", "['[]']"),
        ("python", TEXTS, ["x set()", "y"], "x set()\ny", "x []\ny"),
        ("python", TEXTS, ["x []", "y"], "x []\ny", "x set()\ny"),
        ("ruby", TEXTS, ["[:a]"], '["[:a]"]', '["[\\"a\\"]"]'),
        ("ruby", LIST, [1, 2], "#<Set: {1, 2}>", "#<Set: {1, 2}"),
        ("php", LIST, [1], "Array\n(\n    [0] => 1\n)", "Array\n(\n    [1] => 1\n)"),
        ("perl", Fields({"n": INTEGER, "ok": Truthy()}), [3, False], "3 0", "3 0.0"),
        ("raku", Fields({"n": INTEGER, "ok": Truthy()}), [3, False], "(3 (Any))", "(3 (0))"),
        ("javascript", Truthy(), False, "undefined", "None"),
        ("ruby", Truthy(), False, "nil", "null"),
    ],
)
def test_a_bundled_spelling_and_its_near_miss(language, rule, expected, right, wrong):
    assert passes(bundled(language), rule, expected, right)
    assert not passes(bundled(language), rule, expected, wrong)


def written(tmp_path, keys, **fields):
    (tmp_path / "dialect.yaml").write_text(keys, "utf-8")
    return dialect_of(Language("new", str(tmp_path), **fields))


INDEXED = r"{display: {'^ *\[\d+\] ': ''}, quotes_text: true}"
LISP = "{words: {'T|#t': 'true', NIL: 'false'}, empty_list: NIL, tags: '#'}"
MATRIX = r"{row_separator: ';', tags: 'Any|Int64', display: {'\Aans =\s+': ''}}"


@pytest.mark.parametrize(
    ("keys", "rule", "expected", "right", "wrong"),
    [
        (INDEXED, LIST, [1, 2, 3], " [1] 1 2\n[3] 3", "[1] 2 3"),
        (INDEXED, TEXT, 'a"', r'[1] "a\""', '[1] "a"'),
        (INDEXED, TEXTS, ["a b", "c"], '[1] "a b" "c"', '[1] "a" "b" "c"'),
        (INDEXED, TEXTS, ["a b"], '[1] "a b"', '[1] "a" "b"'),
        (INDEXED, Fields({"n": INTEGER, "m": INTEGER}), [4, 5], "[1] 4 5", "[4] 5"),
        (LISP, Exact(ListOf("boolean")), [True, False], "#(T NIL)", "#(NIL T)"),
        (LISP, GRID, [[], [1]], "(NIL (1))", "(T (1))"),
        (LISP, LIST, [], "NIL", "(NIL)"),
        (MATRIX, GRID, [[1, 2], [3, 4]], "Any[1 2; 3 4]", "[1 2 3; 4]"),
        (MATRIX, INTEGER, 3, "ans = 3", "x = 3"),
        ("tags: List", GRID, [[1], []], "List(List(1), List())", "List(1, List())"),
        ("separators: [';']", LIST, [1, 2], "[1; 2]", "[1;; 2]"),
        (r"rewrites: {'\((-\d+)\)': '\1'}", LIST, [-1], "[(-1)]", "[(1)]"),
        ("words: {'[¯_](.+)': '-\\1'}", LIST, [-1, -2], "¯1 _2", "¯1 __2"),
        ("map_tags: 'fromList '", COUNTS, {"a": 1}, 'fromList [("a",1)]', '[("a",1)]'),
        ("{pair_marks: ['->'], tags: Map}", COUNTS, {"a": -1}, "Map(a -> -1)", "Map(a, -1)"),
        ('doubled_quotes: ["\'"]', TEXTS, ["'\\n"], r"['''\n']", r"['\'\\n']"),
    ],
)
def test_a_new_language_needs_only_data(tmp_path, keys, rule, expected, right, wrong):
    dialect = written(tmp_path, keys)
    assert passes(dialect, rule, expected, right)
    assert not passes(dialect, rule, expected, wrong)


def test_quotes_cannot_both_enclose_text_and_be_part_of_it(tmp_path):
    checker = Checker(TEXT, prints=True, dialect=written(tmp_path, INDEXED))
    (first,), (second,) = (checker.assess(each, b'"a"').layouts for each in ("a", '"a"'))
    assert first.mark == second.mark
    assert first.meaning != second.meaning


def test_the_language_says_which_kinds_are_falsy(tmp_path):
    dialect = dialect_of(Language("new", str(tmp_path), output=Output(falsy=("null", "[]"))))
    texts = ["", "false", "undefined", "NIL", "⟨ ⟩", "0", "nan", "[0]"]
    assert [text for text in texts if passes(dialect, Truthy(), False, text)] == texts[:5]


def test_a_workspace_language_has_a_dialect(judge):
    need("bash")
    entry = "{extensions: [neg], run: [bash, '{source}']}"
    judge.write("judge.yaml", f"version: 1\nlanguages:\n  neg: {entry}\n")
    head = "title: T\nstatement: S\ninput: {x: integer}\noutput: integer\n"
    judge.challenge("t", head + "cases: [{input: [1], expected: -1}]")
    assert judge.run("t", "echo _1", name="try.neg")["verdict"] == "wrong-answer"
    judge.write("languages/neg/dialect.yaml", r"words: {'_(.+)': '-\1'}")
    assert judge.run("t", "echo _1", name="try.neg")["verdict"] == "pass"
    judge.write("languages/neg/dialect.yaml", "word: {}")
    assert "dialect.yaml:1: unknown key 'word'" in judge("run", "t", "try.neg", code=2).stderr


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("tags: '('", "faulty regular expression"),
        ("tags: '(?i)list'", "faulty regular expression"),
        (r"words: {a: '\2'}", "or replacement"),
        ("brackets: ['[']", "2 character"),
        ("separators: ['']", "cannot be empty"),
        ("code_escapes: {x: 16}", "one group"),
        ("falsy_text: {nul: x}", "unknown kind 'nul'"),
        ("reader: php.missing", "no bundled reader"),
    ],
)
def test_a_faulty_dialect_is_refused(tmp_path, keys, cause):
    with pytest.raises(JudgeError, match=f"dialect.yaml:1: .*{cause}"):
        written(tmp_path, keys)


def test_every_bundled_dialect_is_sound():
    keys = [read_keys(path) for path in FOLDER.glob("*/dialect.yaml")]
    assert any(keys)


def test_a_rewrite_never_makes_two_labels_one():
    rule = Fields({"n": INTEGER, "who": OneOf(("a", "b"), sign=False)})
    checker = Checker(rule, prints=True, dialect=bundled("java"))
    assert checker.assess([1, "a"], b"1 =").labels != checker.assess([1, "a"], b"1 :").labels
