"""Times of day, ranges of them and parts of the day, alone or on a day."""

from tles.translate.grammar.patterns import rule
from tles.translate.grammar.rules.building import (
    CLOCK_UNITS,
    Amount,
    NotADateError,
    Steps,
    has_clock,
    same,
    shifts,
    spanning,
    then,
    today,
)
from tles.translate.grammar.rules.clocks import NO_COUNT, clock, in_daypart, on_the_24_hour_clock
from tles.translate.grammar.rules.dates import (
    day_and_month,
    named_weekday,
    next_or_last_weekday,
)
from tles.translate.grammar.rules.ranges import open_range
from tles.translate.grammar.rules.relative import offset_from
from tles.translate.grammar.rules.windows import length_from

_ZONE = "COMMA|BRACKET? zone:ZONE|OFFSET TIME_WORD? BRACKET?"
_TO = "TO|UNTIL|DASH ABOUT?"
EARLIEST_MORNING, _HOURS_A_DAY = 6, 24
_FROM = "FROM|BETWEEN|STARTING|STARTING_ON"
_AFTER_AND_BEFORE = "AFTER first:any_clock|clock COMMA? AND|YET BEFORE|ON_OR_BEFORE|UNTIL"


@rule("time", "ABOUT? at:clock", f"ABOUT? at:clock {_ZONE}", "at:clock IN? zone:PLACE TIME_WORD?")
@rule("time", "at:HOUR|DOT_CLOCK|FOUR_CLOCK zone:ZONE TIME_WORD?", cost=2)
@rule("time", "at:clock zone:OFFSET BRACKET? ZONE|PLACE BRACKET?", name="offset_and_its_zone")
@rule(
    "faint_time",
    f"<FOR|ABOUT|BY|FROM|TO|ON|NEW_TIME at:any_clock {NO_COUNT}",
    "<FOR|TO|ON|OWNER|THE at:any_clock >ALARM",
    name="hour_with_no_cue",
)
@rule(
    "faint_time",
    "<!ID|WORTH|OF|FOR|BE|NUM|STOP|ORD|THE|NEXT|LAST|THIS|THAT at:any_clock "
    ">THIS|NEAR_DAY|NEAR_DAYPART|WEEKDAY_PART",
    "<NEAR_DAY|NEAR_DAYPART|DAYPART|WEEKDAY_PART|ALARM at:any_clock >EDGE|DOT|COMMA|STOP",
    "<WEEKDAY|NEAR_DAY|OWNER|THE|EDGE at:hour_and_minutes >!QUANTITY|UNIT|NUM|MONTH|FAINT_MONTH",
    f"<PLAIN_AT at:any_clock {NO_COUNT}",
    name="bare_number",
    cost=2,
)
@rule(
    "faint_time",
    f"<!ID|WORTH|OF|IN|NUM at:TIMETABLE_CLOCK {NO_COUNT}",
    f"<AT|FOR|BY|ALARM|ABOUT at:QUARTER_CLOCK|hundreds_clock {NO_COUNT}",
    "<!FOR|OF|LASTS at:FOUR_CLOCK HOUR_CLOCK_UNIT >!OF|PER|A",
    name="clock_without_a_colon",
    cost=-3,
)
@rule(
    "faint_time",
    "<AT <!PLAIN_AT at:HOUR >WORD|EVENT|TOPIC|ID|RANKED|TWELVE|STOP",
    name="hour_before_a_word",
)
def time_of_day(at: int | str, zone: str | None = None) -> Steps:
    step = {"op": "time", "at": str(at)}
    return [step | {"zone": zone} if zone else step]


@rule("daypart", "part:DAYPART", "third:EARLY|LATE|MID DASH? _ part:DAYPART")
@rule("daypart", "AT|OVER|FOR|BY|ABOUT part:MEAL TIME_WORD", "AT|ABOUT part:MEAL >!WORD")
def part_of_the_day(part: str, third: str | None = None) -> Steps:
    step = {"op": "daypart", "part": part}
    return [step, {"op": "part", "part": third}] if third else [step]


rule("faint_time", "x:daypart", name="bare_daypart")(same)
rule(
    "hours",
    "IN|AT THE? x:daypart >!WORD|TOPIC|OF|EVENT|BEFORE|AFTER",
    "<EDGE x:daypart >EDGE",
    name="daypart_alone",
)(same)


@rule("time", "at:clock _ part:DAYPART")
@rule("time", "part:DAYPART , ABOUT? at:clock", f"part:DAYPART AT at:any_clock {NO_COUNT}", cost=6)
@rule("time", "at:any_clock IN|AT|OF THE? part:DAYPART")
@rule("time", f"at:clock _ part:DAYPART {_ZONE}")
def clock_in_daypart(at: str, part: str, zone: str | None = None) -> Steps:
    if part == "night":
        return [*part_of_the_day(part), *time_of_day(at, zone)]
    return time_of_day(in_daypart(at, part), zone)


@rule(
    "hours",
    f"{_FROM}? ABOUT? first:any_clock|opening_digits {_TO} last:clock",
    f"{_FROM}? ABOUT? first:clock {_TO} last:any_clock|FOUR_CLOCK {NO_COUNT}",
    "BETWEEN first:any_clock AND last:clock",
    f"BETWEEN first:clock AND last:any_clock {NO_COUNT}",
    "first:CLOCK last:CLOCK OCLOCK?",
    f"{_FROM}? ABOUT? first:clock|DOT_CLOCK SLASH last:clock",
    f"{_AFTER_AND_BEFORE} last:clock",
    f"{_AFTER_AND_BEFORE} last:any_clock {NO_COUNT}",
)
@rule(
    "faint_time",
    f"FROM|BETWEEN first:any_clock {_TO} last:any_clock >!QUANTITY|UNIT|OF|MONTH|FAINT_MONTH",
    "BETWEEN first:any_clock AND last:any_clock >!QUANTITY|UNIT|OF|MONTH|FAINT_MONTH",
    f"<OR first:any_clock AND last:any_clock {NO_COUNT}",
    f"<!ID first:any_clock TO|UNTIL|DASH last:any_clock {NO_COUNT}",
    name="hours_with_no_cue",
)
def clock_range(first: str, last: str) -> Steps:
    return [{"op": "times", "within": f"{first}-{last}"}]


@rule("hours", f"{_FROM}? pair:HOURS half:AMPM|AMPM_LETTER", f"{_FROM}? pair:HOURS OCLOCK")
@rule(
    "faint_time",
    "FROM|BETWEEN|AT|ABOUT pair:HOURS >!QUANTITY|UNIT|OF|MONTH|FAINT_MONTH",
    f"<!ID pair:HOURS {NO_COUNT}",
    name="hours_with_no_cue",
)
def hours_in_digits(pair: tuple[str, str] | tuple[int, int], half: str = "") -> Steps:
    return clock_range(str(pair[0]), f"{pair[1]}{half}")


@rule("hours", f"{_FROM}? first:time {_TO} last:time", "BETWEEN first:time AND last:time", cost=3)
def range_of_times(first: Steps, last: Steps) -> Steps:
    """For sides with their own zones or parts of the day."""
    opens, closes = first[-1], last[-1]
    if opens["op"] != "time" or closes["op"] != "time":
        raise NotADateError
    zones = {step["zone"] for step in (opens, closes) if "zone" in step}
    if len(zones) > 1:
        steps = [*first, *last]
        return spanning(steps, len(first), len(steps))
    (step,) = clock_range(opens["at"], closes["at"])
    return [*first[:-1], step | {"zone": zones.pop()} if zones else step]


@rule("hours", f"x:hours {_ZONE}", "x:hours IN? zone:PLACE TIME_WORD?")
def hours_in_a_zone(x: Steps, zone: str) -> Steps:
    timed = [step for step in x if step["op"] in ("time", "times")]
    if not timed:
        raise NotADateError
    timed[0].setdefault("zone", zone)
    return x


@rule("hours", "x:faint_time IN|AT THE? part:daypart", "part:daypart , x:faint_time")
def hours_in_daypart(x: Steps, part: Steps) -> Steps:
    if x[0]["op"] != "times":
        raise NotADateError
    return [*part, *x]


@rule("hours", f"{_FROM}? first:daypart TO|UNTIL _ last:daypart", cost=2)
def range_of_dayparts(first: Steps, last: Steps) -> Steps:
    steps = [*first, *last]
    return spanning(steps, len(first), len(steps))


_OPENS = "side:BEFORE|AFTER|UNTIL|STARTING|ON_OR_AFTER|ON_OR_BEFORE"


@rule("hours", f"{_OPENS} _ x:time", "FROM? x:time side:ONWARDS|OR_EARLIER", cost=2)
@rule("hours", "FROM x:time side:ON >EDGE|DOT|COMMA", "side:OR_SIDE _ x:time")
@rule(
    "faint_time",
    f"{_OPENS} ABOUT? x:small_hour",
    "FROM x:small_hour side:ONWARDS",
    "FROM x:small_hour side:ON >EDGE|DOT|COMMA",
    "side:OR_SIDE x:small_hour",
    name="hour_as_a_bound",
)
@rule(
    "faint_time",
    "side:BEFORE|AFTER|UNTIL THE? x:daypart >!NOUN|THE|A|OWNER|BEFORE|AFTER",
    name="daypart_as_a_bound",
)
def open_time(side: int | str | None, x: Steps) -> Steps:
    return open_range(side, x)


@rule("hours", "SINCE _ x:time", cost=2)
@rule("faint_time", "SINCE ABOUT? x:small_hour", name="since_an_hour")
def since_a_time(x: Steps) -> Steps:
    return open_range("since", x)


rule(
    "small_hour",
    f"at:HOUR|DOT_CLOCK|TIMETABLE_CLOCK|hour_and_minutes {NO_COUNT}|OR|TO|DASH",
    name="small_hour",
)(time_of_day)


@rule("stretch", "FROM_NOW TO|UNTIL x:time|small_hour", "BETWEEN NOW AND x:time|small_hour")
def from_now_to_a_time(x: Steps) -> Steps:
    return spanning(x, 0, len(x))


@rule("hours", "side:BEFORE|AFTER part:MEAL >!WORD|OF")
def beside_a_meal(side: int, part: str) -> Steps:
    return open_range(side, part_of_the_day(part))


@rule("faint_time", "side:OFF_WORK")
def off_work(side: int) -> Steps:
    return beside_a_meal(side, "working_hours")


def is_a_daypart(time: Steps) -> bool:
    return time[0]["op"] == "daypart" and not has_clock(time)


@rule("moment", "day:day S? , ABOUT|BY|FOR? time:time_of_day", "time:time_of_day , day:day", cost=2)
@rule("soft", "day:soft , ABOUT? time:time_of_day", "time:time_of_day , day:soft", cost=1)
@rule("listing", "day:listing , ABOUT? time:time_of_day", cost=2)
@rule("series", "day:series , ABOUT? time:time_of_day", cost=2)
@rule("moment", "day:any_pair COMMA|AT? time:time_of_day", cost=4)
@rule("moment", "day:day S? COMMA? time:daypart", "time:daypart OF|ON _ day:day", cost=2)
@rule("series", "day:series time:daypart", cost=3, name="series_and_daypart")
@rule(
    "moment",
    "day:day , ABOUT? time:time , IN? zone:PLACE",
    "time:time_of_day , day:day , IN? zone:ZONE|PLACE",
    cost=3,
)
def day_and_time(day: Steps, time: Steps, zone: str | None = None) -> Steps:
    if zone:
        hours_in_a_zone(time, zone)
    if day[-1].get("unit") in CLOCK_UNITS and day[-1]["op"] == "repeat":
        # "Every hour from 9 to 5": the hours bound it. A refiner puts them in their place.
        return then(day, time)
    if day[-1]["op"] == "open":
        # "Until Friday at 5" ends at 5.
        if time[-1]["op"] == "open" or time[-1]["op"] == "times":
            raise NotADateError
        return [*day_and_time(day[:-1], time), day[-1]]
    if not has_clock(day):
        at = next((at for at, step in enumerate(day) if step["op"] == "daypart"), len(day))
        if at < len(day) and time[0]["op"] == "daypart":
            # "Tonight at 2 in the morning" keeps its night.
            time = time[1:] if time[1:] else time
        if at < len(day) and has_clock(time):
            day = day[: at + 1]
        return then(day, time)
    if is_a_daypart(time) and day[-1]["op"] in ("time", "times"):
        return day if len(day) > 1 and day[-2]["op"] == "daypart" else [*day[:-1], time[0], day[-1]]
    raise NotADateError


@rule("stretch", "day:day , FOR amount:amount FROM time:time >!TO|UNTIL", cost=-2)
def day_length_and_time(day: Steps, amount: Amount, time: Steps) -> Steps:
    return length_from(amount, day_and_time(day, time))


@rule(
    "moment",
    "day:calendar_date|any_pair COMMA|AT? ABOUT? at:DOT_CLOCK >!QUANTITY|DASH|TO|UNTIL",
    "day:full_date , at:FOUR_CLOCK >!NOUN",
)
@rule("moment", "day:near_day|weekday_name at:DOT_CLOCK|FOUR_CLOCK >!NOUN|DOT", cost=4)
@rule("moment", "day:calendar_date at:TIMETABLE_CLOCK >!NOUN", cost=6)
def day_and_digits(day: Steps, at: str) -> Steps:
    """Beside a day, "10.00" and "0805" are times."""
    return day_and_time(day, time_of_day(on_the_24_hour_clock(at)))


@rule("moment", "day:DAY month:SHORT_MONTH at:TIMETABLE_CLOCK >!NOUN", cost=0)
@rule("moment", "month:SHORT_MONTH day:DAY at:TIMETABLE_CLOCK >!NOUN", cost=0)
def timetable_entry(day: int, month: str, at: str) -> Steps:
    """ "9 Nov 1815" is a departure, unless its sentence looks back."""
    return day_and_digits(day_and_month(month, day), at)


@rule("moment", cost=-2)
def day_and_hours(day: Steps, pair: tuple[str, str]) -> Steps:
    """English "Friday 2-4", which elsewhere is a date."""
    return day_and_time(day, hours_in_digits(pair))


@rule("moment", cost=2)
def day_and_lettered_hour(day: Steps, at: int, minute: int | None = None) -> Steps:
    """English "Friday 14h", where a few hours are a length."""
    if at == _HOURS_A_DAY or (at < EARLIEST_MORNING and minute is None):
        raise NotADateError
    return day_and_time(day, time_of_day(clock(at, minute=minute)))


@rule("moment", "day:day , FROM|BETWEEN|ABOUT? pair:FOUR_CLOCKS >!NOUN", cost=-2)
@rule("moment", "day:calendar_date , first:TIMETABLE_CLOCK DASH|TO last:FOUR_CLOCK >!NOUN", cost=0)
@rule(
    "moment", "day:calendar_date , first:DOT_CLOCK DASH|TO|UNTIL last:DOT_CLOCK OCLOCK? >!QUANTITY"
)
def day_and_hours_in_digits(
    day: Steps, pair: list[str] | None = None, first: str = "", last: str = ""
) -> Steps:
    return day_and_time(
        day, clock_range(*(map(on_the_24_hour_clock, pair) if pair else (first, last)))
    )


@rule("near_day", "word:NEAR_DAYPART")
def tonight(word: str) -> Steps:
    n, part = word.split()
    return [*shifts([(int(n), "day")], 1), *part_of_the_day(part)]


@rule("moment", "n:count NIGHTS AGO", "AGO_FIRST n:count NIGHTS")
def nights_ago(n: int) -> Steps:
    return [*shifts([(n, "day")], -1), *part_of_the_day("night")]


@rule("moment", "third:EARLY|LATE day:near_day|weekday_name part:DAYPART", cost=0)
def early_or_late_in_a_daypart(third: str, day: Steps, part: str) -> Steps:
    return day_and_time(day, part_of_the_day(part, third))


@rule("near_day", "THIS x:daypart", "third:EARLY|LATE THIS x:daypart")
def this_daypart(x: Steps, third: str | None = None) -> Steps:
    return [*today(), *(part_of_the_day(x[0]["part"], third) if third else x)]


@rule("weekday_name", "word:WEEKDAY_PART")
@rule("day", "which:which word:WEEKDAY_PART")
def weekday_and_its_part(word: str, which: int | str | None = None) -> Steps:
    name, part = word.split()
    day = named_weekday(name) if which is None else next_or_last_weekday(which, name)
    return [*day, *part_of_the_day(part)]


@rule("moment", "x:daypart sign:BEFORE|AFTER _ anchor:day", cost=0)
def daypart_beside(x: Steps, sign: int, anchor: Steps) -> Steps:
    """ "The night before Christmas"."""
    return [*offset_from([(1, "day")], anchor, sign), *x]


@rule("moment", "day:day half:AMPM >!WORD|STOP", cost=3)
def half_of_a_day(day: Steps, half: str) -> Steps:
    return day_and_time(day, part_of_the_day("morning" if half == "am" else "afternoon"))


rule(
    "day",
    "END _ DAY_UNIT _ x:day",
    "BEFORE? CLOSE _ x:day",
    "x:day , BY? CLOSE",
    "EARLY|LATE|END|START _ x:near_day|weekday_name >!DAY|DIGIT_ORD|MONTH|FAINT_MONTH|BEFORE|AFTER",
    name="close_of_a_day",
)(same)
rule("series", "x:series , BY? CLOSE", name="close_of_each_day")(same)
rule("near_day", "<BY|UNTIL|BEFORE|EDGE CLOSE", cost=3, name="close_of_today")(today)
