"""What the Python, JavaScript and Ruby drivers reply, asked directly."""

import json
import marshal
import subprocess
import sys

import pytest
from support import need

from judge.languages.registry import Languages


@pytest.fixture
def ask(tmp_path):
    """Returns the lines that a driver replies, with the greeting first."""

    def ask(name, source, *requests, call="function", wanted="", preferred="", stdin=""):
        language = Languages().named(name)
        program = sys.executable if name == "py" else need(name).program
        payload = "".join(json.dumps(each) + "\n" for each in requests).encode()
        if name == "py":
            data = marshal.dumps((None, False, list(requests)))
            payload = len(data).to_bytes(4, "big") + data
        (tmp_path / "requests").write_bytes(payload)
        (tmp_path / "entry").write_text(source)
        words = [word for word in language.functions.driver[1:] if word != "{flags}"]
        command = [program, *(word.replace("{folder}", language.folder) for word in words)]
        command += [tmp_path / "entry", call, "return", wanted, preferred, "", "9999"]
        shell = ["/bin/sh", "-c", 'exec "$@" 3<requests 4>replies', "-", *command]
        subprocess.run(shell, cwd=tmp_path, input=stdin.encode(), timeout=60, check=True)
        return (tmp_path / "replies").read_text().splitlines()

    return ask


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("py", "lambda a,b:lambda c:[a,b,c]"),
        ("js", "(a,b)=>c=>[a,b,c]"),
        ("rb", "->a,b{->c{[a,b,c]}}"),
    ],
)
def test_grouped_arguments(ask, name, source):
    assert ask(name, source, [[1, [2]], [3]], call="grouped")[1:] == ["[1,[2],3]"]
    assert ask(name, source, [1, 2])[1].startswith('{"other":["<function')


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("py", "def f(n=0):\n while 1:yield n*n;n+=1"),
        ("py", "(n*n for n in range(9**99))"),
        ("py", "import itertools as i;g=(n*n for n in i.count())"),
        ("js", "function*(){for(n=0;;)yield n*n++}"),
        ("js", "(function*(){for(n=0;;)yield n*n++})()"),
        ("rb", "->{(0..).lazy.map{_1*_1}}"),
        ("rb", "n=-1;Enumerator.new{|y|loop{y<<(n+=1)*n}}"),
        ("rb", "0.step.lazy.map{_1*_1}"),
    ],
)
def test_endless_terms_start_again_for_each_request(ask, name, source):
    replies = ask(name, source, [3], [2], [4], call="endless")
    assert replies[1:] == ["[0,1,4]", "[0,1]", "[0,1,4,9]"]


@pytest.mark.parametrize(
    ("name", "source"), [("py", "lambda:[0,1]"), ("js", "_=>[0,1]"), ("rb", "->{[0,1]}")]
)
def test_a_list_is_not_endless(ask, name, source):
    assert ask(name, source, [2], call="endless")[1].startswith('!"TypeError')


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("py", "lambda n:exit(n)"),
        ("js", "n=>{try{process.exit(n)}catch{}}"),
        ("js", "n=>new Promise(_=>setTimeout(_=>process.exit(n)))"),
        ("rb", "->n{exit n}"),
    ],
)
def test_an_exit_is_caught_with_its_code(ask, name, source):
    assert ask(name, source, [3], [0], [258], [-1])[1:] == ["!3", "!0", "!2", "!255"]


def test_python_exits_with_1_for_a_message_and_can_read_on(ask):
    source = "lambda n:input()if n==1else exit(n)"
    assert ask("py", source, ["oops"], [None], [1], stdin="a\n")[1:] == ["!1", "!0", '"a"']


@pytest.mark.parametrize(
    ("name", "source"),
    [("py", " 1"), ("py", "if 1:\n\t1\n        1"), ("py", "1#\0"), ("js", "a=>"), ("rb", "->{")],
)
def test_every_syntax_error_is_named_so(ask, name, source):
    assert ask(name, source)[0].startswith('!"SyntaxError')


def test_a_built_in_is_spelled_as_a_function(ask):
    assert ask("py", "lambda a:a.__sub__", [1])[1].startswith('{"other":["<function')


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("py", "lambda:input()+input()"),
        ("py", "lambda:''.join(open(0).read().split())"),
        ("js", "_=>prompt()+readline()"),
        ("js", "_=>require('fs').readFileSync(0,'utf8').replace(/\\n/g,'')"),
        ("js", "_=>new Promise(r=>process.stdin.on('data',d=>r(`${d}`.replace(/\\n/g,''))))"),
        ("rb", "->{gets.chop+$<.read.chop}"),
    ],
)
def test_a_function_reads_standard_input(ask, name, source):
    assert ask(name, source, [], stdin="a\nb\n")[1:] == ['"ab"']


@pytest.mark.parametrize(
    ("name", "source", "function"),
    [
        ("py", "from math import*", "gcd"),
        ("js", "Object.assign(this,require('path'))", "basename"),
        ("js", "for(k of Object.getOwnPropertyNames(Math))this[k]=Math[k];0", "hypot"),
        ("rb", "require'yaml'", "to_yaml"),
    ],
)
def test_a_wanted_function_must_be_named_in_the_source(ask, name, source, function):
    assert ask(name, source, wanted=function)[0].startswith("[false")
    assert ask(name, source, preferred=function)[0].startswith(f'[true,"{function}"')
    assert ask(name, f"{source};'{function}'", wanted=function)[0].startswith("[true")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("py", "exec('\\x67=abs')"),
        ("js", "eval('\\x67=Math.abs')"),
        ("rb", 'eval"def \\x67(n)=n.abs"'),
    ],
)
def test_a_packed_source_names_its_function(ask, name, source):
    assert ask(name, source, [-2], wanted="g")[1:] == ["2"]


def test_a_promise_is_awaited(ask):
    source = "async n=>n>1?n:n?x:new Promise(_=>0)"
    _, never, again, rejected, kept = ask("js", source, [0], [0], [1], [2])
    assert never == again == '!"The promise was never settled."'
    assert rejected.startswith('!"ReferenceError')
    assert kept == "2"
