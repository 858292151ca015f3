"""`score: chars` holds wherever entries are compared."""

import subprocess
import zipfile

import pytest
from support import need_program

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


def test_shave_takes_the_block_that_run_would(star):
    star.write("post.md", post("13"))
    words = ["--to", "short.py", "--candidates", "1", "--sandbox", "off"]
    assert star.json("shave", "star", "post.md", *words, code=0)["shave"]["before"] == 13


def test_a_wrong_claim_is_noted(star):
    result = star.run("star", post("12 chars"), name="post.md")
    assert (result["scored_by"], result["claimed_chars"]) == ("chars", 12)
    assert result["notes"] == ["The post claims 12 characters, but its code has 14."]


def test_a_report_leads_with_characters(star):
    assert "13 characters (19 bytes)" in star("run", "star", "chars.py", code=0).stdout


def test_submit_counts_its_saving_in_characters(star):
    star("submit", "star", "bytes.py", "--author", "ann", code=0)
    (result,) = star.json("submit", "star", "chars.py", "--author", "ann", code=0)["results"]
    assert (result["chars_saved"], result["bytes_saved"]) == (1, None)
    assert "1 longer" in star("submit", "star", "bytes.py", "--author", "ann", code=1).stdout


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        (FEWER_BYTES, FEWER_CHARS, 0, "1 character saved"),
        (FEWER_CHARS, FEWER_BYTES, 1, "grown from 13 characters"),
    ],
)
def test_check_against_compares_characters(star, old, new, code, said):
    need_program("git")
    star.write("solutions/star/ann.py", old)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "-A"], ["commit", "--no-gpg-sign", "-m", "Enter"]):
        subprocess.run([*git, *words], cwd=star.folder, check=True, capture_output=True)
    star.write("solutions/star/ann.py", new)
    assert said in star("check", "--against", "HEAD", code=code).stdout


def test_a_watch_compares_characters(star):
    star.write("solutions/star/ann.py", FEWER_BYTES)
    with star.start("run", "star", "chars.py", "--watch") as watch:
        try:
            note = next(line for line in watch.stdout if "against" in line)
        finally:
            watch.terminate()
    assert "Characters: -1 against the best stored (14, by ann)" in note


@pytest.mark.slow
def test_totals_are_in_what_each_challenge_ranks_by(judge):
    body = "input: {}\noutput: text\ncases: [{input: [], expected: ★★★}]\n"
    judge.challenge("stars", f"score: chars\n{body}")
    judge.challenge("plain", body)
    fewest_chars, fewest_bytes = "星=print;星('★'*3)", "f=print;f('★'*3) "
    judge.write("sent/stars.py", fewest_chars)
    with zipfile.ZipFile(judge.folder / "sent.zip", "w") as archive:
        archive.writestr("a/stars.py", fewest_bytes)
        archive.writestr("b/stars.py", fewest_chars)
    assert "total 16 characters." in judge("score", "sent.zip", code=0).stdout
    judge.write("sent/plain.py", fewest_chars)
    assert "total 38: 22 bytes and 16 characters." in judge("score", "sent", code=0).stdout
    report = judge.json("score", "sent", code=0)
    assert (report["total_score"], report["total_bytes"]) == (38, 44)
    judge.write("post.md", f"# Python\n\n    {fewest_chars}\n")
    for name, total in ("stars", "32 characters"), ("plain", "44 bytes"):
        assert f"total {total}." in judge("run", name, "post.md", "post.md", code=0).stdout
