"""Reading links to Try It Online and Attempt This Online."""

import base64
import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from site_rules import ato, packed, tio
from support import need

from judge.languages.registry import Languages
from judge.posts import links, read_post
from judge.posts.links import BadLink, Link, Site
from judge.posts.links.footers import Templates
from judge.posts.links.sites import FlagPlace, sites_of

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=100)
SHORT = "lambda a,b:a-b"


def b64(content):
    return base64.b64encode(content).decode().rstrip("=")


def ato_of(language, code, options="", encoding="utf-8", *more):
    return ato(language, options, "", "utf-8", code, encoding, "", "utf-8", "", "", "utf-8", *more)


def read(post):
    return read_post(post.encode(), "post.md", Languages())


NAMELESS = b64(packed("\xff$_++\xff\xff".encode("latin-1"))).replace("+", "@")


@pytest.mark.parametrize(
    "address",
    [
        tio("perl5", "$_++"),
        tio("perl5", "$_++").replace("##", "#%23"),
        f"https://tio.run/nexus/perl5#{NAMELESS}",
        f"https://tio.run/#perl5#{NAMELESS}",
        f"https://tio.run/nexus/perl5#code={b64(b'$_++')}&input=",
        f"http://perl5.tryitonline.net/#code={b64(b'$_++')}&amp;input=MQ",
        ato_of("perl5", "$_++"),
        ato_of("perl5", b64(b"$_++"), "", "base64"),
        ato("perl5", "", "utf-8", "$_++", "sbcs", "", "utf-8", "", "utf-8", version=0),
    ],
)
def test_every_form_of_link(address):
    link = links.decode(address)
    assert (link.language, link.code) == ("perl5", b"$_++")


def test_flags_are_options_and_never_a_custom_script():
    assert links.decode(ato_of("perl", "1", '["-p"]')).options == ("-p",)
    assert links.decode(ato_of("perl", "1", '["-p"]', "utf-8", "utf-8")).options == ()
    assert links.decode(tio("perl", "1", arguments=["-p"])).options == ("-p",)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (tio("python3", "print('abcdefghijklmnopqrstuvwxyz')")[:-12], "cut short"),
        ("https://tio.run/#python3", "no code"),
        (tio("python3", "#" * 50_000_000), "over 1,048,576 bytes"),
        (ato("python", 1), "damaged"),
        ("https://example.com/a.py", "neither"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_is_refused_with_its_cause(judge, address, cause):
    assert cause in judge("count", address, code=2).stderr


@SEEDED
@given(st.sampled_from(["https://tio.run/##", "https://ato.pxeger.com/run?1="]), st.binary())
def test_nothing_inside_a_link_is_a_crash(start, content):
    with contextlib.suppress(BadLink):
        assert links.decode(start + b64(packed(content))).site


@SEEDED
@given(st.sampled_from(Site), *[st.text().map(str.encode)] * 4, st.lists(st.text()).map(tuple))
def test_a_link_reads_back(site, code, header, footer, stdin, words):
    link = Link(site, "ruby", code, header, footer, stdin, words, words)
    assert links.decode(links.encode(link)) == link


def test_each_language_has_sound_data_and_no_id_is_shared():
    seen = []
    for language in Languages():
        sites = sites_of(language.name)
        assert sites.tio_flags in list(FlagPlace)
        assert not sites.functions or Templates(**sites.functions).prints
        seen += [(site, name) for site in Site for name in sites.ids(site)]
    assert len(seen) == len(set(seen)) > 100


def test_a_link_is_a_source_wherever_a_file_is(compare):
    need("perl")
    link = tio("perl5", "$_-=<>", options=["-p"])
    (result,) = compare.json("run", "compare", link, "--like", ato_of("python", SHORT), code=0)[
        "results"
    ]
    assert (result["language"], result["convention"]["flags"]) == ("perl", ["-p"])
    assert compare("count", ato_of("jelly", "Ḥ€"), code=0).stdout.startswith("2 bytes")
    compare("submit", "compare", link, "--author", "ann", code=0)
    assert (compare.folder / "solutions/compare/ann.p.pl").read_text() == "$_-=<>"


def test_a_header_is_no_part_of_the_code(compare):
    link = tio("python3", "lambda a,b:sub(a,b)", header="from operator import*\nf=\\")
    said = compare("run", "compare", link, code=1).stdout
    assert "not its header or footer" in said
    assert link in said


def test_a_link_in_an_unknown_language_needs_one(compare):
    link = tio("zorblang", SHORT)
    assert "'zorblang'" in compare("run", "compare", link, code=2).stderr
    compare("run", "compare", link, "-l", "python", code=0)


@pytest.mark.parametrize(
    ("claim", "source"), [(8, b"print''#"), (9, b"print'\x01'#"), (7, b"print''#")]
)
def test_the_links_code_is_used_where_only_it_fits(claim, source):
    link = tio("ruby", "print'\x01'#")
    assert read(f"# Ruby, {claim} bytes\n\n    print''#\n\n[Run]({link})").source == source


def test_the_block_wins_where_both_fit():
    assert read(f"# Ruby, 3 bytes\n\n    p 1\n\n[x]: {tio('ruby', 'p 2')}").source == b"p 1"


def test_the_language_never_comes_from_the_link():
    post = read(f"# Perl, 3 bytes\n\n    p 1\n\n{tio('ruby', 'p 1', options=['-p'])}")
    assert (post.language.name, post.link_flags) == ("perl", ())


@pytest.mark.parametrize(
    ("heading", "code", "options", "flags"),
    [
        ("Perl", "$_-=<>", ["-p", "-Mdiagnostics"], ["-p"]),
        ("Perl -p", "$_-=<>", ["-n"], ["-p"]),
        # The flag only makes the link run several cases.
        ("Perl", "print<>-<>", ["-n"], []),
    ],
)
def test_the_links_flags_are_used_where_the_heading_has_none(
    compare, heading, code, options, flags
):
    need("perl")
    post = f"# {heading}\n\n    {code}\n\n[Run]({tio('perl5', code, options=options)})"
    result = compare.run("compare", post, name="post.md")
    assert (result["verdict"], result["convention"]["flags"]) == ("pass", flags)
    assert ("post's link" in " ".join(result["notes"])) == (heading == "Perl" and bool(flags))
