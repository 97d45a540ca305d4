"""The one answer in view: the chosen author's program, for one date of the text, with any edit."""

from dataclasses import dataclass, replace

import streamlit as st

from tles import Reading, Result
from tles.diagnose import Case, outcome
from tles.program import ProgramError
from tles.translate import Translation
from tles.ui.authors import DRAFT, STORED, Authors, consult
from tles.ui.editor import drop_edit, edited_text, program_text
from tles.ui.memory import memory
from tles.ui.question import EDITOR, Question, choices, choose, reading_of
from tles.ui.readings import offer_one_of
from tles.ui.sidebar import Settings
from tles.ui.text import plain, shortened

EDITED = "you"
LINKED = "link"
_BYLINES = {
    "grammar": "written by the grammar",
    "local": "written by the local model",
    STORED: "stored example, no model called",
    DRAFT: "the model's withheld draft",
    EDITED: "edited by you",
}


@dataclass(frozen=True, slots=True)
class View:
    question: Question
    settings: Settings
    authors: Authors
    # The chosen author's result for all of the text, and which of its dates is in view.
    whole: Result
    mention: int
    # That date's JSON as its author wrote it, and what the user has made of it.
    source: str
    version: str
    edit: str | None
    case: Case
    result: Result
    reading: Reading | None

    @property
    def byline(self) -> str:
        translation = self.case.translation
        author = translation.translator
        kind, _, claimed = author.partition(":")
        if kind == LINKED:
            edited = claimed in ("", EDITED)
            return "edited, from the link" if edited else f"from the link, which credits {claimed}"
        if translation.program is None and author != EDITED:
            return "a withheld draft, not run" if translation.draft else "none was written"
        return _BYLINES.get(author, f"written by {author}")


def program_by(author: str, text: str) -> Translation:
    from tles.program.reader import read_program

    try:
        return Translation(author, read_program(text))
    except ProgramError as error:
        return Translation(author, None, str(error))


def _source(translation: Translation) -> str:
    """The JSON in the form that its author wrote."""
    if translation.program is None:
        return program_text(translation.draft or {"steps": []})
    return program_text(translation.written or translation.program)


def view_of(question: Question, settings: Settings) -> View:
    authors, chosen = consult(question, settings.model), choices()
    case = authors.chosen
    result = whole = case.run()
    mention = 0
    if whole.status == "several":
        mention = min(chosen.mention, len(whole.mentions) - 1)
        result = whole.mentions[mention]
        case = replace(case, translation=result.translation)
    source, version = _source(case.translation), f"{case.translation.translator}:{mention}"
    if (edit := edited_text(EDITOR, source, version)) is not None:
        memory()["own_phrase"] = True
        case = question.case(program_by(EDITED, edit))
        result = case.run()
    reading = reading_of(result, chosen.reading)
    return View(
        question, settings, authors, whole, mention, source, version, edit, case, result, reading
    )


def offer_mentions(view: View) -> None:
    """Where the text holds several dates, the one that the rest of the page explains."""
    if view.whole.status != "several":
        return
    labels = [
        plain(f"“{shortened(each.phrase, 40)}” → {shortened(outcome(each), 50)}")
        for each in view.whole.mentions
    ]
    key = f"mention-{hash(tuple(labels))}"
    offer_one_of("Dates in the text", labels, key, view.mention, lambda at: choose(mention=at))


def offer_undo(view: View) -> None:
    if view.edit is not None:
        st.button(
            "Undo my edit", on_click=drop_edit, args=(EDITOR,), icon=":material/undo:", size="small"
        )
