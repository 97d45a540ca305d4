"""Who wrote a program for the phrase: the model, the grammar, or a stored example."""

from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import cache

import streamlit as st

from tles.api import translate
from tles.corpus.entries import Entry, load_examples
from tles.diagnose import Case
from tles.limits import MAX_TEXT_CHARS
from tles.translate import Translation, Translator
from tles.translate.grammar import GRAMMAR
from tles.ui.model_choice import is_paid
from tles.ui.question import Question
from tles.ui.sidebar import Settings
from tles.ui.text import plain, shortened

STORED = "stored example"
_REMEMBERED = 200
_Answers = dict[tuple[Translator, str], Future[Translation]]


@dataclass(frozen=True, slots=True)
class Authors:
    grammar: Case
    model: Case | None
    stored: Case | None

    @property
    def draft(self) -> Case | None:
        """What the model wrote but did not stand by."""
        if self.model is None or (written := self.model.translation).draft is None:
            return None
        return replace(self.model, translation=Translation("withheld draft", written.draft))

    @property
    def cases(self) -> dict[str, Case]:
        """By author, the one to show first. A draft never comes first."""
        cases = [case for case in (self.model, self.stored, self.grammar) if case]
        written = [case for case in cases if case.translation.program is not None]
        # "No date" from the grammar is no answer while the model has failed to give one.
        if self.model and not any(_has_steps(case) for case in written):
            written = [self.model, *written]
        shown = [*(written or cases[:1]), *filter(None, [self.draft])]
        return {case.translation.translator: case for case in shown}


def _has_steps(case: Case) -> bool:
    return bool(case.translation.program and case.translation.program["steps"])


@cache
def examples() -> dict[str, Entry]:
    return {entry.text: entry for entry in load_examples() if entry.example}


def _answers() -> _Answers:
    """Kept for the session, by model and text, so that no date or convention causes a call."""
    answers: _Answers = st.session_state.setdefault("model-answers", {})
    return answers


def _call(model: Translator, text: str, settings: Settings) -> None:
    # A rerun that starts during the call waits for this future, and does not call again.
    answers, future = _answers(), Future[Translation]()
    answers[model, text] = future
    while len(answers) > _REMEMBERED:
        del answers[next(iter(answers))]
    try:
        future.set_result(translate(text, settings.conventions, model))
    except Exception as error:
        del answers[model, text]
        future.set_exception(error)
        raise


def _model_answer(question: Question, settings: Settings, stored: bool) -> Translation | None:
    model, text = settings.model, question.text
    requested = st.session_state.pop("ask-model", False)
    if model is None or not text.strip():
        return None
    future = _answers().get((model, text))
    if future and future.done() and not requested:
        return future.result()
    if not (future or requested) and (stored or (is_paid(model) and not question.just_asked)):
        return None
    with st.spinner(f"Asking {plain(model.name)}"):
        if future is None or future.done():
            _call(model, text, settings)
        return _answers()[model, text].result()


def consult(question: Question, settings: Settings) -> Authors:
    """A paid model is called only for words that the user has just sent, or on request."""
    text = question.text

    def case(translation: Translation) -> Case:
        shown = text if len(text) <= MAX_TEXT_CHARS else shortened(text, 200)
        return Case(shown, translation, question.reference, settings.conventions)

    grammar = case(translate(text, settings.conventions, GRAMMAR))
    entry, stored = examples().get(text), None
    if entry and (entry.is_word_problem or grammar.translation.program is None):
        stored = case(Translation(STORED, entry.program))
    answer = _model_answer(question, settings, bool(entry and entry.is_word_problem))
    own = grammar.translation
    if answer and answer.program and answer.program == own.program and not own.others:
        # The same program stands for the same words, which only the grammar can point to.
        answer = replace(answer, span=own.span, step_spans=own.step_spans)
    return Authors(grammar, case(answer) if answer else None, stored)


def _author_key(authors: Authors) -> str:
    """A new phrase or a new author starts again from the first author."""
    return f"author-{hash((authors.grammar.text, *authors.cases))}"


def chosen_case(authors: Authors) -> Case:
    cases = authors.cases
    return cases.get(st.session_state.get(_author_key(authors), "")) or next(iter(cases.values()))


def offer_authors(authors: Authors) -> None:
    """The switch that `chosen_case` follows."""
    if len(names := list(authors.cases)) > 1:
        st.segmented_control(
            "Written by",
            names,
            default=names[0],
            required=True,
            format_func=lambda name: name.partition(":")[0],
            key=_author_key(authors),
            label_visibility="collapsed",
            size="small",
            persist_state="session",
        )


def offer_to_ask(authors: Authors, settings: Settings) -> None:
    """A button, where the model has not been asked yet or its server gave no reply."""
    if settings.model is None or not authors.grammar.text.strip():
        return
    name = plain(shortened(settings.model.name, 32))
    if authors.model is None:
        label = f"Ask {name}"
    elif any(attempt.transport_error for attempt in authors.model.translation.attempts):
        label = f"Ask {name} again"
    else:
        return
    st.button(
        label,
        key="ask-model-button",
        on_click=st.session_state.update,
        args=({"ask-model": True},),
        type="primary",
        size="small",
    )
