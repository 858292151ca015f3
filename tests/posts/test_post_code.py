"""Which bytes of a post are its code."""

import contextlib
import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.languages.registry import Languages
from judge.model.errors import JudgeError
from judge.posts import MOST_BYTES, UnknownLanguage, read_post

AWKWARD = "\n\tif a<b&&c>d:\n\n    *x* &amp; `y`\0\x01\x1b\r \n# <b>é</b>  "
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def read(post, language=None):
    return read_post(post.encode(), "post.md", Languages(), language)


def escaped(code):
    return "".join(f"&#{ord(x)};" if x < " " and x != "\n" else html.escape(x) for x in code)


@pytest.mark.parametrize(
    "post",
    [
        f"# Ruby\n\n```ruby\n{AWKWARD}\n```\n",
        f"<h1>Ruby</h1>\n<pre><code>{escaped(AWKWARD)}\n</code></pre>\n<p>Hi</p>",
        f'<h1>Ruby</h1>\n<div id="a">\n<pre class="x"><code>{escaped(AWKWARD)}</code></pre>',
        f"# Ruby\n\n<pre>\n{escaped(AWKWARD)}\n</pre>",
    ],
    ids=["fence", "api", "snippet", "pre"],
)
def test_code_is_kept_byte_for_byte(post):
    assert read(post).source == AWKWARD.encode()
    assert read("\ufeff" + post.replace("\n", "\r\n")).source == AWKWARD.encode()


@pytest.mark.parametrize(
    ("post", "code"),
    [
        ("# Ruby, 3 bytes\n\n    p 1+1\n\nor\n\n    p 2\n\nor\n\n    p 3", "p 2"),
        ("# Ruby, 4 bytes\n\n    p 1+1\n\nor\n\n    p 2\n\nas `p(2)`", "p 1+1"),
        ("# Jelly, 2 bytes\n\n    ½\n\nor\n\n    ½Ḟ", "½Ḟ"),
        ("# Ruby, 2 bytes\n\n    ½Ḟ\n\nor\n\n    ½", "½"),
        ("# Ruby, 3 bytes\n\n    p 2  \n", "p 2"),
        ("# Ruby, 3 bytes\n\nUsing `p`: `p 2`", "p 2"),
        ("# Ruby\n\nUsing `p`:\n\n`` p `ls` ``", "p `ls`"),
        ("# Ruby\n\n<s><pre>p 1</pre></s>\n\n    p 2", "p 2"),
        ("# Ruby, 0 bytes\n\nIt prints:\n\n    nothing", ""),
        ("# C\n<pre><code>#include<stdio.h>\n</code></pre>", "#include<stdio.h>"),
        ("# Ruby, 5 bytes\n\n    p''\n\nAs xxd:\n\n    0000000: 7027 0102 27   p'..'", "p'\1\2'"),
        ("Ruby, 3 bytes\n\n    p 2\n\nThat is all.", "p 2"),
        ("Ruby, 18 bytes\nif *a*\n\n    `b`\nend\nIt works.\n\n    a", "if *a*\n\n    `b`\nend"),
        ("Ruby, 4 bytes\np 2\nTry it online!\n\n<pre id=a></pre>", "p 2"),
        ("Ruby, 5 3 bytes\nThanks to a friend.\n\np 2\nTry it online!", "p 2"),
    ],
)
def test_the_code_is_what_fits_the_claim_or_else_the_first(post, code):
    assert read(post).source == code.encode()


@pytest.mark.parametrize(
    "post", ["Ruby\np 1\np 2\nTry it online!", "Ruby, 8 bytes\np 1\np 2\nIt prints both."]
)
def test_a_guess_at_copied_code_is_noted(post):
    assert read(post).source == b"p 1\np 2"
    assert "guess" in read(post).notes[0]


def test_characters_are_not_held_against_bytes():
    post = read("# Ruby, 4 chars\n\n    p 12345\n\nor\n\n    p'é'")
    assert (post.source, post.claimed_bytes) == ("p'é'".encode(), None)


@pytest.mark.parametrize("post", ["```\np 1\np 2\n```", "p 1\np 2"])
def test_a_post_with_no_heading_needs_a_language_and_loses_no_line(post):
    with pytest.raises(UnknownLanguage):
        read(post)
    assert read(post, Languages().named("ruby")).source == b"p 1\np 2"


def test_refusals():
    with pytest.raises(JudgeError, match=r"post\.md holds no code"):
        read("# Ruby, 3 bytes\n\n![a picture](a.png)")
    longest = "# Ruby\n```\n".ljust(MOST_BYTES, "x")
    assert read(longest).source.startswith(b"xxx")
    with pytest.raises(JudgeError, match="the most for a post"):
        read(longest + "x")


@pytest.mark.parametrize(
    ("name", "source", "flags"),
    [
        ("a.py", b'lambda n:n+len("```")//3', ()),
        ("a.py", b"\nprint(int(input())+1)\t\n\n", ()),
        ("a.py", b"#coding:l1\nlambda n:n+len('\xff')#\r\n", ()),
        ("a.pl", b"$_++", ("-p", "-l")),
    ],
)
def test_what_the_judge_prints_reads_back(judge, name, source, flags):
    judge.challenge(
        "next",
        "title: Next\nstatement: Add one.\ninput: {n: integer}\noutput: integer\n"
        "cases: [{input: [1], expected: 2}, {input: [41], expected: 42}]",
    )
    words = ["run", "next", judge.write(name, source), *(f"--flags={flag}" for flag in flags)]
    post = read(judge(*words, "--format", "markdown", code=0).stdout)
    assert post.language == Languages().for_file(name)
    assert (post.source, post.flags, post.claimed_bytes) == (source, flags, len(source))


PIECES = [*"\n\t `*#<>&[]()+-=,~\\\0é1", "    ", "\n\n", "```", "<pre>", "</pre>", "<code>", "<s>"]
PIECES += ["<h1>", "<!--", "<![", "&#1;", "&#55296;", "&#9999999;", "Perl", " 38", " bytes", " -p"]
MARKUP = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@SEEDED
@given(MARKUP)
def test_any_code_survives_markdown_and_html(code):
    heading = f"Ruby, {len(code.encode())} bytes"
    fenced = f"# {heading}\n\n{'`' * 99}\n{code}\n{'`' * 99}\n\nThe end."
    api = f"<h1>{heading}</h1>\n<pre><code>{escaped(code)}\n</code></pre>\n<p>The end.</p>"
    assert read(fenced).source == read(api).source == code.encode()


@SEEDED
@given(st.sampled_from([b"", b"# Perl", b"Vyxal "]), MARKUP.map(str.encode) | st.binary())
def test_any_input_is_read_or_refused(start, rest):
    with contextlib.suppress(JudgeError):
        assert isinstance(read_post(start + rest, "post.md", Languages()).source, bytes)


@pytest.mark.parametrize(
    ("claim", "block", "code"),
    [
        (3, "ḤµS\n  S  sum", "ḤµS"),
        (3, "Ḥ\nS\n\nḤ  double", "Ḥ\nS"),
        (2, "ḤS\u00ad\u2061\u200b\nḤ  double", "ḤS"),
        (2, "ḤµS\n  S  sum", "ḤµS\n  S  sum"),
    ],
)
def test_a_block_is_cut_only_at_a_line_end_that_fits_the_claim(claim, block, code):
    post = read(f"# Jelly, {claim} bytes\n\n```\n{block}\n```\n")
    assert (post.source.decode(), bool(post.notes)) == (code, code != block)


@pytest.mark.parametrize("claim", ["16 bits<sup>v2</sup>, 2 bytes", "1.75 bytes", "14 bits"])
def test_a_claim_in_bits_is_not_held_against_a_code_page(claim):
    post = read(f"# Vyxal, {claim}\n\n    ɾ:*\n\nThen\n\n    ɾ:\n")
    assert (post.source.decode(), post.claimed_bytes) == ("ɾ:*", None)
    assert "another encoding" in post.notes[0]


@pytest.mark.parametrize(
    ("post", "code"),
    [
        ("# C\n\n>! ```\n>! a\n>!  b\n>! ```\n", "a\n b"),
        ("C\n\n>!     a\n>!\n>!     !b\n\nThat is all.", "a\n\n!b"),
        ("# C\n\n>! <pre><code>a\n>! b</code></pre>", "a\nb"),
        ("# C\n\n>!`a`", "a"),
        ("# C\n\n```\n>! a\n#b\n```", ">! a\n#b"),
        ("# C\n\n    >! a\n    #b", ">! a\n#b"),
        ("# C\n\n> ```\n>!a\n> ```", "!a"),
        ("# C\n\n<pre>\n>!a\n\n#b\n</pre>", ">!a\n\n#b"),
        ("Nice one.\n\n##C, 99 bytes\n    #define a\n    b", "#define a\nb"),
        ("C, 12 bytes\n#define a 10\nTry it online!", "#define a 10"),
    ],
)
def test_spoilers_and_tight_headings_are_read_as_on_the_site_and_code_is_left(post, code):
    assert read(post).source == code.encode()


@pytest.mark.parametrize("end", ["\n", "\r", "\r\n", "\r\r\n"])
def test_any_line_ends_give_the_same_post(end):
    post = read("# Ruby, 7 bytes\n\n    p 1\n    p 2\n\nThat is all.\n".replace("\n", end))
    assert (post.source, post.claimed_bytes, post.notes) == (b"p 1\np 2", 7, ())


@pytest.mark.parametrize(("by_chars", "claims"), [(False, (6, None)), (True, (None, 4))])
def test_characters_and_bytes_are_separate_claims(by_chars, claims):
    content = "# Ruby, 4 chars / 6 bytes\n\n    p ?★".encode()
    post = read_post(content, "post.md", Languages(), by_chars=by_chars)
    assert (post.claimed_bytes, post.claimed_chars) == claims


@pytest.mark.parametrize(
    ("heading", "block", "code"),
    [
        ("JavaScript, 6 bytes", "f=\nn=>n*2\nshow(f(3))", "n=>n*2"),
        ("JavaScript, 9 bytes", "f=\nn=>n*2", "f=\nn=>n*2"),
        ("JavaScript, 6 bytes", "g=2\nn=>n*g", "g=2\nn=>n*g"),
        ("Perl -p, 5+1 bytes", "#!perl -p\n$_*=2", "$_*=2"),
        ("Perl, 5 bytes", "#!perl -p\n$_*=2", "#!perl -p\n$_*=2"),
    ],
)
def test_an_uncounted_first_line_is_left_out_only_if_it_carries_nothing(heading, block, code):
    assert read(f"# {heading}\n\n```\n{block}\n```\n").source == code.encode()
