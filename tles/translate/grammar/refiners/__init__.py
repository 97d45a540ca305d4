"""Refiners turn matches into mentions. Each keeps to one sentence, and notes what it did."""

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners import (
    accounting,
    anchors,
    choices,
    joins,
    lookalikes,
    sense,
    series,
    tense,
    times,
)
from tles.translate.grammar.tokens import Tokens

# In order. Those marked True have nothing to do unless there are several matches.
REFINERS = (
    (lookalikes.drop_lookalikes, False),
    (lookalikes.add_listed_months, False),
    (sense.adjust_to_the_sentence, False),
    (choices.drop_what_is_taken_back, False),
    (choices.drop_holidays_that_name_events, True),
    (joins.count_from_events, True),
    (joins.join_dates, True),
    (choices.count_comparisons_from_the_first, False),
    (anchors.mark_anchors, False),
    (times.join_times, False),
    (series.join_series, True),
    (times.join_lengths, True),
    (times.settle_half_of_the_day, False),
    (tense.lean_with_the_tense, False),
    (anchors.mark_follow_ups, False),
    (accounting.account_for_every_word, False),
)


def refine(tokens: Tokens, mentions: list[Mention]) -> None:
    for refiner, needs_several in REFINERS:
        if not needs_several or len(mentions) > 1:
            refiner(tokens, mentions)
