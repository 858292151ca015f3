"""`score: chars` holds wherever entries are compared."""


import pytest

from judge.languages.registry import Languages
from judge.posts import read_post

STAR = "score: chars\ninput: {}\noutput: text\ncases: [{input: [], expected: ★}]\n"
# Each is the shorter by one measure.
FEWER_CHARS, FEWER_BYTES = "print('★')#★★", "print('★')#abc"


@pytest.fixture
def star(judge):
    judge.write("judge.yaml", "version: 1\n")
    judge.challenge("star", STAR)
    judge.write("chars.py", FEWER_CHARS)
    judge.write("bytes.py", FEWER_BYTES)
    return judge


def post(score):
    return f"# Python, {score}\n\n    {FEWER_BYTES}\n\nOr:\n\n    {FEWER_CHARS}\n"


@pytest.mark.parametrize(
    "score", ["13", "13 chars", "13 characters (19 bytes)", "19 bytes, 13 chars"]
)
def test_a_posts_claim_is_of_characters(score):
    found = read_post(post(score).encode(), "post.md", Languages(), by_chars=True)
    assert (found.source.decode(), found.claimed_chars, found.notes) == (FEWER_CHARS, 13, ())


def test_a_claim_in_bytes_alone_is_held_against_bytes():
    found = read_post(post("16 bytes").encode(), "post.md", Languages(), by_chars=True)
    assert (found.claimed_bytes, found.claimed_chars) == (16, None)


def test_a_wrong_claim_is_noted(star):
    result = star.run("star", post("12 chars"), name="post.md")
    assert (result["scored_by"], result["claimed_chars"]) == ("chars", 12)
    assert result["notes"] == ["The post claims 12 characters, but its code has 14."]


def test_a_report_leads_with_characters(star):
    assert "13 characters (19 bytes)" in star("run", "star", "chars.py", code=0).stdout
