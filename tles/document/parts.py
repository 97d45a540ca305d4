"""Cut a document where its time of writing can change: at headings and at levels of quotation."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tles.languages import LANGUAGE_CODES
from tles.languages.folding import fold
from tles.languages.index import index_of

_QUOTES = r"(?:[ ]{0,3}>)*+[ ]*+"
_DIGIT_DATE = r"\d{1,4}[-./]\d{1,2}[-./]\d{1,4}"
_CLOCK = r"\d{1,2}[:.]\d\d(?::\d\d(?:\.\d+)?)?(?:\s?[AaPp]\.?[Mm]\.?)?(?:Z|[ ]?[+-]\d\d:?\d\d)?"
_STAMP = rf"{_DIGIT_DATE}(?:,?[ T]{_CLOCK})?|{_CLOCK}(?:,[ ]{_DIGIT_DATE})?"
_SPEAKER = r"(?:<[^<>\n]{1,40}>|[^\W\d][^:\n]{0,40}:\s)"
# Each alternative is a line, or its start, that may say when what follows was written.
_LINE = re.compile(
    rf"""
    ^(?P<quotes>{_QUOTES})(?:
      (?P<chat>\[(?:{_STAMP})\](?=[ ]*{_SPEAKER})
        | {_DIGIT_DATE},?[ T]{_CLOCK}(?=[ ]+(?:[-–][ ])?{_SPEAKER})
        | [^\W\d][\w .'-]{{0,40}}[ ](?:[\[(](?:{_STAMP})[\])]:?|[—–][ ]{_DIGIT_DATE},?[ ]{_CLOCK}$))
    | (?P<field>\**(?P<label>[^\W\d][\w -]{{0,20}}?)\**[ ]?[:：][^\n]{{0,300}}$)
    | (?P<dateline>[^\W\da-z][^\W\da-z]{{2}}[^\W\da-z .'-]*+(?:[ .'-][^\W\da-z]++)*+,
        [^\n:;—–]{{3,50}}?\d(?:[ ]\([\w /]{{2,30}}\))?[ ]?(?:[—–]|[ ]--?[ ]))
    | (?P<wrote>[^\n]{{1,300}}+(?:(?<=[:：])|(?<=[:：][ \r]))$)
    | (?=\S)
    )""",
    re.VERBOSE | re.MULTILINE,
)
# A cheap test of a whole text: most prose has no such line.
_MAY_HAVE_HEADINGS = re.compile(r"[:：>—–]|[ ]--?[ ]")
# With a date, before a colon, it marks a quotation whatever the verb and the language.
_ADDRESS = re.compile(r"<[^<>@\s]+@[^<>@\s]+>")
_LONGEST_LINE = 400


class Part(NamedTuple):
    start: int
    end: int
    # How many ">" stand before its lines.
    depth: int
    # For a heading, the depth of the text that it dates.
    dates: int | None = None
    # Whether it is a heading even if it turns out to hold several dates.
    is_sure: bool = True


@cache
def heading_words(kind: str) -> frozenset[str]:
    """Mail programs write their headings in the sender's language, whatever the text's is."""
    return frozenset(word for code in LANGUAGE_CODES for word in index_of(code)["headings"][kind])


def parts(text: str) -> Iterator[Part]:
    start = depth = 0
    for line in _LINE.finditer(text) if _MAY_HAVE_HEADINGS.search(text) else ():
        own = line["quotes"].count(">")
        heading = _heading(text, line, own)
        if heading is None and own == depth:
            continue
        begins = max(heading.start, start) if heading else line.start()
        if begins > start:
            yield Part(start, begins, depth)
        start, depth = begins, own
        if heading:
            yield heading._replace(start=begins)
            start = heading.end
    yield Part(start, len(text), depth)


def _heading(text: str, line: re.Match[str], depth: int) -> Part | None:
    start, end = line.span()
    if line["chat"] or line["dateline"]:
        return Part(start, end, depth, depth, is_sure=bool(line["chat"]))
    if line["field"] and fold(line["label"]) in heading_words("SENT_LABEL"):
        return Part(start, end, depth, depth) if _is_in_a_header(text, start, end) else None
    said = line["field"] or line["wrote"]
    if not said or not said.rstrip().endswith((":", "：")) or not _says_wrote(said):
        return None
    if not any(map(str.isdecimal, said)):
        # Mail programs wrap a long line before the address or the verb.
        start = text.rfind("\n", 0, max(start - 1, 0)) + 1
    return Part(start, end, depth, max(depth, _next_depth(text, end)))


def _says_wrote(line: str) -> bool:
    folded = fold(line)
    return any(word in folded for word in heading_words("WROTE")) or bool(_ADDRESS.search(line))


def _is_in_a_header(text: str, start: int, end: int) -> bool:
    """ "Date: 24 June" in an invitation is not when it was written; beside "From:" it is."""
    lines = text[max(start - _LONGEST_LINE, 0) : end + _LONGEST_LINE].split("\n")
    at = text.count("\n", max(start - _LONGEST_LINE, 0), start)
    labels = (
        fold(re.split("[:：]", line)[0].strip("> *\r")) for line in lines[max(at - 4, 0) : at + 5]
    )
    return not heading_words("SENDER_LABEL").isdisjoint(labels)


def _next_depth(text: str, end: int) -> int:
    """That of the next line with text on it."""
    for line in text[end : end + _LONGEST_LINE].split("\n")[1:]:
        if words := line.lstrip("> \r"):
            return line.count(">", 0, len(line) - len(words))
    return 0
