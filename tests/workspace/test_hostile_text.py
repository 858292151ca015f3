"""A stranger's output, source and file names stay inert text in every report."""

import json
import re

import pytest
from contest_support import SHORT, place
from junitparser import JUnitXml
from markdown_it import MarkdownIt

HOSTILE = "\x1b[31m\n::error::x\r##[error]y <script>]]>``` | [a](b) **c** %0A,\u202e"
CHALLENGE = "input: {a: text}\noutput: text\ncases: [{input: [a], expected: a}]"
PRINTS = f"input();print({HOSTILE!r})"
RAISES = f"def f(a):raise Exception({HOSTILE!r})"
TABLE_TAGS = {"table", "thead", "tbody", "tr", "th", "td"}
FIELDS = ("output", "error", "source", "author", "folder", "record")


@pytest.fixture(params=FIELDS)
def hostile(request, judge):
    """A workspace with one failing entry, and hostile text in one place."""
    judge.write("judge.yaml", "version: 1\n")
    judge.challenge("echo", CHALLENGE)
    name, source = {
        "output": ("echo/ann.py", PRINTS),
        "error": ("echo/ann.py", RAISES),
        "source": ("echo/ann.py", "<script>" + HOSTILE),
        "author": (f"echo/{HOSTILE}.py", "lambda a:a"),
        "folder": (f"::error::{HOSTILE}/ann.py", "lambda a:a"),
        "record": ("echo/ann.py", "lambda a:a"),
    }[request.param]
    judge.write(f"solutions/{name}", source)
    if request.param == "record":
        judge.write(f"solutions/{name}.yaml", json.dumps({"<script>" + HOSTILE: 1}))
    return judge


def assert_inert(text, commands=0):
    assert all(line.isprintable() for line in text.split("\n"))
    assert "##[" not in text
    assert len(re.findall(r"(?m)^\s*::", text)) == commands


def parsed_markdown(text, own_tags=()):
    """The text that a reader sees, having checked that no markup came from the stranger."""
    assert_inert(text)
    html = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text)
    tags = set(re.findall(r"<(\w+)", html))
    assert tags <= {"h1", "h2", "h3", "p", "ul", "li", "pre", "code"} | {*TABLE_TAGS, *own_tags}
    return html


def test_text_annotations_and_the_step_summary(hostile, tmp_path):
    actions = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": str(tmp_path / "summary")}
    done = hostile("check", "--ci", "--sandbox=off", env=actions, code=1)
    assert "<script>" in done.stdout
    assert_inert(done.stdout + done.stderr, commands=1)
    annotation = re.search(r"(?m)^::error file=[^,:]+,title=judge::.*$", done.stdout)[0]
    assert "%0A" not in annotation
    assert "&lt;script&gt;" in parsed_markdown((tmp_path / "summary").read_text())


def test_json(hostile):
    said = hostile("check", "--format=json", code=1).stdout
    assert_inert(said)
    assert "<script>" in str(json.loads(said)["results"])


def test_junit(hostile):
    said = hostile("check", "--format=junit", code=1).stdout
    assert_inert(said)
    ((case,),) = JUnitXml.fromstring(said.encode())
    assert "<script>" in case.result[0].text


def test_markdown(hostile):
    html = parsed_markdown(hostile("check", "--format=markdown", code=1).stdout)
    assert "&lt;script&gt;" in html
    assert (html.count("<tr>"), html.count("<pre>")) == (2, 1)
    assert re.findall("<td.*>(.*)</td>", html)[1].endswith(".py")


@pytest.mark.parametrize("comment", [HOSTILE, "```\n<script>\n````", "\n::error::x"])
def test_a_source_in_a_ready_to_post_answer(compare, comment):
    said = compare.text("compare", f"'''{comment}'''\n{SHORT}", "--format=markdown", code=0)
    html = parsed_markdown(said, own_tags=["a"])
    assert (html.count("<pre>"), html.count("<a ")) == (1, 1)


def test_a_refused_author_is_echoed_safely(compare):
    done = compare("submit", "compare", "-l", "python", "-e", SHORT, "--author", HOSTILE, code=2)
    assert "<script>" in done.stderr
    assert_inert(done.stderr)


def test_the_board(compare):
    place(compare, f"{HOSTILE}.py", SHORT)
    place(compare, "a_b_-_c_.py", HOSTILE)
    place(compare, "ann.py", SHORT, challenge=f"::error::{HOSTILE}")
    for words in (["--format=text"], ["--format=json"], ["--html", "site"]):
        done = compare("board", *words, code=0)
        assert "<script>" in done.stdout + done.stderr
        assert_inert(done.stdout + done.stderr)
    html = parsed_markdown(compare("board", "--format=markdown", code=0).stdout)
    assert "<td>a_b_-_c_</td>" in html
    assert html.count("<li>") == 2


@pytest.mark.parametrize("report_format", ["text", "json", "junit", "markdown"])
def test_a_file_name_that_is_not_utf8(compare, report_format):
    try:
        compare.write("solutions/compare/a\udcff.py", SHORT)
    except OSError:
        pytest.skip("this file system takes only UTF-8 names")
    assert "xff.py" in compare("check", "--format", report_format, code=1).stdout
    assert "xff.py" in compare("board", "--html", "site", code=0).stderr
