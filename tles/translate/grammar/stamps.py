"""Timestamps as machines write them: ISO 8601, log formats, fractions and offsets from UTC."""

import re
from datetime import datetime

from tles.translate.grammar.digits import date_step
from tles.translate.grammar.words import Meanings

_OFFSET = r"[+-][01][0-9](?::?[0-5][0-9])?(?![0-9]|:[0-9]|[ ]?[ap]\.?m\b|[ ]?(?:h|uhr|uur)\b)"
_MINUTE = r"[0-2]?[0-9]:[0-5][0-9]"
_MAY_HAVE_A_STAMP = re.compile(
    r"[0-9](?::[0-9]{2}(?::| ?[-+z])|[t_][0-9]|[a-z]?/[p12]|[0-9]{6}[-0-9 ]"
    r"| ?(?:[ap]m|h|h[0-9]{2}|u[hu]r) [-+])"
)
# Each group is a token. After seconds a sign begins an offset, but "22:00-06:00" is a range.
_STAMP = re.compile(
    rf"""
    (?<![0-9:])(?:
      (?P<iso>[0-9]{{4}}(?:-?[01][0-9]-?[0-3][0-9]|-?w[0-5][0-9]-?[1-7]|-?[0-3][0-9]{{2}})
        t[0-2][0-9](?::?[0-5][0-9](?::?[0-6][0-9](?:[.,][0-9]{{1,12}})?)?)?
        (?:z|(?:(?<=:[0-9]{{2}}:[0-9]{{2}})[ ])?{_OFFSET})?)(?![\w:])
    | (?P<file>(?:19|20)[0-9]{{2}}(?:-[01][0-9]-[0-3][0-9][_t][0-2][0-9](?:-[0-5][0-9]){{2}}
        |[01][0-9][0-3][0-9][-_ ][0-2][0-9](?:[0-5][0-9]){{2}}))(?![0-9])
    | \b(?P<repeats>r[0-9]{{0,6}})(?=/[0-9]{{4}})
    | (?<!\w)(?P<epoch>@[0-9]{{9,13}})\b
    | (?P<apache>[0-3][0-9]/[a-z]{{3}}/[0-9]{{4}}:{_MINUTE}:[0-5][0-9](?:[ ]{_OFFSET})?)
    | (?P<exif>[12][0-9]{{3}}:[01][0-9]:[0-3][0-9])(?=[ ]{_MINUTE})
    | (?P<seconds>{_MINUTE}:[0-6][0-9](?:[.,][0-9]{{1,12}}(?![./]?[0-9]|-[0-9]+-))?)(?![0-9:])
        (?:[ ]?(?P<half>[ap]m\b))?(?:[ ]?(?P<offset>z\b|{_OFFSET}))?
    | (?P<minutes>{_MINUTE})[ ]?(?P<plain_offset>z\b|(?=\+[0-9:]{{4}}|(?<=[ ])-[0-9]{{4}}){_OFFSET})
    | (?:(?<=[0-9 ][ap]m[ ])|(?<=[0-9 ]h[ ])|(?<=[0-9]h[0-9]{{2}}[ ])|(?<=[0-9 ]u[hu]r[ ])
        |(?<=:[0-9]{{2}}:[0-9]{{2}}[ ][12][0-9]{{3}}[ ]))
        (?P<late_offset>(?=\+[0-9:]{{4}}|-[0-9]{{4}}){_OFFSET})
    | \b(?P<named_offset>(?:utc|gmt)[ ]?[+-][0-9]{{1,2}}(?::?[0-5][0-9])?)(?![0-9])
    | \b(?P<length>p(?=t?[0-9])(?:[0-9]{{1,6}}[ymwd])*(?:t(?:[0-9]{{1,6}}[hms])+)?)\b
    )""",
    re.VERBOSE | re.ASCII,
)
_EXTENDED = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})t([0-9]{2}:[0-9]{2}(?::[0-9]{2})?)")
_LENGTH_PART = re.compile(r"(t)|([0-9]+)([a-z])")
_DATE_UNITS = {"y": "year", "m": "month", "w": "week", "d": "day"}
_CLOCK_UNITS = {"h": "hour", "m": "minute", "s": "second"}
# Microseconds are as fine as a `datetime` goes.
_LONGEST_CLOCK = len("21:15:09.123456")


def find_stamps(folded: str) -> list[tuple[int, int, Meanings]]:
    """The start, end and meanings of each token that is part of a timestamp."""
    if _MAY_HAVE_A_STAMP.search(folded) is None and "utc" not in folded and "gmt" not in folded:
        return []
    return [
        (*match.span(kind), _meanings(kind, text))
        for match in _STAMP.finditer(folded)
        for kind, text in match.groupdict().items()
        if text
    ]


def _meanings(kind: str, text: str) -> Meanings:
    if kind.endswith("offset"):
        return {"OFFSET": "UTC" if text == "z" else text.lstrip("utcgm ")}
    if kind in ("seconds", "minutes"):
        return {"CLOCK": text.replace(",", ".")[:_LONGEST_CLOCK]}
    if kind == "half":
        return {"AMPM": text}
    if kind == "exif":
        return {"DATE": date_step(*map(int, text.split(":")))}
    if kind == "length":
        return {"ISO_LENGTH": amount} if (amount := _length(text)) else {"UNKNOWN_TIME": None}
    if kind == "repeats":
        return {"ISO_REPEATS": int(text[1:] or 0)}
    if kind == "epoch":
        return {"AT_EPOCH": int(text[1:])}
    try:
        moment = _READERS[kind](text.upper())
    except ValueError:
        # As written, so that the engine can say which part does not exist.
        if not (parts := _EXTENDED.match(text)):
            return {"UNKNOWN_TIME": None}
        day = date_step(*map(int, parts.groups()[:3]))
        return {"STAMP": (day, {"op": "time", "at": parts[4]})}
    time = {"op": "time", "at": moment.time().isoformat().removesuffix("000")}
    if moment.tzinfo is not None:
        time["zone"] = "UTC" if text.endswith("z") else moment.isoformat()[-len("+00:00") :]
    return {"STAMP": (date_step(moment.year, moment.month, moment.day), time)}


def _iso(text: str) -> datetime:
    from dateutil.parser import isoparse

    return isoparse(text.replace(" ", ""))


def _apache(text: str) -> datetime:
    from email.utils import parsedate_to_datetime

    return parsedate_to_datetime(text.replace("/", " ").replace(":", " ", 1))


def _file_name(text: str) -> datetime:
    return datetime.strptime(re.sub("[^0-9]", "", text), "%Y%m%d%H%M%S")


_READERS = {"iso": _iso, "apache": _apache, "file": _file_name}


def _length(text: str) -> list[tuple[int, str]]:
    amount, units = [], _DATE_UNITS
    for clock_follows, digits, letter in _LENGTH_PART.findall(text):
        if clock_follows:
            units = _CLOCK_UNITS
        elif int(digits):
            amount.append((int(digits), units[letter]))
    return amount
