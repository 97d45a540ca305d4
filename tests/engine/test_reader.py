"""Programs from outside: precise errors, limits, and no crash on anything."""

import json
from random import Random
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

import pytest

from tests.engine.steps import (
    date,
    duration,
    holiday,
    nth,
    period,
    scale,
    shift,
    time,
    window,
    year,
)
from tles import Conventions, evaluate
from tles.engine.errors import UnanswerableError
from tles.engine.feasts import FEASTS
from tles.engine.shape import shaped
from tles.limits import MAX_PROGRAM_CHARS, MAX_STEPS
from tles.program import DEFINITIONS, ProgramError
from tles.program.placeholders import PLACEHOLDERS

TODAY = "2024-12-18"


def program(*steps, **fields):
    return {"steps": list(steps), **fields}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('{"steps": [', "not valid JSON"),
        (b"\xff\xfe", "not valid JSON"),
        ("[" * 10_000, "not valid JSON"),
        (" " * (MAX_PROGRAM_CHARS + 1), "limit of 20,000 characters"),
        ("[]", "expected a JSON object, found list"),
        ({}, 'expected "steps"'),
        ({"steps": "tomorrow"}, "expected a list"),
        (program(*[shift(1, "day")] * (MAX_STEPS + 1)), "the limit is 64"),
        (program({"op": "jump"}), "step 1: op must be one of"),
        (program(shift(1, "day"), shift(1, "days")), "step 2 (shift): unit"),
        (program(shift("1", "day")), "found '1'"),
        (program(shift(True, "day")), "found True"),
        (program(shift(1)), "exactly one of unit and by"),
        (program({"op": "shift", "unit": "day"}), "n: this field is required"),
        (program(shift(1, "day", extra=1)), "extra: there is no such field"),
        (program(shift(1, "day", of=1)), "up to 0, found 1"),
        (program(shift(99_999_999_999, "business_day")), "less than or equal to 1000000"),
        (program(shift(10_001, "business_day")), "limit of 10,000"),
        (program(shift(8000, "year")), "outside the years"),
        (program(nth(0, "day")), "n must not be 0"),
        (program(date(3, year=2024)), "a year needs a month"),
        (program(date(3, pair=[3, 4])), "pair replaces day and month"),
        (program(time("teatime")), "found 'teatime'"),
        (program(time("5pm", "Narnia")), "unknown time zone 'Narnia'"),
        (program(duration(hours=1), scale(1, 0)), "per must not be 0"),
        (program(duration(hours=1), window(1, "day")), "needs a date, but is given a duration"),
        (program(period("month"), {"op": "roll", "to": "next"}), "needs a single day"),
        (program(year(1200), holiday("easter")), "1583 to 4099"),
        (program(answer=[{"key": "a", "format": "{0.__class__}"}]), "a format is built from"),
        ({"date_delay": {"marker": "fortnight"}}, "date_delay.marker"),
        ({"reference_date": "2024-13-01"}, "no month 13"),
        ({"start_date": {}}, "end_date: this field is required"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_program_fails_with_its_cause(source, message):
    result = evaluate(source, TODAY)
    assert result.status == "failed"
    assert message in result.message


def test_text_bytes_and_nulls_read_the_same():
    text = json.dumps(program(shift(1, "day", by=None, of=None), answer=None))
    for source in (text, text.encode(), json.loads(text)):
        assert evaluate(source, TODAY).program == program(shift(1, "day"))


@pytest.mark.parametrize("op", DEFINITIONS)
def test_the_example_of_every_step_runs(op):
    result = evaluate(program(*DEFINITIONS[op].example), TODAY)
    assert result.status in ("resolved", "ambiguous"), result.message
    assert op in [step.step["op"] for step in result.steps]


STRETCHES = ["9-5", "00:00-24:00", "11pm-1am", "2:30-2:30", "9am-25:00"]
VALUES = {
    "n": [1, 1, 1, -1, -1, 2, -3, 5, 53, 0, 400, -9000, 1_000_000, -1_000_000],
    "year": [0, 1, 25, 1582, 2024, 2025, 9999],
    "day": [0, 1, 13, 29, 31],
    "pair": [[3, 4], [29, 2], [0, 0], [12, 31]],
    "at": ["5", "2:30am", "01:30", "24:00", "noon", "99", "same"],
    "zone": ["UTC", "IST", "NYC", "Australia", "Pacific/Apia", "+14", "-1200", "", "../etc"],
    "name": [*FEASTS, "", "nothing"],
    "label": ["a", "b"],
    "within": STRETCHES,
    "people": [[{"name": "a", side: [one]}] for side in ("free", "busy") for one in STRETCHES],
    "times": [0, 1e-9, 0.5, 3, 1_000_000],
    "per": [1e-300, 0.1, 7],
}
NAMES = ("weekdays", "months")
JUNK = [None, True, -1, 1.5, float("nan"), 10**400, "", "\ud800", [], [[]], {}, {"op": "shift"}]
REFERENCES = [TODAY, "2024-02-29T23:59", "2025-03-09T01:00-05:00", "0001-01-01", "9999-12-31"]
CONVENTIONS = [
    Conventions(timezone="UTC"),
    Conventions(prefer="past", week_start="sunday", include_today=False, last_period="rolling"),
    Conventions(prefer="nearest", fiscal_start_month=7, timezone="America/New_York"),
    Conventions(fiscal_calendar="4-4-5", fiscal_start_month=2, holidays="US", locale="fr-FR"),
]
FIELDS = {op: get_type_hints(definition.shape) for op, definition in DEFINITIONS.items()}


def random_field(random, name, hint, number):
    if get_origin(hint) is Annotated:
        hint = get_args(hint)[0]
    if get_origin(hint) is Literal:
        return random.choice(get_args(hint))
    if name in ("of", "by", "start", "end", "item"):
        return random.randrange(number)
    if name == "items":
        return [random.randrange(number) for _ in range(2)]
    if get_origin(hint) is list and name not in VALUES:
        return random.sample(get_args(get_args(hint)[0]) if name in NAMES else [1, 31, -1, 5], 2)
    return random.choice(VALUES.get(name, [True, False] if hint is bool else [1, 2, 30, 1000]))


def random_step(random, number):
    op = random.choice(list(DEFINITIONS))
    example = next(step for step in DEFINITIONS[op].example if step["op"] == op)
    return {
        name: random_field(random, name, hint, number)
        for name, hint in FIELDS[op].items()
        if name in example or random.random() < 0.2
    }


def fuzz(seed, rounds):
    random = Random(seed)
    for _ in range(rounds):
        steps = [random_step(random, number) for number in range(1, random.randint(2, 5))]
        if random.random() < 0.15:
            step = random.choice(steps)
            step[random.choice(list(step))] = random.choice(JUNK)
        reference = random.choices(REFERENCES, weights=[8, 3, 3, 1, 1])[0]
        yield program(*steps), reference, random.choice(CONVENTIONS), random.choice([*PLACEHOLDERS])


def test_no_program_raises():
    statuses = set()
    for source, reference, conventions, placeholder in fuzz(seed=1, rounds=4000):
        result = evaluate(source, reference, conventions)
        statuses.add(status := result.status)
        # The status is read first, when it may rest on a shortcut.
        assert (status == "ambiguous") == (len(result.readings) > 1), source
        assert json.dumps(result.to_dict(), allow_nan=False), source
        assert bool(result.readings) == (result.status in ("resolved", "ambiguous")), source
        for reading in result.readings:
            assert reading.in_words, source
            assert not (reading.start and reading.end) or reading.start <= reading.end, source
            try:
                assert "a" in shaped(reading.value, [{"key": "a", "format": f"{{{placeholder}}}"}])
            except (ProgramError, UnanswerableError) as refusal:
                assert str(refusal)
    assert statuses == {"resolved", "ambiguous", "impossible", "unanswerable", "failed"}
