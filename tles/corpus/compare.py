"""Find the unlabelled phrases on which two translators disagree."""

import time
from collections.abc import Generator
from dataclasses import replace

from tles.api import translate
from tles.corpus.items import Item
from tles.corpus.labels import MAX_NAME_CHARS, MAX_NOTE_CHARS, Flag
from tles.corpus.store import Store
from tles.result import Result
from tles.scoring import exact_text
from tles.translate import Translator

SAVE_EVERY_SECONDS = 1


class ComparisonError(ValueError):
    """The comparison cannot start or go on. What was compared so far is saved."""


def compare(
    store: Store, first: Translator, second: Translator, limit: int
) -> Generator[bool, None, None]:
    """Read phrases that this pair has not read, and yield for each whether the two disagree.

    They agree when their preferred answers are the same, or when both fail.
    """
    if first.name == second.name:
        raise ComparisonError(f"Choose two different translators; both are {first.name}.")
    pair = " and ".join(sorted((first.name, second.name)))
    unsaved: list[Item] = []
    saved_at = time.monotonic()
    try:
        for item in store.not_compared(pair, limit):
            results = [_read(item, translator) for translator in (first, second)]
            differ = len(set(map(_said, results))) > 1
            unsaved.append(replace(item, flags=tuple(map(_flag, results)) if differ else ()))
            if time.monotonic() - saved_at > SAVE_EVERY_SECONDS:
                store.record_comparisons(pair, unsaved)
                unsaved, saved_at = [], time.monotonic()
            yield differ
    finally:
        store.record_comparisons(pair, unsaved)


def _read(item: Item, translator: Translator) -> Result:
    phrase = item.phrase
    result = phrase.replay(translate(phrase.text, phrase.conventions, translator))
    attempts = result.translation.attempts
    if attempts and attempts[-1].transport_error:
        raise ComparisonError(result.message)
    return result


def _said(result: Result) -> str:
    return " and ".join(exact_text(one) or one.status for one in result.mentions) or result.status


def _flag(result: Result) -> Flag:
    return Flag(
        queue="translators_disagree",
        source=result.translator[:MAX_NAME_CHARS],
        detail=(result.answer or (_said(result) if result.status == "several" else result.message))[
            :MAX_NOTE_CHARS
        ],
        program=result.program,
    )
