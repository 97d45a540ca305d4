"""Fetch the base model and merge an adapter into it. A file appears only once it is complete."""

import hashlib
import os
import shutil
import zlib
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

from filelock import FileLock
from huggingface_hub import hf_hub_download, snapshot_download
from huggingface_hub.errors import LocalEntryNotFoundError
from tqdm import tqdm

from tles.translate.local import BASE_MODEL, DOWNLOAD_BYTES, LocalModelError, Progress, model_path
from tles.translate.local.adapter import read_card, read_updates, with_updates
from tles.translate.local.convert import BASE_FILES, write_gguf

# An adapter fits only the exact weights that it was trained on.
_REVISION = "12fd25f77366fa6b3b4b768ec3050bf629380bac"
_WEIGHTS_SHA256 = "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c"
_DOWNLOAD_SHARE = 0.8
_SECONDS_BETWEEN_REPORTS = 0.2


def build_model(adapter: Path, progress: Progress) -> Path:
    """The GGUF file for `adapter`, made unless it is there and whole. Raises `LocalModelError`."""
    read_card(adapter)
    target = model_path(adapter)
    if _is_whole(target):
        return target
    base = base_folder(lambda stage, fraction: progress(stage, fraction * _DOWNLOAD_SHARE))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name("install.lock")):
            if not _is_whole(target):
                _convert(base, adapter, target, progress)
    except OSError as error:
        raise LocalModelError(
            f"The local model cannot be saved in {target.parent}: {error.strerror or error}. "
            "It needs 145 MB there; TLES_HOME names another folder."
        ) from None
    return target


def _checksum(model: Path) -> bytes:
    checksum = 0
    with model.open("rb") as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return b"%08x" % checksum


def _is_whole(model: Path) -> bool:
    try:
        return model.with_suffix(".crc32").read_bytes() == _checksum(model)
    except OSError:
        return False


def _convert(base: Path, adapter: Path, target: Path, progress: Progress) -> None:
    def report(fraction: float) -> None:
        progress("Converting", 1 - (1 - _DOWNLOAD_SHARE) * (1 - fraction))

    for abandoned in target.parent.glob("partial-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    write_gguf(base, target, partial(with_updates, read_updates(adapter)), report)
    target.with_suffix(".crc32").write_bytes(_checksum(target))
    for other in target.parent.glob(f"{target.name.partition('-')[0]}-*"):
        # Windows refuses while another process has it loaded.
        with suppress(PermissionError):
            if other.stem != target.stem:
                other.unlink()


def base_folder(progress: Progress) -> Path:
    """`TLES_LOCAL_BASE`, or the hub's cache, after a download if need be."""
    named = os.environ.get("TLES_LOCAL_BASE")
    folder = Path(named).expanduser() if named else _cached() or _downloaded(progress)
    if missing := _missing(folder):
        raise LocalModelError(
            f"TLES_LOCAL_BASE must name a folder with the files of {BASE_MODEL}; "
            f"{folder} lacks {', '.join(missing)}."
        )
    with (folder / "model.safetensors").open("rb") as weights:
        if hashlib.file_digest(weights, "sha256").hexdigest() != _WEIGHTS_SHA256:
            raise LocalModelError(
                f"{folder / 'model.safetensors'} is damaged, or is not that of {BASE_MODEL}. "
                "Fetch it again."
            )
    return folder


def _missing(folder: Path) -> list[str]:
    return [name for name in BASE_FILES if not (folder / name).is_file()]


def _cached() -> Path | None:
    try:
        folder = Path(snapshot_download(BASE_MODEL, revision=_REVISION, local_files_only=True))
    except LocalEntryNotFoundError:
        return None
    return None if _missing(folder) else folder


def _downloaded(progress: Progress) -> Path:
    """The hub's client reports from threads of its own, but a page can draw only from its own."""
    received: list[float] = []
    outcome: Future[Path] = Future()

    def work() -> None:
        try:
            outcome.set_result(_fetch(received.append))
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=work, daemon=True).start()
    while not outcome.done():
        progress("Downloading", min(sum(received) / DOWNLOAD_BYTES, 1))
        wait([outcome], _SECONDS_BETWEEN_REPORTS)
    if error := outcome.exception():
        # Its text can hold a signed address or a proxy's password.
        cause = getattr(error, "strerror", None) or type(error.__cause__ or error).__name__
        raise LocalModelError(
            f"The local model could not be downloaded from huggingface.co ({cause}). Check the "
            f"connection and try again, or set TLES_LOCAL_BASE to a folder that holds {BASE_MODEL}."
        ) from error
    return outcome.result()


def _fetch(count: Callable[[float], None]) -> Path:
    class Counter(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(disable=True)
            count(options.get("initial", 0))

        def update(self, n: float = 1) -> None:
            count(n)

    files = [
        hf_hub_download(BASE_MODEL, name, revision=_REVISION, tqdm_class=Counter)
        for name in BASE_FILES
    ]
    return Path(files[0]).parent
