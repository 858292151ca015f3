"""An answer that has passed, as a post. It holds no word of the judge's own."""

import re

from judge.languages.scoring import as_utf8
from judge.model.records import Item
from judge.posts import Post, editing, links
from judge.posts.heading import read_heading
from judge.posts.links import Link
from judge.posts.markup import read_parts
from judge.reports.inert import visible

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]|##\[")
_LABEL = re.compile(r"(?<=[\[>])(try it online|attempt this online)!?(?=[\]<])", re.I)


def _fenced(text: str, language: str = "") -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}{language}\n{text}\n{fence}"


def _is_printable(source: bytes) -> bool:
    text = as_utf8(source)
    lines = text.expandtabs().split("\n") if text is not None else ["\0"]
    return all(visible(line) == line and not line.lstrip().startswith("::") for line in lines)


def _code(item: Item) -> str:
    """The source itself if it survives being pasted, and otherwise a dump for `xxd -r`."""
    source = item.source
    if _is_printable(source):
        return _fenced(source.decode(), item.result.language.partition("+")[0])
    dump = (f"{at:08x}: {source[at : at + 16].hex(' ', -2)}" for at in range(0, len(source), 16))
    return _fenced("\n".join(dump), "none")


def _heading(item: Item, name: str = "", struck: tuple[str, ...] = ()) -> str:
    result = item.result
    flags = " ".join(result.flags)
    name = name or result.language_title.removesuffix(flags).strip()
    score = " ".join([*struck, f"{result.size} {result.unit}{'s' * (result.size != 1)}"])
    return f"# {name} `{flags}`, {score}" if flags else f"# {name}, {score}"


def _anchor(link: Link) -> str:
    return f"[{link.site.label}]({links.encode(link)})"


def fresh(item: Item, link: Link | None) -> str:
    return "\n\n".join([_heading(item), _code(item), *([_anchor(link)] if link else [])])


def revised(item: Item, link: Link | None, post: Post) -> str:
    """The post with its heading, code and link brought up to date, and all else kept."""
    frame = editing.frame_of(post)
    heading = _revised_heading(item, post, frame.heading)
    is_unchanged = frame.code and item.source == post.source and not post.is_from_link
    code = frame.code if is_unchanged and _is_printable(item.source) else _code(item)
    parts = [frame.before, heading, frame.between, code, frame.after]
    if link and post.link:
        parts = [part.replace(post.link.address, links.encode(link)) for part in parts]
        if link.site is not post.link.link.site:
            parts[-1] = _LABEL.sub(link.site.label, parts[-1], count=1)
    elif link:
        parts.insert(-1, _anchor(link))
    return _inert("\n\n".join(part.strip("\n") for part in parts if part.strip()))


def _revised_heading(item: Item, post: Post, written: str) -> str:
    result = item.result
    claimed = post.claimed_chars or post.claimed_bytes
    # A claim below the real size was a miscount, so it is not struck out as an earlier score.
    beaten = (f"<s>{claimed}</s>",) if claimed and claimed > result.size else ()
    stand_ins = [each.name for each in post.choices.stand_ins]
    is_named = result.language in (post.heading_language, *stand_ins)
    has_flags = post.has_flags_in_heading or not result.flags
    if is_named and has_flags and not post.is_copied and claimed is not None:
        edited = editing.with_score(written, claimed, " ".join([*beaten, str(result.size)]))
        said = post.choices.languages[0].read_flags(post.flags) if post.has_flags_in_heading else ()
        if edited and said == result.flags and _claim(edited) == result.size:
            return edited
    struck = (*editing.earlier_scores(written, post.named), *beaten)
    return _heading(item, post.named if is_named else "", struck)


def _claim(heading: str) -> int | None:
    claim = next((read_heading(part.text).claim for part in read_parts(heading)), None)
    return claim.whole if claim else None


def _inert(text: str) -> str:
    """A post's prose must not drive the terminal, or give GitHub Actions a command."""
    text = _CONTROL.sub(lambda found: visible(found[0]), text)
    return re.sub(r"(?m)^([ \t]*)::", r"\1&#58;:", text)
