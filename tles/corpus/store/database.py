"""The SQLite file: opening it, its format version, and transactions."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType
from typing import Self

from tles.paths import annotation_store

FORMAT = 1
BUSY_SECONDS = 30


class StoreError(ValueError):
    """The store cannot be read or written; the message says why."""


class Database:
    """Use it in a `with` block, on one thread. Opening takes about a millisecond."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or annotation_store()

    def __enter__(self) -> Self:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.sql = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(error) from None
        try:
            self._prepare()
        except (sqlite3.Error, StoreError) as error:
            self.__exit__(type(error), error, None)
            raise
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self.sql.close()
        if isinstance(error, sqlite3.Error):
            raise self._unusable(error) from error

    def _unusable(self, error: Exception) -> StoreError:
        return StoreError(f"The annotation store {self.path} cannot be used: {error}.")

    def _version(self) -> int:
        return int(self.sql.execute("PRAGMA user_version").fetchone()[0])

    def _prepare(self) -> None:
        # A commit is on the disk before it is reported, so that a power cut loses nothing either.
        self.sql.execute("PRAGMA synchronous = FULL")
        if not self._version():
            self._create()
        if (version := self._version()) > FORMAT:
            raise StoreError(
                f"The annotation store {self.path} has format {version}, and this version of TLES "
                f"reads up to {FORMAT}. Upgrade TLES."
            )

    def _create(self) -> None:
        schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        deadline = time.monotonic() + BUSY_SECONDS
        while not self._version():
            try:
                self.sql.executescript(
                    f"PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; {schema}"
                    f"PRAGMA user_version = {FORMAT}; COMMIT;"
                )
            except sqlite3.OperationalError as error:
                # Another process is creating it too. SQLite does not wait for a change of journal.
                self.sql.rollback()
                busy = error.sqlite_errorname.startswith("SQLITE_BUSY")
                if not self._version() and (not busy or time.monotonic() > deadline):
                    raise
                time.sleep(0.01)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. The write lock is taken first, so what is read inside stays true."""
        self.sql.execute("BEGIN IMMEDIATE")
        with self.sql:
            yield
