"""Where a history has got to. Times are in months, and `following` is the next stated date."""

from collections.abc import Sequence

from tles.anchoring.earlier import Earlier
from tles.anchoring.marks import CLAUSE_END, PARAGRAPH_END, SENTENCE_END
from tles.anchoring.programs import ONWARD
from tles.program.names import MONTH_NUMBER
from tles.translate import Span
from tles.translate.grammar.clause import Clause
from tles.translate.grammar.rules.building import Step

# The first and last month of a date.
Months = tuple[int, int]

_YEAR = 12
# A story that steps back by up to this many months is still in the same scene.
_SLACK = 2
# Writers let this many months pass over New Year without naming the year, and seldom more.
_OVER_NEW_YEAR, _MOST_OVER_NEW_YEAR = 5, 8
# The engine heeds a lean only towards what is nearer than this.
_LEANS_UP_TO = 9
_MIDDLES = {"spring": 4, "summer": 7, "autumn": 10, "winter": 1}
_MIDDLES |= {"christmas": 12, "christmas_eve": 12, "easter": 4}


def stated_months(steps: Sequence[Step]) -> Months:
    """Of a program whose first step has a year."""
    first = steps[0]
    january = (1 - first["year"] if first.get("era") == "BC" else first["year"]) * _YEAR
    month = first.get("month") or (len(steps) > 1 and steps[1].get("month"))
    if not month:
        return january, january + _YEAR - 1
    return (january + MONTH_NUMBER[month] - 1,) * 2


def _gap(one: Months, other: Months) -> int:
    return max(one[0] - other[1], other[0] - one[1], 0)


def is_a_glance(new: Earlier, focus: Earlier, following: Months | None) -> bool:
    """Whether a stated date, such as a birth or an old treaty's, leaves the story where it is."""
    own, scene = new.months, focus.months
    back = own[1] < scene[0]
    if _gap(own, scene) <= (_SLACK if back else _YEAR):
        return False
    clause = new.clause
    if clause.opens and not clause.is_pluperfect:
        return False
    returns = following is not None and _gap(following, scene) < _gap(following, own)
    if clause.is_aside or (back and clause.describes):
        return returns or following is None or (back and following[1] >= scene[0])
    if focus.is_beyond(PARAGRAPH_END, new.span) and not (returns and back):
        return False
    return returns or (back and following is None and new.unit == "year")


def in_focus(dated: list[Earlier], span: Span, following: Months | None) -> list[Earlier]:
    """What a date with no year belongs with, and another as a reading."""
    last = dated[0]
    focus = next((one for one in dated if not one.aside), last)
    if focus is not last and not last.is_beyond(CLAUSE_END, span):
        return [last, focus]
    # After a summary that runs to the end of the story, a new paragraph starts again.
    starts_again = following is not None and focus.months[0] > following[1] + _YEAR
    if following is not None and starts_again and focus.is_beyond(PARAGRAPH_END, span):
        leading = (one for one in dated if 0 <= following[1] - one.months[0] <= 2 * _YEAR)
        if earlier := next(leading, None):
            return [earlier, focus]
    return [last] if focus is last else [focus, last]


def side_of(focus: Earlier, step: Step, clause: Clause, following: Months | None) -> Step:
    """Whether the month is the one before the focus or the one after it."""
    name = step.get("month") or step.get("season") or step.get("name", "")
    month = MONTH_NUMBER.get(name) or _MIDDLES.get(name)
    first, last = focus.months
    if not month or (month - 1 - first) % _YEAR <= last - first:
        return ONWARD
    ahead, back = (month - 1 - last) % _YEAR, (first - month + 1) % _YEAR
    later = last + ahead
    overshoots = following is not None and first <= following[1] < later
    if clause.is_pluperfect and back <= _YEAR // 2:
        onward = False
    elif later // _YEAR == last // _YEAR:
        same_year_behind = (first - back) // _YEAR == first // _YEAR
        onward = back > _SLACK or (back > 1 and not overshoots and not same_year_behind)
    elif ahead <= _OVER_NEW_YEAR:
        onward = not overshoots or ahead <= _SLACK + 1
    else:
        leads_on = following is not None and later <= following[0] < later + _YEAR
        onward = ahead <= _MOST_OVER_NEW_YEAR and leads_on and last - first < _SLACK
    side = "future" if onward else "past"
    is_near = (ahead if onward else back) < _LEANS_UP_TO - (last - first)
    return {"when": "nearest", "lean": side} if is_near else {"when": side}


def counted_from(earlier: Sequence[Earlier], unit: str | None, span: Span) -> list[Earlier]:
    """The anchor of "two days later": not a day that the story has left behind."""
    found: list[Earlier] = []
    passed: list[Months] = []
    for one in earlier:
        if not one.fits("century") or (one.aside and one.is_beyond(SENTENCE_END, span)):
            continue
        if found and one.is_beyond(SENTENCE_END, found[0].span):
            break
        if not one.fits(unit):
            passed.append(one.months)
        elif all(_gap(one.months, months) <= 1 for months in passed):
            found.append(one)
        else:
            break
    return found[:2]
