"""Other builds of an interpreter give the same verdicts, and JavaScript has its shells' names."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from language_samples import CHALLENGES
from support import need, need_program

from judge.languages.registry import Languages

AS_PROGRAM = ("--cases", 0, "--as", "stdin")


@pytest.mark.parametrize(
    ("language", "compiler", "source"),
    [
        ("c", "clang", 'b,*p=1;f(){return;}main(a){scanf("%d%d",&a,&b);printf("%d",a-b);}'),
        (
            "cpp",
            "clang++",
            "#import<iostream>\nint main(){long a,b;std::cin>>a>>b;int c{a-b};std::cout<<c;}",
        ),
    ],
)
@pytest.mark.slow
def test_clang_compiles_golfed_code(compare, language, compiler, source):
    path = need_program(compiler, "clang")
    env = {f"GOLF_JUDGE_{language.upper()}": path}
    result = compare.run("compare", source, *AS_PROGRAM, name=f"try.{language}", env=env)
    assert result["verdict"] == "pass"


def test_xdebug_changes_no_verdict(compare):
    php = [need("php").program, "-n", "-d", "zend_extension=xdebug"]
    if subprocess.run([*php, "--ri", "xdebug"], capture_output=True).returncode:
        pytest.skip("Xdebug is not installed")
    wrapper = compare.write("php", f'#!/bin/sh\nexec {" ".join(php)} "$@"\n')
    wrapper.chmod(0o755)
    source = "<?function f($n){return$n?f($n-1):fgets(STDIN)-fgets(STDIN);}var_dump(f(999)<=>0);"
    env = {"GOLF_JUDGE_PHP": str(wrapper)}
    assert compare.run("compare", source, *AS_PROGRAM, name="try.php", env=env)["verdict"] == "pass"


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("alert(prompt()-prompt('b?'))", "pass"),
        ("alert(prompt()+prompt())", "wrong-answer"),
        ("for(a=[];l=readline();)a.push(l);putstr(a[0]<+a[1]?'-':'');write(a[0]-a[1]&&1)", "pass"),
        ("const print=console.log,readline=prompt;print(readline()-readline())", "pass"),
        ("(a,b)=>print(a-b)", "pass"),
        ("let print=(a,b)=>a-b", "pass"),
        ("function alert(a,b){return a-b}", "pass"),
        ("(a,b)=>new Promise(r=>setTimeout(r,1,a-b))", "pass"),
        ("async(a,b)=>a+b", "wrong-answer"),
    ],
)
@pytest.mark.slow
def test_javascript_as_posts_write_it(compare, source, verdict):
    need("javascript")
    assert compare.run("compare", source, "--cases", 0, name="try.js")["verdict"] == verdict


def test_a_boxed_false_is_truthy(judge):
    need("javascript")
    cases = [f"{{input: [{n}], expected: {n % 2 == 1}}}" for n in range(4)]
    start = "title: Odd\nstatement: Is it odd?\ninput: {n: integer}\noutput: truthy\n"
    judge.challenge("odd", f"{start}cases: [{', '.join(cases)}]\n")
    assert judge.run("odd", "n=>new Boolean(n%2)", name="try.js")["verdict"] == "wrong-answer"
    assert judge.run("odd", "n=>n%2&&new Boolean(0)", name="try.js")["verdict"] == "pass"


@pytest.mark.parametrize(
    ("oldest", "problem"), [("10", "version 9.1 is too old"), ("9", "a function fails: no lambdas")]
)
def test_the_list_tries_a_function_too(judge, oldest, problem):
    need_program("sh", "dash")
    entry = {
        "extensions": ["old"],
        "run": "sh {source}",
        "driver": ["{program}", "-c", "echo no lambdas >&2; exit 1"],
        "version": ["-c", "echo 9.1"],
        "smoke": "echo 42",
        "smoke_function": "f()(echo 42)",
        "oldest": oldest,
    }
    judge.write("judge.yaml", json.dumps({"version": 1, "languages": {"old": entry}}))
    absent = {f"GOLF_JUDGE_{name.upper()}": "/nowhere" for name in Languages().names}
    listed = judge.json("languages", env=absent, code=0)["languages"]
    (old,) = (each for each in listed if each["name"] == "old")
    assert old["works"] is False
    assert old["problem"].startswith(problem)


@pytest.mark.parametrize(("smoke", "code"), [("echo heap full >&2; exit 1", 2), ("echo 42", 1)])
def test_an_interpreter_with_no_memory_for_any_program_is_not_the_entry_s_fault(judge, smoke, code):
    need_program("sh", "dash")
    entry = {"extensions": ["big"], "run": "sh {source}", "out_of_memory": "heap", "smoke": smoke}
    judge.write("judge.yaml", json.dumps({"version": 1, "languages": {"big": entry}}))
    judge.write("try.big", "echo heap full >&2; exit 1")
    done = judge("run", "rps", "try.big", code=code)
    assert "does not work here" in done.stderr if code == 2 else "memory-limit" in done.stdout


def own_language(judge, **keys):
    entry = {"extensions": ["toy"], "run": "sh {source}", **keys}
    judge.write("judge.yaml", json.dumps({"version": 1, "languages": {"toy": entry}}))
    judge.challenge("double", CHALLENGES["double"])


def test_a_smoke_program_gets_input_and_its_error_is_not_cut_off(judge):
    need_program("sh", "dash")
    own_language(judge, smoke="read n; echo $((n * 7))")
    assert judge.json("languages", "toy")["languages"][0]["works"]
    own_language(judge, smoke="seq 999 >&2; echo the real cause >&2; exit 1")
    judge.write("try.toy", "echo broken >&2; exit 1")
    assert "the real cause" in judge("run", "double", "try.toy", code=2).stderr


@pytest.mark.parametrize("io", ["declared", "open"])
@pytest.mark.parametrize(
    ("source", "code"),
    [("print(2*n)", 0), ("print(2*n);math.gone", 0), ("print(math.gone(n))", 2), ("print(n/0)", 1)],
)
def test_a_fault_inside_an_interpreter_is_not_the_entry_s(judge, source, code, io):
    clone = judge.write(
        "clone/toy.py", "import math,sys\nn=int(input())\nexec(open(sys.argv[1]).read())"
    )
    run = ["python", "{checkout}/toy.py", "{source}"]
    own_language(judge, checkout_file="toy.py", run=run, ways=["stdin"])
    judge.write("try.toy", source)
    env = {"GOLF_JUDGE_TOY": str(clone.parent)}
    done = judge("run", "double", "try.toy", "--io", io, env=env, code=code)
    assert ("module 'math' has no attribute 'gone'" in done.stderr) == (code == 2)


@pytest.mark.parametrize(("library", "is_shown"), [("libtoy.so", True), ("notes.txt", False)])
def test_a_program_s_folder_is_shown_if_its_libraries_are_there(judge, tmp_path, library, is_shown):
    """Microsoft installs PowerShell so, with a link from a folder on PATH."""
    folder = tmp_path / "opt/toy/7"
    folder.mkdir(parents=True)
    (folder / library).write_text("42")
    (folder / "toy").write_text(f'#!/bin/sh\ncat "$(dirname "$0")/{library}"\n')
    (folder / "toy").chmod(0o755)
    (tmp_path / "toy").symlink_to(folder / "toy")
    own_language(judge, smoke="x")
    env = {"GOLF_JUDGE_TOY": str(tmp_path / "toy")}
    (toy,) = judge.json("languages", "toy", "--sandbox=require", env=env)["languages"]
    assert toy["works"] == is_shown


def test_what_a_language_prepares_is_made_once_and_no_entry_can_change_it(judge):
    prepare = ["{program}", "-c", "echo 2 >>{cache}/factor"]
    own_language(judge, prepare=prepare, run="sh {source} {cache}/factor", ways=["stdin"])
    spoiler = "read n; echo $((n * $(cat $1))); echo 3 >>$1 || rm -f $1"
    for _ in range(2):
        assert judge.run("double", spoiler, "--sandbox=require", name="a.toy")["verdict"] == "pass"
    (factor,) = Path(judge.environment["XDG_CACHE_HOME"]).rglob("factor")
    assert factor.read_text() == "2\n"


@pytest.mark.parametrize(
    ("message", "is_syntax"),
    [
        ("entry.rb:1: syntax error, unexpected end-of-input", True),
        ("entry.rb: --> entry.rb\n\n> 1  p(1\nentry.rb:1: syntax error found (SyntaxError)", True),
        ("entry.rb:1:in 'Kernel#eval': (eval at entry.rb:1):1: syntax error found", False),
    ],
)
def test_a_syntax_error_is_known_as_ruby_3_and_4_word_it(message, is_syntax):
    assert bool(re.search(Languages().named("ruby").output.syntax_error, message)) == is_syntax


@pytest.mark.parametrize(
    "source",
    ['def f(n):\n """café"""\n return 2*n', "lambda n:2*n#café", "print(2*int(input()))#é"],
)
def test_python_takes_latin_1_only_if_it_is_declared(judge, source):
    judge.challenge("double", CHALLENGES["double"])
    result = judge.run("double", source.encode("latin-1"))
    assert result["verdict"] == "compile-error"
    assert "Non-UTF-8 code starting with '\\xe9'" in result["failure"]["message"]
    assert any("save it as UTF-8" in note for note in result["notes"])
    assert judge.run("double", source)["verdict"] == "pass"
    assert judge.run("double", f"#coding:l1\n{source}".encode("latin-1"))["verdict"] == "pass"


def test_python_2_takes_only_ascii_unless_more_is_declared(judge):
    need("python2")
    judge.challenge("double", CHALLENGES["double"])
    assert judge.run("double", "lambda n:2*n#é", name="a.py2")["verdict"] == "compile-error"
    assert judge.run("double", "#coding:l1\nlambda n:2*n#é", name="a.py2")["verdict"] == "pass"


def test_each_syntax_warning_is_shown_once(judge):
    judge.challenge("double", CHALLENGES["double"])
    assert judge.text("double", "lambda n:3*n if n is 1 else 1or 2").count("SyntaxWarning") == 2


def test_latin_1_that_is_declared_as_utf_8_is_refused(judge):
    judge.challenge("double", CHALLENGES["double"])
    assert judge.run("double", b"#coding:utf8\nlambda n:2*n#\xe9")["verdict"] == "compile-error"
