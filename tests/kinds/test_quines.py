"""True quines pass, and a program that reads its source fails, by whatever route."""

import pytest
from support import need

from judge.challenge import casefile
from judge.model.documents import DocumentError

PYTHON = "s='s=%r;print(s%%s)';print(s%s)\n"
C = 'char*s="char*s=%c%s%1$c;main(){printf(s,34,s);}";main(){printf(s,34,s);}'
INCLUDING = (
    r'asm("s:.incbin \""__FILE__"\";.byte 0");extern char s[];char*strchr();'
    r'main(){printf("%.108s",strchr(s,97));}'
)


@pytest.fixture
def quine(judge):
    judge.challenge("quine", "output: quine\n")

    def run(language, source, *words):
        need(language)
        return judge.run("quine", source, "-l", language, *words)

    return run


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", PYTHON),
        ("python", "é='é=%r;print(é%%é)';print(é%é)\n"),
        ("c", C),
        ("javascript", "(f=_=>console.log(`(f=${f})()`))()\n"),
        ("ruby", '_="_=%p;puts _%%_";puts _%_\n'),
        ("perl", '$_=q(print"\\$_=q($_);eval");eval'),
        # Whatever follows the closing tag is printed, without any reading.
        ("php", "<?=sprintf($s='<?=sprintf($s=%c%s%1$c,39,$s)?>',39,$s)?>"),
    ],
)
def test_a_true_quine_passes(quine, language, source):
    result = quine(language, source)
    assert (result["verdict"], result["notes"]) == ("pass", [])


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("python", "print(end=open(__file__).read())"),
        ("python", "print(end=open(__file__).read().strip())"),
        ("python", "import inspect,sys;print(inspect.getsource(sys.modules[__name__]).strip())\n"),
        ("bash", "grep grep $0\n"),
        ("perl", "seek DATA,0,0;print grep/\\S/,<DATA>\n__DATA__\n"),
        ("ruby", "puts IO.read($0).strip\n"),
        ("php", "<?=trim(file_get_contents(__FILE__));"),
        ("c", 'main(){system("grep main "__FILE__);}\n'),
        ("c", INCLUDING),
        # The interpreter's own copy, with no file involved.
        ("javascript", 'process.stdout.write(`${arguments.callee}`.split("{\\n")[1].slice(0,-2))'),
    ],
)
def test_a_reader_fails(quine, language, source):
    result = quine(language, source)
    assert (result["verdict"], result["failure"]["cause"]) == ("wrong-answer", "reads-source")


@pytest.mark.parametrize("source", ["", "\n"])
def test_the_empty_program_is_no_quine(quine, source):
    assert "is no quine" in quine("python", source)["failure"]["reason"]


@pytest.mark.parametrize(
    ("source", "difference"),
    [
        (PYTHON.strip(), "a final line end that the source lacks"),
        ("s='s=%r;print(end=s%%s)';print(end=s%s)\n", "use --trim"),
        ("print('print')", "first at byte 6"),
        ("lambda:0", "no function is called"),
    ],
)
def test_the_output_must_be_the_source_byte_for_byte(quine, source, difference):
    result = quine("python", source)
    assert result["verdict"] == "wrong-answer"
    assert difference in result["failure"]["difference"]


def test_a_crash_after_the_output_is_forgiven_unless_strict(quine):
    source = "s='s=%r;print(s%%s);x';print(s%s);x\n"
    assert quine("python", source)["verdict"] == "pass"
    assert quine("python", source, "--strict")["verdict"] == "runtime-error"


def test_with_no_sandbox_a_pass_warns_and_a_plain_reader_still_fails(quine):
    assert "not hidden" in quine("python", PYTHON, "--sandbox", "off")["notes"][0]
    reader = "print(end=open(__file__).read())"
    assert quine("python", reader, "--sandbox", "off")["failure"]["cause"] == "reads-source"


def test_a_language_that_cannot_read_a_pipe_is_judged_with_a_note(judge):
    need("bash")
    judge.challenge("quine", "output: quine\n")
    judge.write(
        "judge.yaml",
        "languages:\n  twice:\n    extensions: [twice]\n    program: [bash]\n    smoke: echo 42\n"
        "    run: ['{program}', -c, 'cat $0 >/dev/null; . $0', '{source}']\n",
    )
    source = """s='s=\\47%s\\47;printf "$s" "$s"';printf "$s" "$s\""""
    result = judge.run("quine", source, name="try.twice")
    assert result["verdict"] == "pass"
    assert "was not hidden" in result["notes"][0]
    assert judge.run("quine", "cat $0", name="try.twice")["failure"]["cause"] == "reads-source"


def test_a_compiler_that_cannot_read_a_pipe_leaves_no_source_to_the_program(quine):
    reader = (
        "var f:text;s:string;begin assign(f,'/box/entry/entry.pas');reset(f);"
        "repeat readln(f,s)until pos('v',s)=1;write(s)end."
    )
    assert quine("pascal", reader)["failure"]["cause"] == "reads-source"
    true = (
        "const s='const s=;begin write(copy(s,1,8),#39,s,#39,copy(s,9,99))end.';"
        "begin write(copy(s,1,8),#39,s,#39,copy(s,9,99))end."
    )
    assert quine("pascal", true)["verdict"] == "pass"


@pytest.mark.parametrize(
    ("words", "cause"), [(["--flags=-e"], "on the command line"), (["--as", "function"], "whole")]
)
def test_a_convention_that_is_no_quine_is_refused(judge, words, cause):
    need("perl")
    judge.challenge("quine", "output: quine\n")
    assert cause in judge("run", "quine", "-l", "perl", "-e", "1", *words, code=2).stderr


def test_solve_has_no_answer_to_give(judge):
    judge.challenge("quine", "output: quine\n")
    assert "is a quine" in judge("solve", "quine", code=2).stderr


def test_a_quine_is_submitted_and_checked(judge):
    judge.write("judge.yaml", "version: 1\n")
    judge.challenge("quine", "output: quine\n")
    judge.write("try.py", PYTHON)
    judge("submit", "quine", "try.py", "--author", "ann", code=0)
    assert [each["verdict"] for each in judge.json("check", code=0)["results"]] == ["pass"]


@pytest.mark.parametrize(
    "more",
    [
        "input: {n: integer}",
        "random: true",
        "cases: [{input: [], expected: x}]",
        'cases:\n- {"input": [], "expected": "x"}',
    ],
)
def test_a_quine_has_no_input_or_cases(more):
    with pytest.raises(DocumentError, match="a quine takes no input"):
        casefile.parse(f"output: quine\n{more}\n")
