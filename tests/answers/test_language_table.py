"""Finding languages, adding them, their flags, and what the judge says when it cannot help."""

import pytest
from support import need, need_program

from judge.languages.registry import Languages
from judge.model.errors import ConventionError

BUNDLED = {each.name: each for each in Languages() if each.running.run}


@pytest.mark.parametrize("name", BUNDLED)
@pytest.mark.all_rows
def test_the_smoke_program_runs(judge, name):
    need(name)
    (listed,) = judge.json("languages", name, code=0)["languages"]
    assert (listed["works"], listed["problem"]) == (True, None)
    assert listed["version"] not in (None, "unknown")


@pytest.mark.parametrize(
    ("extension", "source"),
    [
        ("py", "lambda a,b:a>b or a<b and-f(b,a)"),
        ("js", "(a,b)=>a>b?1:a<b?-f(b,a):0"),
        ("rb", "->a,b{a>b ?1:a<b ?-f[b,a]:0}"),
    ],
)
@pytest.mark.slow
def test_a_recursive_lambda_must_pay_for_its_name(compare, extension, source):
    need(extension)
    result = compare.run("compare", source, name=f"try.{extension}")
    assert result["verdict"] == "runtime-error"
    assert "`f=` must be in the source, and is counted" in " ".join(result["notes"])
    assert compare.run("compare", "f=" + source, name=f"try.{extension}")["verdict"] == "pass"


def test_a_function_is_told_that_only_programs_are_judged(compare):
    need("awk")
    result = compare.run("compare", "function f(a,b){return a-b}", "--cases", 0, name="try.awk")
    assert result["verdict"] != "pass"
    assert "only whole programs are judged" in " ".join(result["notes"])


def test_asking_for_a_function_where_there_are_none(compare):
    need("awk")
    done = compare("run", "compare", "-l", "awk", "-e", "1", "--as", "function", code=2)
    assert "In AWK only whole programs are judged" in done.stderr


def test_a_flag_cannot_carry_the_code(compare):
    compare.write("empty.pl", "")
    done = compare("run", "compare", "empty.pl", "--flags=-M5.010;say 42", code=2)
    assert "not an allowed flag" in done.stderr


@pytest.mark.parametrize(
    ("language", "flags"),
    [
        ("perl", "-ep"),
        ("perl", "-F/x/"),
        ("perl", "-"),
        ("perl", "-Fa"),
        ("perl", "-l0"),
        ("perl", "-0 -l"),
        ("c", "-O3 -O1"),
        ("thunno2", "LS"),
        ("thunno2", "++"),
        ("vyxal", "sL"),
        ("python", "-c"),
        ("c", "-Da=b"),
        ("php", "-r -F"),
    ],
)
def test_other_flags_are_refused(language, flags):
    with pytest.raises(ConventionError):
        BUNDLED[language].read_flags([flags])


def test_the_order_and_repeats_of_flags_carry_nothing():
    assert BUNDLED["perl"].read_flags(["-alp -a", "-p"]) == ("-p", "-l", "-a")


def test_a_workspace_adds_a_language(compare):
    need_program("sh", "dash")
    compare.write(
        "judge.yaml",
        "version: 1\nlanguages:\n  dash:\n    extensions: [dash]\n    run: sh {source}\n",
    )
    result = compare.run("compare", "echo $(($1- $2))", name="try.dash")
    assert (result["verdict"], result["language"], result["bytes"]) == ("pass", "dash", 16)
    assert compare.run("compare", "echo $1", name="try.dash")["verdict"] == "wrong-answer"


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{extensions: [x]}", "run"),
        ("{extensions: [x], run: sh, smok: a}", "smoke"),
        ("{extensions: [x], run: sh, ways: [stdn]}", "stdin"),
        ("{extensions: [x], run: sh, crash: '('}", "not a regular expression"),
        ("{extensions: [x], run: ' '}", "cannot be empty"),
    ],
)
def test_a_faulty_language_is_refused_with_its_line(judge, entry, cause):
    judge.write("judge.yaml", f"version: 1\nlanguages:\n  mine: {entry}\n")
    message = judge("languages", code=2).stderr
    assert "judge.yaml:3" in message
    assert cause in message


def test_a_missing_language_says_how_to_install_it(compare):
    hidden = {"PATH": str(compare.temporary)}
    done = compare("run", "compare", "-l", "ruby", "-e", "p 1", env=hidden, code=2)
    assert "Ruby is not installed. To install it: apt install ruby" in done.stderr


def test_the_list_shows_a_missing_language_and_a_broken_one(judge):
    need_program("sh", "dash")
    broken = "{extensions: [x], run: 'sh {source}', smoke: echo 41}"
    judge.write("judge.yaml", f"version: 1\nlanguages:\n  broken: {broken}\n")
    absent = {f"GOLF_JUDGE_{name.upper()}": "/nowhere" for name in BUNDLED}
    text = " ".join(judge("languages", "dc", "broken", env=absent, code=0).stdout.split())
    assert "dc was not found at /nowhere. To install it: apt install dc" in text
    assert "smoke failed it printed b'41\\n', and not 42" in text
