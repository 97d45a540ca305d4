"""Every reply is written down as it arrives, so that no call is paid for twice."""

import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from threading import Lock

from pydantic import BaseModel, ValidationError

from tles.bench.task import digest
from tles.translate.llm import Chat, Dialect, Reply, Request

_FORMAT = 1


class _Line(BaseModel):
    format: int
    key: str = ""
    reply: Reply | None = None
    # What a batch file's refusals taught of the server.
    dialect: Dialect | None = None


class Journal:
    """The replies of one model at one address to one unfinished run. Threads may share it."""

    def __init__(self, path: Path, model: str, address: str) -> None:
        self.path, self._asked = path, (model, address)
        self._replies: dict[str, Reply] = {}
        self.dialect: Dialect | None = None
        self._writing = Lock()
        self._asking: defaultdict[str, Lock] = defaultdict(Lock)
        for text in path.read_bytes().splitlines() if path.exists() else ():
            # A crash can leave half a line.
            with suppress(ValidationError):
                line = _Line.model_validate_json(text)
                if line.format > _FORMAT:
                    raise ValueError(f"a newer version of TLES wrote {path}; upgrade")
                if line.reply:
                    self._replies[line.key] = line.reply
                self.dialect = line.dialect or self.dialect

    def __len__(self) -> int:
        return len(self._replies)

    def key(self, request: Request) -> str:
        """Changes with the prompt, so a reply to an older one is never taken for an answer."""
        return digest([*self._asked, request.messages, request.schema, request.max_tokens])[:32]

    def add(self, replies: dict[str, Reply]) -> None:
        self._append(_Line(format=_FORMAT, key=key, reply=reply) for key, reply in replies.items())
        self._replies.update(replies)

    def keep_dialect(self, dialect: Dialect) -> None:
        self._append([_Line(format=_FORMAT, dialect=dialect)])
        self.dialect = dialect

    def _append(self, lines: Iterable[_Line]) -> None:
        with self._writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("a", encoding="utf-8") as stream:
                # Each begins with a line break, which ends any half line before it.
                stream.writelines(f"\n{line.model_dump_json()}" for line in lines)
                stream.flush()
                os.fsync(stream.fileno())

    def ask(self, request: Request, chat: Chat) -> Reply:
        """The stored reply, or else that of `chat`. Equal requests share one call."""
        key = self.key(request)
        with self._writing:
            turn = self._asking[key]
        with turn:
            if key not in self._replies:
                self.add({key: chat(request)})
            return self._replies[key]

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
        self._replies.clear()
