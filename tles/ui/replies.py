"""A tab's model replies, kept so that no click, reload, date or convention repeats a call."""

import streamlit as st

from tles import Conventions
from tles.api import translate
from tles.translate import Translation, Translator
from tles.ui.jobs import Job, wait_for
from tles.ui.memory import memory
from tles.ui.model_choice import identity, is_paid

_REMEMBERED = 200
_Replies = dict[tuple[str, str, str], Job[Translation]]


def _key(model: Translator, text: str) -> tuple[str, str, str]:
    return (*identity(model), text)


def _replies() -> _Replies:
    replies: _Replies = memory().get("replies", {})
    return replies


def earlier_reply(model: Translator, text: str) -> Translation | None:
    """It waits for a call that is under way."""
    job = _replies().get(_key(model, text))
    if job is None:
        return None
    return wait_for(job) or Translation(model.name, None, job.error)


def ask_model(model: Translator, text: str, conventions: Conventions) -> Translation | None:
    earlier = earlier_reply(model, text)

    def work(_: Job[Translation]) -> Translation:
        if is_paid(model) and earlier and earlier.attempts:
            return model.again(text, conventions, earlier)
        return translate(text, conventions, model)

    values, state = memory(), st.session_state
    state.update({"ask-model": False, "just_asked": False})
    recent = dict(list(values.get("replies", {}).items())[1 - _REMEMBERED :])
    values["replies"] = recent | {_key(model, text): Job(f"Asking {model.name}", work)}
    return earlier_reply(model, text)


def is_outdated(model: Translator, text: str, conventions: Conventions) -> bool:
    """Whether a correction, a term or the locale has changed the prompt since the reply."""
    reply = earlier_reply(model, text)
    if not (is_paid(model) and reply and reply.prompt):
        return False
    return model.is_outdated(text, conventions, reply)
