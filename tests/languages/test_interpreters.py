"""Other builds of an interpreter give the same verdicts, and JavaScript has its shells' names."""

import json
import shutil
import subprocess

import pytest
from support import need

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
def test_clang_compiles_golfed_code(compare, language, compiler, source):
    path = shutil.which(compiler) or pytest.skip(f"{compiler} is not installed")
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
    old = judge.json("languages", env=absent, code=0)["languages"][-1]
    assert old["works"] is False
    assert old["problem"].startswith(problem)


@pytest.mark.parametrize(("smoke", "code"), [("echo heap full >&2; exit 1", 2), ("echo 42", 1)])
def test_an_interpreter_with_no_memory_for_any_program_is_not_the_entry_s_fault(judge, smoke, code):
    entry = {"extensions": ["big"], "run": "sh {source}", "out_of_memory": "heap", "smoke": smoke}
    judge.write("judge.yaml", json.dumps({"version": 1, "languages": {"big": entry}}))
    judge.write("try.big", "echo heap full >&2; exit 1")
    done = judge("run", "rps", "try.big", code=code)
    assert "does not work here" in done.stderr if code == 2 else "memory-limit" in done.stdout
