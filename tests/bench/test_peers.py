"""Each peer gets credit for all that it can say."""

from datetime import date, datetime

import pytest

from tles.bench.systems import SYSTEMS, choose_system
from tles.scoring import Case, verdict

pytestmark = pytest.mark.filterwarnings("ignore")
PEERS = [name for name, kind in SYSTEMS.items() if kind.family == "peer"]
FRIDAY, THREE = date(2024, 4, 19), datetime(2024, 4, 18, 15)


def verdicts(peer, text, **label):
    try:
        solver = choose_system(peer).solver()
    except ValueError as missing:
        pytest.skip(str(missing))
    case = Case(id="1", text=text, reference="2024-04-17T09:00", **label)
    return {verdict(case, timed.answer) for timed in solver.answers(case, None)}


@pytest.mark.parametrize("peer", PEERS)
@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("tomorrow", {"accept": [("2024-04-18",) * 2]}),
        ("last year", {"accept": [("2023-01-01", "2023-12-31")]}),
        ("May 1, 2024 to May 2, 2024", {"accept": [("2024-05-01", "2024-05-02")]}),
        ("tomorrow at 3pm", {"accept": [(THREE, THREE)]}),
        ("We leave tomorrow", {"marked": [(9, 17, "date")]}),
        ("It fell on April 19, 2024", {"mentions": [(11, 25, FRIDAY, FRIDAY)]}),
    ],
)
def test_periods_ranges_times_and_places(peer, text, label):
    assert "right" in verdicts(peer, text, **label)


@pytest.mark.parametrize("peer", ["recognizers-js", "chrono"])
@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("this week", {"accept": [("2024-04-15", "2024-04-21")]}),
        ("03/05/2024", {"accept": [("2024-05-03",) * 2], "locale": "en-GB"}),
        ("back in two weeks", {"accept": [("2024-05-01",) * 2]}),
        ("One.\n\nOn Friday.", {"mentions": [(9, 15, FRIDAY, FRIDAY)]}),
        ("demain", {"accept": [("2024-04-18",) * 2], "locale": "fr-FR"}),
        ("tomorrow after 3pm", {"accept": [(THREE, None), (THREE, THREE)]}),
        ("tomorrow 3-4pm", {"accept": [(THREE, "2024-04-18T16:00")]}),
        ("🎉🎉🎉 tomorrow", {"marked": [(4, 12, "date")]}),
    ],
)
def test_the_javascript_peers(peer, text, label):
    assert "right" in verdicts(peer, text, **label)


def test_a_language_that_a_peer_lacks_is_refused_and_not_wrong():
    label = {"accept": [("2024-04-18",) * 2], "locale": "it-IT"}
    assert verdicts("metadate", "domani", **label) == {"refused"}
