"""A small fine-tuned model that runs in this process. Importing this package loads none of it."""

import os
import zlib
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from tles.paths import home
from tles.translate import Translator

BASE_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
LANGUAGES = ("en", "fr", "de", "es", "it", "pt", "nl")
DOWNLOAD_BYTES = 271_169_733
SHIPPED_ADAPTER = Path(__file__).with_name("adapter.safetensors")

# What is being done, and how much of that is complete, from 0 to 1.
Progress = Callable[[str, float], None]


class LocalModelError(ValueError):
    """The model cannot be installed or loaded. The message says why and what to do."""


def adapter_path() -> Path:
    """`TLES_LOCAL_ADAPTER`, else the one in the package."""
    return Path(os.environ.get("TLES_LOCAL_ADAPTER") or SHIPPED_ADAPTER).expanduser()


def model_path(adapter: Path | None = None) -> Path:
    """The base model merged with the adapter. Another adapter gives another name."""
    adapter = adapter or adapter_path()
    origin = "shipped" if adapter == SHIPPED_ADAPTER else "own"
    return home() / "models" / f"{origin}-{_checksum(adapter, adapter.stat().st_mtime_ns)}.gguf"


@cache
def _checksum(adapter: Path, modified: int) -> str:
    with adapter.open("rb") as file:
        # The header holds a digest of the weights, so the start identifies the whole.
        return f"{zlib.crc32(file.read(1 << 16)):08x}"


@cache
def unavailable_reason() -> str | None:
    """Why the model cannot run here even with a download, or None if it can."""
    if all(map(find_spec, ("xllamacpp", "gguf", "huggingface_hub", "safetensors"))):
        return None
    return (
        'The local model\'s runtime is not installed. Run pip install ".[local]" in the TLES '
        "folder. It has builds for Linux, macOS and Windows on common 64-bit processors only."
    )


def is_installed() -> bool:
    """Whether the model can answer now, with no download."""
    return adapter_path().is_file() and model_path().is_file() and unavailable_reason() is None


def install(progress: Progress | None = None) -> None:
    """Download the base model and merge the adapter into it, unless that is done already.
    Raises `LocalModelError`."""
    if reason := unavailable_reason():
        raise LocalModelError(reason)
    from tles.translate.local.installer import build_model

    build_model(adapter_path(), progress or (lambda stage, fraction: None))


def local_translator(temperature: float = 0.0) -> Translator:
    """Installs and loads the model at its first translation, once for all translators and threads.
    Above temperature 0, each call draws a new sample."""
    from tles.translate.local.translator import LocalTranslator

    return LocalTranslator(temperature)
