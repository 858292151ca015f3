"""A pytest plugin: which tests `make test` runs, and what is said about skipped ones.

A new or moved test finds its tier by itself. The quick tier leaves out:

- a test that is marked `slow`;
- a test that calls `need` for any language but Python, JavaScript and C;
- all but two rows of a parametrized test that runs the judge, unless it is marked `all_rows`.
"""

from collections import defaultdict

import needs
import pytest

_PASSED = "tiers/passed-in-quick"


def add_options(parser):
    parser.addoption(
        "--tier",
        choices=("quick", "rest", "all"),
        default="all",
        help="`rest` is every test that the last quick run did not pass.",
    )
    parser.addoption("--no-skips", action="store_true", help="A skipped test fails.")


class Tiers:
    def __init__(self, config):
        self.config = config
        self.tier = config.getoption("tier")
        needs.is_quick_tier = self.tier == "quick"

    def pytest_collection_modifyitems(self, items):
        kept = set(_quick(items) if self.tier == "quick" else items)
        if self.tier == "rest":
            passed = set(self.config.cache.get(_PASSED, []))
            kept = {item for item in items if item.nodeid not in passed}
        self.config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = [item for item in items if item in kept]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, call):
        """xdist sends a report's attributes from its workers to the main process."""
        report = yield
        if report.skipped:
            raised, reason = call.excinfo.value, str(report.longrepr[-1])
            report.is_deselected = isinstance(raised, needs.NotQuick)
            report.remedy = raised.remedy if isinstance(raised, needs.Missing) else None
            may_skip = isinstance(raised, needs.NotQuick | needs.OnNoRegistry)
            if self.config.getoption("no_skips") and not may_skip:
                report.outcome = "failed"
                report.longrepr = f"No test may be skipped here. {reason}"
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report):
        return ("deselected", "", "") if getattr(report, "is_deselected", False) else None

    def pytest_terminal_summary(self, terminalreporter):
        stats = terminalreporter.stats
        if self.tier == "quick":
            self.config.cache.set(_PASSED, [report.nodeid for report in stats.get("passed", [])])
        if skipped := stats.get("skipped"):
            terminalreporter.write_line(_what_was_skipped(skipped), yellow=True)


def _quick(items):
    tables = defaultdict(list)
    for item in items:
        if item.get_closest_marker("slow"):
            continue
        if "judge" in item.fixturenames and not item.get_closest_marker("all_rows"):
            tables[item.nodeid.partition("[")[0]].append(item)
        else:
            yield item
    for rows in tables.values():
        yield from (rows[0], rows[len(rows) // 2])


def _what_was_skipped(reports):
    packages, reasons = {}, set()
    for report in reports:
        if remedy := getattr(report, "remedy", None):
            packages.setdefault(remedy[0], set()).add(remedy[1])
        else:
            reasons.add(report.longrepr[-1].removeprefix("Skipped: "))
    commands = [
        " ".join([installer, *sorted(packages[installer])]) for installer in sorted(packages)
    ]
    parts = [f"To run them: {'; '.join(commands)}"] if commands else []
    parts += [f"Reasons: {'; '.join(sorted(reasons))}"] if reasons else []
    return f"Skipped {len(reports)} test(s) for what this machine lacks. {'. '.join(parts)}"
