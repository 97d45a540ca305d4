import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tles.corpus.labels import Event, Label, Phrase
from tles.corpus.store import Store

# Reports each label once it is saved, then stops inside the transaction of one more.
WRITER = """
import sys, time
from tles.corpus.labels import Event, Phrase
from tles.corpus.store import Store

def stall(statement):
    if statement.startswith(sys.argv[1]):
        print("writing", flush=True)
        time.sleep(600)

with Store() as store:
    store.sql.execute("PRAGMA cache_size = 1")  # Unfinished work then spills into the file.
    for number in range(6):
        if number == 5:
            store.sql.set_trace_callback(stall)
        store.record(Phrase(text=f"phrase {number}"), Event(action="reject", annotator="ana"))
        print("saved", flush=True)
"""


@pytest.mark.parametrize("statement", ["DELETE FROM listings", "COMMIT"])
def test_a_process_killed_in_mid_write_loses_nothing_that_was_saved(statement):
    command = [sys.executable, "-c", WRITER, statement]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as writer:
        reported = [writer.stdout.readline().strip() for _ in range(6)]
        writer.kill()
    assert reported == ["saved"] * 5 + ["writing"]
    with Store() as store:
        assert store.sql.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert [item.state for item in store.items()] == ["rejected"] * 5
        store.record(Phrase(text="phrase 5"), Event(action="reject", annotator="ana"))
        assert store.counts()["rejected"] == 6


def test_twenty_annotators_at_once_on_a_new_store_lose_nothing():
    names = [f"annotator {number}" for number in range(20)]
    together = Barrier(len(names), timeout=120)

    def annotate(name):
        together.wait()
        done = []
        with Store() as store:
            store.add(Phrase(text=f"phrase {number}") for number in range(100))
            for _ in range(5):
                item = store.take_next(name, "unlabelled")
                event = Event(action="accept", annotator=name, label=Label(status="no_date"))
                store.record(item.phrase, event)
                done.append((item.phrase.text, name))
        return done

    with ThreadPoolExecutor(len(names)) as pool:
        done = [pair for pairs in pool.map(annotate, names) for pair in pairs]
    with Store() as store:
        saved = [(item.phrase.text, e.annotator) for item in store.items() for e in item.history]
        assert sorted(saved) == sorted(done)
        assert +store.counts() == {"accepted": 100, "second_opinion": 100}
