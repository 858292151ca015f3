import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from support import COMPARE, COMPARE_HOOKS, COMPARE_REFERENCE, Judge

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

# A language that is on no package registry runs in CI only where its checkout is provided.
MAY_SKIP_IN_CI = "to that checkout"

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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    is_ours = Path(__file__).parent in item.path.parents
    if is_ours and report.skipped and os.environ.get("CI"):
        reason = str(report.longrepr[-1])
        if MAY_SKIP_IN_CI not in reason:
            report.outcome = "failed"
            report.longrepr = f"No test may be skipped in CI: {reason}"
    return report
