"""The annotation store as a prompt reads it: never written to, and never cached."""

import json
import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from tles.paths import annotation_store
from tles.translate.llm.words import folded

STORE_FORMAT = 2

# Until its first opening upgrades it, a store of format 1 is read through these.
_FORMAT_1_VIEWS = """
CREATE TEMP TABLE withheld AS
SELECT text_key(json_extract(data, '$.text')) AS text_key, json_extract(data, '$.group') AS group_id
FROM phrases WHERE json_extract(data, '$.split') = 'test'
    OR number IN (SELECT phrase FROM history_in_force WHERE json_extract(data, '$.split') = 'test');
CREATE TEMP VIEW few_shot_examples AS
SELECT examples.* FROM examples JOIN phrases ON number = phrase
WHERE phrase IN (SELECT phrase FROM listings WHERE list = 'accepted_by' AND detail = 'person')
    AND text_key(text) NOT IN (SELECT text_key FROM withheld)
    AND json_extract(data, '$.group') NOT IN (SELECT group_id FROM withheld);
"""


class ExampleError(ValueError):
    """The annotation store cannot be read."""


def text_key(text: str) -> str:
    """Equal for texts that must be in one split: case, spacing and a closing mark do not count."""
    return " ".join(folded(text).split()).strip(".?!¿¡… ")


def is_writable(path: Path) -> bool:
    """SQLite keeps its log beside the file, so the folder counts too."""
    return all(os.access(each, os.W_OK) for each in (path, path.parent) if each.exists())


def connect_read_only(path: Path) -> sqlite3.Connection:
    # Where it cannot make its log, SQLite reads only if it is told that nothing will change.
    frozen = not is_writable(path) and not path.with_name(f"{path.name}-wal").exists()
    uri = f"{path.resolve().as_uri()}?mode=ro&immutable={frozen:d}"
    return sqlite3.connect(uri, uri=True, isolation_level=None)


@contextmanager
def _opened() -> Iterator[sqlite3.Connection | None]:
    path = annotation_store()
    if not path.is_file():
        yield None
        return
    try:
        with closing(connect_read_only(path)) as store:
            (version,) = store.execute("PRAGMA user_version").fetchone()
            if version > STORE_FORMAT:
                raise sqlite3.DatabaseError("a newer version of TLES wrote it")
            if version == 1:
                store.create_function("text_key", 1, text_key)
                store.executescript(_FORMAT_1_VIEWS)
            yield store if version else None
    except sqlite3.Error as error:
        raise ExampleError(
            f"The annotations in {path} cannot be read: {error}. Set TLES_ANNOTATIONS=false to "
            "translate without them."
        ) from None


def withheld(text_keys: str, groups: str) -> tuple[set[str], set[str]]:
    """Of two JSON lists, the texts and the groups that the user has held out or rejected."""
    query = "SELECT value FROM json_each(?) WHERE EXISTS (SELECT 1 FROM withheld WHERE {} = value)"
    with _opened() as store:
        if store is None:
            return set(), set()
        return (
            {key for (key,) in store.execute(query.format("text_key"), (text_keys,))},
            {group for (group,) in store.execute(query.format("group_id"), (groups,))},
        )


def nearest(
    same: Sequence[str], weights: Mapping[str, float], limit: int
) -> list[tuple[str, str, str]]:
    """Text, locale and program of the examples with those texts, then with the weightiest words."""
    shared = "".join(f" + {weight:f} * (text LIKE ?)" for weight in weights.values())
    query = f"""
        SELECT text, locale, program FROM few_shot_examples
        ORDER BY 1000 * (text COLLATE NOCASE IN (SELECT value FROM json_each(?))){shared} DESC,
            abs(length(text) - {len(same[0])})
        LIMIT {limit:d}
    """
    with _opened() as store:
        values = [json.dumps(same), *(f"%{word}%" for word in weights)]
        return store.execute(query, values).fetchall() if store else []
