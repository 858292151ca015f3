"""True quines pass, and a program that reads its source fails, by whatever route."""

import pytest
from support import need, need_sandbox

from judge.challenge import casefile
from judge.grading.quine_twins import Twin
from judge.model.documents import DocumentError

PYTHON = "s='s=%r;print(s%%s)';print(s%s)\n"
C = 'char*s="char*s=%c%s%1$c;main(){printf(s,34,s);}";main(){printf(s,34,s);}'
BASH = """s='s=\\47%s\\47;printf "$s" "$s"';printf "$s" "$s\""""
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
        ("python", """exec(s:='print(end="exec(s:=%r)"%s)')"""),
        ("c", C),
        ("bash", BASH),
        (
            "elixir",
            'q= ~S|IO.write"q= ~S\\x7c#{q}\\x7c;#{q}"|;IO.write"q= ~S\\x7c#{q}\\x7c;#{q}"',
        ),
        (
            "julia",
            's="print(:s,Char(61),repr(s),Char(59),s)";print(:s,Char(61),repr(s),Char(59),s)',
        ),
        ("groovy", "s='s=%c%s%1$c;printf s,39,s';printf s,39,s"),
        ("powershell", "$s='$s={0}{1}{0};$s-f[char]39,$s';$s-f[char]39,$s\n"),
        ("golfscript", '{".~"}.~\n'),
        ("javascript", "(f=_=>console.log(`(f=${f})()`))()\n"),
        ("ruby", '_="_=%p;puts _%%_";puts _%_\n'),
        ("perl", '$_=q(print"\\$_=q($_);eval");eval'),
        # Whatever follows the closing tag is printed, without any reading.
        ("php", "<?=sprintf($s='<?=sprintf($s=%c%s%1$c,39,$s)?>',39,$s)?>"),
    ],
)
def test_a_true_quine_passes(quine, language, source):
    need_sandbox()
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
        ("javascript", 'console.log(`${arguments.callee}`.split("{\\n")[1].slice(0,-1).trim())\n'),
        ("bash", 'printf %s "$BASH_COMMAND"'),
        # These interpreters cannot be given a pipe as their file.
        ("elixir", "IO.write String.trim File.read! __ENV__.file"),
        ("julia", "print(strip(read(@__FILE__,String)))"),
        ("powershell", "(gc -raw $PSCommandPath).Trim()\n"),
        (
            "groovy",
            "print new File(getClass().protectionDomain.codeSource.location.path).text.trim()",
        ),
        # One character is encoded, and the rest is read.
        ("python", "print(end='p'+open(__file__).read().strip()[1:])"),
        ("elixir", 'IO.write "I"<>String.slice(String.trim(File.read!(__ENV__.file)),1,99)'),
        ("bash", 'printf %s "p${BASH_COMMAND:1}"'),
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
    need_sandbox()
    source = "s='s=%r;print(s%%s);x';print(s%s);x\n"
    assert quine("python", source)["verdict"] == "pass"
    assert quine("python", source, "--strict")["verdict"] == "runtime-error"


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("php", "a"),
        ("php", "Hello, golf!"),
        ("golfscript", "1\n"),
        ("racket", "'()\n"),
        ("bc", "1.5\n"),
    ],
)
def test_a_literal_is_no_quine(quine, language, source):
    need_sandbox()
    assert "only a literal" in quine(language, source)["failure"]["reason"]


@pytest.mark.parametrize(
    ("source", "place", "output", "expected"),
    [
        ("'ab'ab", 1, "'bb'bb", True),
        ("ab'ab'", 4, "ac'ac'", True),
        ("'ab'ab", 1, "'bb'ab", False),
        ("'ab'ab", 1, "'ab'ab", False),
        ("'ab'ab", 4, "ab'bb ", False),
        ("'ab'ab", 4, "", False),
        ("'n'x\n", 1, "'o'x\t", False),
        ("1.3", 1, "111", False),
        ("0.30000000000000004", 3, "0.31000000000000005", False),
    ],
)
def test_a_twin_shows_encoding_only_by_one_change_elsewhere(source, place, output, expected):
    assert Twin(source, place).shows_encoding(output) == expected


def test_with_no_sandbox_a_reader_fails_and_no_twin_is_run(judge, quine):
    reader = "print(end=open(__file__).read().strip())"
    assert quine("python", reader, "--sandbox", "off")["failure"]["cause"] == "reads-source"
    judge.write("true.py", PYTHON)
    done = judge("run", "quine", "true.py", env={"PATH": str(judge.folder)}, code=2)
    assert "--sandbox off" in done.stderr.splitlines()[-1]


@pytest.mark.slow
def test_packed_data_is_refused_and_not_failed(judge):
    need_sandbox()
    judge.challenge("quine", "output: quine\n")
    code = 'n=%d;print(end=(n*3**999%%256**62).to_bytes(62).decode("l1")%%n)'
    code = code.replace("62", str(len(code)))
    size = 256 ** len(code)
    judge.write("try.py", code % (int.from_bytes(code.encode()) * pow(3**999, -1, size) % size))
    assert "cannot tell" in judge("run", "quine", "try.py", code=2).stderr


def test_a_language_that_cannot_read_a_pipe_needs_a_command_that_can(judge):
    need_sandbox()
    need("bash")
    judge.challenge("quine", "output: quine\n")
    settings = (
        "languages:\n  twice:\n    extensions: [twice]\n    program: [bash]\n    smoke: echo 42\n"
        "    run: ['{program}', -c, 'cat $0 >/dev/null; . $0', '{source}']\n"
    )
    judge.write("judge.yaml", settings)
    judge.write("try.twice", BASH)
    assert "run_piped" in judge("run", "quine", "try.twice", code=2).stderr
    judge.write("judge.yaml", settings + "    run_piped: ['{program}', '{source}']\n")
    assert judge.run("quine", BASH, name="try.twice")["verdict"] == "pass"
    assert judge.run("quine", "cat $0", name="try.twice")["failure"]["cause"] == "reads-source"


@pytest.mark.slow
def test_a_quine_that_can_make_its_compiler_read_files_is_refused(judge):
    need("go")
    judge.challenge("quine", "output: quine\n")
    code = 'package main\nimport(_"embed";"os")\n//go:embed entry.go\nvar s string\n'
    judge.write("try.go", code + 'func main(){os.Stdout.WriteString("p"+s[1:])}')
    assert "`go:embed`" in judge("run", "quine", "try.go", code=2).stderr


def test_a_compiler_that_cannot_read_a_pipe_leaves_no_source_to_the_program(quine):
    need_sandbox()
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
    need_sandbox()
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
