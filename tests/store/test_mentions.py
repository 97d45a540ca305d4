import pytest

from tests.store.exchange import dump, load
from tles import evaluate
from tles.corpus.labels import Phrase
from tles.corpus.mentions import add_mention
from tles.corpus.store import Store, teaching_entries

WRITTEN = "2025-03-12"
MARCH = {"op": "date", "year": 1912, "month": "march", "day": 3}
YEAR_LATER = {"steps": [{"op": "anchor"}, {"op": "shift", "n": 1, "unit": "year"}]}


@pytest.mark.parametrize(
    ("steps", "anchor", "meaning"),
    [
        ([MARCH], "1912-03-03", "1913-03-03"),
        ([{**MARCH, "at": "10:05am"}], "1912-03-03T10:05", "1913-03-03 10:05"),
        ([MARCH, {"op": "period", "unit": "month"}], "1912-03", "1913-03-01 to 1913-03-31"),
        ([{"op": "year", "year": 1912}], "1912", "1913-01-01 to 1913-12-31"),
        (
            [MARCH, {"op": "period", "unit": "quarter"}],
            "1912-01-01/1912-03-31",
            "1913-01-01 to 1913-03-31",
        ),
    ],
)
def test_a_mention_keeps_its_anchor_through_an_export(store, tmp_path, steps, anchor, meaning):
    mention = evaluate(YEAR_LATER, WRITTEN, previous=evaluate({"steps": steps}, WRITTEN))
    item = add_mention(mention, "It sank a year later.", WRITTEN)
    assert (item.phrase.anchor, item.label.meaning) == (anchor, meaning)
    assert item.label.program == YEAR_LATER
    assert (store.counts()["model_labelled"], teaching_entries()) == (1, [])
    with Store(tmp_path / "other.sqlite3") as other:
        assert load(other, "a.csv", dump(store, "csv", accepted_only=True)).problems == []
        assert [one.entry() for one in other.items()] == [item.entry()]


def test_one_sentence_under_two_anchors_is_two_phrases_and_a_refused_one_is_unlabelled(store):
    refused = evaluate(YEAR_LATER, WRITTEN)
    for year in (1912, 1912, 1913):
        add_mention(
            refused, "a year later", WRITTEN, evaluate({"steps": [{**MARCH, "year": year}]})
        )
    assert [item.state for item in store.items()] == ["unlabelled"] * 2


@pytest.mark.parametrize("anchor", ["soon", "1912-02-30", "1912-03-05/1912-03-01", "1912/", "0000"])
def test_an_anchor_that_is_no_date_is_refused(anchor):
    with pytest.raises(ValueError, match="the anchor must be written as"):
        Phrase(text="a year later", anchor=anchor)
