"""What a test needs from the machine. `tiers.py` acts on it."""

import functools
import shutil

import pytest

from judge.execution.host import Host
from judge.execution.sandbox import Sandbox
from judge.execution.smoke import try_sandbox
from judge.languages import toolchain
from judge.languages.registry import Languages
from judge.model.errors import MissingLanguage

QUICK_LANGUAGES = ("python", "javascript", "c")
is_quick_tier = False


class NotQuick(pytest.skip.Exception):
    """The test needs a language that the quick tier leaves out."""


class Missing(pytest.skip.Exception):
    """The test needs what `installer` followed by `package` would install."""

    def __init__(self, reason, installer, package):
        super().__init__(reason)
        self.remedy = [installer, package]


class OnNoRegistry(Missing):
    """CI cannot install the language, which needs a checkout or must be built by hand."""


def need(language):
    """The language's toolchain. Outside QUICK_LANGUAGES, the test is not in the quick tier."""
    named = Languages().named(language)
    if is_quick_tier and named.name not in QUICK_LANGUAGES:
        raise NotQuick(named.name)
    try:
        return toolchain.find(named, {})
    except MissingLanguage as error:
        has_packages = named.installation.packages and not named.installation.checkout
        kind = Missing if has_packages else OnNoRegistry
        raise kind(str(error), "judge languages --install", named.name) from None


def need_program(name, package=None, installer="apt install"):
    """The path of a program that is no language of the judge's."""
    if path := shutil.which(name):
        return path
    raise Missing(f"{name} is not installed", installer, package or name)


def need_sandbox():
    need_program("bwrap", "bubblewrap")
    if problem := _sandbox_problem():
        pytest.skip(f"the sandbox does not start: {problem}")


@functools.cache
def _sandbox_problem():
    host = Host.of(Sandbox("auto"), {})
    try_sandbox(host)
    return host.sandbox.problem
