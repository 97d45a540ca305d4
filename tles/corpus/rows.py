"""What an imported row says about its phrase: a history, a label, and changed remarks."""

from dataclasses import replace
from datetime import date, datetime, time
from typing import Any

from tles.corpus.expected import Label, clock_label
from tles.corpus.items import Item, read_history
from tles.corpus.labels import Event, Flag, Phrase
from tles.corpus.store.records import IMPORTER, digest

Cells = dict[str, Any]

_NO_LABEL = ("failed", "fallback")


def row_item(
    cells: Cells, phrase: Phrase, known: Item | None, today: date | None, as_examples: bool
) -> Item:
    """The item to add for a row. `known` is the same phrase as the store has it, if it does."""
    if not phrase.reference and _label_cells(cells).get("accept"):
        raise ValueError(
            "dates need the day that they count from: add a reference column, written as "
            "2024-12-18; plain numbers in it are taken for ticket numbers"
        )
    phrase = phrase.model_copy(
        update={"reference": (known.phrase if known else phrase).dated(today).reference}
    )
    history = read_history(_listed(cells, "history"))
    item = Item(phrase, history, tuple(map(Flag.model_validate, _listed(cells, "flags"))))
    events = [_verdict(item, cells, known, as_examples), _edit(item, cells, known)]
    for event in filter(None, events):
        item = replace(item, history=(*item.history, item.dated(event)))
    return item


def _listed(cells: Cells, name: str) -> list[Any]:
    entries = cells.get(name, [])
    if not isinstance(entries, list):
        raise ValueError(f"{name}: expected a JSON list")
    return entries


def _author(cells: Cells) -> Cells:
    """A label is a person's only if the file says so, and a translator's output never is."""
    if "translator" in cells:
        return {"annotator": cells["translator"], "labelled_by": "model"}
    annotator = cells.get("annotator", IMPORTER)
    return {"annotator": annotator, "labelled_by": cells.get("labelled_by", "model")}


def _once(fields: Cells) -> Event:
    """An event whose id follows from what it says, so that a second import adds nothing."""
    return Event.model_validate({"id": digest(fields), **fields})


def _verdict(item: Item, cells: Cells, known: Item | None, as_examples: bool) -> Event | None:
    """The verdict in the row's own columns, unless its history or the store's has it already."""
    stated, rejected = _label_cells(cells), cells.get("state") == "rejected"
    if not stated and not rejected:
        return None
    phrase = item.phrase
    label = None if rejected else _label(phrase, stated)
    author = _author(cells)
    vouched = as_examples and label is not None and author["labelled_by"] == "model"
    if not vouched:
        if item.standing and label == item.label:
            return None
        # An unsigned copy of a label from this store, perhaps since corrected, is no new vote.
        if known and not item.history and any(_is_copy(e, label, cells) for e in known.history):
            return None
    if label and (wrong := _contradiction(phrase, label)):
        raise ValueError(f"{wrong}; correct or clear one of them")
    said = {"action": "reject" if rejected else "accept", "label": label and label.to_dict()}
    # The row's author has seen the row's own history, and none of this store's.
    return _once({**said, **author, "saw": item.in_sight, "vouched": vouched})


def _is_copy(event: Event, label: Label | None, cells: Cells) -> bool:
    author = _author(cells)
    return (
        event.action == ("accept" if label else "reject")
        and event.label == label
        and ("annotator" not in cells or event.annotator == author["annotator"])
        and (event.labelled_by == "person" or author["labelled_by"] == "model")
    )


def _contradiction(phrase: Phrase, label: Label) -> str:
    for one, result in phrase.results(label):
        if one.program and not one.fits(result):
            gives = result.answer or result.status
            return f"the row says {one.meaning}, but its program gives {gives}"
    return ""


def _edit(item: Item, cells: Cells, known: Item | None) -> Event | None:
    """The kind, split, tags and note in which the row differs from what it was made from."""
    is_export = "history" in cells
    if not known and not item.history:
        return None
    origin = known if known and not is_export else replace(item, phrase=(known or item).phrase)
    changes: Cells = {
        name: cells[name]
        for name in ("kind", "split", "tags", "note")
        if name in cells
        and not any(
            _has(one, name, cells[name], is_export) for one in (origin, known) if one is not None
        )
    }
    if not changes:
        return None
    held_by = None if is_export or changes.get("split") != "train" else origin.split_set_by
    if held_by and held_by.labelled_by == "person" and held_by.annotator != IMPORTER:
        raise ValueError(f"{held_by.annotator} has held it out; release it on the Annotate page")
    fields = {"action": "edit", **_author(cells), **changes, "saw": item.in_sight}
    return _once(fields) if is_export else Event.model_validate(fields)


def _has(item: Item, name: str, cell: Any, is_export: bool) -> bool:
    if name == "split":
        return cell in (item.split, item.own_split)
    if name == "tags":
        given = {str(tag).strip() for tag in _listed({name: cell}, name)}
        # Only an export has shown its author all the tags, and so can take one away.
        return given == set(item.tags) if is_export else given <= set(item.tags)
    if name == "note":
        # Format 1 joined the standing verdicts' notes without their names.
        joined = "\n".join(dict.fromkeys(event.note for event in item.standing if event.note))
        return cell.split() in [note.split() for note in (item.note, joined, *item.notes.values())]
    return bool(cell == item.kind)


def _label_cells(cells: Cells) -> Cells:
    status = cells.get("status")
    if status in _NO_LABEL or (status == "several" and "separate" not in cells):
        return {}
    stated = {name: cells[name] for name in Label.model_fields if name in cells}
    if "value" in cells:
        stated.setdefault("values", [cells["value"]])
    # `tles batch` writes every answer as text; only a word problem's keys are a label's answer.
    if not isinstance(stated.get("answer"), dict):
        stated.pop("answer", None)
    start, end = cells.get("start"), cells.get("end")
    if "accept" not in stated and (start or end):
        if not (start and end) and "program" not in cells:
            raise ValueError(
                "start or end is empty: repeat the date for one day, or write an open range in a "
                'column accept, as [["2024-12-18", null]]'
            )
        stated["accept"] = [
            tuple(day and date.fromordinal(day.toordinal()) for day in (start, end))
        ]
        if "program" not in cells and any(map(_has_time, (start, end))):
            stated.setdefault("values", list(clock_label(start, end).values))
    return stated


def _has_time(bound: date | None) -> bool:
    """A spreadsheet gives a plain day as its midnight."""
    return isinstance(bound, datetime) and bound.time() != time()


def _label(phrase: Phrase, stated: Cells) -> Label:
    """What a row leaves out follows from its dates, or else from its program."""
    if "program" in stated and not (stated.get("answer") or stated.get("values")):
        computed = Label.of(phrase.run(stated["program"]))
        # `tles batch` gives only the preferred reading's days.
        same_days = not stated.get("accept") or stated["accept"] == list(computed.accept[:1])
        implied = "resolved" if stated.get("accept") else computed.status
        if same_days and stated.get("status", implied) == computed.status:
            return computed
    several = max(len(_listed(stated, name)) for name in ("accept", "values")) > 1
    status = "several" if stated.get("separate") else "ambiguous" if several else "resolved"
    if stated == {"accept": []}:
        status = "no_date"
    return Label.model_validate({"status": status, **stated})
