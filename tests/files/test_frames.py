from datetime import date

import dask.dataframe as dd
import pandas as pd
import pytest
from distributed import Client, LocalCluster

from tles import Conventions
from tles.frames import resolve_column, result_meta

PARIS = Conventions(timezone="Europe/Paris")


def test_a_column_becomes_typed_columns_on_the_same_index():
    frame = pd.DataFrame(
        {
            "text": ["tomorrow at 5pm", "3 March 1500", None, "thanks", "today"],
            "sent": pd.to_datetime(["2024-12-18 09:30"] * 4 + [None]),
        },
        index=[7, 7, 3, 2, 1],
    )
    found = resolve_column(frame["text"], frame["sent"], PARIS)
    assert found.index.equals(frame.index)
    assert found.dtypes.equals(result_meta(PARIS).dtypes)
    assert found["status"].tolist() == ["resolved", "resolved", "failed", "no_date", "failed"]
    assert found["start"].dt.date.tolist()[:2] == [date(2024, 12, 19), date(1500, 3, 3)]
    assert found["start_time"].iloc[0] == pd.Timestamp("2024-12-19 16:00", tz="UTC")
    assert found["start_time"].iloc[1:].isna().all()
    assert "default_reference" in found["message"].iloc[4]
    filled = resolve_column(frame["text"], frame["sent"], default_reference="2020-01-01")
    assert filled["start"].iloc[4] == filled["reference"].iloc[4] == pd.Timestamp("2020-01-01")


def test_no_row_depends_on_its_neighbours():
    texts, sent = pd.Series(["today"] * 2), pd.Series(["03/04/2024", "18/12/2024"])
    assert resolve_column(texts, sent)["status"].tolist() == ["failed", "resolved"]
    assert resolve_column(texts, sent, date_order="dmy")["start"][0] == pd.Timestamp("2024-04-03")


@pytest.mark.parametrize(
    ("reference", "cause"),
    [(pd.Series(["2024-12-18"], [5]), "same index"), ("sent", "a real date"), (None, "a date")],
)
def test_a_bad_reference_is_refused(reference, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        resolve_column(pd.Series(["today"]), reference)


def test_a_dask_cluster_gives_what_one_process_does():
    texts = ["in {} days", "last month", "tomorrow at 5pm", None, "30 February 2025", "thanks"]
    frame = pd.DataFrame(
        {
            "text": [texts[n % 6] and texts[n % 6].format(n) for n in range(600)],
            "sent": pd.date_range("2024-01-01", periods=600, freq="13h"),
        }
    )
    alone = resolve_column(frame["text"], frame["sent"], PARIS)
    parts = dd.from_pandas(frame, npartitions=7)
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, processes=True, **options) as cluster, Client(cluster):
        spread = parts["text"].map_partitions(
            resolve_column, parts["sent"], conventions=PARIS, meta=result_meta(PARIS)
        )
        pd.testing.assert_frame_equal(spread.compute(), alone)
    assert alone["start"][6] == pd.Timestamp("2024-01-10")
