"""Refiners turn matches into mentions. Each keeps to one sentence, and notes what it did."""

from collections.abc import Callable, Collection
from functools import reduce
from operator import or_
from typing import NamedTuple

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners import (
    accounting,
    anchors,
    choices,
    ellipses,
    joins,
    lookalikes,
    sense,
    series,
    stays,
    tense,
    times,
    weak,
)
from tles.translate.grammar.rules.building import NotADateError, UnreadableError
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.words import KINDS_OF

_SEVERAL, _ALWAYS = "several matches", "any match"
_CLOCKS = ("HOUR", "HOURS", "CLOCK", "DOT_CLOCK", "PLAIN_CLOCK", "FOUR_CLOCKS", "STAMP")


class Refiner(NamedTuple):
    run: Callable[[Tokens, list[Mention]], None]
    # It has nothing to do unless the paragraph has one of these kinds of word, roles or rules.
    needs: Collection[str]


# In order.
REFINERS = (
    Refiner(lookalikes.drop_lookalikes, lookalikes.LOOKALIKES),
    Refiner(lookalikes.drop_scores, ("SCORES",)),
    Refiner(weak.drop_weak_matches, (_SEVERAL,)),
    Refiner(lookalikes.add_listed_months, lookalikes.MONTH_RULES),
    Refiner(sense.adjust_to_the_sentence, sense.ADJUSTMENTS),
    Refiner(sense.take_the_night_gone, ("EITHER_NIGHT",)),
    Refiner(
        choices.drop_what_is_taken_back, ("NOT", "INSTEAD", "INSTEAD_OF", "CORRECTION", "EXCEPT")
    ),
    Refiner(choices.turn_denied_bounds, ("NOT", "WILL_NOT")),
    Refiner(choices.drop_holidays_that_name_events, ("holiday",)),
    Refiner(joins.count_from_events, ("unanchored",)),
    Refiner(joins.join_dates, (_SEVERAL, *lookalikes.MONTH_RULES)),
    Refiner(ellipses.supply_the_unsaid_unit, ("VERSUS", "COMPARES", "THE_ONE")),
    Refiner(choices.count_comparisons_from_the_first, ("VERSUS",)),
    Refiner(
        anchors.mark_anchors, ("soft", *anchors.NEXT_OR_LAST, *anchors.AHEAD, *anchors.OF_A_PERIOD)
    ),
    Refiner(anchors.look_back, ("daypart_alone", *anchors.IN_A_REPORT, *anchors.ENDS)),
    Refiner(times.join_times, ("time_of_day", "faint_time")),
    Refiner(joins.share_with_the_list, (_SEVERAL,)),
    Refiner(series.join_series, (_SEVERAL, "EVERY", "FREQUENCY")),
    Refiner(times.join_lengths, (_SEVERAL,)),
    Refiner(stays.join_nights, ("nights",)),
    Refiner(times.count_from_now, ("ALARM", "PAUSES")),
    Refiner(times.settle_half_of_the_day, (*_CLOCKS, "LEANS")),
    Refiner(tense.lean_with_the_tense, (_ALWAYS,)),
    Refiner(anchors.mark_follow_ups, ("MAKE_IT", "WHAT_ABOUT", "INSTEAD")),
    Refiner(accounting.refuse_unknown_zones, accounting.ZONE_WORDS),
    Refiner(accounting.account_for_every_word, (_ALWAYS,)),
)


class _Needed(dict[str, int]):
    """The refiners that a word's code, a role or a rule calls for, one bit for each."""

    def __missing__(self, name: str) -> int:
        names = KINDS_OF.get(name, frozenset({name}))
        bits = (1 << at for at, one in enumerate(REFINERS) if not names.isdisjoint(one.needs))
        return self.setdefault(name, sum(bits))


class _Chosen(dict[int, list[Callable[[Tokens, list[Mention]], None]]]):
    def __missing__(self, bits: int) -> list[Callable[[Tokens, list[Mention]], None]]:
        return self.setdefault(bits, [one.run for at, one in enumerate(REFINERS) if bits >> at & 1])


_NEEDED, _CHOSEN = _Needed(), _Chosen()


def refine(tokens: Tokens, mentions: list[Mention]) -> None:
    bits = reduce(or_, map(_NEEDED.__getitem__, set(tokens.shape)), _NEEDED[_ALWAYS])
    for one in mentions:
        bits |= _NEEDED[one.role] | _NEEDED[one.rule]
    for run in _CHOSEN[bits | _NEEDED[_SEVERAL] if len(mentions) > 1 else bits]:
        try:
            run(tokens, mentions)
        except (NotADateError, UnreadableError):
            # It stopped halfway, so no date of the paragraph can be trusted to be whole.
            for one in mentions:
                if one.role == "when" or one.role == "time_of_day":
                    one.fail(run.__name__, "its parts do not fit together")
