import os
import re
import subprocess
import sys
from contextlib import contextmanager

import httpx2
import pytest


@contextmanager
def serving(home, *options, **environment):
    """`tles serve` as a process, on a free loopback port. It must log no error."""
    command = [sys.executable, "-m", "tles.cli", "serve", "--port", "0", *options]
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("TLES_", "OPENAI_"))}
    environment = kept | {"TLES_HOME": str(home), **environment}
    log = home / "server.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=errors) as server,
    ):
        try:
            announced = re.search(rb"http://[^ ;]+", server.stdout.readline())
            assert announced, log.read_text()
            with httpx2.Client(
                base_url=announced[0].decode(), timeout=60, trust_env=False
            ) as client:
                client.pid = server.pid
                yield client
        finally:
            server.terminate()
    assert "Traceback" not in log.read_text(), log.read_text()[-4000:]


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    options = ("--reference", "2024-11-19T10:00", "--timezone", "Europe/Paris")
    with serving(tmp_path_factory.mktemp("service"), *options, "--rate-limit", "1000000") as client:
        yield client
