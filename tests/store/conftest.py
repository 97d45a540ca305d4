import pytest

from tles.corpus.labels import Event, Label, Phrase
from tles.corpus.store import Store


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


@pytest.fixture
def accept(store):
    """Label `text`, said on Wednesday 18 December 2024, as so many days later."""

    def record(text, days, annotator="ana", **fields):
        phrase = Phrase(text=text, reference="2024-12-18")
        label = Label.of(phrase.run({"steps": [{"op": "shift", "n": days, "unit": "day"}]}))
        event = Event(action="accept", annotator=annotator, label=label, **fields)
        return store.record(phrase, event)

    return record
