"""JavaScript libraries, in one Node process that answers a line with a line."""

import atexit
import json
import os
import shutil
import subprocess
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

from tles.paths import home

_SCRIPT = Path(__file__).with_name("node.cjs")
_turn = Lock()


def _folder() -> Path:
    return home() / "node"


@cache
def _process(node: str, folder: Path) -> "subprocess.Popen[str]":
    searched = filter(None, (str(folder / "node_modules"), os.environ.get("NODE_PATH")))
    process = subprocess.Popen(
        [node, str(_SCRIPT)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        # The libraries count in local time, which must have no daylight saving.
        env=os.environ | {"NODE_PATH": os.pathsep.join(searched), "TZ": "UTC"},
    )
    atexit.register(process.communicate)
    return process


def call(function: str, *arguments: Any) -> Any:
    """A function of node.cjs. Raises `RuntimeError` with what it threw."""
    node = shutil.which("node")
    if node is None:
        raise RuntimeError("there is no `node` on the PATH")
    with _turn:
        process = _process(node, _folder())
        assert process.stdin and process.stdout
        print(json.dumps([function, *arguments]), file=process.stdin, flush=True)
        reply = json.loads(process.stdout.readline())
    if "error" in reply:
        raise RuntimeError(reply["error"])
    return reply["result"]


def versions(package: str) -> dict[str, str]:
    try:
        found: dict[str, str] = call("versions", package)
    except RuntimeError:
        raise ValueError(
            f"{package} is not installed. It needs Node.js, and then: "
            f'npm install --prefix "{_folder()}" {package}'
        ) from None
    return found
