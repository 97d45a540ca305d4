from datetime import date, datetime, timedelta, timezone

import pytest

from tles import evaluate, find_all, resolve
from tles.bench.direct import direct_answer, direct_request
from tles.bench.scorers import exact, passes_matchers
from tles.bench.systems import choose_system
from tles.scoring import Answer, Case, Mention, answer_from, answer_from_all, labelled_by, verdict
from tles.translate.llm import Reply

MAY_1, MAY_2 = date(2024, 5, 1), date(2024, 5, 2)
FIVE, SIX = datetime(2024, 5, 1, 17), datetime(2024, 5, 1, 18)
IN_PARIS = FIVE.replace(tzinfo=timezone(timedelta(hours=2)))
REFUSED = Answer(refused=True)


def case(text="x", **label):
    return Case(id="1", text=text, reference="2024-04-17", **label)


def day(first, last=None):
    return Answer((first, last or first))


@pytest.mark.parametrize(
    ("label", "answer", "expected"),
    [
        ({"accept": [(MAY_1, MAY_1), (MAY_2, MAY_2)]}, day(MAY_2), "right"),
        ({"accept": [(MAY_1, MAY_2)]}, day(MAY_1), "wrong"),
        ({"accept": [(MAY_1, None)]}, day(MAY_1, MAY_2), "wrong"),
        ({"accept": [(MAY_1, None)]}, Answer((MAY_1, None)), "right"),
        ({"accept": [(MAY_1, MAY_1)]}, Answer(), "wrong"),
        ({"accept": [(MAY_1, MAY_1)]}, REFUSED, "refused"),
        ({"accept": [(MAY_1, MAY_1)]}, Answer(value="3 days"), "wrong"),
        ({"accept": [(MAY_1, MAY_1)]}, day(FIVE), "right"),
        ({"accept": []}, Answer(), "right"),
        ({"accept": []}, REFUSED, "right"),
        ({"accept": []}, day(MAY_1), "wrong"),
        ({"accept": []}, Answer(refused=True, evasive=True), "refused"),
        ({"accept": [("2024-05-01T17:00",) * 2]}, day(IN_PARIS.replace(second=9)), "right"),
        ({"accept": [("2024-05-01T17:00",) * 2]}, day(MAY_1), "wrong"),
        ({"accept": [("2024-05-01T17:00",) * 2]}, day(FIVE, SIX), "wrong"),
        ({"accept": [(MAY_1, MAY_1)], "value": "2024-05-01 17:00"}, day(FIVE), "right"),
        ({"accept": [(MAY_1, MAY_1)], "value": "2024-05-01 17:00"}, day(SIX), "wrong"),
        ({"utc": "2024-05-01T15:00"}, day(IN_PARIS), "right"),
        ({"utc": "2024-05-01T15:00", "accept": [(FIVE, FIVE)]}, day(FIVE), "wrong"),
        ({"all": [(MAY_1,) * 2, (MAY_2,) * 2]}, day(MAY_1, MAY_2), "wrong"),
        ({"all": [(MAY_2,) * 2]}, Answer(occurrences=((MAY_1,) * 2, (MAY_2,) * 2)), "right"),
        ({"rrule": "FREQ=WEEKLY;BYDAY=TU"}, Answer(rrule="FREQ=DAILY;BYDAY=TU"), "right"),
        ({"rrule": "FREQ=WEEKLY;BYDAY=TU"}, Answer(rrule="FREQ=WEEKLY"), "wrong"),
        ({"rrule": "FREQ=DAILY"}, Answer(rrule="FREQ=DAILY;COUNT=11"), "wrong"),
        ({"rrule": "FREQ=DAILY"}, day(MAY_1), "wrong"),
        (
            {"rrule": "FREQ=DAILY;INTERVAL=2;BYHOUR=15"},
            Answer(rrule="DTSTART;TZID=Asia/Tokyo:20240418T150000\nRRULE:FREQ=DAILY;INTERVAL=2"),
            "right",
        ),
    ],
)
def test_values(label, answer, expected):
    assert verdict(case(**label), answer) == expected


@pytest.mark.parametrize(
    ("text", "label", "expected"),
    [
        ("1 May", {"accept": [(MAY_1, MAY_1)]}, "right"),
        ("nothing here", {"accept": [(MAY_1, MAY_1)]}, "wrong"),
        ("30 February 2024", {"accept": [(MAY_1, MAY_1)]}, "refused"),
        ("We met on 1 May. The bill is due on 9 June.", {"accept": [(MAY_1, MAY_1)]}, "refused"),
        (
            "We met on 1 May 2024. The bill is due on 2 May 2024.",
            {"separate": [{"accept": [(MAY_1, MAY_1)]}, {"accept": [(MAY_2, MAY_2)]}]},
            "right",
        ),
    ],
)
def test_results(text, label, expected):
    labelled = case(text, **label)
    result = resolve(text, labelled.reference, translator="grammar")
    assert verdict(labelled, answer_from(result, labelled)) == expected


def test_a_label_may_be_a_program():
    program = {"steps": [{"op": "shift", "n": 14, "unit": "day"}]}
    labelled = labelled_by(evaluate(program, "2024-04-17"), "1", "in a fortnight", "2024-04-17")
    assert [verdict(labelled, day(one)) for one in (MAY_1, MAY_2)] == ["right", "wrong"]


@pytest.mark.parametrize(
    ("marked", "mentions", "expected"),
    [
        ([(0, 7, "date")], [((0, 5), day(MAY_1))], "right"),
        ([(0, 7, "date"), (18, 22, "time")], [((0, 21), day(FIVE))], "right"),
        ([(0, 7, "date"), (18, 22, "time")], [((0, 21), day(MAY_1))], "wrong"),
        ([(0, 7, "date"), (18, 22, "time")], [((0, 5), day(MAY_1))], "wrong"),
        ([(0, 22, "datetime")], [((0, 5), day(MAY_1))], "wrong"),
        ([(18, 22, "time")], [((18, 21), REFUSED)], "refused"),
        ([], [((18, 21), REFUSED)], "right"),
        ([], [((0, 5), day(MAY_1))], "wrong"),
    ],
)
def test_marked_words(marked, mentions, expected):
    answer = Answer(mentions=tuple(Mention(*mention) for mention in mentions))
    assert verdict(case("today's dinner at 5pm.", marked=marked), answer) == expected


@pytest.mark.parametrize(
    ("phrase", "answer", "expected"),
    [
        ("that month", day(MAY_1, date(2024, 5, 31)), "right"),
        ("that month", day(MAY_1, date(2024, 9, 1)), "right"),
        ("that month", Answer((date(2024, 6, 1), None)), "right"),
        ("that month", Answer((date(2024, 6, 2), None)), "wrong"),
        ("that month", day(MAY_2), "wrong"),
        ("a month ago", day(MAY_2), "right"),
        ("that month", REFUSED, "refused"),
    ],
)
def test_a_mention_of_a_document(phrase, answer, expected):
    labelled = case(phrase, mentions=[(0, len(phrase), MAY_1, date(2024, 5, 31))])
    assert verdict(labelled, Answer(mentions=(Mention((0, 4), answer),))) == expected


def test_a_document_counts_once_for_each_mention_with_a_value():
    text = "Lorem ipsum. " * 20 + "It opened on 1 May 2024 and ran for ages, till the thaw."
    labels = [("1 May 2024", MAY_1), ("ages", None), ("ipsum", MAY_2)]
    mentions = [(text.index(words), text.index(words) + len(words), on, on) for words, on in labels]
    scored = exact(case(text, mentions=mentions), answer_from_all(find_all(text, "2024-06-01")))
    assert [part.verdict for part in scored] == ["right", "wrong"]
    assert scored[0].case.expected == "“1 May 2024”: 2024-05-01"


@pytest.mark.parametrize(
    ("label", "keys", "exactly", "matched"),
    [
        ({"answer": "12"}, {"answer": 12.0}, "right", True),
        ({"answer": 12}, {"age": "12"}, "right", True),
        ({"answer": 12}, {"answer": 12.4}, "wrong", True),
        ({"answer": 12}, {"answer": 13}, "wrong", False),
        ({"answer": 12}, {"answer": "probably 12"}, "wrong", False),
        ({"answer": "44 BC"}, {"answer": "0044 bc"}, "right", True),
        ({"answer": "44 BC"}, {"answer": "144 BC"}, "wrong", True),
        ({"H": 2.0, "M": 5.0}, {"H": "02", "M": 5}, "right", True),
        ({"H": 2.0, "M": 5.0}, {"H": 5, "M": 2}, "wrong", True),
        ({"H": 2.0, "M": 5.0}, {"H": 2}, "wrong", False),
        ({"unordered_list": ["Ann", "Bo"]}, {"names": ["bo", "Ann"]}, "right", True),
        ({"unordered_list": ["Ann"]}, {"unordered_list": ["Ann", "Bo"]}, "wrong", True),
        ({"unordered_list": []}, {"unordered_list": []}, "right", True),
        ({"ordered_list": ["Ann", "Bo"]}, {"ordered_list": ["Bo", "Ann"]}, "wrong", True),
        ({"day": "+1", "time": "07:30:00"}, {"day": 1, "time": "7:30"}, "right", False),
        ({"day": "+1", "time": "07:30:09"}, {"day": "+1", "time": "07:30"}, "wrong", False),
        ({"day": "+1", "time": "07:30"}, {"day": "-1", "time": "07:30"}, "wrong", False),
        ({"answer": "unanswerable"}, None, "refused", False),
    ],
)
def test_word_problems_exactly_and_by_the_matchers(label, keys, exactly, matched):
    assert verdict(case(answer=label), Answer(keys=keys, refused=not keys)) == exactly
    assert passes_matchers(label, Answer(keys=keys)) == matched


@pytest.mark.parametrize(
    ("label", "said", "expected"),
    [
        ("73 days", "73", "right"),
        ("73 days", "73 weeks", "wrong"),
        ("38", "38", "right"),
        ("38", "38 days", "wrong"),
        ("352 BC", "352", "wrong"),
        ("17:00", "17:00 to 18:00", "wrong"),
        ("2024-05-01", "2024-05-01 17:00", "wrong"),
        ("17:00", "17:00 Asia/Tokyo", "right"),
    ],
)
def test_everyday_questions(label, said, expected):
    assert verdict(case(value=label), Answer(value=said)) == expected


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ('Sure! ```json\n{"start": "2024-05-01", "end": "2024-05-01"}```', "right"),
        ('{"start": "2024-05-01 09:00"}', "right"),
        ('{"start": "2024-05-01", "end": null}', "wrong"),
        ('{"start": "2024-02-31", "end": "2024-02-31"}', "wrong"),
        ('{"start": null, "end": null}', "wrong"),
        ('{"explanation": "First, we', "refused"),
    ],
)
def test_a_models_own_answer(reply, expected):
    labelled = case(accept=[(MAY_1, MAY_1)])
    assert verdict(labelled, direct_answer(labelled, Reply(reply))) == expected


@pytest.mark.parametrize(
    "reply", ["I cannot say", '{"start": "2024-02-30", "end": "2024-02-30"}', '{"other": 1}']
)
def test_nonsense_earns_nothing_where_no_date_is_right(reply):
    labelled = case(accept=[])
    assert verdict(labelled, direct_answer(labelled, Reply(reply))) != "right"


@pytest.mark.parametrize("spelled", ["2024-05-01", "05/01/2024", "May 1, 2024"])
def test_in_the_papers_subset_the_spelling_is_free(spelled):
    labelled = case(accept=[(MAY_1, MAY_1)], answer={"date": "2024-05-01"})
    assert verdict(labelled, Answer(keys={"date": spelled})) == "right"


def test_the_baseline_is_told_today_and_the_conventions_but_not_the_label():
    labelled = case("Q3", accept=[(MAY_1, MAY_2)], options={"fiscal_start_month": 11})
    prompt = str(direct_request(labelled, labelled.conventions, reasoning=True).messages)
    assert "Wednesday 2024-04-17" in prompt and "fiscal_start_month 11" in prompt
    assert "2024-05" not in prompt


@pytest.mark.parametrize(
    ("condition", "reasons", "writes_program", "has_examples"),
    [
        ("direct", False, False, False),
        ("cot", True, False, False),
        ("tles", False, True, False),
        ("cot+tles", True, True, False),
        ("tles+fs", False, True, True),
        ("cot+tles+fs", True, True, True),
    ],
)
def test_the_papers_conditions(condition, reasons, writes_program, has_examples):
    requests = []
    system = choose_system(condition, "any", verify=False)
    system.solver().answers(case("today", accept=[]), lambda r: requests.append(r) or Reply(""))
    (request,) = requests
    fields = set(request.schema["properties"])
    assert bool(fields & {"reasoning", "explanation"}) == reasons
    assert ("steps" in fields) == writes_program
    assert (len(request.messages) > 2) == has_examples
