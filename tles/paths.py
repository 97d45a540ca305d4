"""Where the bundled files and the user's data live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries app.py, pages/ and sample_queries/ inside the package; a checkout, beside it.
BUNDLE = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parent
SAMPLE_QUERIES = BUNDLE / "sample_queries"


def home() -> Path:
    """The user's data folder: `TLES_HOME`, or the platform's. It may not exist yet."""
    if chosen := os.environ.get("TLES_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("tles", appauthor=False)


def annotation_store() -> Path:
    return home() / "annotations.sqlite3"
