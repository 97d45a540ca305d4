import os

import pytest

from tles.translate.local import SHIPPED_ADAPTER, model_path


@pytest.fixture(autouse=True)
def shipped_adapter(monkeypatch):
    for name in ("TLES_LOCAL_ADAPTER", "TLES_LOCAL_BASE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def base_folder():
    """The real base model, downloaded if the hub's cache lacks it."""
    if os.environ.get("TLES_TEST_LOCAL_MODEL") != "1":
        pytest.skip("set TLES_TEST_LOCAL_MODEL=1 to test with the 271 MB base model")
    from tles.translate.local.installer import base_folder

    return base_folder(lambda stage, fraction: None)


@pytest.fixture(scope="session")
def model_home(base_folder, tmp_path_factory):
    from tles.translate.local.installer import build_model

    home = tmp_path_factory.mktemp("model-home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TLES_HOME", str(home))
        assert build_model(SHIPPED_ADAPTER, lambda stage, fraction: None) == model_path(
            SHIPPED_ADAPTER
        )
    return home


@pytest.fixture
def installed(model_home, isolated_user, monkeypatch):
    monkeypatch.setenv("TLES_HOME", str(model_home))
