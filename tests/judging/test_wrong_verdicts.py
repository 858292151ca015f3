"""Inputs that once got a wrong verdict or a misleading report, each with the right one."""

# ruff: noqa: E501
import os
import subprocess
import sys

import pytest
from language_samples import case_file
from support import REPOSITORY, need

FIBONACCI = case_file("n: integer", "integer", list(enumerate([1, 1, 2, 3, 5, 8, 13, 21], 1)))
PRIME = case_file("n: integer", "truthy", [(2, True), (4, False), (7, True), (9, False)])
SUBTRACT = case_file("a: integer, b: integer", "integer", [(7, 2, 5), (3, 10, -7), (4, 4, 0)])
MODTEN = (REPOSITORY / "solutions/modten/reference.py").read_text()


def test_a_function_that_is_right_only_in_rising_order_is_not_reusable(judge):
    need("js")
    judge.challenge("fib", FIBONACCI)
    result = judge.run("fib", "a=k=0,b=1,f=n=>k<n?f(n,k++,b+=a,a=b-a):a", name="a.js")
    assert (result["verdict"], result["failure"]["cause"]) == ("wrong-answer", "not-reusable")
    assert judge.run("fib", "f=n=>n<3?1:f(n-1)+f(n-2)", name="a.js")["verdict"] == "pass"


def test_a_function_that_fails_when_asked_twice_running_is_not_reusable(judge):
    judge.challenge("subtract", SUBTRACT)
    result = judge.run("subtract", "def f(a,b,last=[0]):x=last[0]==a;last[0]=a;return a-b+x")
    assert result["failure"]["cause"] == "not-reusable"


@pytest.mark.slow
def test_one_case_takes_its_pairing_from_the_published_ones(judge):
    deal = ("--case", '[["Js","3s"],["Ks","Kh"]]')
    assert judge.run("modten", 'lambda a,b:"nonsense"', *deal)["verdict"] == "wrong-answer"
    result = judge.run("modten", MODTEN, *deal)
    assert (result["verdict"], result["cases"]["run"]) == ("pass", 1)
    odd = [["2d", "9c"], ["Kh", "5s"]]
    source = f"{MODTEN}\nf=lambda a,b:'draw'if[a,b]=={odd}else modten(a,b)"
    assert (
        judge.run("modten", source, "--case", str(odd).replace("'", '"'))["failure"]["input"] == odd
    )


@pytest.mark.parametrize("comment", ["", "#input"])
def test_a_comment_does_not_decide_which_formats_are_tried(judge, comment):
    source = (
        'from pathlib import Path\nw=Path("/dev/fd/0").read_text().split()\n'
        "if len(w)==6:a=[*map(int,w)];b=a[4:]+a[3:4];n=sum(b);"
        "print(max(n,*map(sum,zip(a,b)))-n,sum(map(min,a,b)))"
    )
    result = judge.run("rps", source + comment, "--cases", "5")
    assert (result["verdict"], result["convention"]["input"]) == ("pass", "no-n")


def test_a_quiet_exit_code_is_no_crash_where_silence_is_falsy(judge):
    need("bash")
    judge.challenge("prime", PRIME)
    result = judge.run("prime", 'factor $1|grep -x "$1: $1"', name="a.sh")
    assert (result["verdict"], result["notes"]) == ("pass", [])
    assert judge.run("prime", 'factor $1|grep "$1: 2"', name="a.sh")["verdict"] == "wrong-answer"
    assert judge.run("prime", "echo $[$1==2||$1==7];exit 1", "--strict", name="a.sh")["failure"]
    noisy = 'factor $1|grep -x "$1: $1"||ls /absent'
    assert judge.run("prime", noisy, name="a.sh")["verdict"] == "runtime-error"


def test_one_list_is_offered_beside_a_challenges_own_formats(judge):
    hooks = "from judge.authoring import *\nhooks=Hooks(formats={'text':Format('',lambda a,b:(str(a),b))})"
    judge.challenge("subtract", SUBTRACT, hooks)
    assert judge.run("subtract", "lambda l:l[0]-l[1]")["convention"]["input"] == "list"
    assert judge.run("subtract", "lambda l:l[1]-l[0]")["failure"]


def test_a_checker_that_chokes_rules_out_only_that_convention(judge):
    text = case_file("n: integer", "{type: [integer], checker: true}", [(6, [2, 3]), (35, [5, 7])])
    hooks = (
        "from judge.authoring import *\ndef check(given,_,got):\n a,b=got\n return a*b==given[0]>a>1\n"
        "hooks=Hooks(check=check)"
    )
    judge.challenge("factors", text, hooks)
    source = "import sys\nfor n in map(int,sys.argv[1:]):a=2+n%2*3;print(a,n//a)"
    assert judge.run("factors", source)["convention"]["as"] == "argv"
    done = judge("run", "factors", "-l", "py", "-e", "lambda n:[n]", code=2)
    assert "check raised ValueError" in done.stderr


def test_modten_as_one_list_of_split_hands(judge):
    source = MODTEN + "\nf=lambda l:modten(*[[''.join(c+[])for c in h]for h in l])"
    assert judge.run("modten", source, "--cases", "30")["verdict"] == "pass"


@pytest.mark.parametrize("comment", ["", " # pontuação", " # os"])
def test_a_missing_parameter_is_reported_whatever_the_comment(judge, comment):
    result = judge.run("scorecard-play", "lambda p,d,c:c" + comment)
    assert "positional argument" in result["failure"]["message"]


def test_a_missing_function_is_named(judge):
    judge.challenge("subtract", SUBTRACT)
    assert (
        "no function named g"
        in judge.run("subtract", "f=abs", "--function", "g")["failure"]["message"]
    )
    assert "has no function" in judge.run("subtract", "x=1")["notes"][0]


def test_a_crash_says_that_buffered_output_is_lost(judge):
    need("c")
    judge.challenge("down", case_file("n: integer", "[integer]", [(3, [3, 2, 1]), (1, [1])]))
    source = 'z;main(n){for(scanf("%d",&n);;n--)z=7%n,printf("%d\\n",n);}'
    result = judge.run("down", source, name="a.c")
    assert result["verdict"] == "runtime-error"
    assert "still buffered is lost" in result["notes"][0]


def test_a_corrupt_record_is_not_called_skipped(compare):
    compare.write("solutions/compare/ann.py", "lambda a,b:a-b")
    compare.write("solutions/compare/ann.py.yaml", "{")
    entry = compare.json("check", code=1)["results"][-1]
    assert (entry["verdict"], entry["ok"]) == ("invalid", False)


def test_an_argument_past_the_systems_limit_is_named(judge):
    need("bash")
    judge.challenge("size", case_file("s: text", "integer", [("a" * 140_000, 140_000)]))
    result = judge.run("size", "echo ${#1}", "--as", "argv", name="a.sh")
    assert result["failure"]["cause"] == "too-long"


def test_a_program_that_hangs_says_what_was_not_given_the_full_time(judge):
    result = judge.run("modten", "import sys,time;time.sleep(9)", "--time-limit", "0.5")
    assert result["verdict"] == "timeout"
    assert "of its own time" in result["failure"]["reason"]
    assert "were not given the full time" in result["notes"][0]


def test_a_program_that_failed_by_luck_must_pass_many_runs_under_another_convention(compare):
    """It slips once on standard input, and then on its 150th run with arguments."""
    need("bash")
    log = compare.folder / "log"
    source = (
        f"w=($@ $(cat));echo $# >>{log};n=$(grep -c ^$# {log})\n"
        "((n==($#?150:20)))&&echo slip||echo $[w[0]-w[1]]"
    )
    compare.write(
        "judge.yaml",
        "languages: {two: {extensions: [two], run: 'bash {source}', ways: stdin argv}}",
    )
    words = ("--cases", "30", "--sandbox", "off", "-j", "1", "--input", "default")
    assert compare.run("compare", source, *words, name="a.two")["failure"]


@pytest.mark.slow
def test_no_timeout_that_does_not_recur_costs_a_stored_entry(compare):
    once = compare.folder / "once"
    short = f"import os,time\ndef f(a,b):\n if a==10and os.path.exists(p:={str(once)!r}):os.remove(p);time.sleep(9)\n return a-b"
    longer = "lambda a,b:a-b".ljust(len(short) + 1)
    compare.write(
        "cases/compare.yaml",
        (compare.folder / "cases/compare.yaml").read_text() + "limits: {time: 0.5}\n",
    )
    words = ("submit", "compare", "--author", "ann", "--sandbox", "off", "-l", "py", "-e")
    compare(*words, short, code=0)
    compare.write("solutions/compare/ann.py.yaml", "")
    once.touch()
    assert "still passes" in compare(*words, longer, code=1).stdout
    assert not once.exists()
    assert (compare.folder / "solutions/compare/ann.py").read_text() == short


DOMAIN = """\
from judge.authoring import Domain, Hooks, Product
hooks = Hooks(domain=Domain("pairs", {size} ** 2, lambda: [Product(range({size}), range({size}))]))
"""


def test_a_busy_machine_does_not_cut_the_domain_short(judge):
    judge.write("judge.yaml", "version: 1\n")
    judge.challenge("subtract", SUBTRACT, DOMAIN.format(size=300), "lambda a,b:a-b")
    core = {min(os.sched_getaffinity(0))}
    spin = [sys.executable, "-c", "import time;t=time.time()+60\nwhile time.time()<t:pass"]
    busy = [
        subprocess.Popen(spin, preexec_fn=lambda: os.sched_setaffinity(0, core)) for _ in range(3)
    ]
    try:
        words = (
            "submit",
            "subtract",
            "--author",
            "ann",
            "-l",
            "py",
            "-e",
            "lambda a,b:a-b+(a==b==299)",
        )
        report = judge.json(*words, preexec_fn=lambda: os.sched_setaffinity(0, core), code=1)
    finally:
        for process in busy:
            process.kill()
            process.wait()
    assert report["results"][0]["failure"]["input"] == [299, 299]


@pytest.mark.slow
def test_a_domain_that_is_cut_short_is_a_plain_warning(judge):
    judge.write("judge.yaml", "version: 1\n")
    judge.challenge("subtract", SUBTRACT, DOMAIN.format(size=10_000), "lambda a,b:a-b")
    words = (
        "submit",
        "subtract",
        "--author",
        "ann",
        "-l",
        "py",
        "-e",
        "lambda a,b:a-b+0*sum(range(999))",
    )
    (result,) = judge.json(*words, code=0)["results"]
    assert not result["cases"]["exhaustive"]
    assert "of its 100,000,000 cases were run" in result["notes"][0]


def test_the_references_answers_to_a_domain_are_kept_by_content(judge):
    reference = "from math import gcd\ndef f(a,b):return a-b"
    judge.challenge("subtract", SUBTRACT, DOMAIN.format(size=40), reference)
    assert judge.run("subtract", "lambda a,b:a-b", "--exhaustive")["verdict"] == "pass"
    (cached,) = (judge.folder.parent / "cache/golf-judge").iterdir()
    stored = cached.read_bytes()
    assert judge.run("subtract", "lambda a,b:a-b", "--exhaustive")["verdict"] == "pass"
    # Storing an answer again would have changed the database's counter of writes.
    assert cached.read_bytes() == stored
    assert judge.run("subtract", "lambda a,b:a-b+(a==38)", "--exhaustive")["failure"]
    judge.write("solutions/subtract/reference.py", reference + "+(a==38)")
    assert judge.run("subtract", "lambda a,b:a-b", "--exhaustive")["failure"]["input"] == [38, 0]
    for path in (judge.folder.parent / "cache/golf-judge").iterdir():
        path.write_bytes(b"damaged" * 999)
    assert judge.run("subtract", "lambda a,b:a-b+(a==38)", "--exhaustive")["verdict"] == "pass"


@pytest.mark.parametrize(
    "reads",
    [
        "wrong = int(open({folder} + '/table.py').read()[-2:])",
        "import sys; sys.dont_write_bytecode = sys.path.append({folder}) or 1; from table import *",
    ],
    ids=["a file", "a module"],
)
def test_the_answers_of_a_reference_that_reads_something_are_never_stale(judge, reads):
    reference = reads.format(folder=repr(str(judge.folder))) + "\ndef f(a,b):return a-b+(a==wrong)"
    judge.challenge("subtract", SUBTRACT, DOMAIN.format(size=40), reference)
    judge.write("table.py", "wrong = 99")
    assert judge.run("subtract", "lambda a,b:a-b", "--exhaustive")["verdict"] == "pass"
    judge.write("table.py", "wrong = 38")
    assert judge.run("subtract", "lambda a,b:a-b", "--exhaustive")["failure"]["input"] == [38, 0]
    assert judge.run("subtract", "lambda a,b:a-b+(a==38)", "--exhaustive")["verdict"] == "pass"


def test_a_wrong_program_does_not_pass_through_its_right_helper(judge):
    need("perl")
    judge.challenge("double", case_file("n: integer", "integer", [(3, 6), (21, 42), (5, 10)]))
    helper = "sub f{2*pop}"
    assert judge.run("double", helper, name="a.pl")["convention"]["as"] == "function"
    assert judge.run("double", helper + "print 1+f($_)for@ARGV", name="a.pl")["failure"]
    result = judge.run("double", helper + "print f($_)for@ARGV", name="a.pl")
    assert (result["verdict"], result["convention"]["as"]) == ("pass", "argv")
