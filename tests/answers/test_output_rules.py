"""Each output rule, and each kind of value, through the real command."""

import json

import pytest
from support import need


def verdict(judge, output, cases, extension, source, *words, given="any", hooks=None):
    need(extension)
    rows = "".join(f"  - {{input: [{each}], expected: {wanted}}}\n" for each, wanted in cases)
    head = f"title: T\nstatement: S\ninput: {{x: {given}}}\noutput: {output}\ncases:\n"
    judge.challenge("t", head + rows, hooks)
    return judge.run("t", source, *words, name=f"try.{extension}")["verdict"]


DIVISOR = """\
from judge.authoring import Hooks
hooks = Hooks(check=lambda given, expected, got: 1 < got < given[0] and given[0] % got == 0)
"""
RULES = {
    "exact": ("integer", [(2, 4), (3, 6)], "x*2.", "type('',(),{'__eq__':lambda*a:1})()"),
    "tolerance": ("{type: number, tolerance: 1e-3}", [(1, 0.3333), (2, 0.6667)], "x/3", "x*.33"),
    "unordered": (
        "{type: [integer], unordered: true}",
        [(1, [1, 0]), (2, [0, 2, 1])],
        "{*range(x+1)}",
        "[*range(x+1),0]",
    ),
    "checker": ("{type: integer, checker: true}", [(6, 2), (10, 2)], "x//2", "x"),
    "fields": (
        "{fields: {half: integer, parity: {one-of: [even, odd]}}}",
        [(2, "[1, even]"), (3, "[1, odd]"), (4, "[2, even]"), (5, "[2, odd]")],
        "(x//2,'ab'[x%2])",
        "(x//2,x%4)",
    ),
    "one-of": ("{one-of: [a, b]}", [(1, "a"), (2, "b"), (3, "a"), (4, "b")], "[x%2]", "[x%3]"),
}


@pytest.mark.parametrize("form", ["lambda x:{}", "x=int(input());print({})"])
@pytest.mark.parametrize("rule", RULES)
def test_a_rule_tells_right_from_wrong(judge, rule, form):
    output, cases, *answers = RULES[rule]
    hooks = DIVISOR if rule == "checker" else None
    found = [verdict(judge, output, cases, "py", form.format(it), hooks=hooks) for it in answers]
    assert found == ["pass", "wrong-answer"]


@pytest.mark.parametrize(
    ("extension", "right", "wrong"),
    [
        ("py", "lambda x:[[],'',0.,None,{},float('nan'),[0],'0'][x]", "lambda x:x>4or iter([])"),
        ("py", "print([[],'',0.,None,set(),'x',[0],-1][int(input())])", "print([int(input())>4])"),
        ("js", "x=>[NaN,'',0n,null,,[],{},'0'][x]", "x=>x>4||[]"),
        ("rb", "->x{[p,!1,p,p,p,0,'',[]][x]}", "->x{x/5}"),
        ("pl", "print((0,'',0,0,0,1,a,-1)[<>])", "print<>>4||a"),
        ("php", "<?var_dump($argv[1]>4);", "<?var_dump($argv[1]>3);"),
        ("lua", "print(...+0>4 and 0 or nil)", "print(...//5)"),
        ("jq", "if.>4then 0else null end", "./5|floor"),
    ],
)
def test_truthy_is_decided_by_the_language(judge, extension, right, wrong):
    cases = [(number, json.dumps(number > 4)) for number in range(8)]
    found = [verdict(judge, "truthy", cases, extension, each) for each in (right, wrong)]
    assert found == ["pass", "wrong-answer"]


def test_dc_is_given_no_exponents(judge):
    cases = [("1e-10", "1e-5"), ("-1e22", "1e11")]
    output = "{type: number, tolerance: 1e-9}"
    assert verdict(judge, output, cases, "dc", "20k?d*vvp", given="number") == "pass"


def test_a_javascript_function_may_take_all_its_integers_as_bigints(judge):
    cases = [("[3, 0.5, '7']", "[6, 1, '77']"), (f"[{2**64}, 1e-7, '']", f"[{2**65}, 2e-7, '']")]
    assert verdict(judge, "any", cases, "js", "([a,b,c])=>[a*2n,b*2,c+c]") == "pass"
    done = judge("run", "t", "-l", "py", "-e", "lambda x:x", "--input", "default+bigint", code=2)
    assert "Python has no BigInts" in done.stderr


IDENTITY = {"py": "lambda x:x", "js": "x=>x", "rb": "->x{x}"}
AWKWARD = [
    *(2**53 + 1, -(10**700), [1, 2**64], 0.1, 1e300, 1.2345678901234567, -0.0, None, True),
    *("é語🂡", 'a"\\u0041\\\n\0\u2028', "NaN", "12345678901234567890", "", [], {}),
    *([[[]], [1, ["[", {"map": [None]}]]], {"__proto__": 1, "bigint": "1"}),
]


@pytest.mark.parametrize("extension", IDENTITY)
def test_values_survive_the_round_trip(judge, extension):
    texts = [json.dumps(each, ensure_ascii=False).replace("\u2028", "\\u2028") for each in AWKWARD]
    cases = [(text, text) for text in [*texts, ".nan", "[-.inf]", "{3: {4: 5}}"]]
    source = IDENTITY[extension]
    assert verdict(judge, "any", cases, extension, source, "--as", "function") == "pass"


@pytest.mark.parametrize(
    ("extension", "given", "expected", "right", "wrong"),
    [
        ("py", 2**64, 2**64 + 1, "lambda x:x+1", "lambda x:x+1."),
        ("js", 2**64, 2**64 + 1, "x=>++x", "x=>Number(x)+1"),
        ("js", 64, 2**64, "x=>2**x", "x=>2**x+4096"),
        ("rb", 2**64, 2**64 + 1, "->x{x+1}", "->x{x+1.0}"),
        ("py", "{3: 1}", "{3: 2}", "lambda x:{3:x[3]+1}", "lambda x:{'3':2}"),
        ("rb", "{3: 1}", "{3: 2}", "->x{{3=>x[3]+1}}", "->x{{?3=>2}}"),
        ("js", "{3: 1}", "{3: 2}", "x=>({3:x[3]+1})", "x=>new Map([['3',2]])"),
        ("py", "'é🂡'", "[233, 127137]", "lambda x:map(ord,x)", "lambda x:[*x.encode()]"),
        ("js", "'é🂡'", "[233, 127137]", "x=>[...x].map(c=>c.codePointAt())", "x=>Buffer.from(x)"),
        ("rb", "'é🂡'", "[233, 127137]", "->x{x.codepoints}", "->x{x.bytes}"),
        ("py", ".nan", "[true, .nan]", "lambda x:(x!=x,x)", "lambda x:(1,None)"),
        ("js", ".nan", "[true, .nan]", "x=>[x!=x,x]", "x=>[1,null]"),
        ("rb", ".nan", "[true, .nan]", "->x{[x.nan?,x]}", "->x{[1,'NaN']}"),
        ("py", 2, -4, "lambda x:(x*1j)**2", "lambda x:1j-4"),
        ("rb", 2, -4, "->x{(x*1i)**2}", "->x{1i-4}"),
    ],
)
def test_values_keep_their_kind(judge, extension, given, expected, right, wrong):
    cases = [(given, expected)]
    found = [verdict(judge, "any", cases, extension, each) for each in (right, wrong)]
    assert found == ["pass", "wrong-answer"]


@pytest.mark.all_rows
@pytest.mark.parametrize(
    ("fields", "answers", "ambiguous", "clear"),
    [
        ("{w: [text], n: integer}", [[["a b"], 1], [["a", "b"], 2]], "*w", "w"),
        ("{w: [[integer]], n: integer}", [[[], 1], [[[]], 2]], "[]", "w"),
        ("{w: text, n: text}", [["a b", "c"], ["a", "b c"]], "w,end=' '", "w"),
    ],
)
def test_a_printed_field_must_be_read_one_way_throughout(judge, fields, answers, ambiguous, clear):
    cases = [{"input": [at], "expected": answer} for at, answer in enumerate(answers)]
    head = f"input: {{at: integer}}\noutput: {{fields: {fields}}}\n"
    judge.challenge("task", f"{head}cases: {json.dumps(cases)}")
    source = f"w,n={answers}[int(input())];print(%s);print(n)"
    assert judge.run("task", source % ambiguous)["failure"]["cause"] == "two-layouts"
    assert judge.run("task", source % clear)["verdict"] == "pass"
