import pytest
import tiers
from hypothesis import HealthCheck, settings
from support import COMPARE, COMPARE_HOOKS, COMPARE_REFERENCE, Judge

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


def pytest_addoption(parser):
    tiers.add_options(parser)


def pytest_configure(config):
    config.pluginmanager.register(tiers.Tiers(config))
