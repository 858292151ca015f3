"""What `--format markdown` writes: a post, and a link whose footer really runs the cases."""

import re
import subprocess
import sys

import pytest
from site_rules import opened, tio
from support import need

TWICE = """\
title: Twice each
input: {items: [integer], by: integer}
output: [integer]
cases:
  - {input: [[1, 2], 7], expected: [7, 14]}
  - {input: [[5, 6, 8], 11], expected: [55, 66, 88]}
  - {input: [[3], 13], expected: [39]}
  - {input: [[4, 9], 100], expected: [400, 900], hidden: true}
"""
QUOTE = r"""
title: Quote
input: {words: text}
output: text
cases:
  - {input: ['a"$x@y#{1}\n'], expected: '<a"$x@y#{1}\n>'}
  - {input: ["b c"], expected: "<b c>"}
"""
COMMANDS = {
    "py": [sys.executable],
    "js": ["node"],
    "rb": ["ruby"],
    "pl": ["perl"],
    "php": ["php"],
    "r": ["Rscript"],
    "lua": ["lua"],
    "raku": ["raku"],
    "hs": ["runghc"],
    "c": ["sh", "-c", 'gcc -w -std=gnu17 "$0" && ./a.out'],
}


@pytest.fixture
def site(judge):
    """Makes the post for a source, and runs its link as the site would."""
    judge.challenge("twice", TWICE)
    judge.challenge("quote", QUOTE)

    def run(challenge, extension, source, *words):
        need(extension)
        post = judge.text(
            challenge, source, "--format=markdown", *words, name=f"a.{extension}", code=0
        )
        link = opened(post)
        assert link["code"] == (source if isinstance(source, bytes) else source.encode())
        path = judge.write(f"site.{extension}", link["program"])
        command = [*COMMANDS[extension], *link["options"], path, *link["arguments"]]
        done = subprocess.run(command, input=link["input"], capture_output=True, cwd=judge.folder)
        assert done.returncode == 0, done.stderr
        return done.stdout.decode().replace("[1] ", "")

    return run


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("extension", "source"),
    [
        ("py", "lambda a,n:map(n.__mul__,a)"),
        ("py", "f=lambda x,n:x*n\nlambda a:lambda n:[f(x,n)for x in a]"),
        ("py", "def g(a,n):a[:]=[x*n for x in a]"),
        ("py", "def g(a,n):print(*[x*n for x in a])"),
        ("py", b"#coding:l1\nlambda a,n:[x*n for x in a]#\xff"),
        ("js", "a=>n=>a.map(x=>x*n)"),
        ("js", "f=(x,n)=>x*n;(a,n)=>a.map(x=>f(x,n))"),
        ("rb", "->a,n{a.map{_1*n}}"),
        ("rb", "def m(a,n)a.map{|x|x*n}end"),
        slow("pl", "sub{[map$_*$_[1],@{$_[0]}]}"),
        slow("pl", "sub f{$n=pop;map$_*$n,@_}"),
        slow("php", "fn($a,$n)=>array_map(fn($x)=>$x*$n,$a)"),
        slow("php", "function t($a,$n){foreach($a as$x)$r[]=$x*$n;return$r;}"),
        slow("r", "\\(a,n)a*n"),
        slow("lua", "function(a,n)for i=1,#a do a[i]=a[i]*n end end"),
        slow("raku", "{@^a X*$^b}"),
        slow("hs", "flip(map.(*))"),
        slow("hs", "a#n=map(*n)a"),
        slow("c", 'f(a,l,n)int*a;{for(;l--;)printf("%d ",*a++*n);}'),
    ],
)
def test_a_functions_footer_runs_the_published_cases(site, extension, source):
    numbers = re.findall(r"\d+", site("twice", extension, source))
    assert numbers == ["7", "14", "55", "66", "88", "39"]


@pytest.mark.parametrize(
    ("extension", "source"),
    [
        ("py", "lambda s:f'<{s}>'"),
        ("rb", "->s{$><<?<+s+?>}"),
        ("pl", 'sub{print"<@_>"}'),
        slow("php", 'function($s){echo"<$s>";}'),
        slow("raku", '{"<"~$_~">"}'),
    ],
)
def test_text_stays_text_in_a_footer(site, extension, source):
    assert site("quote", extension, source).splitlines() == ['<a"$x@y#{1}\\n>', "<b c>"]


@pytest.mark.parametrize(
    ("extension", "source", "flags"),
    [
        ("py", "print(f'<{input()}>')", ""),
        ("js", "print(`<${readline()}>`)", ""),
        ("pl", '$_="<$_>"', "-pl"),
        ("pl", 'say"<@ARGV>"', "-E"),
        slow("php", 'echo"<$argv[1]>";', "-r"),
    ],
)
def test_a_programs_link_has_the_first_case(site, extension, source, flags):
    assert site("quote", extension, source, f"--flags={flags}").strip() == '<a"$x@y#{1}\\n>'


def test_the_site_is_tio_unless_it_is_too_old(compare):
    def link(source, *words):
        found = opened(compare.text("compare", source, "--format=markdown", *words, code=0))
        return found["site"], found["language"]

    assert link("lambda a,b:a-b") == ("tio", "python38pr")
    assert link("lambda a,b:a-b+0*a.bit_count()") == ("ato", "python")
    assert link("lambda a,b:a-b", "--link=ato") == ("ato", "python")


def test_no_link_is_better_than_one_that_fails(compare):
    compare.write("a.py", "print=0\nlambda a,b:a-b")
    done = compare("run", "compare", "a.py", "--format=markdown", code=0)
    assert done.stdout.endswith("```\n")
    assert "has no link" in done.stderr


OLD = tio("python3", "lambda a,b:(a-b)*1")
PERL = tio("perl5", "$_-=<>", options=["-p"])
PROSE = "Thanks to *Ann* for 2 bytes.\n\n## Ungolfed\n\n    def f(a, b): return a - b"


@pytest.mark.parametrize(
    ("post", "expected"),
    [
        (
            f"# [Python 3], ~~20~~ 16 bytes\n\n    lambda a,b:a-b\n\n[Try it online!][T]\n\n"
            f"{PROSE}\n\n[Python 3]: https://example.com/16\n[T]: {OLD}",
            "# [Python 3], ~~20~~ <s>16</s> 14 bytes\n\n    lambda a,b:a-b\n\n"
            f"[Try it online!][T]\n\n{PROSE}\n\n[Python 3]: https://example.com/16\n[T]: LINK",
        ),
        (
            f"**Python, <s>20</s> 14 bytes**\nAt last!\n\n```\nlambda a,b:a-b\n```\n\n[Run]({OLD})",
            "**Python, <s>20</s> 14 bytes**\n\nAt last!\n\n```\nlambda a,b:a-b\n```\n\n[Run](LINK)",
        ),
        (
            "<h1>Python, 13 bytes</h1>\n<pre><code>lambda a,b:a-b\n</code></pre>\n<p>Hello.</p>",
            "<h1>Python, 14 bytes</h1>\n\n<pre><code>lambda a,b:a-b\n</code></pre>\n\n"
            "[Try it online!](LINK)\n\n<p>Hello.</p>",
        ),
        (
            "Python 3, 20 18 14 bytes\nlambda a,b:a-b\nTry it online!\n\nThanks, Ann.\n",
            "# Python 3, <s>20</s> <s>18</s> 14 bytes\n\n```python\nlambda a,b:a-b\n```\n\n"
            "[Try it online!](LINK)\n\nThanks, Ann.",
        ),
        (
            f"# Perl, ~~9~~ 6 bytes\n\n    $_-=<>\n\n[Run]({PERL})",
            "# Perl `-p`, ~~9~~ 6 bytes\n\n    $_-=<>\n\n[Run](LINK)",
        ),
    ],
    ids=["markdown", "bold", "html", "copied", "flags"],
)
def test_a_post_keeps_its_struck_scores_and_its_prose(compare, post, expected):
    need("perl" if "Perl" in post else "python")
    written = compare.text("compare", post, "--format=markdown", name="post.md", code=0)
    assert re.sub(r"https://tio.run/##[^)\n]+", "LINK", written) == expected + "\n"
    assert OLD not in written
    again = compare.run("compare", written, name="again.md")
    assert (again["verdict"], again["claimed_bytes"], again["notes"]) == (
        "pass",
        again["bytes"],
        [],
    )


@pytest.mark.slow
def test_shave_writes_a_post_to_a_markdown_file(compare):
    compare.write("post.md", f"# Python, ~~20~~ 18 bytes\n\n    lambda a, b: a - b\n\n{PROSE}\n")
    compare("shave", "compare", "post.md", "--to", "short.md", "--candidates", "5", code=0)
    written = (compare.folder / "short.md").read_text()
    assert written.startswith(
        "# Python, ~~20~~ <s>18</s> 14 bytes\n\n```python\nlambda a,b:a-b\n```"
    )
    assert written.endswith(f"{PROSE}\n")
    assert opened(written)["code"] == b"lambda a,b:a-b"
