"""Short spellings of steps, so that a test's program fits on a line."""

import calendar


def _builder(op, *positional):
    return lambda *values, **fields: {
        "op": op,
        **dict(zip(positional, values, strict=False)),
        **fields,
    }


shift = _builder("shift", "n", "unit")
period = _builder("period", "unit", "n")
year = _builder("year", "year", "era")
month = _builder("month", "month", "when")
weekday = _builder("weekday", "weekday", "when")
date = _builder("date", "day", "month", "year")
nth = _builder("nth", "n", "unit")
holiday = _builder("holiday", "name", "when")
edge = _builder("edge", "edge")
part = _builder("part", "part")
window = _builder("window", "n", "unit")
to_date = _builder("to_date", "unit")
span = _builder("range", "start", "end")
opened = _builder("open", "side")
roll = _builder("roll", "to")
time = _builder("time", "at", "zone")
times = _builder("times", "within")
daypart = _builder("daypart", "part")
epoch = _builder("epoch", "n", "unit")
season = _builder("season", "season", "when")
midpoint = _builder("midpoint", "start", "end")
listing = _builder("list", "items", "how")
repeat = _builder("repeat", "unit", "n")
exclude = _builder("exclude")
split = _builder("split", "unit")
anchor = _builder("anchor", "unit")
carry = _builder("carry", "item")
duration = _builder("duration")
total = _builder("total", "how")
scale = _builder("scale", "times", "per")
diff = _builder("diff", "start", "end", "unit")
zone = _builder("zone", "zone")
recur = _builder("recur", "start", "n", "unit")
pick = _builder("pick", "keep")
slots = _builder("slots", "minutes", "people")
sometime = _builder("sometime", "within")
get = _builder("get", "field")


def iso(text, **fields):
    y, m, d = map(int, text.split("-"))
    return date(d, calendar.month_name[m].lower(), y, **fields)
