"""The served site in headless Chromium, used as authors would use it.

With GOLF_JUDGE_SCREENSHOTS set to a folder, the tests also save pictures of the pages there.
"""

import os
from datetime import UTC, datetime, timedelta

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from server_support import DOUBLE, FAR_OFF, LONG, REFERENCE, SHORT, git, serving, until
from support import need_sandbox

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=alert(1)>"
RPS = "lambda n,a,b:[max(n,*map(sum,zip(a,b:=b[1:]+b)))-n,sum(map(min,a,b))]"


class Tab:
    def __init__(self, browser):
        self.browser = browser
        self.resize(1200)

    def resize(self, width, height=1000):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        return self.browser.execute_script(script, selector)

    def wait_for(self, selector, text):
        until(lambda: text in self.text(selector))

    def follow(self, link, name):
        self.browser.get(link)
        self.wait_for("#who", "You are")
        assert "#" not in self.browser.current_url
        self.find(f"a[href='challenges/{name}.html']").click()
        self.wait_for("#who", "You are")

    def type(self, selector, *keys):
        self.find(selector).clear()
        self.find(selector).send_keys(*keys)

    def settle(self, section):
        until(lambda: self.find(section).get_attribute("aria-busy") == "false")

    def run(self, code):
        self.type("#code", code, Keys.CONTROL, Keys.ENTER)
        self.settle("#editor")
        return self.text("#verdict")

    def submit(self, code):
        self.type("#code", code, Keys.TAB, Keys.TAB, Keys.ENTER)
        self.settle("#editor")
        return self.text("#placing")

    def check_looks(self, name):
        """Nothing sticks out at either width, and nothing was blocked or has thrown."""
        for width, height in (390, 2400), (1200, 1050):
            self.resize(width, height)
            assert self.browser.execute_script("return document.body.scrollWidth") <= width
            if folder := os.environ.get("GOLF_JUDGE_SCREENSHOTS"):
                self.browser.execute_script("scrollTo(0, 0)")
                self.browser.save_screenshot(f"{folder}/{name}-{width}.png")
        assert self.browser.get_log("browser") == []


def test_two_authors_overtake_each_other_and_the_close_shows_the_winner(judge, chromium):
    need_sandbox()
    judge("init", code=0)
    judge.challenge("double", f"closes: {FAR_OFF}\n{DOUBLE}", reference=REFERENCE)
    git(judge, "init")
    with serving(judge) as server:
        tab, ann, bob = Tab(chromium), server.invite("ann"), server.invite("bob")
        tab.follow(ann, "double")
        failure = tab.run(f"lambda n:'{MARKUP}'")
        assert failure.startswith("FAIL")
        assert MARKUP in failure
        assert not chromium.find_elements(By.TAG_NAME, "img")
        tab.check_looks("failure")
        assert tab.run(LONG).startswith("PASS")
        tab.wait_for("#count", f"{len(LONG)} bytes")
        chromium.refresh()
        assert tab.find("#code").get_property("value") == LONG
        tab.find("#own-input summary").click()
        tab.type("#input", "21", Keys.CONTROL, Keys.ENTER)
        tab.wait_for("#tried", "42")
        assert "number 1 of 1" in tab.submit(LONG)

        tab.follow(bob, "double")
        assert tab.run("lambda n:n*n").startswith("FAIL")
        assert "number 1 of 2" in tab.submit("lambda n:n*2+0")
        assert tab.text("#overall").index("bob") < tab.text("#overall").index("ann")
        tab.follow(ann, "double")
        assert "number 1 of 2" in tab.submit(SHORT)
        assert tab.text("#overall").index("ann") < tab.text("#overall").index("bob")
        assert "n*2+0" not in chromium.page_source
        tab.check_looks("submitted")

        closes = datetime.now(UTC) + timedelta(seconds=2)
        judge.challenge("double", f"closes: {closes.isoformat()}\n{DOUBLE}")
        server.page("double")
        until(lambda: datetime.now(UTC) > closes)
        chromium.refresh()
        sources = chromium.find_elements(By.CSS_SELECTOR, "#overall .source")
        assert [each.get_property("textContent") for each in sources] == [SHORT, "lambda n:n*2+0"]
        chromium.get(server.address)
        assert "ann" in tab.text("#winner")
        tab.check_looks("winner")
    judge("check", code=0)


def test_the_owner_pastes_a_post_asks_the_reference_and_plays(judge, chromium):
    with serving(judge, env={"LOGNAME": "house"}) as server:
        tab, link = Tab(chromium), f"{server.address}#{server.tokens['owner']}"
        tab.follow(link, "rps")
        tab.type("#code", f"# Python 3, 69 bytes\n\n    {RPS}\n")
        tab.find("#code").send_keys(Keys.CONTROL, "axv")
        tab.wait_for("#count", "69 bytes, Python")
        Select(tab.find("#language")).select_by_value("python")
        assert tab.run(RPS).startswith("PASS")
        for number, typed in enumerate(["15", "5 5 5", "[5, 5, 5]"], 1):
            tab.type(f"#argument-{number}", typed)
        tab.find("#reference button").click()
        tab.wait_for("#results", "max")
        assert tab.text("#results").split() == ["min", "0", "max", "15"]
        tab.check_looks("rps")

        tab.follow(link, "house-of-cards-bot")
        tab.find("#play").click()
        tab.wait_for("#picture", "Card 1 of")
        tab.find("#moves button").click()
        tab.wait_for("#picture", "Card 2 of")
        chromium.refresh()
        tab.find("#play").click()
        tab.wait_for("#picture", "Card 2 of")
        tab.check_looks("game")
