"""The item on an annotator's screen, and the corrections that they have not saved yet."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any
from uuid import uuid4

from tles import Reading, Result, replay
from tles.corpus.entries import Bounds, ExpectedStatus
from tles.corpus.items import Item
from tles.corpus.labels import Event, Label
from tles.limits import MAX_READINGS
from tles.program import ProgramError
from tles.program.reader import read_program
from tles.translate import Translation


def new_token() -> str:
    return uuid4().hex[:8]


@dataclass
class Draft:
    item: Item
    # Whether the annotator sees the earlier verdicts, so that theirs overrules them.
    settles: bool
    result: Result = field(init=False)
    # The program as it is being edited, which may be invalid.
    program: dict[str, Any] = field(init=False)
    chosen: list[int] = field(default_factory=list)
    # Dates picked by hand replace the program's readings.
    dates: list[Bounds] = field(default_factory=list)
    # The last picked day, while the next click would stretch it to a range.
    anchor: date | None = None
    month: date = field(init=False)
    # A saved label that neither dates nor a program express, such as "impossible".
    kept: Label | None = None
    tags: tuple[str, ...] = ()
    note: str = ""
    kind: str = ""
    held_out: bool = False
    # The translator that filled it in; empty once it holds a saved label or a correction, and
    # None while it waits for a translator.
    filled_by: str | None = None
    # What the translator found besides: the text's other dates, or a program that it withheld.
    offers: list[Translation] = field(default_factory=list)
    # Widget keys hold these, so that a late key press or edit never lands on the next item.
    token: str = field(default_factory=new_token)
    version: str = field(default_factory=new_token)
    # What the JSON editor opened with, and what it last held.
    json_base: str = ""
    json_text: str = ""

    def __post_init__(self) -> None:
        item = self.item
        self.kind, self.held_out = item.kind, item.split == "test"
        remarks = item if self.settles else item.phrase
        self.tags, self.note = remarks.tags, remarks.note

    def fill(self, translation: Translation) -> None:
        """Start again from a program."""
        self._run(translation)
        self.program = deepcopy(dict(translation.program or {"steps": []}))
        self.redraw()

    def prefill(self, translation: Translation, translator: str) -> None:
        self.fill(translation)
        self.filled_by = translator
        offers = [other for other in translation.others if other.program][:MAX_READINGS]
        if translation.draft and not translation.program:
            offers.append(Translation(f"{translation.translator}, unsure", translation.draft))
        self.offers = offers

    def fill_from(self, event: Event) -> None:
        """Start again from a saved verdict."""
        label = event.label
        program = label.program if label else None
        message = "Saved with no program." if label else "It was rejected."
        self.fill(Translation(event.annotator, program, "" if program else message))
        if label is None:
            return
        bounds = [(reading.start, reading.end) for reading in self.result.readings]
        if label.accept and set(label.accept) <= set(bounds):
            self.chosen = [bounds.index(accepted) for accepted in label.accept]
        elif label.accept:
            self.dates = list(label.accept)
            self.month = label.accept[0][0] or label.accept[0][1] or self.month
        elif not label.program_fits(self.item.phrase):
            self.kept = label
        elif label.value in (answers := [reading.answer for reading in self.result.readings]):
            self.chosen = [answers.index(label.value)]

    def edit(self, source: str | Mapping[str, Any]) -> None:
        """Take a program from the builder or the JSON editor, valid or not."""
        if not isinstance(source, str):
            self.program = dict(source)
        try:
            program = read_program(source)
        except ProgramError as error:
            self._run(Translation("you", None, str(error)))
        else:
            self.program = deepcopy(dict(program))
            self._run(Translation("you", program))

    def _run(self, translation: Translation) -> None:
        phrase = self.item.phrase
        if translation.others:
            # The label is one program's, so readings of the text's other dates are not offered.
            translation = replace(translation, others=())
        self.result = replay(translation, phrase.reference, phrase.conventions, phrase.text)
        self.chosen = [0] if self.result.readings else []
        self.dates, self.anchor, self.kept, self.filled_by = [], None, None, ""
        self.month = self.result.start or self.result.end or self.result.reference

    def redraw(self) -> None:
        """Have the editors start again from `program`."""
        self.version, self.json_base, self.json_text = new_token(), "", ""

    @property
    def readings(self) -> list[Reading]:
        """Those that are accepted, the preferred first."""
        return [] if self.dates else [self.result.readings[index] for index in self.chosen]

    def choose(self, index: int) -> None:
        self.chosen, self.dates, self.anchor = [index], [], None

    def toggle(self, index: int) -> None:
        """Accept one more reading, or one fewer; never none."""
        if self.dates:
            self.choose(index)
        elif index not in self.chosen:
            self.chosen.append(index)
        elif len(self.chosen) > 1:
            self.chosen.remove(index)

    def pick(self, day: date) -> None:
        """One click picks a day, a second stretches it to a range, a third starts again."""
        first, self.anchor = self.anchor, None if self.anchor else day
        self.set_dates(min(day, first or day), max(day, first or day))

    def set_dates(self, start: date | None, end: date | None) -> None:
        """Replace the reading that is being picked."""
        self.dates[-1:] = [(start, end)]
        self.kept = None

    def add_dates(self) -> None:
        """Keep the dates so far, and make room for one more reading."""
        self.dates = self.picked or [(one.start, one.end) for one in self.readings]
        self.dates.append((None, None))
        self.anchor = None

    def clear_dates(self) -> None:
        self.dates, self.anchor = [], None

    @property
    def picked(self) -> list[Bounds]:
        return [bounds for bounds in dict.fromkeys(self.dates) if any(bounds)]

    def label(self) -> Label:
        """What accepting would save. Raises `ValueError` if that is nothing yet."""
        if self.kept:
            return self.kept
        if not self.dates:
            return Label.of(self.result, self.readings)
        if not self.picked:
            raise ValueError("pick a day on the calendar")
        return self.labelled("ambiguous" if len(self.picked) > 1 else "resolved", *self.picked)

    def labelled(self, status: ExpectedStatus, *accept: Bounds) -> Label:
        """A label given by hand, which keeps the program only if that leads to it."""
        program = {"steps": []} if status == "no_date" else self.result.program
        label = Label(program=program, status=status, accept=accept)
        return (
            label if label.program_fits(self.item.phrase) else Label(status=status, accept=accept)
        )
