from datetime import date

import pytest

from tles.bench.cases import Case
from tles.bench.direct import direct_answer, direct_request
from tles.bench.scoring import Answer, passes_matchers, verdict
from tles.bench.systems import Answerer, choose_system
from tles.translate.llm import Reply

MAY_1, MAY_2 = date(2024, 5, 1), date(2024, 5, 2)


def case(text="x", **label):
    return Case(id="1", text=text, reference="2024-04-17", **label)


@pytest.mark.parametrize(
    ("accept", "answer", "expected"),
    [
        ([(MAY_1, MAY_1), (MAY_2, MAY_2)], Answer((MAY_2, MAY_2)), "right"),
        ([(MAY_1, MAY_2)], Answer((MAY_1, MAY_1)), "wrong"),
        ([(MAY_1, None)], Answer((MAY_1, MAY_2)), "wrong"),
        ([(MAY_1, None)], Answer((MAY_1, None)), "right"),
        ([(MAY_1, MAY_1)], Answer(), "unanswered"),
        ([(MAY_1, MAY_1)], Answer(value="3 days"), "wrong"),
        ([], Answer(), "right"),
        ([], Answer((MAY_1, MAY_1)), "wrong"),
        ([], Answer(unusable=True), "unanswered"),
    ],
)
def test_dates(accept, answer, expected):
    assert verdict(case(accept=accept), answer) == expected


def test_a_labelled_time_counts():
    timed = case(accept=[(MAY_1, MAY_1)], time="17:00")
    assert verdict(timed, Answer((MAY_1, MAY_1), "17:00")) == "right"
    assert verdict(timed, Answer((MAY_1, MAY_1), "05:00")) == "wrong"


@pytest.mark.parametrize(
    ("label", "keys", "exact", "matched"),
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
        ({"answer": "unanswerable"}, None, "unanswered", False),
    ],
)
def test_word_problems_exactly_and_by_the_matchers(label, keys, exact, matched):
    assert verdict(case(answer=label), Answer(keys=keys)) == exact
    assert passes_matchers(label, Answer(keys=keys)) == matched


@pytest.mark.parametrize(
    ("label", "said", "expected"),
    [
        ("73 days", "73", "right"),
        ("73 days", "73 weeks", "wrong"),
        ("38", "38", "right"),
        ("38", "38 days", "wrong"),
        ("352 BC", "352", "wrong"),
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
        ('{"start": null, "end": null}', "unanswered"),
        ('{"explanation": "First, we', "unanswered"),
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
    prompt = str(direct_request(labelled, labelled.conventions(), reasoning=True).messages)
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
    system = choose_system(condition, "any", verify=False, max_tokens=77)
    Answerer(system).answers(case("today", accept=[]), lambda r: requests.append(r) or Reply(""))
    (request,) = requests
    fields = set(request.schema["properties"])
    assert bool(fields & {"reasoning", "explanation"}) == reasons
    assert ("steps" in fields) == writes_program
    assert (len(request.messages) > 2) == has_examples
    assert request.max_tokens == 77


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("peer", "package"),
    [
        ("dateparser", "dateparser"),
        ("parsedatetime", "parsedatetime"),
        ("recognizers", "recognizers_date_time"),
        ("metadate", "metadate"),
    ],
)
def test_peers_get_credit_for_periods_and_ranges(peer, package):
    pytest.importorskip(package)
    answerer = Answerer(choose_system(peer))
    for text, bounds in {
        "tomorrow": (date(2024, 4, 18), date(2024, 4, 18)),
        "last year": (date(2023, 1, 1), date(2023, 12, 31)),
        "May 1, 2024 to May 2, 2024": (MAY_1, MAY_2),
    }.items():
        assert bounds in [answer.bounds for answer, _ in answerer.answers(case(text), None)], text
