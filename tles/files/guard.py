"""Write a command's output without losing a file of the user's."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from tles.files.atomic import replacing
from tles.files.rows import FileError
from tles.paths import home

RECEIPT_FORMAT = 1
FORCE_HELP = "Replace a file that this command did not write, or that has changed since."


def check_output(
    path: Path, command: str, *, inputs: Iterable[Path] = (), force: bool = False
) -> None:
    """Raises `FileError` unless `path` is new, empty or just as `command` last wrote it.

    `force` lifts that, but never for one of the `inputs`, under any of its names.
    """
    if not path.is_file():
        return
    if any(source.exists() and path.samefile(source) for source in inputs):
        raise FileError(f"{path}: the output would overwrite the input; give it another name")
    if force or not path.stat().st_size:
        return
    with suppress(OSError):
        if _receipt_file(path).read_bytes() == _receipt(path, command):
            return
    raise FileError(
        f"{path} exists, and is not as `tles {command}` left it; give another name, or replace it "
        "with --force"
    )


@contextmanager
def writing_output(
    path: Path, command: str, *, inputs: Iterable[Path] = (), force: bool = False
) -> Iterator[IO[bytes]]:
    """`replacing`, for a name that the user gave. See `check_output`."""
    check_output(path, command, inputs=inputs, force=force)
    with replacing(path) as stream:
        yield stream
        # The user may have saved under that name during a long run.
        check_output(path, command, force=force)
    if path.is_file():
        # With a read-only home the output still stands, and replacing it takes --force.
        with suppress(OSError):
            receipt = _receipt_file(path)
            receipt.parent.mkdir(parents=True, exist_ok=True)
            receipt.write_bytes(_receipt(path, command))


def _receipt_file(path: Path) -> Path:
    return home() / "written" / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()


def _receipt(path: Path, command: str) -> bytes:
    with path.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    return f"{RECEIPT_FORMAT} {command} {digest}\n".encode()
