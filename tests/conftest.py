import os

import pytest
import tiers
from hypothesis import HealthCheck, settings
from support import COMPARE, COMPARE_HOOKS, COMPARE_REFERENCE, Judge, need_program

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

collect_ignore = ["release/data"]


@pytest.fixture
def judge(tmp_path):
    """The real command, run in an empty folder outside any workspace."""
    return Judge(tmp_path)


@pytest.fixture
def compare(judge):
    """The same, in a workspace whose challenge `compare` has a reference and a generator."""
    judge.write("judge.yaml", "version: 1\n")
    judge.challenge("compare", COMPARE, COMPARE_HOOKS, COMPARE_REFERENCE)
    return judge


@pytest.fixture(scope="module")
def chromium():
    from selenium import webdriver

    program, driver = need_program("chromium"), need_program("chromedriver", "chromium-driver")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    unwanted = ("gpu", "quic", "background-networking", "component-update", "sync", "dev-shm-usage")
    for word in ("--headless", "--no-first-run", *(f"--disable-{each}" for each in unwanted)):
        options.add_argument(word)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        yield browser


def pytest_addoption(parser):
    tiers.add_options(parser)


def pytest_configure(config):
    config.pluginmanager.register(tiers.Tiers(config))
