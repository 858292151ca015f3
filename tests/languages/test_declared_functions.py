"""Which function the harnesses of Java and its kin choose, and that they lend it nothing."""

import pytest
from language_samples import SAMPLES
from support import need

from judge.languages.harness import NoFunction, Signature, Unfit, write_harness
from judge.languages.registry import Languages


def plan(language, source, *groups):
    arguments = ("integer",) * sum(groups)
    signature = Signature(arguments, "integer", "function", groups, "return", "", "", "")
    files = write_harness(Languages().named(language), source.encode(), signature)
    return dict(line.split("=") for line in files["plan.properties"].decode().splitlines())


@pytest.mark.parametrize(
    ("language", "source", "groups", "name"),
    [
        ("java", "int f(int n){return g(n,'}');}int g(int n,int c){return n;}", [1], "f"),
        ("java", "int f(int n){return f(n,0);}int f(int n,int c){return n;}", [1], "f"),
        ("java", "int g(int n){return n;}// a->b\na->b->g(a)", [1, 1], ""),
        ("java", "int f(java.util.Map<Long,Long>m,int...n){return 0;}", [2], "f"),
        ("java", 'v->"v"', [0], ""),
        ("csharp", "int g(int n)=>n;int f(int n,int k=1<<2)=>g(n);", [1], "f"),
        ("scala", "def f(n:Int):Int=\nif(n<1)0\nelse f(n-1)", [1], "f"),
        ("scala", "a=>a+_", [1, 1], ""),
        ("scala", "Seq(1).map(_*2).sum+_-_", [2], ""),
        ("kotlin", "fun g(n:Int)=n\n{(1..it).map{g(it)}}", [1], ""),
    ],
)
def test_a_function_is_found_and_takes_no_more(language, source, groups, name):
    assert plan(language, source, *groups)["name"] == name
    with pytest.raises(Unfit, match="argument"):
        plan(language, source, *groups[:-1], groups[-1] + 2)


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("java", "class A{int f(int n){return n;}public static void main(String[]a){}}"),
        ("csharp", "class A{int f(int n)=>n;static void Main(){}}"),
        ("scala", "def f(n:Int)=n\nprint(0)"),
        ("scala", "def f(n:Int)=n\nobject A extends App{print(0)}"),
        ("kotlin", "fun f(n:Int)=n\nfun main()=print(0)"),
        ("kotlin", "fun f(n:Int)=n\nprint(0)"),
    ],
)
def test_the_helper_of_a_program_is_never_called(language, source):
    with pytest.raises(NoFunction):
        plan(language, source, 1)


@pytest.mark.parametrize(
    ("extension", "source", "name"),
    [
        ("java", "int g;\n(a,b)->Objects.compare(a,b,Long::compare)", "Objects"),
        ("cs", "int g;\n(a,b)=>Math.Sign(a-b)", "Math"),
    ],
)
def test_no_import_is_lent(compare, extension, source, name):
    need(extension)
    result = compare.run("compare", source, "--as", "function", name=f"try.{extension}")
    assert result["verdict"] == "compile-error"
    first, _, rest = result["failure"]["message"].partition("error")
    assert first in ("entry.java:2: ", "entry.cs(2): ")
    assert name in rest
    assert "Entry=" not in rest


def test_mono_does_not_wait_for_more_requests_than_were_sent(judge):
    need("csharp")
    assert judge.run("rps", SAMPLES["csharp"]["rps"], name="try.cs")["verdict"] == "pass"
