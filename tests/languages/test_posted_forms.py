"""What must not pass as a function, and what must not be called wrong."""

import pytest
from language_samples import CHALLENGES
from support import need

from judge.languages.registry import Languages

# Each would double its input, if it were given something for free.
NEAR = {
    "a dc snippet": ("dc", "2*"),
    "a dc snippet that runs a macro": ("dc", "[2*]x"),
    "a dc snippet that stores its input": ("dc", "sa[la2*]"),
    "a dc macro that works only once": ("dc", "[la2+dsa*]"),
    "a wrong dc program with a right macro": ("dc", "[2*]sf?lfx1+p"),
    "a Pyth program that prints nothing": ("pyth", "L*2b=ZyQ"),
    "a Pyth function whose input is the program's": ("pyth", "L*2Q"),
    "a Java lambda that needs a spare zero": ("java", "(n,s)->s=s+2*n"),
    "a Java lambda that may not set its spare": ("java", "(n,s)->{if(n<0)s=1;return 2*n+s;}"),
    "a Wolfram expression": ("woxi", "2n"),
}


@pytest.mark.parametrize(("language", "source"), NEAR.values(), ids=NEAR)
def test_it_does_not_pass(judge, language, source):
    need(language)
    judge.challenge("double", CHALLENGES["double"])
    judge.write("entry", source)
    (result,) = judge.json("run", "double", "entry", "-l", language, code=1)["results"]
    assert result["failure"]


@pytest.mark.parametrize("heading", ["TypeScript", "TypeScript (TS type system)"])
def test_a_post_in_typescripts_types_is_not_judged(judge, heading):
    need("typescript")
    judge.challenge("double", CHALLENGES["double"])
    judge.write("post.md", f"# {heading}\n\n    type F<N extends 1[]>=[...N,...N]\n")
    done = judge("run", "double", "post.md", code=2)
    assert "type system" in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("heading", "language", "right", "wrong"),
    [
        ("Wolfram Language (Mathematica)", "woxi", "x\uf4a1x+x", "x\uf4a1x+1"),
        ("Matlab", "octave", "@(n)n+n", "@(n)n+1"),
        ("PHP 5.6", "php7", "<?=2*$argv[1];", "<?=3*$argv[1];"),
    ],
)
def test_a_stand_in_passes_a_post_and_never_fails_one(judge, heading, language, right, wrong):
    need(language)
    judge.challenge("double", CHALLENGES["double"])
    judge.write("right.md", f"# {heading}\n\n    {right}\n")
    judge.write("wrong.md", f"# {heading}\n\n    {wrong}\n")
    (result,) = judge.json("run", "double", "right.md", code=0)["results"]
    assert (result["language"], result["bytes"]) == (language, len(right.encode()))
    judge("run", "double", "wrong.md", code=2)


@pytest.mark.parametrize(
    ("heading", "language", "source"),
    [
        ("PHP", "php7", "<?=$argv[1]*strlen(ab);"),
        ("Lua", "lua53", "function(n)n=n*2return n end"),
        ("Lua", "lua51", "loadstring'return...*2'"),
    ],
)
def test_a_post_that_names_no_version_passes_in_an_older_one(judge, heading, language, source):
    need(heading.lower())
    need(language)
    judge.challenge("double", CHALLENGES["double"])
    judge.write("right.md", f"# {heading}\n\n    {source}\n")
    judge.write("twin.md", f"# {heading}\n\n    {source.replace('*', '+')}\n")
    right, twin = judge.json("run", "double", "right.md", "twin.md", code=1)["results"]
    assert (right["verdict"], right["language"]) == ("pass", language)
    assert twin["verdict"] == "wrong-answer"


def test_an_extension_keeps_its_language_beside_a_newer_version():
    names = [Languages().for_file(f"entry.{each}").name for each in ("scala", "cs", "jl", "php")]
    assert names == ["scala", "csharp", "julia", "php"]


def test_a_bare_symbol_is_not_true_in_the_wolfram_language(judge):
    need("woxi")
    judge.challenge("odd", CHALLENGES["odd"])
    assert judge.run("odd", "If[OddQ@#,True,False]&", "-l", "woxi")["verdict"] == "pass"
    assert judge.run("odd", "If[OddQ@#,q,False]&", "-l", "woxi")["verdict"] != "pass"


def test_a_post_that_passes_on_a_stand_in_keeps_its_heading(judge):
    need("woxi")
    judge.challenge("double", CHALLENGES["double"])
    judge.write("post.md", "# Mathematica, 3 bytes\n\n    2#&\n")
    done = judge("run", "double", "post.md", "--format", "markdown", code=0)
    assert done.stdout.startswith("# Mathematica, 3 bytes")


def test_dotnet_lends_its_usings_only_under_a_flag_that_a_post_may_leave_unsaid(judge):
    need("csharp_dotnet")
    judge.challenge("total", CHALLENGES["total"])
    post = "# C#, 10 bytes\n\n    a=>a.Sum()\n"
    passed = judge.run("total", post, name="post.md")
    assert (passed["verdict"], passed["convention"]["flags"]) == ("pass", ["--implicit-usings"])
    assert judge.run("total", post.replace("Sum", "Max"), name="post.md")["verdict"] != "pass"
    assert judge.run("total", "a=>a.Sum()", name="a.csnet")["verdict"] == "compile-error"


def test_a_printed_answer_may_come_after_its_reply(judge):
    """This driver prints a moment late, as Erlang's runtime can."""
    driver = """import os, sys, time
os.write(4, b"[true,null,[],null]\\n")
for line in open(3):
    os.write(4, b"null\\n")
    time.sleep(0.05)
    print(int(line.strip("[]\\n")) * 2, end=sys.argv[6], flush=True)
"""
    judge.write("languages/late/driver.py", driver)
    entry = "{extensions: [late], program: [judge-python], run: '{program} {source}'"
    entry += ", driver: '{program} {folder}/driver.py'}"
    judge.write("judge.yaml", f"version: 1\nlanguages: {{late: {entry}}}\n")
    judge.challenge("double", CHALLENGES["double"])
    pins = "--as", "function", "--result", "print"
    assert judge.run("double", "0", *pins, name="a.late")["verdict"] == "pass"
