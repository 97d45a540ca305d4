import filecmp
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

pytest.importorskip("xllamacpp")

from tles import resolve
from tles.paths import home
from tles.translate.local import LocalModelError, install, is_installed, model_path
from tles.translate.local.convert import BASE_FILES

INSTALL = """
from tles.translate.local import LocalModelError, install, is_installed
fractions = []
try:
    install(lambda stage, fraction: fractions.append(fraction))
except LocalModelError as error:
    print(error)
print(is_installed(), fractions == sorted(fractions), any(0 < f <= 0.8 for f in fractions))
"""


@pytest.fixture
def hub(base_folder):
    """Serves the real files as the hub does. While `broken`, it fails at the weights."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.file = base_folder / self.path.rpartition("/")[2]
            self.send_response(200)
            self.send_header("X-Repo-Commit", self.path.split("/")[-2])
            self.send_header("ETag", f'"{self.file.stem}"')
            self.send_header("Content-Length", str(self.file.stat().st_size))
            self.end_headers()

        def do_GET(self):
            if server.broken and self.path.endswith("safetensors"):
                self.send_error(404)
                return
            self.do_HEAD()
            with self.file.open("rb") as content:
                self.connection.sendfile(content)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def install_afresh(tmp_path, **settings):
    """The hub's client reads its settings when it is imported, so this takes a new process."""
    environment = os.environ | {"HF_HUB_CACHE": str(tmp_path / "hub"), "NO_PROXY": "127.0.0.1"}
    command = [sys.executable, "-c", INSTALL]
    return subprocess.check_output(command, env=environment | settings, text=True)


def test_a_failed_download_leaves_nothing_and_the_next_one_works(hub, tmp_path):
    address = f"http://127.0.0.1:{hub.server_port}"
    hub.broken = True
    assert "could not be downloaded" in install_afresh(tmp_path, HF_ENDPOINT=address)
    assert not is_installed()
    hub.broken = False
    assert install_afresh(tmp_path, HF_ENDPOINT=address) == "True True True\n"


def test_offline_the_message_says_what_to_do(tmp_path):
    assert "set TLES_LOCAL_BASE" in install_afresh(tmp_path, HF_HUB_OFFLINE="1")


def test_an_interrupted_conversion_leaves_nothing_and_litter_is_cleared(base_folder, monkeypatch):
    monkeypatch.setenv("TLES_LOCAL_BASE", str(base_folder))
    folder = home() / "models"
    (folder / "partial-of-a-killed-process").mkdir(parents=True)

    def interrupt(stage, fraction):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        install(interrupt)
    assert not model_path().exists()
    assert {path.name for path in folder.iterdir()} <= {"install.lock"}


def test_a_folder_without_the_model_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("TLES_LOCAL_BASE", str(tmp_path))
    result = resolve("tomorrow", translator="local")
    assert result.status == "failed"
    assert f"{tmp_path} lacks config.json" in result.message


def test_other_weights_are_refused(tmp_path, monkeypatch):
    for name in BASE_FILES:
        (tmp_path / name).write_text("{}")
    monkeypatch.setenv("TLES_LOCAL_BASE", str(tmp_path))
    with pytest.raises(LocalModelError, match="damaged, or is not that of"):
        install()


def test_a_model_with_damaged_weights_is_rebuilt(model_home, base_folder, monkeypatch):
    monkeypatch.setenv("TLES_LOCAL_BASE", str(base_folder))
    shutil.copytree(model_home / "models", home() / "models")
    with model_path().open("r+b") as model:
        model.seek(90_000_000)
        model.write(bytes(4096))
    assert resolve("tomorrow", "2024-12-18", translator="local").answer == "2024-12-19"
    assert filecmp.cmp(model_path(), model_home / "models" / model_path().name, shallow=False)
