"""A profile's terms under a model, and a reply that is rejected or outdated."""

from tles import Conventions, resolve
from tles.translate.llm import Endpoint, EndpointTranslator, Recipe

TEXT = "3 weeks ago"
RIGHT = {"steps": [{"op": "shift", "n": -3, "unit": "week"}]}
COMPUTED = {"steps": [{"op": "shift", "n": -21, "unit": "day"}]}
PAY_DAY = Conventions(terms={"pay day": {"steps": [{"op": "date", "day": 25}]}})


def translator(server):
    return EndpointTranslator(Endpoint("scripted", server.url), Recipe(attempts=1, examples=0))


def test_a_term_means_the_same_under_an_endpoint(server):
    for text, answer in (
        ("3 days after pay day", "2024-12-28"),
        ("next pay day", "2025-01-25"),
        ("pay day in March 2025", "2025-03-25"),
    ):
        assert resolve(text, "2024-12-28", PAY_DAY, translator(server)).answer == answer
    assert server.bodies == []


def test_asking_again_tells_what_was_rejected_and_samples(server):
    model, conventions = translator(server.say(COMPUTED).say(RIGHT)), Conventions()
    rejected = model.translate(TEXT, conventions)
    second = model.again(TEXT, conventions, rejected)
    assert (rejected.program, second.program) == (None, RIGHT)
    assert "n -21 is not in the text" in server.bodies[1]["messages"][-1]["content"]
    assert server.bodies[1]["temperature"] > 0
    assert not model.is_outdated(TEXT, conventions, second)


def test_a_reply_is_outdated_once_the_model_would_be_shown_more(server):
    model, text = translator(server.say({"steps": []})), "around pay day"
    earlier = model.translate(text, Conventions())
    assert not model.is_outdated(text, Conventions(), earlier)
    assert model.is_outdated(text, PAY_DAY, earlier)
