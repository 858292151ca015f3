"""Makes the link for an answer that has passed."""

import contextlib
import dataclasses
import re
from collections.abc import Iterator

from judge.challenge.challenge import Challenge
from judge.conventions import pinning, shapes
from judge.conventions.convention import CALLS, Channel, Convention, Delivery, Way
from judge.execution import rendering
from judge.execution.facts import Call, Solution
from judge.execution.host import Host
from judge.execution.once import run_once
from judge.execution.runner import Runner
from judge.languages.scoring import as_written
from judge.model.records import Case, Result
from judge.model.types import answer_type
from judge.posts.links.ato import fits_text_box
from judge.posts.links.footers import Example, Footers, Templates
from judge.posts.links.link import Link, Site
from judge.posts.links.sites import FlagPlace, sites_of


class NoLink(Exception):
    """Its message says why, as in "neither site has Japt 2"."""


def link_for(
    challenge: Challenge, solution: Solution, result: Result, host: Host, site: Site | None = None
) -> Link:
    """A function's link runs the published cases, and a program's has the first as its input.

    Without `site`, it is to Try It Online, unless only the other site can run the code.
    """
    if challenge.hooks.referee:
        raise NoLink("an interactive answer needs its referee")
    return _Writer(challenge, solution, result, host).link(site)


class _Writer:
    def __init__(
        self, challenge: Challenge, solution: Solution, result: Result, host: Host
    ) -> None:
        self._challenge, self._solution, self._host = challenge, solution, host
        self._language = solution.language
        self._sites = sites_of(self._language.plain_name)
        self._source = as_written(solution.source, self._language)
        shape, delivery, answer, _, function = pinning.read_pins(result.convention, challenge)
        assert shape
        assert delivery
        assert answer
        self._convention = Convention(shape, delivery, answer, function=function)
        self._cases = [case for case in challenge.file.cases if not case.hidden]

    def link(self, site: Site | None) -> Link:
        is_wrapped = self._convention.is_function and not self._sites.functions_run_as
        flags = " ".join(self._solution.flags)
        headers = self._sites.headers.items()
        lines = [x for when, x in headers if re.search(when, f"{flags}\n{self._source}")]
        code = self._source.encode(errors="surrogateescape")
        bare = self._with_input(Link(Site.TIO, "", code, "\n".join(lines).encode()))
        site = self._site(bare, site)
        if is_wrapped:
            bare = self._with_footer(bare)
        named = dataclasses.replace(bare, site=site, language=self._sites.ids(site)[0])
        return self._with_flags(named)

    def _site(self, link: Link, wanted: Site | None) -> Site:
        sites, title = self._sites, self._language.title
        has_flags = self._solution.flags and sites.tio_flags == FlagPlace.NOWHERE
        tio_fits = sites.tio and fits_text_box(link.code + link.input) and not has_flags
        usable = [Site.TIO] * bool(tio_fits) + [Site.ATO] * bool(sites.ato)
        if wanted and wanted not in usable:
            raise NoLink(f"{wanted.name} cannot run this {title}")
        if not usable:
            raise NoLink(f"neither TIO nor ATO can run this {title}")
        is_too_new = sites.tio_lacks and re.search(sites.tio_lacks, self._source)
        return wanted or usable[-1 if is_too_new else 0]

    def _examples(self, cases: list[Case]) -> list[Example]:
        inputs = [case.input for case in cases]
        shaped = shapes.reshape(self._challenge, self._convention.shape, inputs)
        return [Example(given, case.expected) for given, case in zip(shaped, cases, strict=True)]

    def _with_input(self, link: Link) -> Link:
        delivery = self._convention.delivery
        if delivery.way in CALLS and self._sites.functions_run_as:
            delivery = Delivery(Way(self._sites.functions_run_as))
        if delivery.way in CALLS or not self._cases:
            return link
        (first,) = self._examples(self._cases[:1])
        call = Call(delivery, None, empty_is_nothing=self._challenge.file.empty_is_nothing)
        words, given = rendering.invocation(first.arguments, call, self._language)
        arguments = tuple(word.decode(errors="replace") for word in words)
        if arguments and self._sites.before_arguments:
            arguments = (self._sites.before_arguments, *arguments)
        return dataclasses.replace(link, input=given, arguments=arguments)

    def _with_footer(self, bare: Link) -> Link:
        if not self._sites.functions:
            raise NoLink(f"the judge has no footer for a function in {self._language.title}")
        templates = Templates(**self._sites.functions)
        link, printed = self._working(self._wrapped(bare, templates))
        if templates.lazy and re.search(templates.lazy_output, printed):
            lazy = dataclasses.replace(templates, **templates.lazy)
            link, _ = self._working(self._wrapped(bare, lazy))
        return link

    def _wrapped(self, link: Link, templates: Templates) -> Iterator[Link]:
        convention = self._convention
        # Standard input can be read only once.
        examples = self._examples(
            self._cases if convention.delivery.way in CALLS else self._cases[:1]
        )
        answer = convention.answer
        if answer.channel is Channel.MUTATE and answer.argument is None and examples:
            first = examples[0]
            held = shapes.holders(convention.shape, first.arguments, first.expected, self._language)
            convention = convention._replace(answer=answer._replace(argument=held[0]))
        footers = Footers(templates, convention, answer_type(self._challenge.rule))
        for wrapper in footers.wrappers(self._source, examples):
            header = b"\n".join(filter(None, [link.header, wrapper.header.encode()]))
            yield dataclasses.replace(link, header=header, footer=wrapper.footer.encode())

    def _working(self, links: Iterator[Link]) -> tuple[Link, str]:
        """The first whose header, code and footer run here as one program, and what it prints."""
        limits = self._challenge.file.limits
        call = Call(Delivery(Way.STDIN), None, time=2 * limits.time, warm=False)
        for link in links:
            whole = self._solution._replace(source=link.program)
            with contextlib.closing(Runner(whole, limits, self._host)) as runner:
                ran = run_once(runner, call, (link.input,))
            if not ran.fault and ran.printed:
                return link, ran.printed.decode(errors="replace")
        raise NoLink("no footer that the judge can write calls this function")

    def _with_flags(self, link: Link) -> Link:
        sites = self._sites
        flags = [x for flag in self._solution.flags for x in sites.site_flags.get(flag, [flag])]
        flags += [flag for flag in sites.always_flags if flag not in flags]
        if flags and not flags[0].startswith("-"):
            flags = ["".join(flags)]
        match sites.tio_flags if link.site is Site.TIO and flags else FlagPlace.OPTIONS:
            case FlagPlace.COMPILER:
                return dataclasses.replace(link, compiler_flags=tuple(flags))
            case FlagPlace.ARGUMENTS:
                return dataclasses.replace(link, arguments=(*flags, *link.arguments))
            case FlagPlace.INPUT:
                cluster = "-" + "".join(flag.removeprefix("-") for flag in flags)
                return dataclasses.replace(link, input=f"{cluster}\n".encode() + link.input)
        return dataclasses.replace(link, options=tuple(flags))
