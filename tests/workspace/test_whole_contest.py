"""A sealed round from start to finish, run as docs/contests.md says."""

import copy
import hashlib
import html

import pytest
from contest_support import commit, git, set_clock, snapshot
from support import COMPARE

CLOSES = "closes: 2031-01-31T18:00:00Z\n"
HIDDEN = "  - {input: [86421, 97531], expected: less, hidden: true}\n"
CHALLENGES = {
    "compare": COMPARE,
    "answer": "input: {}\noutput: integer\nforbid: '[0-9]'\ncases: [{input: [], expected: 42}]\n",
    "quine": "output: quine\n",
    "wrap": (
        "input: {word: text}\noutput: text\nscore: chars\nlanguages: [python]\n"
        "cases: [{input: [a], expected: «a»}, {input: [bc], expected: «bc»}]\n"
    ),
}
# In the order of their arrival.
ENTRIES = [
    ("cy", "compare", "lambda p,q:p-q"),
    ("bob", "compare", "lambda p,q:p-q"),
    ("ann", "compare", "lambda j,k:(j>k)-(j<k)"),
    ("ann", "answer", "print(ord('*'))"),
    ("cy", "answer", "print(ord('+')-True)"),
    ("cy", "quine", "s='s=%r;print(end=s%%s)';print(end=s%s)"),
    ("ann", "wrap", "lambda é:'«'+é+'»'"),
    ("bob", "wrap", "lambda ww:'«'+ww+'»'"),
]
SHORTER_BUT_LATE = "lambda w:f'«{w}»'"


def clone(judge, name):
    other = copy.copy(judge)
    other.folder = judge.folder.with_name(name)
    git(judge.folder.parent, "clone", judge.folder, name)
    return other


def enter(judge, author, challenge, source):
    words = ["-l", "python", "-e", source, "--author", author]
    return judge("submit", challenge, *words, code=0).stdout


def published(host):
    """All that the public can get: each file of the site, and the board in each format."""
    site = host.folder.with_name("site")
    host("board", "--html", site, code=0)
    texts = {str(path.relative_to(site)): data.decode() for path, data in snapshot(site).items()}
    for name in ("text", "markdown", "json"):
        texts[name] = host("board", "--format", name, code=0).stdout
    return {name: html.unescape(text) for name, text in texts.items()}


@pytest.mark.slow
def test_a_sealed_round(judge):
    judge("init", code=0)
    settings = "title: Winter golf\nrepository: https://example.invalid/golf\ncontact: a@b.invalid"
    judge.write("judge.yaml", settings)
    for name, case_file in CHALLENGES.items():
        judge.challenge(name, CLOSES + case_file)
    commit(judge.folder, "2031-01-01T00:00:00Z")
    set_clock(judge, "2031-01-10T00:00:00Z")
    entrant, host = clone(judge, "entrant"), clone(judge, "private")
    host.challenge("compare", CLOSES + COMPARE + HIDDEN)

    host("board", "--html", "../site", code=0)
    page = (host.folder / "../site/challenges/answer.html").read_text()
    for words in ("judge submit answer FILE", "git clone https://example.invalid/golf", "[0-9]"):
        assert words in page
    assert "mailto:a@b.invalid" in page

    # An entrant tries an entry in the public clone. The host takes the file, and nothing else.
    assert "by 2031-01-31 18:00 UTC" in enter(entrant, *ENTRIES[0])
    host("submit", "compare", entrant.folder / "solutions/compare/cy.py", "--author=cy", code=0)
    commit(host.folder, "2031-01-10T00:00:00Z")
    for day, entry in enumerate(ENTRIES[1:], 11):
        said = enter(host, *entry)
        assert ("identical to cy's entry" in said) == (entry[:2] == ("bob", "compare"))
        commit(host.folder, f"2031-01-{day}T00:00:00Z")

    host("submit", "answer", "-l", "python", "-e", "print(42)", "--author=bob", code=1)

    set_clock(host, "2031-01-31T18:00:00Z")
    sealed = published(host)
    everything = "".join(sealed.values())
    for _, _, source in ENTRIES:
        assert source not in everything
        assert hashlib.sha256(source.encode()).hexdigest()[:12] not in everything
    assert not [name for name in sealed if name.startswith("sources")]
    assert "86421" not in everything
    assert "Winner" not in everything
    assert "the same as" not in everything
    assert "18 characters" in sealed["challenges/wrap.html"]
    assert git(judge.folder, "log", "--all", "--", "solutions") == ""

    set_clock(host, "2031-01-31T18:00:01Z")
    assert "It is late" in enter(host, "bob", "wrap", SHORTER_BUT_LATE)
    commit(host.folder, "2031-02-01T00:00:00Z")
    host("check", code=0)
    revealed = published(host)
    for author, challenge, source in ENTRIES:
        assert source in revealed[f"challenges/{challenge}.html"]
        assert revealed[f"sources/{challenge}/{author}~py.txt"] == source
    assert revealed["sources/wrap/late/bob~py.txt"] == SHORTER_BUT_LATE
    assert "86421" not in "".join(revealed.values())
    assert "Winner: cy." in revealed["text"]
    assert "Winter golf" in revealed["index.html"]
    assert 'id="winner"' in revealed["index.html"]

    board = host.json("board", code=0)
    _, compare, _, wrap = board["challenges"]
    places = [(each["rank"], each["author"], each["same_as"]) for each in compare["overall"]]
    assert places == [(1, "cy", None), (1, "bob", "cy"), (3, "ann", None)]
    assert [(each["score"], each["bytes"]) for each in wrap["overall"]] == [(18, 22), (20, 22)]
    assert [(each["solution"], each["late"]) for each in wrap["unranked"]] == [
        ("solutions/wrap/late/bob.py", True)
    ]
    assert [(each["rank"], each["author"], each["points"]) for each in board["standings"]] == [
        (1, "cy", 1000 + 750 + 1000),
        (2, "ann", 636 + 1000 + 1000),
        (3, "bob", 1000 + 900),
    ]
    assert board["winners"] == ["cy"]
