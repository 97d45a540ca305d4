import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

OUTSIDE_CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"


@pytest.fixture(autouse=True)
def isolated_user(tmp_path, monkeypatch):
    """No test sees the developer's data, model or key."""
    monkeypatch.setenv("TLES_HOME", str(tmp_path / "tles-home"))
    for name in ("TLES_MODEL", "TLES_AUTO_MODEL", "OPENAI_BASE_URL", "OPENAI_API_KEY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def outside_cases():
    """The folder of outside data sets, which are not ours to ship."""
    if not OUTSIDE_CASES.is_dir():
        pytest.skip("the outside data sets are not beside this checkout")
    return OUTSIDE_CASES


@pytest.fixture(scope="session")
def outside_rows(outside_cases):
    def read(name):
        lines = (outside_cases / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines]

    return read
