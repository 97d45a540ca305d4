"""A JSON editor that gives each step its colour and reports edits as they are typed."""

import json
from collections.abc import Mapping
from typing import Any

import streamlit as st

from tles.limits import MAX_PROGRAM_CHARS
from tles.ui.memory import memory
from tles.ui.theme import PALETTE, asset

# What fits in the Playground's editor on a laptop.
_COLUMNS = 48


def _compact(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def _item_text(item: Mapping[str, Any]) -> str:
    """Broken between fields, since the editor's own wrapping would lose the indent."""
    lines = ["  {"]
    for index, (name, value) in enumerate(item.items(), 1):
        is_last = index == len(item)
        field = f"{_compact(name)}: {_compact(value)}{'' if is_last else ','}"
        if index == 1:
            lines[-1] += field
        elif len(f"{lines[-1]} {field}{'},' * is_last}") <= _COLUMNS:
            lines[-1] += f" {field}"
        else:
            lines.append(f"   {field}")
    return "\n".join(lines) + "}"


def program_text(program: Mapping[str, Any]) -> str:
    """JSON in which each step, or each part of the paper's form, starts a line."""
    if "steps" not in program:
        return json.dumps(program, ensure_ascii=False, indent=2)
    fields = []
    for name, value in program.items():
        if isinstance(value, list) and value:
            lines = ",\n".join(map(_item_text, value))
            fields.append(f'"{name}": [\n{lines}\n]')
        else:
            fields.append(f'"{name}": {_compact(value)}')
    return "{" + ",\n".join(fields) + "}"


def _base(key: str, original: str, version: str) -> str:
    return f"{memory().get(f'{key}-dropped', 0)}:{version}{original}"


def drop_edit(key: str) -> None:
    memory()[f"{key}-dropped"] = memory().get(f"{key}-dropped", 0) + 1


def edited_text(key: str, original: str, version: str = "") -> str | None:
    """What the user has made of `original`, if anything. Known before the editor is drawn.

    An edit outlives page changes and reloads, and holds only for its `original` and `version`.
    """
    base = _base(key, original, version)
    for edit in ((st.session_state.get(key) or {}).get("edit"), memory().get(key)):
        if isinstance(edit, Mapping) and edit.get("base") == base:
            memory()[key] = dict(edit)
            return str(edit["text"]) if edit["text"] != original else None
    return None


def program_editor(
    key: str, original: str, version: str = "", height: int = 260, label: str = "TLES JSON"
) -> str:
    """Draw the editor, at most `height` pixels tall, and return its text."""
    edited = edited_text(key, original, version)
    text = original if edited is None else edited
    # Registration belongs to the running server, so it cannot be done once at import.
    editor = st.components.v2.component("tles_editor", js=asset("editor.js"), isolate_styles=False)
    data = {
        "base": _base(key, original, version),
        "text": text,
        "colours": len(PALETTE),
        "height": height,
        "label": label,
        "limit": MAX_PROGRAM_CHARS,
    }
    editor(key=key, data=data, on_edit_change=lambda: None)
    return text
