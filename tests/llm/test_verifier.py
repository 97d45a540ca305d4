import pytest

from tles import Conventions
from tles.corpus.entries import load_corpus
from tles.program import ProgramError
from tles.program.reader import read_program
from tles.translate.llm import Verifier
from tles.translate.llm.grounding import check_grounding


def shift(n, unit):
    return {"op": "shift", "n": n, "unit": unit}


def time(at, **fields):
    return {"op": "time", "at": at, **fields}


def day(**fields):
    return {"op": "date", **fields}


def weekday(name):
    return {"op": "weekday", "weekday": name}


def repeat(**fields):
    return {"op": "repeat", "unit": "week", **fields}


def slots(*free, minutes=30):
    return {"op": "slots", "people": [{"name": "Ana", "free": list(free)}], "minutes": minutes}


def check(text, *steps, **rest):
    Verifier(text).check(read_program({"steps": list(steps), **rest}))


# Each text with a step that copies it, and one that a model worked out or made up.
PAIRS = [
    ("the meeting on the day after tomorrow", shift(2, "day"), shift(10, "day")),
    ("in three weeks", shift(3, "week"), shift(21, "day")),
    ("il y a quatre-vingt-dix jours", shift(-90, "day"), shift(-3, "month")),
    ("in einundzwanzig Tagen", shift(21, "day"), shift(3, "week")),
    ("hace dieciséis días", shift(-16, "day"), shift(-17, "day")),
    ("tra ventotto giorni", shift(28, "day"), shift(4, "week")),
    ("daqui a vinte e dois dias", shift(22, "day"), shift(23, "day")),
    ("over tweeënveertig dagen", shift(42, "day"), shift(6, "week")),
    ("in 1,500 days", shift(1500, "day"), shift(4, "year")),
    ("in a fortnight", shift(2, "week"), shift(2, "day")),
    ("in a fortnight", shift(14, "day"), shift(14, "week")),
    ("tomorrow's tomorrow", shift(2, "day"), shift(3, "day")),
    ("the day after tmrw", shift(2, "day"), shift(3, "day")),
    ("TTM revenue", {"op": "window", "n": -12, "unit": "month"}, shift(-365, "day")),
    ("a decade ago", shift(-10, "year"), shift(-10, "month")),
    ("on Weds", weekday("wednesday"), weekday("monday")),
    ("Ana ran at 7am", time("7am", label="Ana"), time("7am", label="Zed")),
    ("L90D", {"op": "window", "n": -90, "unit": "day"}, shift(-89, "day")),
    ("our golden anniversary; we wed in 1980", shift(50, "year"), shift(50, "day")),
    ("at the silver jubilee", shift(25, "year"), shift(50, "year")),
    ("from 2 to 4pm", {"op": "times", "within": "2-4pm"}, {"op": "times", "within": "2-5pm"}),
    ("21:15:09.123", time("21:15:09.123"), time("21:15:10")),
    ("same time", time("same"), time("9am")),
    ("epoch 1700000000", {"op": "epoch", "n": 1700000000}, {"op": "epoch", "n": 1700003600}),
    ("every other Friday", repeat(n=2, weekdays=["friday"]), repeat(n=2, weekdays=["monday"])),
    ("Mon-Wed, ten times", repeat(weekdays=["tuesday"], count=10), repeat(count=30)),
    ("on weekends", repeat(weekdays=["saturday", "sunday"]), repeat(months=["may"])),
    ("each 1st and 15th", repeat(days=[1, 15]), repeat(days=[1, 16])),
    ("in a few days", shift(3, "day") | {"about": True}, shift(9, "day") | {"about": True}),
    ("in half an hour", shift(30, "minute"), shift(30, "hour")),
    ("in an hour and a half", shift(90, "minute"), shift(80, "minute")),
    ("in 2.5 hours", shift(150, "minute"), shift(160, "minute")),
    ("vor einem halben Jahr", shift(-6, "month"), shift(-182, "day")),
    ("übermorgen", shift(2, "day"), shift(3, "day")),
    ("the week after next", {"op": "period", "unit": "week", "n": 2}, shift(14, "day")),
    ("3 days after 10 May", day(month="may", day=10), day(month="may", day=13)),
    ("3 months after 10 May", day(month="may", day=10), day(month="august", day=10)),
    ("on March 24", day(month="march", day=24), day(year=2024, month="march", day=24)),
    ("March 3, '24", day(year=2024, month="march", day=3), day(year=2023, month="march", day=3)),
    ("20240315", day(year=2024, month="march", day=15), day(year=2024, month="april", day=15)),
    ("2024-03-15", day(year=2024, month="march", day=15), day(year=2024, month="may", day=15)),
    ("le 3 févr.", day(month="february", day=3), day(month="march", day=3)),
    ("3 Febuary", day(month="february", day=3), day(month="january", day=3)),
    ("Christmas", {"op": "holiday", "name": "christmas"}, day(month="december", day=25)),
    ("2 days after Tuesday", weekday("tuesday"), weekday("thursday")),
    ("am Sonnabend", weekday("saturday"), weekday("monday")),
    ("next leap day", day(month="february", day=29), day(month="february", day=28)),
    ("the 15th century", {"op": "year", "year": 1400}, {"op": "year", "year": 1500}),
    ("Mittwochabend", weekday("wednesday"), weekday("monday")),
    ("2024-08-09 08:15:30", time("08:15:30"), time("08:15:45")),
    ("at 5pm", time("17:00"), time("18:00")),
    ("90 minutes after 11:15pm", time("11:15pm"), time("12:45am")),
    ("30 minutes after 11:00", time("11:00"), time("11:30")),
    ("quarter to five", time("4:45"), time("4:30")),
    ("um halb drei", time("2:30"), time("5:30")),
    ("9am in Paris", time("9am", zone="Paris"), time("9am", zone="+0100")),
    ("9am (+0530)", time("9am", zone="+05:30"), time("9am", zone="+0600")),
    ("Ana is free 9 to 11:30, for half an hour", slots("9-11:30"), slots("9-10")),
    ("Ana is free 9 to 11, for 2 hours", slots("9-11", minutes=120), slots("9-11", minutes=45)),
]


@pytest.mark.parametrize(("text", "copied", "computed"), PAIRS, ids=[pair[0] for pair in PAIRS])
def test_copied_values_pass_and_computed_ones_do_not(text, copied, computed):
    check_grounding({"steps": [copied]}, text, {})
    with pytest.raises(ProgramError, match="is not in the text"):
        check(text, computed)


def test_a_program_must_run_but_may_find_that_there_is_no_answer():
    check("30 February", day(month="february", day=30))
    with pytest.raises(ProgramError, match=r"unknown holiday.* mardi_gras "):
        check("Blursday", {"op": "holiday", "name": "blursday"})
    with pytest.raises(ProgramError, match="needs a duration"):
        check("twice today", {"op": "scale", "times": 2})


@pytest.mark.parametrize(
    ("rest", "error"),
    [
        ({}, "keys that the question names: due"),
        ({"answer": [{"key": "when", "format": "{value}"}]}, "leave out the key 'when'"),
        ({"answer": [{"key": "day", "format": "{value}"}]}, "leave out the key 'day'"),
        ({"answer": [{"key": "due", "format": "{YYYY}-05-13"}]}, "not digits"),
        ({"answer": [{"key": "due", "format": "Tuesday {D}"}]}, "not the word 'tuesday'"),
        ({"answer": [{"key": "due", "format": "{hours}"}]}, "a date has no {hours}"),
        ({"answer": [{"key": "due", "format": "{value}"}], "otherwise": "Monday"}, "otherwise"),
    ],
)
def test_the_answers_shape_cannot_carry_a_result(rest, error):
    with pytest.raises(ProgramError, match=error):
        check('In 3 days? Reply as {"explanation": "...", "due": "..."}', shift(3, "day"), **rest)


def test_the_answer_has_every_key_of_one_template():
    text = 'In 3 days? Reply {"day": ..., "month": ...}, or {"never": ...}'
    fields = [{"key": "day", "format": "{D}"}, {"key": "month", "format": "{M}"}]
    check(text, shift(3, "day"), answer=fields)
    with pytest.raises(ProgramError, match="asked for: day, month"):
        check(text, shift(3, "day"), answer=fields[:1])


def test_a_customers_term_grounds_its_own_program():
    program = {"steps": [day(month="september", day=9)]}
    conventions = Conventions(terms={"kick-off day": program})
    Verifier("on Kick-off Day", conventions).check(program)
    with pytest.raises(ProgramError):
        Verifier("on pay day", conventions).check(program)


def test_the_papers_form_may_count_one_less_but_not_compute_a_date():
    verifier = Verifier('the last 30 days, as {"from": "..."}', form="paper")
    verifier.check(read_program({"date_delay": {"marker": "day", "delay": -29}}))
    with pytest.raises(ProgramError, match="the year 2024 is not in the text"):
        verifier.check(read_program({"reference_date": "2024-11-19"}))
    assert verifier.read('{"start_date": null, "end_date": null}')[1] == {"steps": []}


def test_the_corpus_programs_are_accepted():
    corpus, refused = [entry for entry in load_corpus() if entry.program], []
    for entry in corpus:
        try:
            Verifier(entry.text, entry.conventions).check(entry.program)
        except ProgramError as error:
            refused.append((entry.text, str(error)))
    assert len(refused) <= len(corpus) // 100, refused


def test_records_in_a_question_are_not_the_keys_of_its_answer():
    records = '[{"who": "Ana", "at": "7am"}, {"who": "Bo", "at": "06:40"}] Who came first?'
    steps = [time("7am", label="Ana"), time("06:40", label="Bo"), {"op": "pick", "keep": "first"}]
    Verifier(records).check({"steps": steps})
    asked = Verifier(records + ' Reply as {"winner": ...}')
    asked.check({"steps": steps, "answer": [{"key": "winner", "format": "{value}"}]})
    with pytest.raises(ProgramError, match=r"names: winner$"):
        asked.check({"steps": steps})
