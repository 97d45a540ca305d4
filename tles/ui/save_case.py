"""Send the phrase on the page to the annotation store."""

from collections.abc import Sequence

from tles import Reading
from tles.corpus.labels import Event, Label, Phrase, default_annotator
from tles.corpus.store import Store
from tles.diagnose import Case


def _phrase(case: Case) -> Phrase:
    if not case.text.strip():
        raise ValueError("there is no phrase to save")
    return Phrase.of(case.text, case.reference, case.conventions)


def add_phrase(case: Case) -> bool:
    """Queue it for labelling, and say whether it is new. Raises `ValueError`."""
    with Store() as store:
        return bool(store.add([_phrase(case)]).new)


def save_labelled(case: Case, readings: Sequence[Reading] | None, note: str = "") -> str:
    """Save it with the readings that the user says are right. Returns the item's id."""
    event = Event(
        action="accept",
        annotator=default_annotator(),
        label=Label.of(case.run(), readings),
        note=note,
    )
    with Store() as store:
        return str(store.record(_phrase(case), event).id)
