"""The SQLite file: opening it, its format version, and transactions."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from types import TracebackType
from typing import Self

from tles.paths import annotation_store
from tles.translate.llm.annotations import STORE_FORMAT, connect_read_only, is_writable

BUSY_SECONDS = 30


class StoreError(ValueError):
    """The store cannot be read or written; the message says why."""


class Database:
    """Use it in a `with` block, on one thread. Opening takes about a millisecond."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or annotation_store()

    def __enter__(self) -> Self:
        self._read_only = not is_writable(self.path)
        try:
            self.sql = self._connect()
        except (OSError, sqlite3.Error) as error:
            raise self._unusable(error) from None
        try:
            self._prepare()
        except (sqlite3.Error, ValueError) as error:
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

    def _connect(self) -> sqlite3.Connection:
        if not self._read_only:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            return sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
        if self.path.exists():
            return connect_read_only(self.path)
        return sqlite3.connect(":memory:", isolation_level=None)

    def _version(self) -> int:
        return int(self.sql.execute("PRAGMA user_version").fetchone()[0])

    def _prepare(self) -> None:
        # A commit is on the disk before it is reported, so that a power cut loses nothing either.
        self.sql.execute("PRAGMA synchronous = FULL")
        if (version := self._version()) > STORE_FORMAT:
            raise StoreError(
                f"The annotation store {self.path} has format {version}, and this version of TLES "
                f"reads up to {STORE_FORMAT}. Upgrade TLES."
            )
        if version < STORE_FORMAT:
            self._upgrade()
        if self._read_only:
            self.sql.execute("PRAGMA query_only = ON")

    def _upgrade(self) -> None:
        """From no store or an older one. What was entered is not touched, only what follows."""
        if self._read_only:
            with closing(self.sql) as original:
                self.sql = sqlite3.connect(":memory:", isolation_level=None)
                original.backup(self.sql)
        self._use_log()
        with self.transaction():
            # Another process may have been first.
            if (version := self._version()) < STORE_FORMAT:
                if not version:
                    self._run_script("schema.sql")
                self._run_script("derived.sql")
                self._derive_all()
                self.sql.execute(f"PRAGMA user_version = {STORE_FORMAT}")

    def _use_log(self) -> None:
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                self.sql.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                # Another process is creating it too. SQLite does not wait for a change of journal.
                busy = error.sqlite_errorname.startswith("SQLITE_BUSY")
                if not busy or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _run_script(self, name: str) -> None:
        """`executescript` would commit the transaction first."""
        statement = ""
        for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines(True):
            statement += line
            if sqlite3.complete_statement(statement):
                self.sql.execute(statement)
                statement = ""

    def _derive_all(self) -> None:
        """Fill the tables of derived.sql."""
        raise NotImplementedError

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. The write lock is taken first, so what is read inside stays true."""
        self.sql.execute("BEGIN IMMEDIATE")
        with self.sql:
            yield
