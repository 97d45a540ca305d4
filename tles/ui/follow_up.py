"""Follow-ups: a phrase such as "the day after" counts from an answer that the user has kept."""

from html import escape

import streamlit as st

from tles.ui.memory import memory, pressed
from tles.ui.question import Question, Turn, earlier_turns, new_phrase, typed
from tles.ui.text import notice, shortened
from tles.ui.view import View

_SUGGESTIONS = ("the day after", "make it 4pm", "push it back a week", "same for last year")


def offer_follow_up(view: View) -> None:
    reading = view.reading
    if reading is None or not reading.occurrences(1):
        return
    if pressed("Follow up", icon=":material/reply:", size="small"):
        chosen = None if reading is view.result.readings[0] else reading.answer
        turn = Turn(view.result.phrase, view.result.program, chosen)
        # One of several dates may itself count from those before it.
        before = view.whole.mentions[: view.mention] if view.result.anchor else ()
        turns = [Turn(mention.phrase, mention.program) for mention in before]
        memory()["earlier"] = (*earlier_turns(), *turns, turn)
        st.session_state["phrase-kept"] = True
        st.rerun()


def clear_kept_phrase() -> None:
    """Before the inputs are drawn: the phrase that was kept makes way for its follow-up."""
    if st.session_state.pop("phrase-kept", False):
        new_phrase("")
        memory()["own_phrase"] = True


def _suggested() -> None:
    st.session_state["phrase"] = st.session_state["suggestion"] or ""
    st.session_state["suggestion"] = None
    typed()


def show_earlier(question: Question) -> bool:
    """What the phrase counts from. Returns whether there is anything to answer yet."""
    if not question.earlier:
        return True
    turn = question.earlier[-1]
    words = shortened(turn.text, 80)
    previous = question.previous()
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="earlier"):
        if previous is None:
            notice(f"“{words}” has no answer to count from on this reference date.", "warning")
        else:
            said = f"“<bdi>{escape(words)}</bdi>”: " if turn.program else ""
            st.html(
                f'<p class="tles-caption">Follows up {said}'
                f"<b>{escape(shortened(previous.in_words, 120))}</b></p>",
                width="content",
            )
        st.button(
            "Start afresh",
            on_click=memory().pop,
            args=("earlier", None),
            icon=":material/close:",
            type="tertiary",
            size="small",
        )
    if question.text.strip():
        return True
    st.pills("Type a follow-up above, or try", _SUGGESTIONS, key="suggestion", on_change=_suggested)
    return False
