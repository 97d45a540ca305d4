"""Who wrote a program for the phrase: a model, the grammar, a stored example or a link."""

from dataclasses import dataclass, replace

import streamlit as st

from tles.api import translate
from tles.diagnose import Case
from tles.translate import Translation, Translator
from tles.translate.choose import needs_a_model, preferred
from tles.translate.grammar import GRAMMAR
from tles.ui.examples import examples
from tles.ui.memory import showing
from tles.ui.model_choice import is_paid
from tles.ui.question import Question, choices, choose
from tles.ui.replies import ask_model, earlier_reply, is_outdated
from tles.ui.text import plain, shortened

STORED = "stored example"
DRAFT = "withheld draft"


@dataclass(frozen=True, slots=True)
class Authors:
    grammar: Case
    model: Case | None
    stored: Case | None
    linked: Case | None
    # The model would now be sent another prompt than the one that it answered.
    outdated: bool

    @property
    def draft(self) -> Case | None:
        """What the model wrote but did not stand by."""
        if self.model is None or (written := self.model.translation).draft is None:
            return None
        return replace(self.model, translation=Translation(DRAFT, written.draft))

    @property
    def own(self) -> Case:
        """What anyone gets for these words without a model."""
        return self.stored or self.grammar

    @property
    def _first(self) -> Case:
        """A model that was chosen is shown wherever it answers. Elsewhere `auto` decides."""
        if self.linked or self.model is None or choices().from_link:
            return self.linked or self.own
        text, own, model = self.own.text, self.own.translation, self.model.translation
        if not needs_a_model(text, own):
            return self.own if needs_a_model(text, model) else self.model
        chosen = preferred(text, own, model)
        return replace(
            self.model if chosen.translator == model.translator else self.own, translation=chosen
        )

    @property
    def cases(self) -> dict[str, Case]:
        """By author, the one to show first. A draft never comes first."""
        rest = (self.model, self.stored, self.grammar, self.draft)
        first = self._first
        by_author = {first.translation.translator: first}
        for case in rest:
            if case and (case.translation.program is not None or case.translation.others):
                by_author.setdefault(case.translation.translator, case)
        return by_author

    @property
    def chosen(self) -> Case:
        return self.cases.get(choices().author or "", self._first)


def _model_answer(question: Question, model: Translator, stored: bool) -> Translation | None:
    """Opening a link calls no model. A paid one waits for words just sent, or for a request."""
    state, text, conventions = st.session_state, question.text, question.conventions
    reply = earlier_reply(model, text)
    if state.get("ask-model"):
        wanted = True
    elif stored or choices().from_link:
        wanted = False
    elif state.get("just_asked"):
        wanted = reply is None or reply.program is None or is_outdated(model, text, conventions)
    else:
        wanted = reply is None and not is_paid(model)
    return ask_model(model, text, conventions) if wanted else reply


def consult(question: Question, model: Translator | None) -> Authors:
    text, conventions = question.text, question.conventions
    own = translate(text, conventions, GRAMMAR)
    entry, stored = examples().get(text), None
    if (
        entry
        and entry.program
        and (entry.is_word_problem or (own.program is None and not own.others))
    ):
        stored = Translation(STORED, entry.program)
    answer, outdated = None, False
    if model and text.strip():
        answer = _model_answer(question, model, bool(entry and entry.is_word_problem))
        outdated = is_outdated(model, text, conventions)
    st.session_state.update({"ask-model": False, "just_asked": False})
    if answer and answer.program and answer.program == own.program and not own.others:
        # The same program stands for the same words, which only the grammar can point to.
        answer = replace(answer, span=own.span, step_spans=own.step_spans)
    others = (question.case(each) if each else None for each in (answer, stored, choices().linked))
    return Authors(question.case(own), next(others), next(others), next(others), outdated)


def offer_authors(authors: Authors) -> None:
    if len(names := list(authors.cases)) > 1:
        st.segmented_control(
            "Written by",
            names,
            required=True,
            format_func=lambda name: plain(name.partition(":")[0]),
            label_visibility="collapsed",
            size="small",
            **showing(
                f"author-{hash(tuple(names))}",
                authors.chosen.translation.translator,
                lambda name: choose(author=name, mention=0),
            ),
        )


def _request() -> None:
    st.session_state["ask-model"] = True
    choose(author=None, from_link=False, linked=None)


def offer_to_ask(authors: Authors, model: Translator | None) -> None:
    if model is None or not authors.grammar.text.strip():
        return
    reply = authors.model
    pressing = reply is None or reply.translation.program is None or authors.outdated
    st.button(
        "Ask again" if reply else f"Ask {plain(shortened(model.name, 32))}",
        key="ask-model-button",
        on_click=_request,
        type="primary" if pressing else "secondary",
        size="small",
    )
