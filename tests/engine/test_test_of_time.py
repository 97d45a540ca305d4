"""Engine coverage of Test of Time: each question's facts, as steps, give its corrected label.

The adapter only respells the data set's `worked` notation as a program. This is not accuracy: no
translator reads the questions here.
"""

import ast
import calendar
import re

from tles import evaluate
from tles.engine.errors import UnanswerableError
from tles.engine.shape import shaped

DATE_PLACEHOLDERS = {
    "Y": "YYYY",
    "m:02": "MM",
    "d:02": "DD",
    "b": "Mon",
    "B": "Month",
    "H:02": "HH",
    "M:02": "mm",
    "S:02": "ss",
    "offset": "day_offset",
}
DURATION_PLACEHOLDERS = {"H": "hours", "M": "minutes", "S": "seconds"}


def clock(moment):
    parts = (moment.get(field) or 0 for field in ("hour", "minute", "second"))
    return "{:02}:{:02}:{:02}".format(*parts) + (moment.get("meridiem") or "")


def amounts(span):
    return {unit: n for unit, n in span.items() if unit not in ("id", "op")}


class Adapter:
    def __init__(self, worked):
        self.worked = worked
        self.facts = {fact["id"]: fact for fact in worked["steps"]}
        self.steps = []

    def program(self):
        self.result(self.worked["steps"][-1]["id"])
        many, fields = self.worked["many"], self.worked["fields"]
        if "{A}" in fields.values():
            self.add(op="get", field="weekday", all=many)
        answer = [{"key": key, "format": self.format(form)} for key, form in fields.items()]
        return {"steps": self.steps, "answer": answer, "otherwise": self.worked["if_several"]}

    def format(self, template):
        if template in ("{A}", "{v}", "count"):
            return "{list}" if self.worked["many"] else "{value}"
        names = DATE_PLACEHOLDERS | DURATION_PLACEHOLDERS
        return re.sub(r"(?<=\{)[^{}]*", lambda name: names.get(name[0], name[0]), template)

    def add(self, **step):
        self.steps.append(step)
        return len(self.steps)

    def result(self, name, **extra):
        """Write the steps for a fact, and give the number of the last."""
        fact = self.facts[name]
        return getattr(self, fact["op"])(fact, **extra)

    def stretch(self, ends):
        return "-".join(clock(self.facts[end]) for end in ends)

    def moment(self, fact, label=None):
        at = clock(fact) if fact.get("hour") is not None else None
        year = {"year": fact.get("year"), "era": fact.get("era")}
        if fact.get("month"):
            month = calendar.month_name[fact["month"]].lower()
            return self.add(
                op="date", **year, month=month, day=fact["day"], at=at, label=label, of=0
            )
        if fact.get("year") is not None:
            return self.add(op="year", **year, label=label)
        day = self.weekday(fact) if fact.get("weekday") else 0
        return self.add(op="time", at=at, zone=fact.get("zone"), label=label, of=day) if at else day

    def weekday(self, fact):
        return self.add(op="weekday", weekday=fact["weekday"].lower(), of=0)

    def span(self, fact):
        return self.add(op="duration", **amounts(fact))

    def sometime(self, fact):
        self.weekday(self.facts[fact["start"]])
        return self.add(op="sometime", within=self.stretch((fact["start"], fact["end"])))

    def shift(self, fact):
        n = 1 if fact["direction"] == "later" else -1
        return self.add(op="shift", n=n, of=self.result(fact["of"]), by=self.result(fact["by"]))

    def diff(self, fact):
        start, end = self.result(fact["start"]), self.result(fact["end"])
        unit = fact.get("unit", "").removesuffix("s") or None
        return self.add(op="diff", start=start, end=end, unit=unit, negative=fact.get("negative"))

    def combine(self, fact):
        items = [self.result(name) for name in fact["spans"]]
        self.add(op="total", how=fact.get("how", "sum"), items=items)
        return self.add(op="scale", times=fact.get("times", 1), per=fact.get("per"))

    def to_zone(self, fact):
        return self.add(op="zone", zone=fact["zone"], of=self.result(fact["of"]))

    def next(self, fact):
        ((unit, n),) = amounts(self.facts[fact["every"]]).items()
        start, after = self.result(fact["start"]), self.result(fact["after"])
        return self.add(op="recur", start=start, n=n, unit=unit.removesuffix("s"), of=after)

    def pick(self, fact):
        for label, name in fact["items"]:
            self.result(name, label=label)
        if "cutoff" in fact:
            cutoff = self.facts[fact["cutoff"]]
            # A month with no day means its first day; only a labelled date may leave it out.
            self.moment({**cutoff, "day": cutoff.get("day") or 1})
        return self.add(op="pick", keep=fact.get("order", fact["keep"]))

    def slots(self, fact):
        people = [{"name": "free", "free": list(map(self.stretch, own))} for own in fact["free"]]
        people.append({"name": "busy", "busy": list(map(self.stretch, fact["busy"]))})
        minutes, every = (self.facts[fact[key]]["minutes"] for key in ("length", "grid"))
        return self.add(op="slots", people=people, minutes=minutes, every=every)


def engine_answer(worked):
    result = evaluate(Adapter(worked).program(), reference="2024-12-18")
    assert result.status in ("resolved", "unanswerable", "impossible"), result.message
    if result.value is not None:
        try:
            return shaped(result.value, result.program["answer"])
        except UnanswerableError:
            pass
    return dict.fromkeys(worked["fields"], worked["if_several"])


def comparable(answer):
    """Labels spell a number as text, integer or float, and some misname their only key."""

    def plain(key, value):
        if isinstance(value, list):
            return value if key == "ordered_list" else sorted(value)
        return float(value) if re.fullmatch(r"[0-9.]+", str(value)) else value

    values = {key: plain(key, value) for key, value in answer.items()}
    return values if len(values) > 1 else list(values.values())


def test_every_question_gets_its_corrected_label(outside_rows):
    rows = outside_rows("tot-arithmetic")
    wrong = {}
    for row in rows:
        label = row.get("corrected_label") or row["label"]
        expected = ast.literal_eval(label) if isinstance(label, str) else label
        answer = engine_answer(row["worked"])
        if comparable(answer) != comparable(expected):
            wrong[row["index"]] = (row["family"], answer, expected)
    assert len(rows) == 1850
    assert not wrong, f"{len(wrong)} differ: {list(wrong.items())[:10]}"
