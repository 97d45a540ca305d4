"""Send the phrase on the page to the annotation store."""

from tles.corpus.expected import Label
from tles.corpus.labels import Event, Phrase
from tles.corpus.store import Store
from tles.diagnose import Case
from tles.scoring.anchor import anchor_text


def _phrase(case: Case) -> Phrase:
    if not case.text.strip():
        raise ValueError("there is no phrase to save")
    anchor = anchor_text(case.previous) if case.previous else ""
    return Phrase.of(case.text, case.reference, case.conventions, anchor=anchor)


def add_phrase(case: Case) -> bool:
    """Queue it for labelling, and say whether it is new. Raises `ValueError`."""
    with Store() as store:
        return bool(store.add([_phrase(case)]).new)


def save_labelled(case: Case, label: Label, annotator: str, note: str = "") -> str:
    """Returns the item's id. Raises `ValueError`."""
    event = Event(action="accept", annotator=annotator, label=label, note=note)
    with Store() as store:
        return str(store.record(_phrase(case), event).id)
