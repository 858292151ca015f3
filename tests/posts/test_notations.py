"""Code that a post writes in a notation is read, and counted, as the bytes that it stands for."""

import pytest

from judge.languages.registry import Languages
from judge.languages.scoring import score
from judge.posts import read_post


def read(post):
    return read_post(post.encode(), "post.md", Languages())


@pytest.mark.parametrize(
    ("heading", "block", "code"),
    [
        ("Vim, 5 keystrokes", "i1<Esc><C-a><cr>", "i1\x1b\x01\n"),
        ("Vim", "i1<ESC><Ctrl-A>⏎", "i1\x1b\x01\n"),
        ("Vim, 4 bytes", "i1␛␁", "i1\x1b\x01"),
        ("Vim, 4 bytes", "i1^[^A", "i1\x1b\x01"),
        ("Vim, 8 bytes", "/^[A-Z]⏎", "/^[A-Z]\n"),
        ("Vim, 5 bytes", "i<CR>", "i<CR>"),
        ("Vim, 4 bytes", ":d<CR>\nx", ":d\nx"),
        ("Vim, 3 bytes", ":d", ":d\n"),
        ("Vim", "i<lt>CR>", "i<CR>"),
        ("V, 3 bytes", "<M-r>é<esc>", "òé\x1b"),
        ("Whitespace, 7 bytes", "SSTN # push\nLLL", "  \t\n\n\n\n"),
        ("Whitespace, 6 bytes", "[S S T   N\n_Push_SN][T N\n_Stop]", "  \t\n\t\n"),
        ("Retina, 2 bytes", "a\n<empty>", "a\n"),
        ("Retina, 2 bytes", "a", "a\n"),
        ("Retina, 4 bytes", "a\nb", "a\nb"),
        ("Ruby, 2 bytes", "<CR>x", "<CR>x"),
    ],
)
def test_a_block_stands_for_the_reading_that_fits(heading, block, code):
    assert read(f"# {heading}\n\n```\n{block}\n```\n").source == code.encode()


@pytest.mark.parametrize(
    "body",
    [
        "<pre>ia<kbd>Esc</kbd><kbd>Ctrl</kbd>+<kbd>A</kbd><kbd>x</kbd></pre>",
        "`ia`<kbd>Esc</kbd><kbd>Ctrl-A</kbd>`x`",
        "<kbd>i</kbd><kbd>a</kbd><kbd>Escape</kbd><kbd>ctrl+a</kbd><kbd>x</kbd>",
    ],
)
def test_keys_may_be_drawn_as_keys(body):
    post = read(f"# Vim, 5 keystrokes\n\n{body}\n")
    assert (post.source, post.claimed_bytes) == (b"ia\x1b\x01x", 5)


@pytest.mark.parametrize(
    ("language", "source", "size"),
    [("stax", "ö▼ì$╥", 5), ("stax", '"é"\n', 5), ("v", "òé\x1b", 3), ("vim", "é\x1b", 3)],
)
def test_only_what_is_in_a_code_page_is_a_byte_a_character(language, source, size):
    assert score(source.encode(), Languages().named(language)).bytes == size
