"""Give each time of day its day, its length and its half of the day."""

from tles.translate.grammar.mentions import Mention
from tles.translate.grammar.refiners.faint_times import LINKS, follows_a_time, is_meant
from tles.translate.grammar.refiners.listed_times import TIMES, leads_a_list, share_the_next_day
from tles.translate.grammar.refiners.nearby import (
    adds_to,
    before,
    follows_ending,
    gap,
    in_one_sentence,
    neighbours,
    only,
    says_how_long,
)
from tles.translate.grammar.refiners.tense import is_past
from tles.translate.grammar.rules.building import (
    CLOCK_UNITS,
    NotADateError,
    Step,
    Steps,
    UnreadableError,
    copied,
    grain,
    has_clock,
    shifts,
    without_time,
)
from tles.translate.grammar.rules.clocks import on_the_24_hour_clock
from tles.translate.grammar.rules.times import (
    EARLIEST_MORNING,
    clock_range,
    day_and_time,
    is_a_daypart,
)
from tles.translate.grammar.rules.windows import in_one_unit, length_from, window_step
from tles.translate.grammar.tokens import Tokens

_HOLDS_A_TIME = frozenset({"day", "series", "week", "iso_week", "workweek", "weekend", "range"})
_NO_LENGTH_BEFORE = ("BY", "IN", "WITHIN", "AFTER", "EVERY", "MORE_THAN", "AT_LEAST")
_NO_LENGTH_AFTER = ("LATE", "EARLY", "OF", "FROM", "TO")
# A sentence with so few other words is a fragment.
_FRAGMENT = 3
_ALARM_REACH = 5


def join_times(tokens: Tokens, mentions: list[Mention]) -> None:
    # The first times of "9-11 or 2-4 tomorrow" wait until the last has its day.
    waiting = []
    for at, one in enumerate(mentions):
        if one.role not in TIMES:
            continue
        if leads_a_list(tokens, mentions, at):
            waiting.append(at)
        else:
            _join_time(tokens, mentions, at)
    for at in reversed(waiting):
        if not share_the_next_day(mentions, at):
            _join_time(tokens, mentions, at)


def _join_time(tokens: Tokens, mentions: list[Mention], at: int) -> None:
    one = mentions[at]
    if one.role == "faint_time" and not is_meant(tokens, mentions, at):
        return
    hosts = [day for day in neighbours(mentions, at, ("when",)) if _may_host(tokens, day, one)]
    hosts.sort(key=lambda day: (has_clock(day.value), _breaks(tokens, day, one)))
    for day in () if follows_a_time(tokens, one, hosts) else hosts:
        try:
            steps = _ended(tokens, day, one) or day_and_time(copied(day.value), copied(one.value))
        except NotADateError:
            continue
        day.take(one, steps, "join_times", "the time is on this day")
        return
    for day in hosts:
        # "Tomorrow at 9 and again at 5".
        own, time = without_time(day.value)
        if own and time and day.start < one.start:
            one.role, one.value = "when", day_and_time(copied(own), one.value)
            one.note("join_times", "it is another time on the day before it")
            return
    if is_a_daypart(one.value) and is_past(tokens, one):
        one.dismiss("join_times", "a part of a day that is not named")
    else:
        one.role = "when"
        one.note("join_times", "no day is named beside it")


def _ended(tokens: Tokens, day: Mention, time: Mention) -> Steps | None:
    """ "Starting tomorrow at 8 and ending at noon", "at 2 on Friday until 4"."""
    start = day.value[:-1] if day.value[-1].get("side") == "from" else day.value
    ends = time.value[-1].get("side") == "until"
    if start[-1]["op"] != "time" or time.value[0]["op"] != "time" or time.start < day.start:
        return None
    to = "TO" in tokens.kinds(time.start - 1) and tokens.has("FROM", day.first - 1, day.stop)
    if not ends and not to and not follows_ending(tokens, time):
        return None
    (hours,) = clock_range(start[-1]["at"], time.value[0]["at"])
    zone = start[-1].get("zone") or time.value[0].get("zone")
    return [*start[:-1], hours | {"zone": zone} if zone else hours]


def _breaks(tokens: Tokens, day: Mention, time: Mention) -> int:
    return sum(not tokens.kinds(at).isdisjoint(("COMMA", "AND", "OR")) for at in gap(day, time))


def _may_host(tokens: Tokens, day: Mention, part: Mention) -> bool:
    if (unit := grain(day.value)) not in _HOLDS_A_TIME:
        return unit == "month" and only(tokens, gap(day, part), LINKS)
    ends = [at for at in gap(day, part) if tokens.ends_sentence(at)]
    if not ends:
        return True
    if len(ends) > 1 or "BREAK" in tokens.kinds(ends[0]):
        return False
    # The later sentence must go on about the earlier: "It starts at 3", or just "At 3, please".
    later = max(day, part, key=lambda one: one.start)
    if later is day and any(is_past(tokens, x) for x in (day, part)):
        return False
    start, end = tokens.sentence(later.first, later.stop)
    rest = end - start - (later.stop - later.first)
    if later is day and tokens.has("HAS", start, end):
        # "Il a plu hier" is short, but whole.
        return False
    return rest <= _FRAGMENT or tokens.has("POINTER", start, later.first)


def join_lengths(tokens: Tokens, mentions: list[Mention]) -> None:
    """A start with a length anywhere in its sentence is a range."""
    for at, one in enumerate(mentions):
        if one.role != "amount" or not _is_a_length(tokens, one):
            continue
        timed = one.value[0][1] in CLOCK_UNITS
        for day in neighbours(mentions, at, ("when",)):
            start = day.value[:-1] if day.value[-1].get("side") == "from" else day.value
            if timed:
                fits = start[-1]["op"] in ("time", "list") and has_clock(start)
                fits = fits or (start[-1]["op"] == "shift" and start[-1]["unit"] in CLOCK_UNITS)
            else:
                fits = grain(start) == "day" and start[-1]["op"] != "open"
                fits = fits and _is_a_stay(tokens, one, day)
            if fits and _may_host(tokens, day, one) and not adds_to(tokens, one, day):
                try:
                    steps = length_from(one.value, start, -1 if follows_ending(tokens, day) else 1)
                    day.take(one, steps, "join_lengths", "it lasts so long")
                except (NotADateError, UnreadableError):
                    day.fail("join_lengths", "its length cannot be used", (one.start, one.end))
                    one.role = "joined"
                break


def count_from_now(tokens: Tokens, mentions: list[Mention]) -> None:
    """ "An alarm for ten minutes" rings then, and "mute for an hour" lasts until then."""
    if any(one.role == "when" for one in mentions):
        return
    for at, one in enumerate(mentions):
        if one.role != "amount" or one.value[0][1] not in CLOCK_UNITS or not one.value[0][0]:
            continue
        cued = says_how_long(tokens, one) or tokens.has("ALARM", one.start - 1, one.end + 1)
        if not cued or is_past(tokens, one):
            continue
        try:
            if before(tokens, one, "PAUSES", _ALARM_REACH):
                steps = [window_step(in_one_unit(one.value), 1)]
            elif _is_what_an_alarm_is_set_for(tokens, one):
                steps = shifts(one.value, 1)
            else:
                continue
        except UnreadableError:
            continue
        when = Mention("when", one.start, one.end, one.start, one.end)
        when.take(one, steps, "count_from_now", "what is set for so long counts from now")
        mentions.insert(at, when)
        return


def _is_what_an_alarm_is_set_for(tokens: Tokens, one: Mention) -> bool:
    """Not so in "a reminder to run for 20 minutes"."""
    if "ALARM" in tokens.kinds(one.end):
        return "TO" not in tokens.kinds(one.start - 1)
    return tokens.has("ALARM", one.start - 2, one.start)


def _is_a_length(tokens: Tokens, one: Mention) -> bool:
    if {"FOR", "LASTS"} <= tokens.kinds(one.start - 1):
        return True
    return tokens.kinds(one.start - 1).isdisjoint(_NO_LENGTH_BEFORE) and (
        tokens.kinds(one.end).isdisjoint(_NO_LENGTH_AFTER) or "FOR" in tokens.kinds(one.start - 1)
    )


def _is_a_stay(tokens: Tokens, length: Mention, day: Mention) -> bool:
    """ "A room on Friday for three days", but not "jailed on Friday for three years"."""
    if not says_how_long(tokens, length) or not in_one_sentence(tokens, length, day):
        return False
    short = length.value[0][1] in ("day", "week", "business_day")
    planned = not is_past(tokens, day)
    return day.value[-1]["op"] == "open" or (short and planned)


def settle_half_of_the_day(tokens: Tokens, mentions: list[Mention]) -> None:
    for one in mentions:
        if one.role == "when" or one.role == "question":
            for step in one.value:
                if step["op"] == "daypart":
                    break
                if step["op"] == "time" or step["op"] == "times":
                    _settle(tokens, one, step)


def _settle(tokens: Tokens, one: Mention, step: Step) -> None:
    field = "at" if "at" in step else "within"
    clocks = step[field].split("-")
    if not all(clock[-1].isdecimal() for clock in clocks):
        return
    start, end = tokens.sentence(one.first, one.stop)
    cues = [at for at in range(start, end) if "LEANS" in tokens.kinds(at)]
    by_machine = clocks[0].count(":") > 1 or tokens.has("OFFSET", one.first, one.stop)
    in_digits = tokens.language.counts_24_hours or tokens.has("DATE", one.first, one.stop)
    spoken = not any(tokens.has(kind, one.first, one.stop) for kind in ("CLOCK", "DOT_CLOCK"))
    spoken = spoken and not _has_minutes_in_digits(tokens, one, clocks[0])
    # "7h" is in the morning, but people do say "3h" for 15h.
    lettered = tokens.has("HOUR_LETTER", one.first, one.stop) and all(
        int(clock.partition(":")[0]) >= EARLIEST_MORNING for clock in clocks
    )
    if by_machine or (not cues and (lettered or (in_digits and not spoken and ":" in clocks[0]))):
        step[field] = "-".join(map(on_the_24_hour_clock, clocks))
        one.note("settle_half_of_the_day", "it is written on the 24-hour clock")
    elif not cues and _is_six_on_a_date(tokens, one, clocks[0]):
        step["half"] = "am"
        one.note("settle_half_of_the_day", "beside a calendar date, the evening's would be 18")
    elif cues:
        cue = min(cues, key=lambda at: abs(at - one.start))
        hour = int(clocks[0].partition(":")[0])
        half = tokens.meanings(cue)["LEANS"]
        step["half"] = half if half != "noon" else "am" if 9 < hour < 12 else "pm"
        one.note(
            "settle_half_of_the_day", f"“{tokens.written(cue, cue + 1)}” suggests {step['half']}"
        )


def _has_minutes_in_digits(tokens: Tokens, one: Mention, clock: str) -> bool:
    """ "3 Uhr 10" and "3h10" have, unlike "10 nach 3" and "3'ü 10 geçe"."""
    minutes = clock.partition(":")[2]
    for at in range(one.first + 1, one.stop):
        if "YY" in tokens.kinds(at) and tokens.words[at - 1] == minutes:
            marked = tokens.kinds(at - 1)
            if not marked.isdisjoint(("OCLOCK", "HOUR_LETTER", "CLOCK_UNIT", "HOUR")):
                return True
    return not minutes and tokens.has("YY", one.first, one.stop)


def _is_six_on_a_date(tokens: Tokens, one: Mention, clock: str) -> bool:
    dated = one.value[0]["op"] == "date" and tokens.has("OCLOCK", one.first, one.stop)
    return dated and clock == str(EARLIEST_MORNING) and tokens.language.counts_24_hours
