"""`pytest --judge`: each stored solution as a test.

pytest imports this module in every project that shares an environment with the judge, so it only
declares the options, and keeps other runs away from entries. The rest is in `pytest_collection`,
which is loaded on demand.
"""

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("golf-judge").addoption
    add("--judge", action="store_true", help="Test the workspace's solutions, and nothing else.")
    add("--shard", metavar="K/N", help="With --judge, do only the Kth of N parts.")
    add("--judge-ci", action="store_true", help="A missing interpreter or sandbox is an error.")
    add("--judge-sandbox", choices=("auto", "require", "off"), default="auto")
    add("--judge-cases", type=int, metavar="N", help="Generated cases after the published ones.")
    add("--judge-seed", type=int, default=0, metavar="N", help="Seeds the cases.")
    add("--judge-exhaustive", action="store_true", help="Also run each challenge's whole domain.")
    add("--judge-time-limit", type=float, metavar="SECONDS", help="For a case.")


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    # An entry by an author named "conftest" would be imported, outside the sandbox.
    if early_config.known_args_namespace.judge:
        early_config.known_args_namespace.noconftest = True


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """A plain run must not import an entry that is named like a test, outside the sandbox."""
    is_entries = collection_path.name == "solutions" and not config.getoption("judge")
    return True if is_entries and collection_path.with_name("judge.yaml").exists() else None


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("judge"):
        from judge.pytest_collection import Judging

        config.pluginmanager.register(Judging(config), "golf-judge-collection")
    elif config.getoption("shard") or config.getoption("judge_ci"):
        raise pytest.UsageError("--shard and --judge-ci go with --judge.")
