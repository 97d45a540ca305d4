"""Reading the store: items, counts, search and agreement."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from pydantic_core import from_json

from tles.corpus.items import CLOSED_MEANINGS, Item, State, read_history
from tles.corpus.labels import Flag, Phrase
from tles.corpus.store.database import Database
from tles.translate.llm.words import folded

STATES: tuple[State, ...] = tuple(state for state in get_args(State) if state != "deleted")
_IN_STATE = "(state = :state OR (:state IS NULL AND state != 'deleted'))"
IN_SCOPE = "(:kind IS NULL OR kind = :kind) AND (:language IS NULL OR language = :language)"


@dataclass(frozen=True)
class Scope:
    """One kind, one language, both or neither."""

    kind: str | None = None
    language: str | None = None


EVERYTHING = Scope()


@dataclass(frozen=True)
class Agreement:
    first: str
    second: str
    shared: int
    same: int
    # Cohen's kappa; None when chance alone explains full agreement.
    kappa: float | None


class Views(Database):
    def _load(self, number: int) -> Item:
        def column(query: str) -> list[str]:
            return [data for (data,) in self.sql.execute(query, (number,))]

        (phrase,) = column("SELECT data FROM phrases WHERE number = ?")
        history = column("SELECT data FROM history WHERE phrase = ? ORDER BY at, number")
        flags = column("SELECT data FROM flags WHERE phrase = ? ORDER BY rowid")
        held_out = column("SELECT text_key FROM splits WHERE phrase = ? AND held_out")
        return Item(
            Phrase.model_validate_json(phrase),
            read_history(map(from_json, history)),
            tuple(map(Flag.model_validate_json, flags)),
            bool(held_out),
        )

    def _number(self, item_id: str) -> int | None:
        row = self.sql.execute("SELECT number FROM phrases WHERE id = ?", (item_id,)).fetchone()
        return row[0] if row else None

    def get(self, item_id: str) -> Item | None:
        number = self._number(item_id)
        return None if number is None else self._load(number)

    def items(self, state: State | None = None) -> Iterator[Item]:
        """In the order in which they were added. Deleted ones only if they are asked for."""
        query = f"SELECT phrase FROM searchable WHERE {_IN_STATE} ORDER BY phrase"
        rows = self.sql.execute(query, {"state": state}).fetchall()
        return (self._load(number) for (number,) in rows)

    def counts(self, annotator: str = "", scope: Scope = EVERYTHING) -> Counter[str]:
        """How many items are in each state and, for this annotator, in each queue."""
        rows = self.sql.execute(
            f"""SELECT list, sum(count) FROM tally WHERE {IN_SCOPE}
                AND (detail = '' OR (list = 'second_opinion' AND detail != :annotator))
                GROUP BY list""",
            {"annotator": annotator, **vars(scope)},
        )
        return Counter(dict(rows.fetchall()))

    def size(self) -> int:
        counts = self.counts()
        return sum(counts[state] for state in STATES)

    def example_count(self) -> int:
        return int(self.sql.execute("SELECT count(*) FROM few_shot_examples").fetchone()[0])

    def states_by(self, column: Literal["kind", "language"]) -> dict[str, Counter[str]]:
        """For each kind or language, how many items are in each state."""
        table: dict[str, Counter[str]] = defaultdict(Counter)
        query = f"SELECT {column}, list, count FROM tally WHERE count ORDER BY {column}"
        for name, state, count in self.sql.execute(query):
            if state in STATES:
                table[name][state] += count
        return dict(table)

    def details(self, listing: Literal["annotated_by", "accepted_by", "pair"]) -> Counter[str]:
        """Items counted by annotator, by person or model, or by pair of verdicts."""
        query = "SELECT detail, sum(count) FROM tally WHERE list = ? AND count GROUP BY detail"
        return Counter(dict(self.sql.execute(query, (listing,)).fetchall()))

    def search(
        self,
        query: str = "",
        state: State | None = None,
        scope: Scope = EVERYTHING,
        limit: int = 20,
        offset: int = 0,
    ) -> list[Item]:
        """Newest first. Each word must occur in the text, id, tags, note or annotators' names."""
        words = {f"word{index}": word for index, word in enumerate(folded(query).split()[:20])}
        has_words = "".join(f" AND instr(words, :{name})" for name in words)
        rows = self.sql.execute(
            f"""SELECT phrase FROM searchable
                WHERE {_IN_STATE} AND {IN_SCOPE} {has_words}
                ORDER BY phrase DESC LIMIT :limit OFFSET :offset""",
            {"state": state, "limit": limit, "offset": offset, **vars(scope), **words},
        )
        return [self._load(number) for (number,) in rows.fetchall()]

    def agreement(self) -> list[Agreement]:
        """For each two people, over the phrases that both labelled independently."""
        pairs: dict[tuple[str, str], Counter[object]] = defaultdict(Counter)
        for detail, count in self.details("pair").items():
            first, second, first_said, second_said, same = json.loads(detail)
            pairs[first, second].update(
                {
                    "all": count,
                    "same": count * same,
                    (1, first_said): count,
                    (2, second_said): count,
                }
            )
        return [_agreement(*names, counts) for names, counts in sorted(pairs.items())]


def _agreement(first: str, second: str, counts: Counter[object]) -> Agreement:
    shared, same = counts["all"], counts["same"]
    chance = sum(counts[1, said] * counts[2, said] for said in CLOSED_MEANINGS) / shared**2
    kappa = (same / shared - chance) / (1 - chance) if chance < 1 else None
    return Agreement(first, second, shared, same, kappa)
