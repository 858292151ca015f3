"""What a question's prose says about its input, its output and the freedoms that it grants.

Only English is understood. In another language nothing matches, and the cases alone are read.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from judge.importers.question.lines import GAPS, Line, Role

_GIVES = r"(?:output|print|return|produce|display|generate|draw|write)"
_FINDS = rf"(?:{_GIVES}|find|compute|calculate)"
_MAY = r"\b(?:may|can|allowed|free|acceptable|fine|ok|okay|permitted|choose|choice|optional\w*)\b"
_FORBIDS = r"(?i)\b(?:cannot|can't|may not|must not|not (?:be )?(?:allowed|acceptable|permitted))\b"

_OPTIONAL = rf"(?:{_MAY}|\b(?:no|not|never|either|or|undefined)\b|n't\b).{{0,60}}"
_MUST = r"\b(?:program|code|function|it) (?:should|must|has to) "


@dataclass(frozen=True, kw_only=True)
class _Task:
    """A kind of task that published cases cannot judge."""

    cause: str
    sign: str
    """A pattern for the sentence that sets it."""
    unless: str
    """A pattern for sentences that use the same words for something else."""
    kind: str = "plain"


_BEYOND_CASES = (
    _Task(
        cause="its output is random",
        sign=rf"\brandomly\b|\b(?:{_GIVES}|pick|select)s? (?:\w+ ){{1,3}}random\b"
        r"|\b(?:equal|non-?zero|uniform) (?:probability|chance)|\buniformly (?:at )?random"
        r"|\b(?:every|each|all) (?:\w+ ){1,3}(?:must|should) be (?:possible|equally likely)\b",
        unless=rf"{_OPTIONAL}(?:random|probability|chance)|\b(?:test ?cases|examples|I was)\b"
        rf"|\b{_FINDS} the (?:probability|expected|chance|odds)",
        kind="random",
    ),
    _Task(
        cause="it is about the source itself",
        sign=r"\bquines?\b|\b(?:its|your program's) own source|\b(?:when|if) (?:its|your|the) "
        r"(?:source(?: code)?|code|program) is (?:doubled|reversed|repeated|rotated|duplicated)",
        unless=r"\binspired\b",
        kind="quine",
    ),
    _Task(
        cause="its output depends on the clock",
        sign=r"\b(?:current|today's) (?:\w+ )?(?:date|time|year|day|month|hour)\b(?! as input)"
        r"|\b(?:if|when) run (?:on|before|after|this|next|today)\b"
        rf"|{_MUST}(?:pause|sleep|wait)\b",
        unless=r"\bgiven (?:\w+ ){1,4}current\b",
    ),
    _Task(
        cause="its output never ends",
        sign=r"\b(?:output|it) (?:will|should|must) be infinite|\boutput the infinite\b"
        rf"|\b(?:print|output|count)\w* (?:\w+ ){{0,3}}forever\b|{_MUST}never (?:terminate|halt)",
        unless=rf"{_OPTIONAL}\b(?:forever|infinite)",
        kind="sequence",
    ),
    _Task(cause="its input is a function", sign=r"\bblack[- ]box function", unless=""),
    _Task(
        cause="its output depends on the language",
        sign=r"\bname of (?:the|your) (?:programming )?language (?:you|it|that)"
        r"|\[your [\w ]*language",
        unless="",
    ),
    _Task(
        cause="one input has several right outputs",
        sign=rf"\b{_GIVES} any (?:one|valid|of (?:them|the))\b"
        r"|\bany (?:valid|correct|one) \w+ (?:is|are|will be) (?:accept|fine|ok|allowed|valid)"
        r"|\b(?:multiple|several|more than one|ties?)\b.{0,60}"
        rf"(?:\b{_GIVES} (?:any|either|whichever)\b|\bany (?:one|of them)\b)"
        r"|\b(?:one|a) possible (?:output|solution|answer)\b(?! is to)"
        r"|\bother (?:\w+ )?(?:outputs|answers|solutions) are (?:also )?(?:possible|valid)"
        r"|\byour (?:output|result|answer)s? (?:(?:may|can|might) (?:differ|vary|be different)\W*$"
        r"|(?:does not|doesn't) (?:have|need) to match)",
        unless=r"format|representation|separator|delimiter|consistent|truthy|false?y|whitespace",
    ),
    _Task(
        cause="its output is a picture or an animation",
        sign=rf"\bgraphical[- ]output\b|\banimation\b|\b(?:{_GIVES}|output \w+ be) an image\b",
        unless=r"\b(?:here|below|above|this animation|shows|illustrat\w+|or)\b",
    ),
)


@dataclass(frozen=True)
class Beyond:
    """Why cases cannot judge a task."""

    line: int
    cause: str
    kind: str
    """The nearest kind of `judge new`."""


class Statement:
    def __init__(self, lines: list[Line]) -> None:
        prose = (x for x in lines if x.role not in GAPS and (not x.is_code or "-index" in x.text))
        filled = [line for line in lines if line.role not in GAPS]
        self._has_fences = any(line.role is Role.FENCE for line in lines)
        self._under_input = [y.text for x, y in pairwise(filled) if x.words.lower() == "input"]
        self.sentences = [
            (line.number, sentence[:600])
            for line in prose
            if line.role is not Role.DATA or line.text.count(" ") > 6 or "-index" in line.text
            for sentence in re.split(r"(?<=[a-z)][.!?])\s+(?=[A-Z])", line.text.replace("**", ""))
        ]

    def find(self, *patterns: str, unless: str = "") -> tuple[int, re.Match[str]] | None:
        """The first sentence in which all the patterns match: its line, and the first's match."""
        return next(self._find_all(*patterns, unless=unless), None)

    def says(self, *patterns: str, unless: str = "") -> bool:
        return bool(self.find(*patterns, unless=unless))

    def _find_all(self, *patterns: str, unless: str) -> Iterator[tuple[int, re.Match[str]]]:
        first, *others = (re.compile(pattern, re.IGNORECASE) for pattern in patterns)
        for line, sentence in self.sentences:
            found = first.search(sentence)
            is_met = found and all(other.search(sentence) for other in others)
            if found and is_met and not (unless and re.search(unless, sentence, re.IGNORECASE)):
                yield line, found

    def grants(self, *patterns: str) -> tuple[int, re.Match[str]] | None:
        return self.find(*patterns, _MAY, unless=_FORBIDS)

    @cached_property
    def beyond_cases(self) -> Beyond | None:
        # A short line with no full stop is the title of a related question.
        title = "^.{0,40}[^.:!]$"
        for task in _BEYOND_CASES:
            found = self.find(task.sign, unless=f"{title}|{task.unless or title}")
            if found and not (task.kind == "sequence" and self.is_sequence):
                return Beyond(found[0], task.cause, task.kind)
        return None

    @cached_property
    def is_decision(self) -> bool:
        return bool(
            self.find(
                r"\btruthy\b|\bfalse?y\b|\bdecision[- ]problem|\bboolean (?:value|output)"
                r"|\bone (?:\w+ )?value (?:if|for|when)\b.{0,80}\b(?:another|a different|other)\b"
                r"|\b(?:use|output|return|choose) any two (?:\w+ )?(?:values|outputs)\b"
            )
            or self.outcome_count == 2
        )

    @cached_property
    def asks_whether(self) -> bool:
        asks = self.find(r"\b(?:determine|decide|check|tell|output|return)s? (?:if|whether)\b")
        return self.is_decision or bool(asks)

    @cached_property
    def outcome_count(self) -> int:
        """How many values of its own choice a solution may answer with, or 0."""
        counts = {"two": 2, "three": 3, "four": 4, "five": 5, "2": 2, "3": 3, "4": 4, "5": 5}
        found = self.find(
            rf"\b({'|'.join(counts)}) (?:\w+,? ){{0,2}}(?:distinct|consistent|different|unique"
            r"|distinguishable|constant),? (?:\w+ ){0,2}(?:value|output|result|symbol)s",
            unless=r"\binputs?\b(?!.*\b(?:output|return))|\bvalues (?:from|in) the\b",
        )
        return counts[found[1][1].lower()] if found else 0

    @cached_property
    def takes_nothing(self) -> bool:
        is_none = re.compile(r"(?i)\W*(none|nothing|n/a|no input|there is no|nope)\b")
        return any(map(is_none.match, self._under_input)) or self.says(
            r"\b(?:takes?|taking|with|given|has|have|is|be|requires?) no input|^no input\b"
            r"|\b(?:without|not|n't) (?:\w+ ){1,2}(?:any )?input\b(?! \w)|kolmogorov",
            unless=r"\b(?:if|or|either)\b.*\binput\b|\bindefinitely|\bforever|\binfinite",
        )

    @cached_property
    def takes_input(self) -> bool:
        said = self.find(
            r"^given\b|\bgiven (?:an?|two|three|some|the)\b|\bas (?:an |its |the )?input\b"
            r"|\b(?:the|an|your|take) input\b|\ba given\b|\b(?:takes?|accepts?|reads?) "
            r"(?:in )?(?:an?|two|three)\b"
            r"|^input ?:\s*+(?!none|no\b)|^input (?:can|may|will|is)\b"
        )
        return bool(said or self._under_input) and not self.takes_nothing

    @cached_property
    def takes_one_text(self) -> bool:
        found = self.find(
            r"\b(?:given|takes?|accepts?|receives?|input (?:is|will be)|given as)(?: as input)?"
            r" (?:in )?(an?|one|two|three|2|3) (?:[\w-]+,? ){0,3}?(string|sentence"
            r"|text|word|list|array"
            r"|integer|number|matrix)(s?)\b(.{0,60})"
        )
        if not found:
            return False
        _, noun, plural, rest = found[1].groups()
        has_more = re.search(r"\band (?:an?|one|two|another)\b|\bor\b|^/", rest)
        return noun.lower() in ("string", "sentence", "text") and not plural and not has_more

    @cached_property
    def takes_only_numbers(self) -> bool:
        takes = r"\b(?:given|takes?|accepts?|input is) (?:an?|two|three) (?:[\w-]+ ){0,3}"
        return not self.mentions_text and self.says(rf"{takes}(?:integer|number|list|array)s?\b")

    @cached_property
    def takes_list(self) -> bool:
        return self.says(r"\b(?:given|takes?|input)\b.{0,30}\b(?:list|array|sequence|set)\b")

    @cached_property
    def takes_several_texts(self) -> bool:
        takes = r"\b(?:given|takes?|accepts?|input)\b.{0,20}"
        return self.says(rf"{takes}\b(?:two|three|2|3) (?:\S+ ){{0,2}}(?:strings|words)")

    @cached_property
    def is_sequence(self) -> bool:
        """Whether a solution may give one term, the first terms, or all of them."""
        nth = rf"\b(?:{_GIVES}|give)\w* .{{0,30}}\b[nki]\W{{0,3}}th\b"
        first = r"\bfirst \W{0,2}[nki]\b"
        return bool(
            self.find(r"\bsequence\W{0,3} (?:i/?o |challenge )?(?:rule|default|i/?o|challenge|tag)")
            or (self.find(nth) and self.find(rf"{first}|\bindefinitely|\bforever|\binfinite list"))
        )

    @cached_property
    def asks_for_term(self) -> bool:
        term = r"\b(?:[nk]\W{0,3}th\b|a\(n\))"
        return self.is_sequence or self.says(rf"\b{_FINDS}\w* .{{0,30}}{term}")

    @cached_property
    def asks_for_first_terms(self) -> bool:
        return self.says(rf"\b{_FINDS}\w* (?:\w+ ){{0,4}}first \W{{0,2}}[nk]\b")

    @cached_property
    def demands_size(self) -> bool:
        """Whether large inputs, or speed, are part of the task."""
        return self.says(
            r"\b(?:must|should|has to|have to|needs? to) (?:\w+ ){0,3}(?:handle|support|work"
            r"|finish|complete|run|terminate|solve|pass)\b.{0,60}(?:up to|at least|large|big"
            r"|\ball (?:\w+ ){0,3}cases|second|minute|reasonable (?:amount of )?time)"
            r"|\barbitrar\w+[- ](?:large|precision|big|size)|restricted[- ](?:time|complexity)",
            unless=r"\btheor|n't\b|\bnot\b|\bonly\b|\bno need|\byour language",
        )

    @cached_property
    def is_about_digits(self) -> bool:
        return self.says(r"\b(?:digits?|bits?|binary|commas?|decimal representation)\b")

    @cached_property
    def mentions_text(self) -> bool:
        return self.says(
            r"\b(?:string|text|word|char(?:acter)?|letter|sentence|name|expression|symbol"
            r"|notation|hex(?:adecimal)?|base)s?\b"
        )

    @cached_property
    def free_index(self) -> tuple[int, re.Match[str]] | None:
        """The sentence that lets a solution count from 0 or from 1."""
        base, counted = r"\b(?:0|1|zero|one)\W{0,2}", r"(?:index|based)"
        both = rf"{base}(?:{counted}\w* )?(?:or|and|/) ?{base}{counted}"
        starts = r"\b(?:index|count|start)\w* (?:\w+ ){0,2}(?:at|from) (?:either )?[01] or [01]\b"
        return self.find(f"{both}|{starts}", unless=_FORBIDS) or self.grants(base + counted)

    def cases_count_from(self, line: int) -> int | None:
        """0 or 1, if the statement says so. What it says last before this line counts."""
        base = r"\b(0|1|zero|one)\W{0,2}"
        found = list(
            self._find_all(
                rf"{base}(?:index|based)",
                r"\b(?:cases|examples?|above|below|here)\b|"
                r"(?:^|\()\w+\W{0,2}(?:index|based)\w*\W*$",
                unless=rf"{base}(?:\w+ )?or {base}|\binstead\b",
            )
        )
        said = [match for at, match in found if at <= line][-1:] or [x for _, x in found]
        return int(said[0][1].lower() in ("1", "one")) if said else None

    @cached_property
    def gives_index(self) -> bool:
        return self.says(
            rf"\b(?:{_GIVES}|find|give)s?\b(?: \w+){{0,4}} (?:\S+ )?(?:index|indices|indexes"
            r"|positions?)\b|^the (?:index|indices|position)|\boutput [01]-(?:based|indexed)",
            unless=r"\b(?:at|up to|given) (?:\w+ ){0,2}(?:index|position)",
        )

    @cached_property
    def any_order(self) -> int:
        """The line that lets the result's items come in any order, or 0."""
        found = self.find(
            r"\b(?:in )?(?:any|whatever|arbitrary) order\b|\border\b.{0,50}(?:(?:not|n't) matter"
            r"|irrelevant|unimportant|not important|up to you)|(?:need not|n't (?:have|need) to"
            r"|not (?:have|need) to|may or may not) be (?:sorted|ordered|in order)"
            r"|\b(?:no|any) (?:particular|specific) order",
            unless=r"^(?!.*\b(?:output|return|print|result)).*\b"
            r"(?:inputs?|take|taken|arguments?|(?:re)?arranged|applied|performed|used)\b"
            r"|\b(?:take|accept|given)\b(?!.{0,60}\b"
            r"(?:output|return|print)\b.*order).{0,60}\border\b",
        )
        return found[0] if found else 0

    @cached_property
    def either_case(self) -> int:
        upper, lower = r"(?:upper|capital)", r"lower"
        found = self.grants(rf"{upper}.{{0,60}}{lower}|{lower}.{{0,60}}{upper}", r"\bor\b|instead")
        found = found or self.grants(r"\b(?:either|any) case\b(?!,)|^(?:upper|lower) ?case output")
        found = found or self.find(
            r"\bcase[- ]insensitive|\b(?:case|capitali[sz]ation)\b.{0,20}(?:not|n't) matter",
            r"\boutput\b",
            unless=r"\b(?:input|compar|match|count|sort)",
        )
        is_of_input = found and re.search(
            r"(?i)^(?!.*(?:output|print|return|i/o)).*(?:input|assume|take|contain)",
            found[1].string,
        )
        return found[0] if found and not is_of_input else 0

    @cached_property
    def any_character(self) -> tuple[int, re.Match[str]] | None:
        """The sentence that lets a solution draw with a character of its choice."""
        sign = r"(?:character|char|symbol)"
        return self.grants(
            rf"\bany (?:[\w-]+,? ){{0,4}}{sign}\b(?!s)|\b{sign} of your cho"
            rf"|\b{sign}\b.{{0,12}} any other",
            r"\b(?:instead|in place|replac|substitut|use|using|change|choose|draw)",
        )

    @cached_property
    def allows_leading_newline(self) -> bool:
        """Outside a fence, a drawing's own blank first line is lost, so it must be allowed too."""
        leading = r"\b(?:leading|preceding|surrounding)\b"
        if self.find(leading):
            granted = rf"{leading}.{{0,40}}(?:line|white ?space)"
            return self.says(granted, _MAY, unless=r"\b(?:no|not|cannot|input)\b|n't\b")
        return self.takes_input and not self._has_fences and not self.find(r"\bexact")

    @cached_property
    def other_characters(self) -> int:
        """The line that lets a solution choose characters for its output in any way, or 0."""
        signs = r"(?:characters?|chars?|symbols?|letters)"
        found = self.any_character or self.grants(
            rf"\b(?:use|choose|pick|substitute) (?:\w+ )?(?:any|other|different) .{{0,40}}{signs}"
        )
        return found[0] if found else 0

    @cached_property
    def free_format(self) -> bool:
        """Whether input or output may be in a format of the solution's choice."""
        return not self.find(r"\bmust be (?:as )?(?:a )?strings?\b") and self.says(
            r"\b(?:any|whatever|whichever) (?:\w+ ){0,3}(?:format|way|form|manner)\b|\bflexible"
        )

    @cached_property
    def free_content(self) -> int:
        """The line that lets an output hold more than the published one, or 0."""
        found = self.find(
            r"\b(?:output|result|it)s? (?:may|can),? (?:\w+,? ){0,2}"
            r"(?:contain|include|be longer)\b",
            unless=r"space|new-?\s?lines?|line ?(?:feed|break)|\binput",
        )
        return found[0] if found else 0

    @cached_property
    def stated_error(self) -> float | None:
        """A tolerance such as `1e-6` or `within 0.001`."""
        about = r"\b(?:error|within|accura|precis|toleran)"
        if found := self.find(r"(?:\b10 ?\^? ?[{(]?|\b1e)[-−](\d{1,2})\b", about):
            return float(f"1e-{found[1][1]}")
        if found := self.find(
            r"(?:within|±|\+/-|error of|at most) ?±?(0?\.0\d{0,15})\b(%?)", about
        ):
            return float(found[1][1]) / (100 if found[1][2] else 1)
        return None

    @cached_property
    def stated_digits(self) -> tuple[int, bool] | None:
        """How many digits must be right, and whether they are significant ones or decimals."""
        words = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
        found = self.find(
            rf"\b(\d{{1,2}}|{'|'.join(words)})\)?(?:th)? (?:or more |of )?(significant"
            r"|sig\b|decimal"
            r"|digits? (?:after|of|past|behind)|places|d\.?p\b|digits\W*$)",
            r"output|result|answer|round|accura|precis|correct|at least",
        )
        if not found:
            return None
        count = found[1][1].lower()
        return words.index(count) + 1 if count in words else int(count), "sig" in found[1][2]

    @cached_property
    def is_exact_text(self) -> bool:
        """Whether the layout of the output is part of the task."""
        drawn = self.find(r"\bascii[- ]art\b|\balign|\bpadd|\bexact(?:ly)? (?:text|string|as|like)")
        return bool(drawn) and not self.find(r"\b(?:matrix|2d (?:array|list)|list of lists)\b")

    @cached_property
    def gives_list(self) -> bool:
        return bool(
            self.any_order or self.find(rf"\b{_GIVES}\w* (?:\w+ ){{0,3}}(?:list|array|all)\b")
        )

    @cached_property
    def restricts_source(self) -> int:
        found = self.find(
            r"\brestricted[- ]source|\b(?:code|program|source) (?:may|must|can) ?not "
            r"(?:contain|use)"
            r"|\bnot (?:\w+ ){1,5}in your (?:source|code)\b"
        )
        return found[0] if found else 0
