"""The report for CI dashboards: a suite for each challenge, and a test for each solution."""

import itertools
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from judge.model.records import Item, Report
from judge.reports import phrases
from judge.reports.inert import visible
from judge.reports.text import Text


def _add_case(suite: Element, item: Item) -> None:
    result = item.result
    case = SubElement(
        suite, "testcase", classname=visible(result.challenge), name=visible(result.solution)
    )
    told = "\n".join(Text().item(item))
    status = phrases.status(item)
    if not item.ok:
        kind = result.verdict if result.failure else "check"
        SubElement(case, "failure", type=kind, message=visible(phrases.headline(item))).text = told
    elif status in ("SKIP", "GONE"):
        SubElement(case, "skipped", message=visible(" ".join(phrases.remarks(item))))
    else:
        SubElement(case, "system-out").text = told


def render(report: Report) -> str:
    root = Element("testsuites", name=f"judge {report.command}")
    for name, items in itertools.groupby(report.items, lambda item: item.result.challenge):
        suite = SubElement(root, "testsuite", name=visible(name))
        for item in items:
            _add_case(suite, item)
    if report.errors:
        suite = SubElement(root, "testsuite", name="judge")
        for number, error in enumerate(report.errors, 1):
            case = SubElement(suite, "testcase", classname="judge", name=f"error {number}")
            SubElement(case, "error", message=visible(error))
    counted = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for element in (root, *root):
        for attribute, tag in counted.items():
            element.set(attribute, str(len(element.findall(f".//{tag}"))))
    ElementTree.indent(root)
    document: bytes = ElementTree.tostring(root, "us-ascii", xml_declaration=True)
    return document.decode()
