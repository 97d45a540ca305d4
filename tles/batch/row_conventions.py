"""A row's own locale and options. A table may use those names for other things."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import fields
from datetime import date
from difflib import get_close_matches
from functools import lru_cache

from tles.engine.conventions import DEFAULTS, Conventions
from tles.files import Row, Table, cell_text

_NAMES = tuple(field.name for field in fields(Conventions))
_KEY = re.compile(r"""["']?(\w+)["']?\s*[:=]""")
_LONGEST_SEARCHED = 500


class RowConventions:
    def __init__(
        self, table: Table, base: Conventions, applied: bool, local_zone: str | None
    ) -> None:
        self._base, self._local_zone = base, local_zone
        named = {name: table.column(name) for name in ("locale", "options")}

        def ours(name: str, is_ours: Callable[[str], bool]) -> str | None:
            """One such cell makes the whole column ours, so a mistake in another is reported."""
            column = named[name]
            cells = map(cell_text, table.values(column)) if column and applied else ()
            return column if any(map(lru_cache(maxsize=1024)(is_ours), cells)) else None

        self._locale, self._options = ours("locale", _is_locale), ours("options", _names_convention)
        self.foreign_columns = [
            column
            for column in named.values()
            if column and column not in (self._locale, self._options) and any(table.values(column))
        ]
        self._updated = lru_cache(maxsize=256)(self._update)

    def of(self, row: Row, reference: date) -> tuple[Conventions, str]:
        """With a remark for the row, if any. Raises `ValueError`."""
        locale = self._locale and row.get(self._locale)
        options = self._options and row.get(self._options)
        zone = None if getattr(reference, "tzinfo", None) else self._local_zone
        if locale is None and options is None and zone is None:
            return self._base, ""
        return self._updated(cell_text(locale), cell_text(options), zone)

    def _update(self, locale: str, options: str, zone: str | None) -> tuple[Conventions, str]:
        try:
            changes = json.loads(options or "{}")
        except (ValueError, RecursionError):
            changes = None
        if not isinstance(changes, Mapping):
            raise ValueError(
                f'options must be JSON such as {{"prefer": "past"}}; found {options[:40]!r}'
            )
        # Data frames write null for what a row lacks, and 4.0 for 4.
        stated = {
            name: f"{value:g}" if isinstance(value, float) else value
            for name, value in changes.items()
            if value is not None
        }
        conventions = self._base.updated(stated)
        if zone and not conventions.timezone:
            conventions = conventions.updated({"timezone": zone})
        if not locale:
            return conventions, ""
        if _is_locale(locale):
            return conventions.updated({"locale": locale}), ""
        return conventions, f"Read as {conventions.locale}: TLES has no locale {locale[:40]!r}."


def _is_locale(text: str) -> bool:
    try:
        DEFAULTS.updated({"locale": text})
    except ValueError:
        return False
    return True


def _names_convention(text: str) -> bool:
    """Even misspelt, or in broken JSON."""
    keys = _KEY.findall(text[:_LONGEST_SEARCHED])
    return any(get_close_matches(key, _NAMES, cutoff=0.85) for key in keys)
