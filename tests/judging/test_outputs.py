"""Outputs that have broken other judges, each with its right verdict."""

import json
import shlex

import pytest
from support import COMPARE, REPOSITORY, need

READ = "a=int(input());b=int(input())\n"
ONE = "input: {n: integer}\noutput: integer\ncases: [{input: [0], expected: 1}]\n"
DOUBLE = """\
input: {n: integer}
output: integer
cases:
  - {input: [1], expected: 2}
  - {input: [2], expected: 4}
  - {input: [5], expected: 10}
"""


def test_a_pass_reports_the_contract_fields(compare):
    result = compare.run("compare", "f=lambda a,b:a-b")
    assert {key: result[key] for key in ("challenge", "solution", "language", "verdict")} == {
        "challenge": "compare",
        "solution": "try.py",
        "language": "python",
        "verdict": "pass",
    }
    assert (result["bytes"], result["chars"], result["failure"]) == (16, 16, None)
    assert result["cases"].items() >= {"run": 66, "exhaustive": False, "seed": 0}.items()
    assert result["convention"] == {
        "as": "function",
        "input": "default",
        "output": "sign",
        "function": "f",
        "result": "return",
        "flags": [],
    }


def test_a_pass_is_short_and_says_what_it_rests_on(compare):
    report = compare.text("compare", "lambda a,b:b-a", "--seed", "7")
    assert len(report.splitlines()) == 6
    assert "14 bytes" in report
    assert "less = positive, equal = zero, greater = negative" in report
    assert "6 published + 60 sampled (seed 7)" in report
    assert "\x1b" not in report


@pytest.mark.parametrize("words", [(), ("--output", "sign")])
def test_nan_has_no_sign(compare, words):
    result = compare.run("compare", READ + "print(a-b or'nan')", *words)
    assert result["verdict"] == "wrong-answer"
    assert (result["failure"]["input"], result["failure"]["got"]) == ([2, 2], "nan")


def test_one_output_for_everything_shows_two_cases(compare):
    failure = compare.run("compare", "print(0)")["failure"]
    assert failure["got"] == failure["conflicts_with"]["got"] == "0"
    assert failure["expected"] != failure["conflicts_with"]["expected"]


def test_a_second_line_that_varies_is_wrong(compare):
    assert compare.run("compare", READ + "print((a>b)-(a<b));print(a)")["verdict"] == "wrong-answer"


def test_bytes_that_are_not_text_are_shown(judge):
    judge.challenge("one", ONE)
    source = r'import os;os.write(1,b"1\xfe")'
    assert r"got       1\xfe" in judge.text("one", source, code=1)
    assert judge.run("one", source)["failure"]["got"] == r"1\xfe"


@pytest.mark.parametrize(("separator", "code"), [(r"\r", 1), (r"\r\n", 0), (r"  \n", 0)])
def test_a_lone_carriage_return_is_no_line_end(judge, separator, code):
    judge.challenge("lines", 'input: {}\noutput: text\ncases: [{input: [], expected: "1\\n2"}]')
    report = judge.text("lines", f'print(1,2,sep="{separator}")', code=code)
    assert (r"got       1\r2" in report) == bool(code)


@pytest.mark.parametrize(
    ("name", "source", "outputs"),
    [
        ("a.js", "(a,b)=>a-b&&a>b", ["false", "0", "true"]),
        ("a.js", "(a,b)=>a<b?NaN:a>b?void 0:1/0", ["NaN", "Infinity", "undefined"]),
        ("a.py", "lambda a,b:[a>b,None][a==b]", ["0", "null", "1"]),
        ("a.py", "lambda a,b:[a%2*1.-a%2,a>b and(True,1)[a%2]or 2][a!=b]", ["2", "0", "1"]),
        ("a.py", READ + "a==b or print(a>b)", ["0", '""', "1"]),
    ],
)
def test_any_three_consistent_values_pass(compare, name, source, outputs):
    need("javascript")
    result = compare.run("compare", source, name=name)
    assert result["verdict"] == "pass"
    assert list(result["pairings"][0]["outputs"].values()) == outputs


def test_one_reading_holds_for_the_whole_run(compare):
    # By value False is 0, and by spelling 1 is not True.
    source = "lambda a,b:0 if a==b else a>b and(True,1)[a%2]"
    assert compare.run("compare", source)["verdict"] == "wrong-answer"


def test_a_crash_with_no_output_is_not_a_value(compare):
    result = compare.run("compare", READ + "1/(a-b);print(a>b)")
    assert result["verdict"] == "runtime-error"
    assert result["failure"]["input"] == [2, 2]
    assert "ZeroDivisionError" in result["failure"]["message"]


@pytest.mark.parametrize("base", ["object", "int", "list"])
def test_an_object_equal_to_everything_is_wrong(judge, base):
    judge.challenge("double", DOUBLE)
    source = f"class A({base}):\n __eq__=lambda*a:True\n __repr__=lambda s:'2'\nf=lambda n:A()"
    assert judge.run("double", source)["verdict"] == "wrong-answer"


def test_a_text_key_beside_an_integer_key_is_wrong(judge):
    reference = (REPOSITORY / "solutions/scorecard-play/reference.py").read_text()
    source = (
        f"{reference}\nright=faz_jogada\ndef faz_jogada(p,d,c,k):\n k=right(p,d,c,k)\n"
        " s=k[p]['pontos']['regra_simples'];s['3']=s[3];return k"
    )
    failure = judge.run("scorecard-play", source, "--result", "return")["failure"]
    assert failure["difference"].endswith('["regra_simples"]["3"] should not be there')


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("def f(n):l=[];l+=l,l;return l", "wrong-answer"),
        ("def f(n):\n for _ in range(10**8):yield n", "output-limit"),
        ("def f(n):\n l=[]\n for _ in range(40):l=[l,l]\n return l", "output-limit"),
    ],
)
def test_a_result_without_end_gets_a_verdict(judge, source, verdict):
    judge.challenge("double", DOUBLE + "limits: {output: 0.1}")
    assert judge.run("double", source)["verdict"] == verdict


@pytest.mark.parametrize(
    "body",
    ["print(l)", "import sys;sys.stdin.read()", "open(0).read()", "l+=[9]", "l.insert(0,l.pop())"],
)
def test_side_effects_of_a_right_function_do_no_harm(judge, body):
    judge.challenge(
        "total",
        "input: {l: [integer]}\noutput: integer\ncases:\n"
        "- &same {input: [[1, 2]], expected: 3}\n- *same\n- *same\n- {input: [[4]], expected: 4}",
    )
    assert judge.run("total", f"def f(l):s=sum(l);{body};return s")["verdict"] == "pass"


@pytest.mark.parametrize(
    "source",
    [
        "def f(a,b,s=[]):s+=[a-b];return s[0]",
        "def f(a,b,s=[0]):s.pop();return a-b",
        "def f(a,b,s=[]):\n s+=[0]\n if len(s)<2:return a-b",
    ],
)
def test_a_function_right_only_on_its_first_call_is_not_reusable(compare, source):
    assert "not reusable" in compare.run("compare", source)["failure"]["reason"]


def test_one_case_is_enough_to_show_a_function_is_not_reusable(judge):
    judge.challenge("one", ONE)
    result = judge.run("one", "def f(n,s=[]):s+=[0];return len(s)")
    assert "not reusable" in result["failure"]["reason"]


@pytest.mark.slow
def test_a_crash_after_the_right_output_is_forgiven_unless_strict(compare):
    source = READ + "print(a-b);1/0"
    lenient = compare.run("compare", source)
    assert lenient["verdict"] == "pass"
    assert "ZeroDivisionError" in lenient["notes"][0]
    assert compare.run("compare", source, "--strict")["verdict"] == "runtime-error"


def test_a_table_of_the_published_cases_fails_on_generated_ones(compare):
    source = READ + "print({3:1,10:1,2:0,-4:0}.get(a,-1))"
    assert compare.run("compare", source, "--cases", "0")["verdict"] == "pass"
    assert compare.run("compare", source)["verdict"] == "wrong-answer"


@pytest.mark.slow
def test_a_random_value_fails(compare):
    assert compare.run("compare", "import random;print(random.choice('abc'))")["failure"]


@pytest.mark.parametrize(
    "source",
    [
        "from random import*\nlambda a,b:(a-b)*(1+random())",
        "from random import*\n" + READ + "print((a-b)*(1+random()))",
    ],
)
def test_two_results_for_one_input_are_not_deterministic(compare, source):
    assert "not deterministic" in compare.run("compare", source)["failure"]["reason"]


def test_blame_uses_the_pairing_that_fits_most_cases(compare):
    # Wrong on the very first case, which a judge that learns as it goes would trust.
    source = "lambda a,b:'<=>'[(a>b)+(a>=b)-2*((a,b)==(3,2))]"
    failure = compare.run("compare", source)["failure"]
    assert (failure["input"], failure["expected"]) == ([3, 2], "greater")
    assert failure["conflicts_with"]["expected"] == "less"


def test_the_failure_is_the_same_whatever_the_workers(compare):
    source = "lambda a,b:(a-b)*(a%7!=5)"
    results = [compare.run("compare", source, "--cases", "9000", "-j", j) for j in (1, 2, 5)]
    assert results[0]["verdict"] == "wrong-answer"
    assert results[0] == results[1] == results[2]


def test_values_must_agree_across_workers(compare):
    source = "import os\nlambda a,b:a!=b and(a>b,K)\nK=os.urandom(8)"
    assert compare.run("compare", source)["verdict"] == "wrong-answer"


def test_a_pinned_pairing_is_held(compare):
    pin = "sign:less=negative,equal=zero,greater=positive"
    assert compare.run("compare", "lambda a,b:a-b", "--output", pin)["verdict"] == "pass"
    assert compare.run("compare", "lambda a,b:b-a", "--output", pin)["verdict"] == "wrong-answer"
    assert compare.run("compare", "lambda a,b:a-b", "--output", "values")["failure"]
    assert compare.run("compare", "lambda a,b:a-b", "--output", "exact")["failure"]
    assert (
        "Did you mean 'less'"
        in compare("run", "compare", "try.py", "--output", "values:les=1", code=2).stderr
    )


def test_signs_need_the_challenges_leave(compare):
    compare.write("cases/compare.yaml", COMPARE.replace(", sign: true", ""))
    assert compare.run("compare", "lambda a,b:a-b")["verdict"] == "wrong-answer"


def test_an_outcome_with_one_case_proves_nothing(judge):
    judge.challenge("few", COMPARE.replace("  - {input: [-4, -4], expected: equal}\n", ""))
    assert "Fewer than two cases have the outcome equal" in judge.text(
        "few", "lambda a,b:a-b", code=0
    )


@pytest.mark.parametrize("name", ["-n.py", "my try.py", "json.py", "os.py"])
@pytest.mark.parametrize(
    "source", ["import json\nlambda a,b:a-b", "import json\n" + READ + "print(a-b)"]
)
@pytest.mark.slow
def test_the_files_name_makes_no_difference(compare, name, source):
    assert compare.run("compare", source, name=name)["verdict"] == "pass"


def test_the_files_name_carries_no_data(judge):
    judge.challenge("one", ONE)
    result = judge.run("one", "print(__file__[-4])", name="1.py")
    assert result["failure"]["got"] == "y"


@pytest.mark.parametrize("text", ["a", "a\n"])
def test_standard_input_ends_in_exactly_one_newline(judge, text):
    case = json.dumps({"input": [text], "expected": 2})
    judge.challenge("size", f"input: {{s: text}}\noutput: integer\ncases: [{case}]")
    assert judge.run("size", "print(len(open(0).read()))", "--as", "stdin")["verdict"] == "pass"


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("lambda a,b:(a-b)*(a%7!=5)", ("--seed", "5")),
        (READ + "print((a-b)*(a!=77))", ("--cases", "900")),
        ("lambda a,b:a-b if a%9 else 1/0\n", ("--trim",)),
    ],
)
@pytest.mark.slow
def test_the_reported_command_reproduces_the_failure(compare, source, words):
    failure = compare.run("compare", source, *words, name="my try.py")["failure"]
    again = compare.json(*shlex.split(failure["reproduce"])[1:], code=1)
    assert again["results"][0]["failure"]["input"] == failure["input"]


def test_sources_come_from_an_option_or_standard_input(compare):
    for words, stdin in ((["-e", "lambda a,b:a-b"], ""), (["-"], "lambda a,b:a-b")):
        assert (
            "14 bytes" in compare("run", "compare", *words, "-l", "py", stdin=stdin, code=0).stdout
        )
    assert "-l python" in compare("run", "compare", "-e", "1", code=2).stderr


def test_several_files_are_judged_in_one_run(compare):
    compare.write("right.py", "lambda a,b:a-b")
    compare.write("wrong.py", "lambda a,b:a>b")
    report = compare.json("run", "compare", "right.py", "wrong.py", code=1)
    assert (report["schema"], report["ok"]) == (1, False)
    assert [each["verdict"] for each in report["results"]] == ["pass", "wrong-answer"]


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["compar", "try.py"], "Did you mean 'compare'?"),
        (["compare", "nothing.py"], "Cannot read nothing.py"),
        (["compare", "cases"], "Cannot read cases"),
        (["compare"], "Give either a FILE"),
        (["compare", "try.py", "--exhaustiv"], "--exhaustive"),
        (["compare", "try.py", "--exhaustive"], "has no exhaustive domain"),
        (["compare", "try.py", "--input", "lst"], "Did you mean 'list'?"),
        (["compare", "try.py", "--time-limit", "nan"], "seconds above 0"),
        (["compare", "try.py", "--case", "[1]"], "not legal input"),
        (["compare", "try.py", "--result", "mutate"], "needs a list or a map"),
        (["compare", "try.py", "--as", "stdin", "--function", "f"], "are for functions"),
    ],
)
def test_bad_usage_exits_2_with_the_cause(compare, words, told):
    compare.write("try.py", "lambda a,b:a-b")
    assert (
        told in compare("run", *words, *["--input", "default"] * ("mutate" in words), code=2).stderr
    )


@pytest.mark.parametrize(
    ("output", "answers", "printing", "verdict"),
    [
        ("[[integer]]", [[[]], [[], [1]]], "print(x)", "pass"),
        ("[[integer]]", [[[]], [[], [1]]], "print(*x,sep='\\n')", "pass"),
        ("[[integer]]", [[[]], [[], [1]]], "print(x if x[1:]else[])", "wrong-answer"),
        ("[text]", [["a b"], ["a", "b"]], "print(*x,sep='\\n')", "pass"),
        ("[text]", [["a b"], ["a", "b"]], "print(*x,sep=',')", "pass"),
        ("[text]", [["a b"], ["a", "b"]], "print(*x)", "wrong-answer"),
    ],
)
def test_an_output_with_two_readings_keeps_to_one(judge, output, answers, printing, verdict):
    cases = json.dumps([{"input": [each], "expected": each} for each in answers])
    judge.challenge("echo", f"input: {{x: {output}}}\noutput: {output}\ncases: {cases}")
    assert judge.run("echo", f"x=eval(input());{printing}", "--as", "json")["verdict"] == verdict


TWO_SIGNS = """\
input: {n: integer}
output: {fields: {a: &either {one-of: [low, high], sign: true}, b: *either, n: integer}}
cases: """ + json.dumps(
    [{"input": [n], "expected": [*[["low", "high"][n > 0]] * 2, n]} for n in (-1, 1, -2, 2)]
)


def test_fields_may_mix_signs_and_values_under_the_printed_flags(judge):
    judge.challenge("two", TWO_SIGNS)
    source = "lambda n:(n,'LH'[n>0],n)"
    output = judge.run("two", source)["convention"]["output"]
    assert judge.run("two", source, "--output", output)["verdict"] == "pass"


def test_a_field_that_varies_is_not_deterministic(judge):
    judge.challenge("two", TWO_SIGNS)
    result = judge.run("two", "from random import*\nlambda n:(n*(1+random()),n,n)")
    assert "not deterministic" in result["failure"]["reason"]


def test_a_crash_may_follow_an_empty_answer(judge):
    cases = "[{input: [0], expected: []}, {input: [2], expected: [1, 0]}]"
    judge.challenge("down", f"input: {{n: integer}}\noutput: [integer]\ncases: {cases}")
    source = "n=int(input())\nwhile 1:n/n;n-=1;print(n)"
    assert judge.run("down", source)["verdict"] == "pass"
    assert judge.run("down", source, "--strict")["failure"]["input"] == [0]
    assert judge.run("down", "1/0")["failure"]["input"] == [2]


@pytest.mark.parametrize(
    ("source", "pairing"),
    [
        ("lambda a,b:[a>b,None][a==b]", "less=False,equal=None,greater=True"),
        (READ + "print('LEG'[(a>b)+(a>=b)])", "less=L,equal=E,greater=G"),
    ],
)
def test_a_pairing_can_be_written_by_hand(compare, source, pairing):
    assert compare.run("compare", source, "--output", f"values:{pairing}")["verdict"] == "pass"
    swapped = pairing.replace("less", "?").replace("greater", "less").replace("?", "greater")
    assert compare.run("compare", source, "--output", f"values:{swapped}")["failure"]


def test_a_steady_crash_is_not_called_random(compare):
    reason = compare.run("compare", "print('x');1/0", "--output", "sign")["failure"]["reason"]
    assert "no sign" in reason


def test_a_given_case_is_in_the_command_that_reproduces_it(compare):
    source = "lambda a,b,c=[]:c.append(1)or(a-b)*(len(c)<2or a!=777)"
    assert "[777,1]" in compare.run("compare", source, "--case", "[777,1]")["failure"]["reproduce"]


def test_a_generator_that_runs_out_is_counted_truly(judge):
    hooks = "from judge.authoring import Hooks\nhooks = Hooks(generate=lambda rng: [(7,), (8,)])"
    judge.challenge("double", DOUBLE, hooks, "f=lambda n:2*n")
    assert judge.run("double", "lambda n:n+n", "--cases", "5000")["cases"]["run"] == 5


@pytest.mark.parametrize(
    ("name", "source", "verdict"),
    [
        ("a.rb", "gets;eval'1 2'", "runtime-error"),
        ("a.rb", 'p gets+"a', "compile-error"),
        ("a.pl", 'print "a', "compile-error"),
        ("a.sh", "if then", "compile-error"),
    ],
)
def test_only_the_sources_own_syntax_is_a_compile_error(compare, name, source, verdict):
    need(name[2:])
    assert compare.run("compare", source, name=name)["verdict"] == verdict
