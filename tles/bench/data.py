"""Data sets by name."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from tles.bench import tot
from tles.bench.case_files import plain_case, read_cases
from tles.bench.scorers import also_as_published, exact
from tles.bench.task import DataSet, DataSource, PassMark, Scorer
from tles.corpus.entries import Entry, load_corpus
from tles.engine.conventions import DEFAULTS
from tles.files import Upload
from tles.scoring import Case


@dataclass(frozen=True, slots=True)
class _Entries:
    title: str
    entries: Callable[[], Iterable[Entry]]
    keeps: Callable[[Case], bool]
    takes_a_copy = False
    pass_mark = None

    def load(self, name: str, copy: Path | Upload | None) -> DataSet:
        return DataSet(name, tuple(filter(self.keeps, map(plain_case, self.entries()))), exact)


@dataclass(frozen=True, slots=True)
class _TestOfTime:
    title: str
    subset: Callable[[list[Case]], Iterable[Case]]
    scorer: Scorer
    pass_mark: PassMark | None = None
    takes_a_copy = True

    def load(self, name: str, copy: Path | Upload | None) -> DataSet:
        return DataSet(name, tuple(self.subset(tot.read_questions(copy))), self.scorer)


def _test_split() -> list[Entry]:
    return load_corpus("test")


def _annotations() -> Iterable[Entry]:
    from tles.corpus.store import accepted_entries

    return accepted_entries()


DATA_SETS: dict[str, DataSource] = {
    "corpus": _Entries("Corpus: dates", _test_split, lambda case: not case.is_question),
    "corpus-questions": _Entries("Corpus: questions", _test_split, lambda case: case.is_question),
    "annotations": _Entries("Your annotations", _annotations, lambda case: True),
    "tot-dates": _TestOfTime("Test of Time: full dates", tot.full_dates, exact),
    "tot": _TestOfTime("Test of Time: all arithmetic", list, also_as_published),
    "core": _TestOfTime(
        "core-date-arithmetic", tot.core, also_as_published, PassMark(0.8, len(tot.CORE_ROWS))
    ),
}


def load_data(
    name: str, copy: Path | Upload | None = None, locale: str = DEFAULTS.locale
) -> DataSet:
    """One of `DATA_SETS`, or a file, whose rows default to `locale`. Raises `ValueError`."""
    if name in DATA_SETS:
        return DATA_SETS[name].load(name, copy)
    if Path(name).is_file():
        return load_file(Path(name), locale)
    raise ValueError(f"the data must be a file or one of {', '.join(DATA_SETS)}; found {name!r}")


def load_file(source: Path | Upload, locale: str = DEFAULTS.locale) -> DataSet:
    cases = read_cases(source, locale)
    name = Path(source.name).stem
    return DataSet(
        f"{name} (file)" if name in DATA_SETS else name,
        tuple(cases),
        exact,
        states_conventions=any("options" in case.model_fields_set for case in cases),
    )


def data_title(name: str) -> str:
    return DATA_SETS[name].title if name in DATA_SETS else name


def pass_mark(name: str) -> PassMark | None:
    return DATA_SETS[name].pass_mark if name in DATA_SETS else None
