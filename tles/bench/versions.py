"""What software made a run."""

import platform
import subprocess
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version

from tles.paths import BUNDLE


def installed(*packages: str) -> dict[str, str]:
    found = {}
    for name in packages:
        # A checkout runs without being installed.
        with suppress(PackageNotFoundError):
            found[name] = version(name)
    return found


@cache
def own_versions() -> dict[str, str]:
    found = {"python": platform.python_version(), **installed("tles")}
    if (BUNDLE / ".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):
            describe = ["git", "-C", str(BUNDLE), "describe", "--always", "--dirty"]
            found["revision"] = subprocess.check_output(describe, text=True).strip()
    return found
