"""Data sets by name, and files in the cases format."""

import json
import re
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from tles.bench import tot
from tles.bench.cases import Case, DataSet
from tles.corpus.entries import FORMAT, Entry, load_corpus
from tles.engine.conventions import DEFAULTS
from tles.files import DateColumn, FileError, Row, Upload, cell_text, open_table
from tles.limits import MAX_TEXT_CHARS

DATA_SETS = {
    "corpus": "Corpus: dates",
    "corpus-questions": "Corpus: questions",
    "annotations": "Your annotations",
    "tot-dates": "Test of Time: full dates",
    "tot": "Test of Time: all arithmetic",
    "core": "core-date-arithmetic",
}
TOT_SETS = ("tot", "tot-dates", "core")

_INSTANT = re.compile(r"\d{4}-\d\d-\d\d (\d\d:\d\d)")


def load_data(
    name: str, tot_file: Path | Upload | None = None, locale: str = DEFAULTS.locale
) -> DataSet:
    """One of `DATA_SETS`, or a file, whose rows default to `locale`. Raises `ValueError`."""
    cases: Iterable[Case]
    if name in TOT_SETS:
        cases = tot.read_questions(tot_file)
        if name != "tot":
            cases = tot.core(cases) if name == "core" else tot.full_dates(cases)
    elif name == "annotations":
        from tles.corpus.store import accepted_entries

        cases = map(_from_entry, accepted_entries())
    elif name in DATA_SETS:
        cases = map(_from_entry, load_corpus("test"))
        cases = (case for case in cases if case.is_question == (name != "corpus"))
    elif Path(name).is_file():
        return read_cases(Path(name), locale)
    else:
        raise ValueError(
            f"the data must be a file or one of {', '.join(DATA_SETS)}; found {name!r}"
        )
    return DataSet(name, tuple(cases))


def _from_entry(entry: Entry) -> Case:
    stated = entry.model_dump(include={"id", "text", "reference", "locale", "options", "kind"})
    label = _label(entry.accept, entry.answer, entry.value)
    return Case(**stated, group=entry.group, **label)


def _label(accept: Any, answer: Any, value: str | None) -> dict[str, Any]:
    if answer is not None:
        return {"answer": answer}
    if value and not accept:
        return {"value": value}
    instant = _INSTANT.match(value or "")
    return {"accept": accept, "time": instant and instant[1]}


def read_cases(source: Path | Upload, locale: str = DEFAULTS.locale) -> DataSet:
    """A score on part of a file would mislead, so one bad row refuses all of it."""
    table = open_table(source, expected=("text", "accept", "reference"))
    if table.column("question") and not table.column("text"):
        raise FileError(f"{table.name} looks like Test of Time: use the data tot with --tot-file")
    table.require("text")
    table.require("accept", "answer", "value")
    dates = table.dates(table.require("reference"))
    cases = []
    for position, row in enumerate(table, 1):
        try:
            cases.append(_from_row(row, {"id": f"case-{position}", "locale": locale}, dates))
        except ValidationError as error:
            first = error.errors()[0]
            cause = f"{first['loc'][0]}: {first['msg']}"
            raise FileError(f"{table.name}, line {row.line}: {cause}") from None
        except (TypeError, ValueError) as error:
            raise FileError(f"{table.name}, line {row.line}: {error}") from None
    name = Path(source.name).stem
    return DataSet(f"{name} (file)" if name in DATA_SETS else name, tuple(cases))


def _from_row(row: Row, defaults: dict[str, str], dates: DateColumn) -> Case:
    if row.error:
        raise ValueError(row.error)
    words = {
        name: text
        for name in ("format", "id", "text", "reference", "locale", "kind", "group", "value")
        if (text := cell_text(row.get(name)).strip())
    }
    if (version := words.pop("format", "")).isdecimal() and int(version) > FORMAT:
        raise ValueError(f"format {version} is newer than this version of TLES reads; upgrade")
    for name in ("text", "reference"):
        if name not in words:
            raise ValueError(f"{name} is empty")
    if len(words["text"]) > MAX_TEXT_CHARS:
        raise ValueError(f"the text is longer than the limit of {MAX_TEXT_CHARS:,} characters")
    label = _label(_json(row, "accept"), _json(row, "answer"), words.pop("value", None))
    if not any(part is not None for part in label.values()):
        raise ValueError("accept is empty; write [] if no date may be returned")
    words["reference"] = dates.read(words["reference"]).isoformat()
    fields = {**defaults, **words, **label, "options": _json(row, "options") or {}}
    # Strictly, or a number would be read as a date in 1970.
    case = Case.model_validate_json(json.dumps(fields), strict=True)
    for start, end in case.accept or ():
        if start is end is None or (start or date.min) > (end or date.max):
            raise ValueError(f"accept: {start} to {end} is no range of days")
    return case.model_copy(update={"locale": case.conventions().locale})


def _json(row: Row, column: str) -> Any:
    cell = row.get(column)
    try:
        return json.loads(cell) if isinstance(cell, str) else cell
    except (ValueError, RecursionError):
        raise ValueError(f"{column} must be JSON; found {cell[:40]!r}") from None
