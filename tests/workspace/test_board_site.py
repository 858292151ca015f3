"""The site in a real browser."""

from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from contest_support import LONG, SHORT, edit, place
from selenium.webdriver.common.by import By

pytestmark = pytest.mark.slow

MARKUP = "</pre></code><script>document.title='x'</script><img src=x>&amp;"


@pytest.fixture
def visit(chromium, compare):
    def visit(width=1200, scheme="light"):
        """Build the site, and follow the front page's link to the challenge."""
        compare("board", "--html", "site", code=0)
        metrics = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        chromium.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        chromium.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        chromium.get((compare.folder / "site/index.html").as_uri())
        assert_self_contained(chromium)
        find(chromium, "h2 a")[0].click()
        assert_self_contained(chromium)
        return chromium

    return visit


def find(page, selector):
    return page.find_elements(By.CSS_SELECTOR, selector)


def texts(page, selector):
    return [each.text for each in find(page, selector)]


def assert_self_contained(page):
    assert not find(page, "script, [src], link:not([href^='data:']), [href*='//']")
    # A request that the page's own policy blocked would be logged.
    assert page.get_log("browser") == []


def test_it_has_the_statement_rankings_and_chart(compare, visit):
    place(compare, "ann.py", SHORT)
    place(compare, "bob.py", SHORT)
    place(compare, "cy.py", LONG)
    place(compare, "cy.p.pl", "$_-=<>;", "perl", "-p", way="stdin")
    compare.write("solutions/compare/dee.py", "0")
    page = visit()
    assert "Say whether a is less than" in texts(page, "#statement")[0]
    assert texts(page, "#overall .rank") == ["1", "2", "2", "4"]
    assert texts(page, "#languages tbody") == [
        "Perl -p 1 cy 7 1,000",
        "Python 1 ann 14 894\n1 bob 14 894\n3 cy 22 569",
    ]
    perl, python = (bar.rect["width"] for bar in find(page, ".bar"))
    assert python == pytest.approx(2 * perl, abs=2)
    assert python > 100
    assert "dee.py\nIt has no record" in texts(page, "#unranked")[0]
    find(page, "nav a")[0].click()
    assert page.title == "Leaderboard"


def test_a_source_is_behind_a_spoiler(compare, visit):
    place(compare, "ann.py", SHORT)
    page = visit()
    assert SHORT not in texts(page, "body")[0]
    find(page, "summary")[0].click()
    (shown,) = texts(page, "details")
    assert SHORT in shown
    assert "function, format default; returned" in shown
    assert "186 cases: 6 published, a sample with seed 77" in shown


def test_hostile_text_is_shown_and_not_obeyed(compare, visit):
    place(compare, "ann.py", b"\n" + MARKUP.encode() + b"\xff\x00\r\x1b" + "\u202e\u200bé".encode())
    edit(compare, "solutions/compare/ann.py.yaml", "as:", "function: '<img/src=x>', as:")
    edit(
        compare, "solutions/compare/ann.py.yaml", "bytes:", "language_version: <img src=x>\nbytes:"
    )
    edit(compare, "cases/compare.yaml", "Compare two numbers", "<img src=x>")
    edit(compare, "cases/compare.yaml", "Say whether", MARKUP)
    place(compare, "<img src=x>\x1b.py", SHORT)
    compare.write("judge.yaml", "title: <img src=x>\nrepository: javascript://<img/src=x>")
    page = visit()
    escapes = r"\xff\x00\r\x1b\u202e\u200b"
    assert find(page, ".source")[0].get_property("textContent") == f"\n{MARKUP}{escapes}é"
    assert find(page, "mark")[0].get_property("textContent") == escapes
    assert texts(page, "h1") == ["<img src=x>"]
    assert MARKUP in texts(page, "#statement")[0]
    assert r"<img src=x>\x1b.py" in texts(page, "#unranked")[0]


def test_a_challenges_name_is_escaped_in_its_link(compare, visit):
    compare.challenge("a#b?%", (compare.folder / "cases/compare.yaml").read_text())
    place(compare, "ann.py", SHORT, challenge="a#b?%")
    assert texts(visit(), "nav") == ["Leaderboard / a#b?%"]


def test_nothing_overflows_a_phone(compare, visit):
    place(compare, f"{'w' * 40}.js", "x" * 500, "javascript")
    table = "|\n  Text.\n\n    " + "wide   " * 40 + "\n\n  Say"
    edit(compare, "cases/compare.yaml", "Say", table)
    page = visit(width=320)
    find(page, "summary .bytes")[0].click()
    assert page.execute_script("return document.documentElement.scrollWidth") <= 320


def test_on_a_phone_the_number_that_ranks_is_on_screen_beside_a_long_name(compare, visit):
    name = "W" * 40
    edit(compare, "cases/compare.yaml", "Compare two numbers", name)
    place(compare, f"{name}.js", "x" * 5000, "javascript")
    edit(compare, f"solutions/compare/{name}.js.yaml", "seed: 77", "points: 1234.5, share: 1")

    def assert_on_screen(selector, text):
        (cell,) = (each for each in find(page, selector) if each.text == text)
        assert cell.rect["x"] + cell.rect["width"] <= 390

    page = visit(width=390)
    assert_on_screen("#fame td", "1,234.5")
    assert_on_screen("#overall .bytes", "5,000 bytes")
    assert_on_screen("#languages td", "5,000")
    page.back()
    assert_on_screen("#standings b", "1,000")
    find(page, ".cards b a")[0].click()
    assert_on_screen("#entries b", "1,000")


def test_a_cards_length_leads_to_the_source(compare, visit):
    place(compare, "é.py", SHORT)
    page = visit()
    page.back()
    find(page, ".cards a.bytes")[0].click()
    assert texts(page, ":target") == [SHORT]


@pytest.mark.parametrize(("columns", "is_wide"), [(2, False), (20, True)])
def test_a_table_is_shaded_at_the_edge_only_if_it_scrolls(compare, visit, columns, is_wide):
    table = "".join(f"  {'|'.join([cell] * columns)}\n" for cell in ("heading", "-", "cell"))
    edit(compare, "cases/compare.yaml", "Say", f"|\n{table}\n  Say")
    page = visit(width=360)
    (box,) = find(page, "#statement .scroll")
    assert (box.get_property("scrollWidth") > box.get_property("clientWidth")) == is_wide
    shaded = box.screenshot_as_png
    page.execute_script("arguments[0].style.setProperty('--shade', 'transparent')", box)
    assert (box.screenshot_as_png != shaded) == is_wide


def test_the_index_has_every_joint_leader_and_leads_to_their_sources(compare, visit):
    leaders, source = ["ann", "bob", "cy", "dee", "é"], b"<script>\r\n\xff\x00"
    for name in leaders:
        place(compare, f"{name}.py", source)
    place(compare, "fay.py", LONG)
    page = visit(width=320)
    page.back()
    assert texts(page, ".cards b") == leaders
    assert page.execute_script("return document.documentElement.scrollWidth") <= 320
    find(page, "#standings a")[4].click()
    assert_self_contained(page)
    assert "Rank 1 of 6, with 1,000 points" in texts(page, "header")[0]
    assert page.execute_script("return document.documentElement.scrollWidth") <= 320
    (link,) = find(page, "a[download='é.py']")
    path = url2pathname(urlsplit(link.get_property("href")).path)
    assert path.endswith(".txt")
    with open(path, "rb") as file:
        assert file.read() == source


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_follows_the_colour_scheme(compare, visit, scheme):
    place(compare, "ann.py", SHORT)
    (body,) = find(visit(scheme=scheme), "body")
    ink, paper = (
        int(body.value_of_css_property(name).split(",")[1])
        for name in ("color", "background-color")
    )
    assert (ink - paper if scheme == "dark" else paper - ink) > 180
