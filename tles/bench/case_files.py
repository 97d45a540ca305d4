"""Files of labelled cases."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from pathlib import Path
from typing import Any

from dateutil.rrule import rrulestr
from pydantic import ValidationError

from tles.bench.task import digest
from tles.corpus.entries import FORMAT, Entry, cause_of
from tles.corpus.importing import TEXT_COLUMNS, Settings, open_phrases, table_items
from tles.engine.conventions import DEFAULTS
from tles.files import DateColumn, FileError, Row, Table, Upload, cell_text
from tles.limits import MAX_DOCUMENT_CHARS, MAX_TEXT_CHARS
from tles.scoring import Case

SAMPLE_ROW = (
    '{"text": "last quarter", "reference": "2024-11-19", "accept": [["2024-07-01", "2024-09-30"]]}'
)

_TEXT_LABELS = ("value", "utc", "rrule")
_JSON_LABELS = ("accept", "answer", "values", "separate", "all", "marked", "mentions")
_WORDS = ("format", "id", "reference", "locale", "anchor", "kind", "group", *_TEXT_LABELS)


def read_cases(source: Path | Upload, locale: str = DEFAULTS.locale) -> list[Case]:
    """A score on part of a file would mislead, so one bad row refuses all of it."""
    table = open_phrases(source)
    if table.column("question") and table.column("label") and not table.column("text"):
        raise FileError(f"{table.name} looks like Test of Time: use the data tot with --tot-file")
    is_annotates = table.column("history") or not table.column(*_JSON_LABELS, *_TEXT_LABELS)
    try:
        return with_ids((_annotated if is_annotates else _labelled)(table, locale))
    except FileError as error:
        raise FileError(f"{error}. A row looks like {SAMPLE_ROW}") from None


def _labelled(table: Table, locale: str) -> Iterator[Case]:
    columns = {
        "text": table.require(*TEXT_COLUMNS),
        "reference": table.require("reference", "reference_date"),
        "locale": table.column("locale", "language") or "locale",
    }
    dates = table.dates(columns["reference"])
    for row in table:
        try:
            yield _from_row(row, columns, locale, dates)
        except (TypeError, ValueError) as error:
            cause = cause_of(error) if isinstance(error, ValidationError) else error
            raise FileError(f"{table.name}, line {row.line}: {cause}") from None


def _annotated(table: Table, locale: str) -> Iterator[Case]:
    """Labels in Annotate's other forms. Its export also holds phrases that have none yet."""
    table.require("accept", "start", "status", "program", "messages", "history")
    settings = Settings(conventions=DEFAULTS.updated({"locale": locale}))
    for line, item in table_items(table, settings):
        if isinstance(item, str):
            raise FileError(f"{table.name}, line {line}: {item}")
        if item.label and item.phrase.reference:
            yield plain_case(item.entry())
        elif item.label or not table.column("history"):
            lacking = "reference" if item.label else "its label"
            raise FileError(f"{table.name}, line {line}: {lacking} is empty")


def plain_case(entry: Entry) -> Case:
    """Without the entry's program and provenance, which a run does not store."""
    return Case.model_validate(entry.model_dump(include=set(Case.model_fields)))


def with_ids(cases: Iterable[Case]) -> list[Case]:
    """A case with no id is known by what it asks, so that it stays itself when rows move."""
    seen: Counter[str] = Counter()
    named = []
    for case in cases:
        if not case.id:
            name = f"case-{digest([case.text, case.reference, case.locale, case.options])[:12]}"
            seen[name] += 1
            case = case.model_copy(update={"id": name + f"-{seen[name]}" * (seen[name] > 1)})
        named.append(case)
    return named


def _from_row(row: Row, columns: dict[str, str], locale: str, dates: DateColumn) -> Case:
    if row.error:
        raise ValueError(row.error)
    words = {
        name: text
        for name in _WORDS
        if (text := cell_text(row.get(columns.get(name, name))).strip())
    }
    if (version := words.pop("format", "")).isdecimal() and int(version) > FORMAT:
        raise ValueError(f"format {version} is newer than this version of TLES reads; upgrade")
    data = {
        name: cell for name in (*_JSON_LABELS, "options") if (cell := _json(row, name)) is not None
    }
    text = cell_text(row.get(columns["text"]))
    if not text or "reference" not in words:
        raise ValueError(f"{'reference' if text else 'text'} is empty")
    if not {*words, *data} & {*_JSON_LABELS, *_TEXT_LABELS}:
        raise ValueError("accept is empty; write [] if no date may be returned")
    if len(text) > (limit := MAX_DOCUMENT_CHARS if "mentions" in data else MAX_TEXT_CHARS):
        raise ValueError(f"the text is longer than the limit of {limit:,} characters")
    words["reference"] = dates.read(words["reference"]).isoformat()
    words["locale"] = DEFAULTS.updated({"locale": words.get("locale", locale)}).locale
    # Offsets count from the text as it is written.
    words["text"] = text if {"marked", "mentions"} & set(data) else text.strip()
    case = Case.model_validate({"id": "", **words, **data})
    _check(case)
    return case


def _check(case: Case) -> None:
    DEFAULTS.updated(case.options)
    for start, end in (*case.accept, *(case.all or ())):
        if start is end is None or str(start or date.min) > f"{end or date.max}~":
            raise ValueError(f"accept: {start} to {end} is no range of days")
    marks = [mark[:2] for mark in case.marked or ()]
    for first, last in (*marks, *(mention[:2] for mention in case.mentions or ())):
        if not 0 <= first < last <= len(case.text):
            raise ValueError(f"{first} to {last} is no stretch of the text")
    if case.utc and not isinstance(case.utc, datetime):
        raise ValueError(f"utc must be a minute, as 2019-01-08T15:00; found {case.utc}")
    if case.rrule:
        try:
            rrulestr(case.rrule)
        except (TypeError, ValueError):
            raise ValueError(f"rrule must be an RFC 5545 rule; found {case.rrule[:40]!r}") from None


def _json(row: Row, column: str) -> Any:
    cell = row.get(column)
    try:
        return json.loads(cell) if isinstance(cell, str) else cell
    except (ValueError, RecursionError):
        raise ValueError(f"{column} must be JSON; found {cell[:40]!r}") from None
