"""The period that a report is about, which "the quarter" and "a year earlier" go by."""

from collections.abc import Sequence

from tles.anchoring.earlier import Earlier
from tles.anchoring.marks import PARAGRAPH_END, SENTENCE_END
from tles.translate import Span

_PARTS_OF_A_YEAR = ("quarter", "half")
_SHORTEST = 27


def _is_a_period(one: Earlier) -> bool:
    if not one.unit or not one.fits("year"):
        return False
    start, end = one.days
    return end - start >= _SHORTEST


def reported(earlier: Sequence[Earlier], span: Span, today: int, unit: str = "") -> list[Earlier]:
    """The sentence's own first period, or else that of the last sentence with one."""
    periods = [one for one in earlier if _is_a_period(one) and unit in ("", one.unit)]
    own = [one for one in periods if not one.is_beyond(SENTENCE_END, span)]
    if own := [one for one in own if not one.aside and not one.clause.is_beside_the_point]:
        return [own[-1], *own[:-1][:1]]
    if unit == "year":
        periods = [one for one in periods if not one.is_beyond(PARAGRAPH_END, span)]
    elif not unit:
        # A year, or a month in an account of a quarter, is background.
        parts = [one for one in periods if one.unit in _PARTS_OF_A_YEAR or one.unit == "range"]
        periods = parts or [one for one in periods if one.unit == "month"]
    gone = [one for one in periods if _has_figures(one, today)]
    # In "fell in May after rising in April", the first is what the sentence is about.
    together = [one for one in gone if not one.is_beyond(SENTENCE_END, gone[0].span)]
    return together[-1:]


def _has_figures(one: Earlier, today: int) -> bool:
    start, end = one.days
    if start > today or one.aside or (one.dated and today - end > 366 and one.unit != "year"):
        return False
    return one.clause.tense == "past" if end >= today else not one.clause.is_beside_the_point
