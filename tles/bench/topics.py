"""The overview: every system on held-out text that people wrote."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tles.bench.runs import Run
from tles.bench.summary import Score, by_data, score
from tles.bench.systems import PAPER_CONDITIONS, System

# The collections of stored runs that it shows, and what each holds.
TOPICS = {
    "Dates": "Calendar and booking requests",
    "Times": "Bookings, commands and e-mails",
    "Documents": "Each date in news and history",
    "Languages": "Eight, from Arabic to Turkish",
}
ENGLISH_TOPICS = ("Dates", "Times", "Documents")
METHOD = (
    "Public sets, labelled by their authors. Only a third of each is scored, which TLES's authors "
    "held out and did not read. Every system gets the setting that suits it on each set. A date "
    "that is missed counts as wrong; the other libraries refuse only by raising an error or by "
    "lacking the language."
)


@dataclass(frozen=True, slots=True)
class Standing:
    """One system's pooled run on each topic."""

    system: System
    runs: dict[str, Run]

    @property
    def in_english(self) -> Score | None:
        if not all(topic in self.runs for topic in ENGLISH_TOPICS):
            return None
        return score(record for topic in ENGLISH_TOPICS for record in self.runs[topic].records)


def standings(runs: Iterable[Run]) -> list[Standing]:
    """TLES, then the peers from the strongest. A user's own runs never move it."""
    unread = (
        run for run in runs if run.split == "held-out" and not (run.number or run.developed_on)
    )
    grouped = by_data(unread)
    found: dict[str, Standing] = {}
    for topic in TOPICS:
        pools = grouped.get(topic, [])
        size = max((len(run.records) for run in pools), default=0)
        # One that lacks a set of the topic cannot be compared.
        for run in (run for run in pools if len(run.records) == size):
            found.setdefault(run.system.label, Standing(run.system, {})).runs[topic] = run

    def place(standing: Standing) -> tuple[bool, float]:
        is_peer, english = standing.system.kind.family == "peer", standing.in_english
        return is_peer, -english.share if english and is_peer else 0

    return sorted(found.values(), key=place)


def claim(rows: Sequence[Standing]) -> str:
    """The first system against the strongest peer, in a sentence. Empty without both."""
    scored = [(row.system, english) for row in rows if (english := row.in_english)]
    peers = [pair for pair in scored if pair[0].kind.family == "peer"]
    if not peers or len(peers) == len(scored):
        return ""
    (own, ours), (_, theirs) = scored[0], peers[0]
    return (
        f"On {ours.n:,} English cases that people wrote, the {own.label} gets {ours.share:.0%} "
        f"right and {ours.wrong / ours.n:.0%} wrong. The best of {len(peers)} other libraries "
        f"gets {theirs.share:.0%} and {theirs.wrong / theirs.n:.0%}."
    )


def paper_experiments(runs: Iterable[Run]) -> list[list[Run]]:
    """Each model's three conditions on one data set, then the local model on the same cases."""
    stored = [run for run in runs if not run.number]
    experiments = []
    for model, data in dict.fromkeys(
        (run.system.model, run.data) for run in stored if run.system.kind.is_condition
    ):
        own = {r.system.name: r for r in stored if (r.system.model, r.data) == (model, data)}
        if all(name in own for name in PAPER_CONDITIONS):
            three = [own[name] for name in PAPER_CONDITIONS]
            ids = {record.id for record in three[0].records}
            tuned = (r for r in stored if r.data == data and r.system.kind.is_fine_tuned)
            beside = [r.only(ids) for r in tuned if ids <= {record.id for record in r.records}]
            experiments.append(three + beside)
    return experiments
