"""Whole posts through `run`, `submit` and `count`."""

import pytest
from support import need

POST = "# Python 3, ~~20~~ 14 bytes\n\n    lambda a,b:a-b\n\nUngolfed:\n\n    lambda a, b: a - b\n"
PERL = "<h1>Perl 5 <code>-p</code>, 6 bytes</h1>\n<pre><code>$_-=&lt;&gt;\n</code></pre>"


def test_a_post_gives_its_language_flags_and_claim(compare):
    need("perl")
    result = compare.run("compare", PERL, name="post.html")
    assert (result["verdict"], result["language"]) == ("pass", "perl")
    assert (result["convention"]["flags"], result["bytes"], result["claimed_bytes"]) == (
        ["-p"],
        6,
        6,
    )
    assert compare.run("compare", PERL, "--flags=-n", name="post.html")["failure"]
    assert compare.run("compare", "lambda a,b:a-b")["claimed_bytes"] is None


def test_a_claim_that_differs_is_only_a_note(compare):
    result = compare.run("compare", POST.replace("14", "13"), name="post.md")
    assert result["verdict"] == "pass"
    assert result["notes"] == ["The post claims 13 bytes, but its code has 14."]
    assert "claims 13" in compare("count", "post.md", code=0).stdout


def test_the_block_is_never_chosen_by_what_passes(compare):
    assert compare.run("compare", POST.replace("a-b", "a+b"), name="post.md")["failure"]


@pytest.mark.parametrize("language", ["Python 1.5", "Zorblang"])
def test_an_unknown_language_is_named_and_can_still_be_counted(compare, language):
    compare.write("post.md", POST.replace("Python 3", language))
    assert language in compare("run", "compare", "post.md", code=2).stderr
    assert "14 bytes" in compare("count", "post.md", code=0).stdout
    compare("run", "compare", "post.md", "-l", "python", code=0)


def test_copied_text_is_a_post_on_request(compare):
    text = "Python 3, 20 14 bytes\nlambda a,b:a-b\nTry it online!\n"
    (result,) = compare.json("run", "compare", "-", "--post", stdin=text, code=0)["results"]
    assert result["bytes"] == 14


def test_submit_stores_the_code_alone(compare):
    need("perl")
    compare.write("post.md", PERL)
    compare("submit", "compare", "post.md", "--author", "ann", code=0)
    assert (compare.folder / "solutions/compare/ann.p.pl").read_text() == "$_-=<>"
    compare("check", code=0)


def test_several_posts_get_a_line_each_and_a_total(compare):
    need("perl")
    posts = {
        "a.md": POST,
        "b.md": PERL,
        "c.md": POST.replace("a-b", "a*b"),
        "d.md": "# Zorblang\n\n    x",
    }
    for name, text in posts.items():
        compare.write(name, text)
    done = compare("run", "compare", *posts, code=2)
    assert [line.split()[:2] for line in done.stdout.splitlines()[:-1]] == [
        ["PASS", "a.md"],
        ["PASS", "b.md"],
        ["FAIL", "c.md"],
    ]
    assert done.stdout.endswith(
        "2 passed, 1 failed, 1 error; the passing entries total 20 bytes.\n"
    )
    assert "Zorblang" in done.stderr


@pytest.mark.parametrize(
    ("name", "source", "flags"),
    [
        ("a.py", "lambda a,b:a-b#```\n", ""),
        ("a.py", "lambda a,b:a-b#\x01", ""),
        ("a.pl", "$_-=<>", "-p"),
    ],
)
@pytest.mark.slow
def test_the_markdown_report_reads_back_as_the_same_entry(compare, name, source, flags):
    first = compare.run("compare", source, f"--flags={flags}", name=name)
    post = compare.text("compare", source, f"--flags={flags}", "--format", "markdown", name=name)
    again = compare.run("compare", post, name="post.md")
    keys = ("verdict", "language", "bytes", "convention")
    assert [again[key] for key in keys] == [first[key] for key in keys]
    assert again["claimed_bytes"] == first["bytes"]
