"""Send one mention of a document or conversation to the annotation store."""

from datetime import date

from tles.corpus.items import Item
from tles.corpus.labels import MAX_NAME_CHARS, Event, Label, Phrase
from tles.corpus.store import Store
from tles.engine.outcome import Reading
from tles.result import Result
from tles.scoring import anchor_text


def add_mention(
    mention: Result,
    sentence: str,
    reference: date | str,
    anchor: Result | Reading | None = None,
    *,
    reading: Reading | None = None,
) -> Item:
    """Queue `sentence` for review, said at `reference`, with the value that it counts from.

    `anchor` defaults to the mention's own, and `reading` to all of them. A refused mention goes in
    unlabelled. A label must answer all of its text, so where a sentence has several mentions, pass
    this one's clause. Raises `ValueError`.
    """
    anchor = anchor or mention.anchor
    stated = anchor_text(anchor) if anchor else ""
    phrase = Phrase.of(sentence, reference, mention.conventions, anchor=stated)
    history: tuple[Event, ...] = ()
    if mention.readings:
        label = phrase.fitted(Label.of(mention, [reading] if reading else None))
        author = mention.translator[:MAX_NAME_CHARS]
        history = (Event(action="accept", annotator=author, labelled_by="model", label=label),)
    with Store() as store:
        known = store.known(phrase)
        store.add([phrase if known and known.verdicts else Item(phrase, history)])
        item = store.known(phrase)
    assert item is not None
    return item
