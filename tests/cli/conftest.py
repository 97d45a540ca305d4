import pytest
from click.testing import CliRunner

from tles.cli import app


@pytest.fixture
def tles(tmp_path, monkeypatch):
    """Runs the command in `tmp_path`. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, input=None):
        return CliRunner().invoke(app, list(arguments), input=input, catch_exceptions=False)

    return run
