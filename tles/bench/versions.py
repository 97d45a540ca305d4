"""What software made a run."""

import platform
import subprocess
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version

from tles.bench.peers import PEERS, load_peer
from tles.bench.systems import System
from tles.paths import BUNDLE


def versions(system: System) -> dict[str, str]:
    packages = ["holidays", "tzdata"]
    if system.name in PEERS:
        packages = [load_peer(system.name).DISTRIBUTION]
    elif system.calls_endpoint:
        packages.append("openai")
    found = {"python": platform.python_version()}
    for name in ("tles", *packages):
        # A checkout runs without being installed.
        with suppress(PackageNotFoundError):
            found[name] = version(name)
    if (BUNDLE / ".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):
            describe = ["git", "-C", str(BUNDLE), "describe", "--always", "--dirty"]
            found["revision"] = subprocess.check_output(describe, text=True).strip()
    return found
