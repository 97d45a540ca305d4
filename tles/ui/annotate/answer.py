"""One date of the phrase on the screen: its program, its accepted readings, or dates by hand."""

from collections.abc import Mapping
from copy import copy, deepcopy
from typing import Any, Self
from uuid import uuid4

from tles import Reading, Result
from tles.corpus.expected import Label
from tles.corpus.labels import Phrase
from tles.program import ProgramError
from tles.program.reader import read_program
from tles.translate import Translation


def new_token() -> str:
    return uuid4().hex[:8]


class Answer:
    # Readings given by hand, which replace the program's.
    given: list[Label]

    def __init__(
        self, phrase: Phrase, translation: Translation, previous: Result | None = None
    ) -> None:
        """`previous` is the text's date before this one, from which it may count."""
        self._phrase, self._previous = phrase, previous
        self._run(translation)
        # The program as it is being edited, which may be invalid.
        self.program: dict[str, Any] = deepcopy(dict(translation.program or {"steps": []}))
        self.redraw()

    @classmethod
    def saved(cls, phrase: Phrase, label: Label, author: str, previous: Result | None) -> Self:
        message = "" if label.program else "Saved with no program."
        answer = cls(phrase, Translation(author, label.program, message), previous)
        answer.expect(label)
        return answer

    def expect(self, label: Label) -> None:
        """Accept the readings that the label does; if the program lacks any, hold the label."""
        if (chosen := self._readings_of(label)) is None:
            self.given = [label.model_copy(update={"program": None})]
        else:
            self.chosen = chosen

    def _readings_of(self, label: Label) -> list[int] | None:
        accepted, readings = label.accepted(self.result), self.result.readings
        if not self.result.program or not label.fits(self.result) or not all(accepted):
            return None
        chosen = [next(n for n, one in enumerate(readings) if one is found) for found in accepted]
        return chosen or list(range(len(readings)))

    def copy(self) -> Self:
        """For another session or a later visit, whose widgets start afresh."""
        other = copy(self)
        other.chosen, other.given = list(self.chosen), list(self.given)
        other.version, other.stamp = new_token(), new_token()
        other.json_base = self.json_text
        return other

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
        self.result = self._phrase.replay(translation, self._previous)
        self.choose(0)

    def redraw(self) -> None:
        """Have the editors start again from `program`."""
        # Widget keys hold the version, so that a late edit never lands on another program.
        self.version = new_token()
        # What the JSON editor opened with, and what it last held.
        self.json_base = self.json_text = ""

    @property
    def readings(self) -> list[Reading]:
        """Those that are accepted, the preferred first."""
        return [] if self.given else [self.result.readings[index] for index in self.chosen]

    def choose(self, index: int) -> None:
        self.chosen = [index] if self.result.readings else []
        self.clear_dates()

    def toggle(self, index: int) -> None:
        """Accept one more reading, or one fewer; never none."""
        if self.given:
            self.choose(index)
        elif index not in self.chosen:
            self.chosen.append(index)
        elif len(self.chosen) > 1:
            self.chosen.remove(index)

    def clear_dates(self) -> None:
        self.given = []
        # Whether the next dates are one more reading, and why the typed ones are none.
        self.adding, self.problem = False, ""
        # It changes when the date fields must show something other than what was typed.
        self.stamp = new_token()

    def give(self, label: Label) -> None:
        """Replace the reading that is being given by hand."""
        self.given = [*(self.given if self.adding else self.given[:-1]), label]
        self.adding, self.problem = False, ""

    def add_dates(self) -> None:
        """Keep the readings so far, and make room for one more."""
        self.given = self.given or [Label.of(self.result, [one]) for one in self.readings]
        self.adding, self.problem, self.stamp = True, "", new_token()

    def label(self) -> Label:
        """What accepting would save. Raises `ValueError` if that is nothing yet."""
        if self.problem:
            raise ValueError(self.problem)
        if not self.given:
            return Label.of(self.result, self.readings)
        return self.with_program(Label.either(self.given))

    def with_program(self, label: Label) -> Label:
        """A label given by hand keeps the program only if that leads to the same answer."""
        if (chosen := self._readings_of(label)) is not None:
            by_program = Label.of(self.result, [self.result.readings[index] for index in chosen])
            if by_program.meaning == label.meaning:
                return by_program
        elif label.status == "ambiguous" and label.fits(self.result):
            # It gives the preferred reading, though not all the further ones.
            return label.model_copy(update={"program": self.result.program})
        return label
