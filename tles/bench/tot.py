"""The arithmetic questions of Test of Time (Fatemi et al. 2024, CC BY 4.0), and two subsets."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path, PurePath
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tles.bench.task import digest
from tles.files import FileError, Row, Upload, cell_text, open_table
from tles.scoring import Case, Keys
from tles.translate.word_problems import split_instructions

HUB_REPOSITORY = "baharef/ToT"
HUB_FILE = "tot_arithmetic/test.json"
# Pins the download to the questions and labels, in their order, that the row numbers below name.
CONTENT = "cad5c8eb07d6712415db761956870fde72cc9c5d35ed07b49dad70a4050ddb7e"

# Rows of the published set, counted from 0.
CORE_ROWS = frozenset(
    {157, 315, 341, 507, 665, 691, 715, 730, 795, 1057, 1215, 1241, 1256, 1347, 1392, 1506, 1597}
    | {1642, 1803, 1820, 1833}
)
_YEAR_ZERO_ROWS = {3, 4, 5, 6, 8, 10, 11, 12, 13, 15, 16, 20, 24, 36, 39, 40, 42, 46, 47, 48}

# The questions state their own dates, so any fixed day will do.
_REFERENCE = "2024-06-13"
_MAX_LABEL_CHARS = 2000
_ARRAY = TypeAdapter(list[dict[str, Any]])


def read_questions(source: Path | Upload | None) -> list[Case]:
    """From a file with `question` and `label`, or else from the Hugging Face hub."""
    path = source or _downloaded()
    cases = []
    for position, row in enumerate(_rows(path)):
        try:
            cases.append(_case(row, position))
        except ValueError as error:
            raise FileError(f"{path.name}, line {row.line}: {error}") from None
    if source is None and content_of(cases) != CONTENT:
        raise ValueError(
            f"{HUB_REPOSITORY} has changed since the stored runs were made. To use it all the "
            f"same, give --tot-file {path}"
        )
    return cases


def content_of(cases: Iterable[Case]) -> str:
    return digest([[case.text.split(), case.published] for case in cases])


def full_dates(cases: Iterable[Case]) -> Iterator[Case]:
    """The paper's subset: additions and subtractions whose answer is a whole date.

    The paper's form cannot ask for a format. So the date counts, not its spelling, and no system
    is shown the question's closing instructions on JSON.
    """
    for case in cases:
        if case.kind == "add_subtract" and case.answer:
            with suppress(ValueError):
                (written,) = case.answer.values()
                day = datetime.strptime(str(written), "%m/%d/%Y").date()
                label = {"accept": ((day, day),), "answer": {"date": str(day)}, "published": None}
                yield case.model_copy(update={"text": split_instructions(case.text)[0], **label})


def core(cases: Iterable[Case]) -> list[Case]:
    """The cases of the core-date-arithmetic task."""
    ids = {f"tot-{row}" for row in CORE_ROWS}
    found = [case for case in cases if case.id in ids]
    if len(found) != len(ids):
        raise ValueError(
            f"core-date-arithmetic has {len(ids)} cases, but the file holds {len(found)} of them; "
            "give the whole arithmetic set, in its published order or with an index column"
        )
    return found


def _case(row: Row, position: int) -> Case:
    if row.error:
        raise ValueError(row.error)
    if row.get("question") is None:
        raise ValueError("it has no question")
    index = cell_text(row.get("index")).strip().removesuffix(".0") or str(position)
    published = answer = _label(row.get("label"))
    if corrected := row.get("corrected_label"):
        answer = _label(corrected)
    elif index.isdecimal() and int(index) in _YEAR_ZERO_ROWS:
        answer = _without_year_zero(published)
    return Case(
        id=f"tot-{index}",
        text=cell_text(row.get("question")),
        reference=_REFERENCE,
        states_today=True,
        kind=cell_text(row.get("question_type")).strip().lower(),
        answer=answer,
        published=published,
    )


def _without_year_zero(label: Keys) -> Keys:
    """These labels cross from one era to the other through a year 0, so they are one short."""
    year = re.fullmatch(r"(\d+) (AD|BC)", str(label.get("answer")))
    return {"answer": f"{int(year[1]) + 1} {year[2]}"} if year else label


def _label(cell: object) -> Keys:
    """The published labels are JSON or Python literals."""
    text = cell_text(cell)[:_MAX_LABEL_CHARS].strip()
    for read in (json.loads, ast.literal_eval):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            if isinstance(label := json.loads(json.dumps(read(text))), dict) and label:
                return label
    raise ValueError(f'a label must be an object such as {{"answer": 3}}; found {text[:40]!r}')


def _rows(path: Path | Upload) -> Iterable[Row]:
    if PurePath(path.name).suffix.lower() == ".json":
        content = path.data if isinstance(path, Upload) else path.read_bytes()
        try:
            records = _ARRAY.validate_json(content)
        except ValidationError:
            raise FileError(f"{path.name} must be one JSON array of objects") from None
        return (Row(number, cells) for number, cells in enumerate(records, 1))
    table = open_table(path, expected=("question", "label"))
    table.require("question")
    table.require("label")
    return table


def _downloaded() -> Path:
    instead = "or name a copy with --tot-file"
    try:
        from huggingface_hub import hf_hub_download
    except ImportError:
        raise ValueError(
            f'downloading Test of Time needs pip install ".[local]" in a clone, {instead}'
        ) from None
    try:
        return Path(hf_hub_download(HUB_REPOSITORY, HUB_FILE, repo_type="dataset"))
    except Exception as error:  # The hub's client raises those of several libraries.
        raise ValueError(
            f"{HUB_REPOSITORY} could not be downloaded from the Hugging Face hub "
            f"({type(error).__name__}); try again, {instead}"
        ) from None
