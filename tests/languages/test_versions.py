"""Versions, stand-ins and libraries, and that nothing is called wrong unless it ran as written."""

import json

import pytest
from language_samples import CHALLENGES
from support import need

from judge.languages.registry import Languages
from judge.languages.versions import is_newer
from judge.posts import read_post
from judge.workspace.settings import Workspace

# A language of our own on the judge's Python. Its old version has `twice`, and its `/` is another.
SETTINGS = r"""
version: 1
languages:
  toy:
    title: Toy
    heading: 'toy( (?P<version>[2-9]|99))?'
    extensions: [toy]
    program: [judge-python]
    run: ["{program}", "{source}"]
    version: [--version]
    ways: [stdin]
  toy1:
    title: Toy 1
    heading: 'toy( 1)?'
    version_of: toy
    year: 2001
    fails_silently: SILENT
    stands_in_for: 'toy 0|trinket'
    extensions: [toy1, toy]
    program: [PROGRAM]
    run: ["{program}", -c, "twice=lambda n:2*n;exec(open('{source}').read().replace('/','*'))"]
    ways: [stdin]
"""
NEW, OLD = "print(int(input())*2)", "print(twice(int(input())))"
SILENTLY_OLD, WRONG = "print(int(input())/2)", "print(int(input())*3)"


@pytest.fixture
def toys(judge):
    judge.challenge("double", CHALLENGES["double"])

    def set_up(*, has_old=True, is_silent=False):
        settings = SETTINGS.replace("PROGRAM", "judge-python" if has_old else "no-such-toy")
        judge.write("judge.yaml", settings.replace("SILENT", str(is_silent).lower()))

    judge.set_up = set_up
    set_up()
    return judge


def post(judge, heading, source, *words, command="run", **options):
    judge.write("post.md", f"# {heading}, {len(source)} bytes\n\n```\n{source}\n```\n")
    return judge(command, "double", "post.md", *words, **options)


def outcome(judge, heading, source, **options):
    done = post(judge, heading, source, "--format", "json", **options)
    (result,) = json.loads(done.stdout)["results"]
    return done.returncode, result["language"], result["verdict"]


@pytest.mark.all_rows
@pytest.mark.parametrize(
    ("heading", "source", "expected"),
    [
        ("Toy", NEW, (0, "toy", "pass")),
        ("Toy", OLD, (0, "toy1", "pass")),
        ("Toy", OLD.replace("twice", "1+twice"), (1, "toy1", "wrong-answer")),
        ("Toy", SILENTLY_OLD, (1, "toy", "wrong-answer")),
        ("Toy 1", SILENTLY_OLD, (0, "toy1", "pass")),
        ("Toy 1", WRONG, (1, "toy1", "wrong-answer")),
        ("Toy 2", OLD, (1, "toy", "runtime-error")),
        ("Toy 99", OLD, (2, "toy", "skipped")),
        ("Toy 99", WRONG, (1, "toy", "wrong-answer")),
        ("Trinket", OLD, (0, "toy1", "pass")),
        ("Trinket", WRONG, (2, "toy1", "skipped")),
        ("Toy 2 + gadgets", OLD, (2, "toy", "skipped")),
        ("Toy 2 + gadgets", WRONG, (1, "toy", "wrong-answer")),
        ("Toy 2 (Plaything)", OLD, (2, "toy", "skipped")),
    ],
)
def test_the_heading_and_the_error_choose(toys, heading, source, expected):
    assert outcome(toys, heading, source) == expected


def test_a_version_that_fails_silently_is_tried_after_any_failure(toys):
    toys.set_up(is_silent=True)
    assert outcome(toys, "Toy", SILENTLY_OLD) == (0, "toy1", "pass")
    assert outcome(toys, "Toy", WRONG) == (1, "toy", "wrong-answer")
    assert outcome(toys, "Toy 1", WRONG) == (1, "toy1", "wrong-answer")
    assert outcome(toys, "Toy 1 (Plaything)", WRONG) == (2, "toy1", "skipped")


def test_a_version_that_is_absent_is_exit_2_only_if_it_is_named(toys):
    toys.set_up(has_old=False)
    assert "Toy 1 is not installed. To install it" in post(toys, "Toy 1", OLD, code=2).stderr
    assert "`-l toy1`" in post(toys, "Toy", OLD, code=1).stdout
    assert "only on a stand-in, and Toy 1 is not" in post(toys, "Trinket", OLD, code=2).stderr


def test_a_stand_in_is_named_and_gives_way_to_the_real_one(toys):
    assert "Toy 1 stood in for it" in post(toys, "Trinket", OLD, code=0).stdout
    assert "`-l toy1` shows why" in post(toys, "Trinket", WRONG, code=2).stdout
    post(toys, "Trinket", WRONG, "-l", "toy1", code=1)
    post(toys, "Trinket", WRONG, "--author", "ann", command="submit", code=2)
    post(toys, "Trinket", WRONG, "--to", "short.toy1", command="shave", code=2)
    real = '  trinket: {extensions: [tk], program: [judge-python], run: "{program} {source}"}\n'
    toys.write("judge.yaml", (toys.folder / "judge.yaml").read_text() + real)
    assert outcome(toys, "Trinket", WRONG) == (1, "trinket", "wrong-answer")


def test_a_file_may_be_in_a_version_that_shares_its_extension_unless_one_is_named(toys):
    assert toys.run("double", OLD, name="a.toy")["language"] == "toy1"
    assert toys.run("double", OLD, "-l", "toy", name="a.toy")["verdict"] == "runtime-error"
    assert "Toy 1" in toys("try", "a.toy", stdin="4", code=0).stdout


def test_a_stored_entry_keeps_its_version(toys):
    post(toys, "Toy", OLD, "--author", "ann", command="submit", code=0)
    assert "language: toy1" in (toys.folder / "solutions/double/ann.toy1.yaml").read_text()
    toys.write("solutions/double/wrong/old.toy", OLD)
    results = toys.json("check", code=0)["results"]
    found = [(each["language"], each["verdict"]) for each in results]
    assert found == [("toy1", "pass"), ("toy", "runtime-error")]


def test_only_the_versions_that_a_challenge_takes_are_tried(toys):
    toys.challenge("double", "languages: [toy1]\n" + CHALLENGES["double"])
    assert outcome(toys, "Toy", NEW) == (0, "toy1", "pass")
    assert outcome(toys, "Toy 2", NEW) == (1, "toy", "invalid")
    post(toys, "Toy", NEW, "--author", "ann", command="submit", code=0)
    toys.challenge("double", "languages: [toy]\n" + CHALLENGES["double"])
    assert outcome(toys, "Toy", OLD) == (1, "toy", "runtime-error")


def test_a_challenge_in_a_language_that_is_only_counted_takes_its_stand_in(toys):
    toys.write("judge.yaml", SETTINGS.replace("trinket", "matlab").replace("SILENT", "false"))
    toys.challenge("double", "languages: [matlab, python+numpy]\n" + CHALLENGES["double"])
    taken = Workspace(toys.folder).catalog.load("double").file.languages
    assert set(taken) == {"matlab", "octave", "toy1", "python+numpy"}


def test_the_site_lists_a_library_that_a_challenge_takes(toys):
    toys.challenge("double", "languages: [python+numpy]\n" + CHALLENGES["double"])
    toys("board", "--html", "site", code=0)
    pages = [path.read_text() for path in (toys.folder / "site").rglob("double*.html")]
    assert "Python + NumPy <code>-l python+numpy</code>" in "".join(pages)


def test_check_tells_apart_titles_that_differ_in_brackets(toys):
    toys.write("judge.yaml", (toys.folder / "judge.yaml").read_text().replace("Toy 1", "Toy (old)"))
    toys.write("solutions/double/ann.toy1", OLD)
    toys("record", code=0)
    assert "Toy (old)" in toys("check", code=0).stdout


def test_python_2_follows_a_missing_name_but_not_a_wrong_answer(toys):
    need("python2")
    assert outcome(toys, "Python", "lambda n:cmp(1,0)*2*n") == (0, "python2", "pass")
    assert outcome(toys, "Python", "lambda n:n*(5/2)") == (1, "python", "wrong-answer")
    assert toys.run("double", "print input()*2")["verdict"] == "compile-error"


def test_php_7_follows_a_missing_name_under_any_way_of_input(toys):
    need("php7")
    late = "<?for($i=0;$i<$argv[1];$i++)$s.=ab;echo strlen($s);"
    assert outcome(toys, "PHP", late) == (0, "php7", "pass")
    assert outcome(toys, "PHP", late.replace("ab", "abc"))[0] == 1
    silent = '<?=$argv[1]*(1+(0=="a"));'
    assert outcome(toys, "PHP", silent) == (1, "php", "wrong-answer")
    assert outcome(toys, "PHP 7.4", silent) == (0, "php7", "pass")


def test_a_newer_python_or_a_missing_library_is_no_fault_of_a_post(toys):
    done = post(toys, "Python 3.99", "lambda n:n?2", code=2)
    assert "It is for version 3.99, and this is 3." in done.stdout
    assert outcome(toys, "Python 3.8 (pre-release)", "lambda n:n?2")[2] == "compile-error"
    assert "'pandas'" in post(toys, "Python 3", "import pandas\nlambda n:n*2", code=2).stdout
    assert outcome(toys, "Python 3", "import math.pi\nlambda n:n*2")[2] == "runtime-error"


LIBRARIES = {
    "python+numpy": ("Python 3 + NumPy", "import numpy\nlambda n:numpy.sum([n]*2)"),
    "python+scipy": ("Python + SciPy", "from scipy.special import*\nlambda n:comb(n*2,1)"),
    "python+sympy": ("Python 3", "from sympy import*\nprint(S(input())*2)"),
    "javascript+lodash": ("JavaScript with Lodash", "n=>require('lodash').multiply(n,2)"),
}


@pytest.mark.parametrize("name", LIBRARIES)
def test_a_library_is_part_of_the_language(toys, name):
    need(name)
    heading, source = LIBRARIES[name]
    assert outcome(toys, heading, source) == (0, name, "pass")
    assert outcome(toys, heading, source.replace("2", "3")) == (1, name, "wrong-answer")
    plain = name.partition("+")[0]
    assert toys.run("double", source, "-l", plain)["verdict"] == "runtime-error"


def test_a_library_is_stored_with_its_entry_and_lends_no_import(toys):
    need("python+numpy")
    post(toys, *LIBRARIES["python+numpy"], "--author", "ann", command="submit", code=0)
    assert (toys.folder / "solutions/double/ann.python+numpy.py").exists()
    assert [each["language"] for each in toys.json("check", code=0)["results"]] == ["python+numpy"]
    ready = toys("run", "double", "solutions/double/ann.python+numpy.py", "--format", "markdown")
    assert ready.stdout.startswith("# Python + NumPy, 38 bytes\n\n```python\n")
    assert "numpy" in toys("languages", "--entries", ".", "--install", code=0).stdout
    unimported = post(toys, "Python 3 + NumPy", "lambda n:np.sum([n]*2)", code=1)
    assert "Nothing imports numpy" in unimported.stdout
    unnamed = toys.run("double", "import sympy\nlambda n:n*2", "-l", "python+numpy")
    assert unnamed["verdict"] == "runtime-error"


def test_python_2_with_a_library_is_not_called_wrong(toys):
    need("python2")
    need("python+numpy")
    assert outcome(toys, "Python + NumPy", "import numpy\nprint input()*2")[0] == 2
    assert outcome(toys, "Python + NumPy", "import numpy\nlambda n:n?2")[0] == 1


def test_a_library_brings_its_types(judge):
    need("python+numpy+sympy")
    judge.challenge("increment", CHALLENGES["increment"])
    judge.challenge("halve", CHALLENGES["halve"])

    def verdicts(challenge, source, language):
        sources = source, source.replace("1", "2")
        return [judge.run(challenge, each, "-l", language)["verdict"] for each in sources]

    assert verdicts("increment", "lambda a:a+1", "python+numpy") == ["pass", "wrong-answer"]
    assert verdicts("increment", "lambda a:a+1", "python+sympy")[0] == "runtime-error"
    ratio = "from sympy import*\nlambda x:Rational(x)*1/2"
    assert verdicts("halve", ratio, "python+sympy") == ["pass", "wrong-answer"]


def test_a_library_that_is_absent_says_how_to_get_it(toys, tmp_path):
    home = {"HOME": str(tmp_path)}
    done = post(toys, *LIBRARIES["python+numpy"], env=home, code=2)
    assert "judge languages --install python+numpy" in done.stdout
    assert outcome(toys, "Python + NumPy", NEW, env=home) == (0, "python", "pass")
    commands = toys("languages", "--install", "--missing", "numpy", env=home, code=0).stdout
    assert f"--target {tmp_path}/" in commands


@pytest.mark.all_rows
@pytest.mark.parametrize(
    ("name", "source", "sign"),
    [
        ("a.py", "print(n*2)", "uses `n`"),
        ("a.py", "int(input())*2", "prints nothing"),
        ("a.js", "n*2", "uses `n`"),
        ("a.lua", "print(n*2)", "uses `n`"),
        ("a.ijs", "2*y", "uses `y`"),
        ("a.php", "<?=$n*2;", "ignores its input"),
        ("a.bqn", "2×𝕩", "outside braces"),
        ("a.woxi", "2#", "no `&`"),
        ("a.py", "print(int(input())*3)", None),
        ("a.c", 'printf("%d",n*2);', "no `main`"),
        ("a.py", "print(int(inpt())*2,input())", None),
        ("a.py", "lambda n:m*2", None),
        ("a.c", "main(){n*2}", None),
    ],
)
def test_a_snippet_is_told_that_it_is_one(toys, name, source, sign):
    need(Languages().for_file(name).name)
    notes = [each for each in toys.run("double", source, name=name)["notes"] if "snippet" in each]
    assert [sign in each for each in notes] == [True] * bool(sign)


@pytest.mark.parametrize(
    ("heading", "stand_in"),
    [
        ("C (tcc)", "c"),
        ("C++ (Visual Studio)", "cpp"),
        ("Python 3 (PyPy)", "python"),
        ("Python 2 (PyPy)", "python2"),
        ("JavaScript (SpiderMonkey)", "javascript"),
        ("POSIX shell + coreutils", "bash"),
    ],
)
def test_another_implementation_has_only_a_stand_in(heading, stand_in):
    choices = read_post(f"# {heading}, 1 byte\n\n    x\n".encode(), "post", Languages()).choices
    assert (choices.versions, choices.stand_ins[0].name) == ((), stand_in)


def test_a_language_may_be_named_by_its_title():
    titles = "><>", "05ab1e (Legacy)", "PHP 7"
    assert [Languages().named(each).name for each in titles] == ["fish", "05ab1e_legacy", "php7"]


def test_installing_a_language_that_is_only_counted_installs_its_stand_in(judge):
    assert "pipx install woxi" in judge("languages", "--install", "mathematica", code=0).stdout


def test_a_ready_post_gains_no_flag_from_the_way_that_its_link_gives_input(toys):
    toys.write("a.fish", "2*n;")
    toys.write("a.md", toys("run", "double", "a.fish", "--format", "markdown", code=0).stdout)
    (result,) = toys.json("run", "double", "a.md", code=0)["results"]
    assert (result["language"], result["convention"]["flags"]) == ("fish", [])


def test_code_that_only_says_the_name_of_a_library_does_not_get_it():
    def language(code):
        return read_post(f"# Python 3\n\n    {code}\n".encode(), "post", Languages()).language.name

    assert language('print("NumPy")') == "python"
    assert language('__import__("numpy").sum') == "python+numpy"


def test_versions_are_compared_by_their_numbers():
    assert is_newer("3.12", "3.9.18")
    assert not is_newer("3.11", "3.11.7")
    assert not is_newer("9", "checkout")
