"""Detection, shrinking and the exhaustive run, on the bundled challenges."""

import json
import shlex
import textwrap

import pytest
from support import REPOSITORY, need

from judge.challenge.catalog import Catalog
from judge.conventions.convention import Answer, Channel, Convention, Delivery, Shape, Way
from judge.engine.examiner import Examiner
from judge.engine.plan import Plan, Selection
from judge.engine.subject import Subject
from judge.engine.trial import Trial
from judge.execution.facts import Solution
from judge.execution.host import Host
from judge.execution.runner import Runner
from judge.execution.sandbox import Sandbox
from judge.languages.registry import Languages

READ = "a=int(input());b=int(input())\n"
MODTEN = (REPOSITORY / "solutions/modten/reference.py").read_text()


def solve(judge, challenge, given):
    return json.loads(judge("solve", challenge, "--jsonl", stdin=json.dumps(given), code=0).stdout)


def test_the_printed_flags_pin_the_convention(compare):
    source = "import sys;a,b=map(int,sys.argv[1:]);print(a-b)"
    (pin,) = [line for line in compare.text("compare", source).splitlines() if "pin" in line]
    assert pin.split()[1:] == ["--as", "argv", "--input", "default", "--output", "sign"]
    assert compare.run("compare", source, *pin.split()[1:])["verdict"] == "pass"
    assert compare.run("compare", source, "--as", "stdin")["verdict"] == "runtime-error"


@pytest.mark.parametrize(
    ("extension", "source", "said"),
    [
        ("js", "a=>b=>f(a)(b)", "`f=` must be in the source"),
        ("py", "lambda a:lambda b:a-c", "name 'c' is not defined"),
        ("py", "lambda a:lambda b:a-[b]", "unsupported operand"),
        ("rb", "->a{->b{a-nil}}", "nil can't be coerced"),
        ("rb", "->a,b{f[a,b]}", "`f=` must be in the source"),
        ("rb", "p gets.to_i-gets", "String can't be coerced"),
        ("rb", "->a,b{Prime.first(a)}", "may need --flags=-rprime"),
        ("pl", "say<>-<>", "may need --flags=-M5.010"),
        ("pl", "$_-=<>", "may need --flags=-p"),
        ("js", "a=>b=>a>b", "the output false stands for"),
    ],
)
def test_a_failure_shows_the_golfers_own_mistake(compare, extension, source, said):
    need(extension)
    assert said in compare.text("compare", source, name=f"try.{extension}")


def test_a_convention_that_fails_late_gives_way_to_one_that_fits_too(judge):
    needs_ten = (
        "f=lambda*h:modten(*[[c[0].replace('T','2').replace('1','T')+c[-1]for c in x]for x in h])"
    )
    result = judge.run("modten", MODTEN + needs_ten)
    assert (result["verdict"], result["convention"]["input"]) == ("pass", "hands-10")


@pytest.mark.slow
def test_the_closest_convention_is_reported(judge):
    source = MODTEN.replace("3s 1s", "1s 3s") + "\nw=input().split();print(modten(w[:2],w[2:]))"
    source += "\nassert len(w)==4"
    result = judge.run("modten", source)
    assert result["verdict"] == "wrong-answer"
    assert result["convention"]["as"] == "stdin"
    assert solve(judge, "modten", result["failure"]["input"]) == result["failure"]["expected"]


@pytest.mark.slow
def test_the_solutions_own_error_is_reported_rather_than_a_misreading(judge):
    result = judge.run("modten", "a=eval(input());b=eval(input());print(rank(a))")
    assert result["convention"]["as"] == "json"
    assert "name 'rank' is not defined" in result["failure"]["message"]


def test_a_slow_answer_gets_the_full_limit(compare):
    source = f"import time\n{READ}time.sleep(.7*(a==3));print(a-b)"
    assert compare.run("compare", source, "--cases", "10")["verdict"] == "pass"


def test_a_slow_start_gets_the_full_limit(compare):
    source = "import time;time.sleep(.8)\nlambda a,b:a-b"
    assert compare.run("compare", source, "-j", "8")["verdict"] == "pass"


def test_tries_that_hang_do_not_hide_the_right_one(compare):
    source = "import sys,time\nsys.argv[2:]or time.sleep(20)\nprint(eval('-'.join(sys.argv[1:])))"
    result = compare.run("compare", source, "--time-limit", "15")
    assert (result["verdict"], result["convention"]["as"]) == ("pass", "argv")


def test_a_right_helper_does_not_save_a_wrong_function(compare):
    result = compare.run("compare", "g=lambda a,b:a-b\nf=lambda a,b:g(a,b)>0")
    assert (result["verdict"], result["convention"]["function"]) == ("wrong-answer", "f")
    assert compare.run("compare", "g=lambda a,b:a-b\nf=0", "--function", "g")["verdict"] == "pass"


def test_one_convention_holds_for_the_whole_run(compare):
    # Right on odd numbers by arguments, and on even ones by standard input.
    source = (
        "import sys;w=sys.argv[1:];a,b=map(int,w or open(0).read().split())\n"
        "print((a-b)*(a%2==bool(w)))"
    )
    assert compare.run("compare", source)["verdict"] == "wrong-answer"


def test_a_syntax_error_is_a_compile_error(compare):
    for words in ((), ("--as", "function"), ("--as", "stdin")):
        result = compare.run("compare", "lambda a,b:(a-b", *words)
        assert result["verdict"] == "compile-error"
        assert "never closed" in result["failure"]["message"]
        assert "lambda a,b:(a-b\n" in result["failure"]["message"]


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_a_generated_deal_shrinks_to_a_few_moves(judge, seed):
    # With no published cases, which would catch this entry first.
    case_file = (REPOSITORY / "cases/house-of-cards.yaml").read_text().partition("\ncases:")[0]
    hooks = (REPOSITORY / "cases/house-of-cards.py").read_text()
    solutions = REPOSITORY / "solutions/house-of-cards"
    judge.challenge("houses", case_file, hooks, (solutions / "reference.py").read_text())
    source = (solutions / "wrong/fifty-at-31.py").read_text()
    failure = judge.run("houses", source, "--seed", seed)["failure"]
    assert len(failure["input"][0]) <= 10
    assert solve(judge, "houses", failure["input"]) == failure["expected"]
    assert "exactly 31" in failure["explanation"]


def test_a_validator_alone_is_enough_to_shrink(judge):
    hooks = """\
from judge.authoring import Hooks, IllegalInput

def generate(rng):
    while True:
        yield ([rng.randint(3, 999) for _ in range(30)],)

def validate(numbers):
    if len(numbers) < 2 or min(numbers) < 3:
        raise IllegalInput("two or more numbers, from 3 up")

hooks = Hooks(generate=generate, validate=validate)
"""
    judge.challenge("total", "input: {l: [integer]}\noutput: integer", hooks, "f=lambda l:sum(l)")
    failure = judge.run("total", "lambda l:sum(x%500for x in l)")["failure"]
    assert sorted(failure["input"][0]) == [3, 500]
    assert len(failure["shrunk_from"][0]) == 30


@pytest.mark.slow
def test_the_exhaustive_run_finds_a_single_wrong_deal(judge):
    deal = [["2d", "9c"], ["Kh", "5s"]]
    source = f"{MODTEN}\nf=lambda a,b:'draw'if[a,b]=={deal}else modten(a,b)"
    assert judge.run("modten", source)["verdict"] == "pass"
    failure = judge.run("modten", source, "--exhaustive")["failure"]
    assert failure["input"] == deal
    assert "--case" in failure["reproduce"]
    again = judge.json(*shlex.split(failure["reproduce"])[1:], code=1)
    assert again["results"][0]["failure"]["input"] == deal


def test_a_format_of_each_argument_covers_a_product_in_order(judge):
    hooks = """from judge.authoring import Domain, Format, Hooks, Product
domain = Domain("pairs", 600, lambda: [Product(range(20), range(30))])
hooks = Hooks(domain=domain, formats={"hex": Format.of_each("in hexadecimal", hex)})
"""
    case_file = "input: {a: integer, b: integer}\noutput: integer\ncases:\n"
    case_file += "- {input: [30, 2], expected: 28}\n- {input: [1, 40], expected: -39}\n"
    judge.challenge("minus", case_file, hooks, "lambda a,b:a-b")
    right = "lambda a,b:int(a,16)-int(b,16)"
    assert judge.run("minus", right, "--exhaustive")["cases"]["run"] >= 602
    failure = judge.run("minus", right + "+(a+b=='0x110x1c')", "--exhaustive")["failure"]
    assert failure["input"] == [17, 28]


COLUMNS = """\
from judge.authoring import Domain, Hooks, Product
rows = [[n] for n in range(30)]
every = Product(range(10), rows, [[row] for row in rows])
hooks = Hooks(domain=Domain("inputs", 9000, lambda: [every]))
"""
TOTAL = "n+row.pop()+grid[0].pop()"


@pytest.mark.parametrize(
    ("odd_one", "verdict"),
    [
        (TOTAL, "pass"),
        ("1.5", "wrong-answer"),
        ("next(iter(()))", "runtime-error"),
        ("__import__('os')._exit(0)", "runtime-error"),
        ("__import__('time').sleep(20)", "timeout"),
    ],
)
def test_each_call_in_a_product_is_fresh_and_traced(judge, odd_one, verdict):
    case_file = "input: {n: integer, row: [integer], grid: [[integer]]}\noutput: integer\n"
    case_file += "cases:\n  - {input: [1, [2], [[3]]], expected: 6}\n"
    judge.challenge("total", case_file, COLUMNS, f"lambda n,row,grid:{TOTAL}")
    source = f"lambda n,row,grid:{odd_one} if[n,row,grid]==[7,[11],[[23]]]else {TOTAL}"
    result = judge.run("total", source, "--exhaustive", "--time-limit", "1")
    assert result["verdict"] == verdict
    assert verdict == "pass" or result["failure"]["input"] == [7, [11], [[23]]]


@pytest.mark.slow
def test_the_exhaustive_modten_run_gives_the_published_totals():
    challenge, host = Catalog(None).load("modten"), Host.of(Sandbox("auto"), {})
    solution = Solution("a.py", MODTEN.encode(), Languages().named("python"))
    convention = Convention(Shape("hands"), Delivery(Way.FUNCTION), Answer(Channel.RETURN))
    totals = []
    with Runner(solution, challenge.file.limits, host) as runner:
        for selection in (Selection(), Selection(exhaustive=True)):
            plan = Plan(challenge, selection, host)
            trial = Trial(Examiner(Subject(plan, runner, 10), convention)).run()
            plan.close()
            table = trial.notes.tally.tables[0]["values"]
            totals.append({name: row[f'"{name}"'].cases for name, row in table.items()})
    domain = {name: totals[1][name] - totals[0][name] for name in totals[0]}
    assert domain == {"first": 2_958_368, "second": 2_958_368, "draw": 580_664}


@pytest.mark.parametrize("name", ["house.py", "house.js", "house.pl"])
@pytest.mark.slow
def test_a_bounded_domain_is_called_bounded(judge, name):
    path = REPOSITORY / "solutions/rps" / name.replace(".pl", ".p.pl")
    flags = ["--flags=-p"] * name.endswith(".pl")
    report = judge.text("rps", path.read_bytes(), "--exhaustive", *flags, name=name, code=0)
    assert "all 4,916" in report
    assert "bounded" in report


@pytest.mark.slow
def test_every_call_of_a_product_gets_its_own_copy(judge):
    source = (REPOSITORY / "solutions/scorecard-play/house.py").read_bytes()
    result = judge.run("scorecard-play", source, "--exhaustive")
    assert (result["verdict"], result["convention"]["result"]) == ("pass", "mutate")
    assert result["cases"]["exhaustive"]


@pytest.mark.slow
def test_every_swap_of_neighbouring_ranks_fails_the_default_run(judge):
    ranking = "9s 3s 1s 7s 5s 3 9 8s 6s 1,7 2s,4s 5 0s 8 6 2 4 0"
    ranks = ranking.split()
    for at in range(17):
        swapped = [*ranks[:at], ranks[at + 1], ranks[at], *ranks[at + 2 :]]
        judge.write(f"{at}.py", MODTEN.replace(ranking, " ".join(swapped)))
    report = judge.json("run", "modten", *(f"{at}.py" for at in range(17)), code=1)
    assert [each["verdict"] for each in report["results"]] == ["wrong-answer"] * 17


def test_a_broken_interpreter_is_not_blamed_on_the_solution(compare):
    compare.write("broken", "#!/bin/sh\necho no such library >&2; exit 127").chmod(0o755)
    compare.write("a.pl", "print<>-<>")
    env = {"GOLF_JUDGE_PERL": str(compare.folder / "broken")}
    assert "no such library" in compare("run", "compare", "a.pl", env=env, code=2).stderr


def test_a_wrong_answer_is_closer_than_a_crash(compare):
    source = "import sys;assert sys.argv[1:];print(sys.argv[1][0]=='-')"
    result = compare.run("compare", source)
    assert (result["verdict"], result["convention"]["as"]) == ("wrong-answer", "argv")


def test_a_checkout_that_lacks_a_library_is_not_blamed_on_the_solution(compare):
    language = {"extensions": ["toy"], "run": "python", "python_package": "toy", "warm": ["absent"]}
    settings = {"languages": {"toy": language}, "programs": {"toy": "./checkout"}}
    compare.write("judge.yaml", json.dumps(settings))
    compare.write("checkout/toy/__main__.py", "import absent")
    compare.write("checkout/toy/__init__.py", "")
    compare.write("a.toy", "-")
    assert "pip install absent" in compare("run", "compare", "a.toy", code=2).stderr


@pytest.mark.slow
def test_a_slow_start_does_not_hide_the_real_failure(compare):
    result = compare.run(
        "compare", "import time;time.sleep(.8)\nlambda a,b:a+c", "--input", "default"
    )
    assert "NameError" in result["failure"]["message"]


def test_a_timeout_by_chance_is_not_retried_under_another_convention(compare):
    source = (
        "import os,re,time\na,b=map(int,re.findall(r'-?\\d+',open(0).read()))\n"
        f"if a==10and not os.path.exists(p:={str(compare.folder / 'seen')!r}):\n"
        " open(p,'w');time.sleep(9)\nprint(a-b)"
    )
    words = ("--cases", "0", "--sandbox", "off", "--time-limit", "1")
    assert compare.run("compare", source, *words)["verdict"] == "timeout"


def test_a_slow_runtime_is_started_once_for_a_right_function(compare):
    language = (REPOSITORY / "judge/languages/python/language.yaml").read_text()
    entry = language.replace("processes: 8", "processes: 1").replace("{folder}", "{inside}")
    compare.write("judge.yaml", "languages:\n  python:\n" + textwrap.indent(entry, "    "))
    log = compare.folder / "starts"
    source = f"open({str(log)!r},'a').write('x')\nlambda a,b:print(a-b)"
    words = ("--sandbox", "off", "--result", "print")
    assert compare.run("compare", source, *words)["verdict"] == "pass"
    assert log.read_text() == "x"
    assert compare.run("compare", source.replace("a-b", "(a-b)*(a!=10)"), *words)["failure"]
