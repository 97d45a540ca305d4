"""The item on an annotator's screen, and the corrections that they have not saved yet."""

from copy import copy
from typing import Any, Self

from tles.corpus.expected import Label
from tles.corpus.items import Item
from tles.corpus.labels import UNSORTED
from tles.corpus.store.splits import is_bundled_test
from tles.translate import Translation
from tles.ui.annotate.answer import Answer, new_token


class Draft:
    def __init__(self, item: Item, annotator: str, blind: bool = False) -> None:
        """A blind annotator sees nothing that another has said, and so overrules none of it."""
        self.item, self.blind = item, blind
        # One for each of the text's separate dates, and the one that is being edited.
        self.answers: list[Answer] = []
        self.place = 0
        # The translator that filled it in, and what that alone would have saved.
        self.filled_by = ""
        self._as_filled: Label | None = None
        # A program that the translator withheld.
        self.withheld: Translation | None = None
        own = [event for event in item.in_force if event.annotator == annotator]
        own_tags = next((event.tags for event in reversed(own) if event.tags is not None), ())
        self.tags = own_tags if blind else item.tags
        self.note = next((event.note for event in reversed(own) if event.note is not None), "")
        self.kind = UNSORTED if blind else item.kind
        self.held_out = item.split == "test"
        self._opened_with = self._remarks()
        # Widget keys hold it, so that a late key press or edit never lands on the next item.
        self.token = new_token()
        labelled = [event for event in item.standing if event.label]
        if labelled and labelled[-1].label and not blind:
            self.fill_from(labelled[-1].label, labelled[-1].annotator)

    @property
    def answer(self) -> Answer:
        return self.answers[self.place]

    @property
    def must_stay_held_out(self) -> bool:
        """Because another phrase with its text or group is."""
        item = self.item
        return item.held_out and (item.own_split == "train" or is_bundled_test(item))

    def copy(self) -> Self:
        other = copy(self)
        other.answers, other.token = [answer.copy() for answer in self.answers], new_token()
        return other

    def take_answers(self, earlier: "Draft") -> None:
        """Go on from an earlier draft of the same item."""
        self.answers = [answer.copy() for answer in earlier.answers]
        self.filled_by, self._as_filled = earlier.filled_by, earlier._as_filled

    def fill(self, *translations: Translation) -> None:
        """Start again from a program for each date."""
        self.answers, self.place, self.filled_by, self._as_filled = [], 0, "", None
        for translation in translations:
            self.add_answer(translation)
        self.place = 0

    def prefill(self, translation: Translation, translator: str) -> None:
        mentions = self.item.phrase.replay(translation).mentions if translation.others else ()
        self.fill(*([mention.translation for mention in mentions] or [translation]))
        self.filled_by, self._as_filled = translator, self._label_or_none()
        if translation.draft and not translation.program:
            self.withheld = Translation(f"{translation.translator}, unsure", translation.draft)
        expected = [flag.expected for flag in self.item.open_flags if flag.expected]
        if expected and not self.blind:
            self.answers = self.answers[:1]
            self.answer.expect(expected[-1])

    def fill_from(self, label: Label, author: str) -> None:
        """Start again from a saved label."""
        self.fill()
        for one in label.separate or (label,):
            previous = self.answers[-1].result if self.answers else None
            self.answers.append(Answer.saved(self.item.phrase, one, author, previous))

    def add_answer(self, translation: Translation) -> None:
        previous = self.answers[-1].result if self.answers else None
        self.answers.append(Answer(self.item.phrase, translation, previous))
        self.place = len(self.answers) - 1

    def remove_answer(self) -> None:
        if len(self.answers) > 1:
            del self.answers[self.place]
            self.place = 0

    def label(self) -> Label:
        """What accepting would save. Raises `ValueError` if that is nothing yet."""
        return Label.of_each([answer.label() for answer in self.answers])

    def no_date(self) -> Label:
        return Label(program={"steps": []}, status="no_date")

    def impossible(self) -> Label:
        return self.answer.with_program(Label(status="impossible"))

    def _label_or_none(self) -> Label | None:
        try:
            return self.label()
        except ValueError:
            return None

    def corrects(self, label: Label | None) -> bool:
        """Whether the label is other than what the translator gave."""
        return label != self._as_filled

    @property
    def is_as_filled(self) -> bool:
        return bool(self.filled_by) and not self.corrects(self._label_or_none())

    def _remarks(self) -> dict[str, Any]:
        split = "test" if self.held_out else "train"
        return {"tags": self.tags, "note": self.note, "kind": self.kind, "split": split}

    def changed_remarks(self) -> dict[str, Any]:
        """As an event's fields."""
        return {k: value for k, value in self._remarks().items() if value != self._opened_with[k]}
