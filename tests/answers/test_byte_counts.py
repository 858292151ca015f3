"""What is counted is exactly what is run."""

import json
import subprocess

import pytest
from support import need

from judge.languages.code_pages import code_page

ONE = "title: One\nstatement: Print 1.\ninput: {n: integer}\noutput: integer\n"
ONE += "cases:\n  - {input: [5], expected: 1}\n"


@pytest.fixture
def one(judge):
    judge.challenge("one", ONE)
    return judge


@pytest.mark.parametrize(
    ("source", "size", "characters", "hint"),
    [
        (b"print(1)\n", 9, 9, "--trim gives 8"),
        (b"x=1\r\nprint(x)", 13, 13, "LF gives 12"),
        (b"\xef\xbb\xbfprint(1)", 11, 9, "byte order mark is counted; saving without it gives 8"),
        ("print(1)#🂡".encode(), 13, 10, None),
        (b'#coding:l1\nprint(len("\xe9"))', 26, 26, None),
    ],
)
def test_a_source_is_run_and_counted_as_its_bytes(one, source, size, characters, hint):
    result = one.run("one", source)
    assert (result["verdict"], result["bytes"], result["chars"]) == ("pass", size, characters)
    assert [hint in each for each in result["hints"]] == ([True] if hint else [])


@pytest.mark.parametrize(
    ("extension", "source"), [("py", "lambda n:1"), ("js", "n=>1"), ("rb", "->n{1};1")]
)
def test_a_function_is_found_after_a_byte_order_mark(one, extension, source):
    need(extension)
    result = one.run("one", "\ufeff" + source, name=f"try.{extension}")
    assert (result["verdict"], result["bytes"]) == ("pass", len(source) + 3)


def test_trim_changes_what_is_run_too(one):
    source = "print(open(__file__).read()[-1])#1\n"
    assert one.run("one", source)["verdict"] == "wrong-answer"
    result = one.run("one", source, "--trim")
    assert (result["verdict"], result["bytes"]) == ("pass", 34)


def test_a_null_byte_gets_the_interpreters_own_error(one):
    result = one.run("one", b"print(1)#\x00")
    assert (result["verdict"], result["bytes"]) == ("compile-error", 10)
    assert "null bytes" in result["failure"]["message"]


@pytest.mark.parametrize("name", ["-n.py", "my try.py", "json.py"])
def test_a_file_name_changes_nothing(one, name):
    result = one.run("one", "import json;print(json.loads('1'))", name=name)
    assert (result["verdict"], result["bytes"]) == ("pass", 34)


@pytest.mark.parametrize(
    ("name", "source", "size", "encoding"),
    [
        ("a.vy", "λ±;".encode(), 3, "Vyxal code page"),
        ("a.vy", "λ語".encode(), 5, "UTF-8"),
        ("a.vy", b"\x11", 1, "Vyxal code page"),
        ("a.vy", "λ\x11".encode(), 3, "UTF-8"),
        ("a.vy", b"1\r\n\t2", 5, "UTF-8"),
        ("a.jelly", b"\rP", 2, "Jelly code page"),
        ("a.py", b"\x11", 1, "UTF-8"),
        ("a.jelly", "Ṣ\nÇ".encode(), 3, "Jelly code page"),
        ("a.jelly", b"\xb7\xff", 2, "Jelly code page"),
        ("a.thunno", "Ṡ×".encode(), 2, "Thunno 2 code page"),
        ("a.pyth", "é\x01".encode(), 2, "Pyth code page"),
        ("a.japt", "語\x01".encode(), 4, "UTF-8"),
        ("a.charcoal", "Ｓ─😀".encode(), 8, "Charcoal code page"),
        ("a.vy3", "ᵛḊ".encode(), 2, "Vyxal 3 code page"),
        ("a.vy3", "⇄⎂".encode(), 2, "Vyxal 3 code page"),
        ("a.vy3", "ᵛ⎂".encode(), 6, "UTF-8"),
        ("a.brachylog", "+₁ᵐ".encode(), 3, "Brachylog code page"),
        ("a.brachylog", "+₁é".encode(), 6, "UTF-8"),
        ("a.txt", "Ṡ×".encode(), 5, "UTF-8"),
    ],
)
def test_count_goes_by_the_languages_code_page(judge, name, source, size, encoding):
    judge.write(name, source)
    (result,) = judge.json("count", name, code=0)["results"]
    assert (result["bytes"], result["encoding"]) == (size, encoding)


def test_count_names_the_first_character_outside_the_page(judge):
    assert judge("count", "-l", "vyxal", "-e", "λ語漢", code=0).stdout == (
        "8 bytes, 3 characters (UTF-8)  -e\n"
        "  hint: Scored as UTF-8: '語' (U+8A9E) is outside the Vyxal code page.\n"
    )


def test_count_takes_files_and_standard_input(judge):
    judge.write("-n.py", "1\n")
    assert judge("count", "-n.py", "-", "--trim", stdin="é\n", code=0).stdout == (
        "1 byte, 1 character (UTF-8)  -n.py\n2 bytes, 1 character (UTF-8)  -\n"
    )
    assert "Cannot read gone.py" in judge("count", "gone.py", code=2).stderr


def test_a_code_page_file_may_be_valid_utf_8_by_chance(one):
    need("vyxal")
    result = one.run("one", b"2\x11", name="try.vy")
    assert (result["verdict"], result["bytes"]) == ("pass", 2)


def test_a_file_saved_in_its_code_page_runs(one):
    need("jelly")
    source = bytes([code_page("jelly").characters.index("Ṡ")])
    result = one.run("one", source, name="try.jelly")
    assert (result["verdict"], result["bytes"]) == ("pass", 1)


@pytest.mark.parametrize(
    ("language", "statement"),
    [
        ("vyxal", "from vyxal.encoding import codepage as page"),
        ("thunno2", "from thunno2.codepage import CODEPAGE as page"),
        ("charcoal", "from codepage import Codepage as page"),
        ("mathgolf", "from code_page import code_page as page"),
        ("actually", "from seriouslylib.cp437 import CP437; page = CP437.table"),
        ("jelly", "from jelly.interpreter import code_page as page"),
    ],
)
def test_a_code_page_is_the_languages_own(language, statement):
    found = need(language)
    code = f"import json,sys;sys.path+=sys.argv[1:];{statement};print(json.dumps(''.join(page)))"
    printed = subprocess.check_output([found.program, "-IBc", code, found.python_path])
    assert code_page(language).characters == json.loads(printed)
