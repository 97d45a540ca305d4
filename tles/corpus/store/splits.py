"""Holding out by text and group: a phrase in the test split takes all that share either with it."""

import sqlite3
from functools import cache

from tles.corpus.entries import load_corpus
from tles.corpus.items import Item
from tles.translate.llm.annotations import text_key

_Keys = tuple[str, str]


@cache
def _bundled_test_split() -> tuple[set[str], set[str]]:
    entries = load_corpus("test")
    return {text_key(entry.text) for entry in entries}, {entry.group for entry in entries}


def is_bundled_test(item: Item) -> bool:
    texts, groups = _bundled_test_split()
    return text_key(item.phrase.text) in texts or item.phrase.group in groups


def place(sql: sqlite3.Connection, number: int, item: Item) -> None:
    """Note an item's own split, and hold out or release whatever hangs on it."""
    keys = (text_key(item.phrase.text), item.phrase.group or "")
    is_source = item.state != "deleted" and (item.own_split == "test" or is_bundled_test(item))
    was_source = sql.execute("SELECT 1 FROM splits WHERE phrase = ? AND is_source", (number,))
    released = was_source.fetchone() and not is_source
    sql.execute(
        """INSERT INTO splits VALUES (?1, ?2, ?3, ?4, 0, ?5)
           ON CONFLICT (phrase) DO UPDATE SET is_source = ?4, rejected = ?5""",
        (number, *keys, is_source, item.state == "rejected" and item.by_person),
    )
    if released:
        _spread(sql, _spread(sql, [keys], held_out=False), held_out=True)
    elif is_source or _has_held_out_kin(sql, keys):
        _spread(sql, [keys], held_out=True)


def _has_held_out_kin(sql: sqlite3.Connection, keys: _Keys) -> bool:
    query = """SELECT 1 FROM splits
               WHERE (text_key = ? AND held_out = 1) OR (group_id = ? AND held_out = 1)"""
    return sql.execute(query, keys).fetchone() is not None


def _spread(sql: sqlite3.Connection, start: list[_Keys], held_out: bool) -> list[_Keys]:
    """Set all that a chain of texts and groups links to `start`. Returns the sources among them."""
    kin = "(text_key = ?1 AND held_out = ?3) OR (group_id = ?2 AND held_out = ?3)"
    waiting, sources = list(start), []
    while waiting:
        values = (*waiting.pop(), not held_out)
        found = sql.execute(f"SELECT text_key, group_id, is_source FROM splits WHERE {kin}", values)
        rows = found.fetchall()
        sql.execute(f"UPDATE splits SET held_out = NOT held_out WHERE {kin}", values)
        waiting += [(text, group) for text, group, _ in rows]
        sources += [(text, group) for text, group, is_source in rows if is_source]
    return sources
