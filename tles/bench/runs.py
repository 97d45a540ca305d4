"""A finished run, and the files that hold runs."""

import gzip
import json
import re
import zlib
from collections.abc import Container, Iterable
from datetime import datetime
from functools import lru_cache
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from tles.bench.migration import from_format_1
from tles.bench.systems import SYSTEMS, System
from tles.bench.task import Split
from tles.files import replacing
from tles.paths import home
from tles.scoring import Case, Verdict

FORMAT = 2
STORED = Path(__file__).with_name("stored")
SUFFIX = ".json.gz"

_ROOMY_TOKENS = 1024
_MAX_BYTES = 500_000_000
# Two sessions of the page can finish the same run at once.
_naming = Lock()


class Record(BaseModel):
    """One case of a run."""

    model_config = ConfigDict(frozen=True)

    id: str
    # An `error` is the server's fault, and says nothing of the system.
    verdict: Verdict | Literal["error"]
    # Wrong because the system found no date.
    missed: bool = False
    group: str = ""
    kind: str = ""
    language: str = ""
    # Test of Time: the verdict under the published label, and that of the task's matchers.
    published: Verdict | None = None
    matched: bool | None = None
    # None for a reply that came from a batch file.
    seconds: float | None = None
    calls: int = 0
    truncated: bool = False
    prompt_tokens: int = 0
    completion_tokens: int = 0
    # The rest holds or may quote the text, and is left out where that is not ours to ship.
    case: Case | None = None
    answer: str = ""
    message: str = ""
    program: Any = None
    replies: tuple[str, ...] = ()


class Run(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: int
    # The file's name, less its suffix.
    id: str = Field(default="", exclude=True)
    system: System
    # The one of the system's settings that did best on this data.
    setting: dict[str, Any] = {}
    data: str
    data_hash: str
    split: Split = "all"
    # The system's authors worked with these cases, so the score flatters it.
    developed_on: bool = False
    # Data sets of one collection are also shown pooled.
    collection: str = ""
    note: str = ""
    finished: datetime
    versions: dict[str, str]
    machine: str
    # How many requests were in flight at once, which bears on latency.
    jobs: int = 1
    records: Annotated[tuple[Record, ...], Field(min_length=1)]

    @property
    def number(self) -> str:
        """Tells apart the user's runs of one system on one data set. Empty for other runs."""
        suffix = self.id.rpartition("_")[2]
        return suffix if suffix.isdecimal() else ""

    @property
    def is_capped(self) -> bool:
        """Whether a low limit on tokens cut replies off, so that the score measures the limit."""
        is_low = (self.system.max_tokens or _ROOMY_TOKENS) < _ROOMY_TOKENS
        return is_low and any(record.truncated for record in self.records)

    def only(self, ids: Container[str]) -> "Run":
        return self.model_copy(update={"records": tuple(r for r in self.records if r.id in ids)})

    def without_texts(self) -> "Run":
        private = {"case", "answer", "message", "program", "replies"}
        records = tuple(Record(**record.model_dump(exclude=private)) for record in self.records)
        return self.model_copy(update={"records": records})


def user_runs() -> Path:
    return home() / "runs"


def slug(*parts: str) -> str:
    return "_".join(re.sub(r"[^a-z0-9+]+", "-", p.lower()).strip("-")[:60] for p in parts if p)


def run_name(data: str, system: System) -> str:
    return slug(data, system.model, system.name)


def save_run(run: Run, folder: Path | None = None) -> Run:
    """Among the user's runs, under a new name; or in `folder`, in place of its like."""
    name = run_name(run.data, run.system)
    content = gzip.compress(run.model_dump_json(exclude_defaults=True).encode(), mtime=0)
    with _naming:
        if folder is None:
            folder = user_runs()
            names = (f"{name}_{number}" for number in count(1))
            name = next(free for free in names if not (folder / f"{free}{SUFFIX}").exists())
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(folder / f"{name}{SUFFIX}") as stream:
            stream.write(content)
    return run.model_copy(update={"id": name})


def delete_run(name: str) -> None:
    """Raises `ValueError` unless it is one of the user's."""
    path = user_runs() / f"{Path(name).name}{SUFFIX}"
    if not path.is_file():
        raise ValueError(f"{name} is not among your runs, so it cannot be deleted")
    path.unlink()


def read_run(path: Path) -> Run:
    """Raises `ValueError` if the file is damaged or from a newer version."""
    status = path.stat()
    return _read(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=512)
def _read(path: Path, *_version: int) -> Run:
    try:
        with gzip.open(path) as stream:
            data = json.loads(stream.read(_MAX_BYTES))
        if data["format"] == 1:
            data = from_format_1(data)
        if data["format"] <= FORMAT and data["system"]["name"] in SYSTEMS:
            return Run.model_validate({**data, "id": path.name.removesuffix(SUFFIX)})
    except (gzip.BadGzipFile, zlib.error, EOFError, KeyError, TypeError, ValueError):
        raise ValueError(f"{path.name} is no benchmark run, or is damaged") from None
    raise ValueError(f"a newer version of TLES wrote {path.name}; upgrade")


def runs_in(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"*{SUFFIX}"))


def run_files() -> list[Path]:
    """Those that ship with TLES, then the user's."""
    return runs_in(STORED) + runs_in(user_runs())


def read_runs(paths: Iterable[Path]) -> tuple[list[Run], list[str]]:
    """The runs, and what is wrong with any file that could not be read."""
    runs, problems = [], []
    for path in paths:
        try:
            runs.append(read_run(path))
        except (OSError, ValueError) as error:
            problems.append(str(error))
    return runs, problems


def find_run(name: str) -> Run:
    """By its id or its path."""
    for path in run_files():
        if path.name == f"{name}{SUFFIX}":
            return read_run(path)
    if Path(name).is_file():
        return read_run(Path(name))
    raise ValueError(f"there is no run {name!r}; `tles bench list` names them")
