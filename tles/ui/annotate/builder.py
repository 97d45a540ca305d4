"""The step builder: a form for each step, made from the step's own definition."""

import json
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NotRequired, get_args, get_origin, get_type_hints

import streamlit as st

from tles.limits import MAX_STEPS
from tles.program import DEFINITIONS
from tles.ui.annotate.answer import Answer
from tles.ui.steps import number_html
from tles.ui.text import plain


@dataclass(frozen=True)
class Field:
    name: str
    required: bool
    # A closed list of values. Without one, the field is typed: as it is if text, else as JSON.
    options: tuple[Any, ...]
    is_text: bool
    is_list: bool


@cache
def _fields(op: str) -> list[Field]:
    shape = DEFINITIONS[op].shape
    annotated = get_type_hints(shape, include_extras=True)
    fields = []
    for name, kind in get_type_hints(shape).items():
        is_list = get_origin(kind) is list
        each = get_args(kind)[0] if is_list else kind
        options = get_args(each) if get_origin(each) is Literal else (True,) * (each is bool)
        required = get_origin(annotated[name]) is not NotRequired
        fields.append(Field(name, required, options, kind is str, is_list))
    return sorted((one for one in fields if one.name != "op"), key=lambda one: one.name == "of")


def _key(answer: Answer, index: int, name: str) -> str:
    return f"step-{answer.version}-{index}-{name}"


def _example(op: str) -> dict[str, Any]:
    return deepcopy(next(step for step in DEFINITIONS[op].example if step["op"] == op))


def _typed(field: Field, entered: Any) -> Any:
    if field.options or field.is_text:
        return entered
    try:
        # A list may be typed without its brackets.
        bare = field.is_list and not entered.lstrip().startswith("[")
        return json.loads(f"[{entered}]" if bare else entered)
    except (ValueError, RecursionError):
        # The program reader then says what the field expects.
        return entered


def read_builder(answer: Answer) -> None:
    """Take over what the builder's widgets hold, if they are on the page."""
    steps, replaced = [], False
    for index, step in enumerate(answer.program["steps"]):
        op = st.session_state.get(_key(answer, index, "op"), step["op"])
        if op != step["op"]:
            steps.append(_example(op))
            replaced = True
            continue
        edited = {"op": op}
        for field in _fields(op):
            entered = st.session_state.get(_key(answer, index, field.name), _shown(field, step))
            if entered not in (None, "", []):
                edited[field.name] = _typed(field, entered)
        steps.append(edited)
    if steps != answer.program["steps"]:
        answer.edit({**answer.program, "steps": steps})
    if replaced:
        answer.redraw()


def _shown(field: Field, step: dict[str, Any]) -> Any:
    value = step.get(field.name)
    if field.options:
        return value or [] if field.is_list else value
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)


def _rearrange(answer: Answer, start: int, stop: int, steps: list[dict[str, Any]]) -> None:
    old = answer.program["steps"]
    answer.edit({**answer.program, "steps": [*old[:start], *steps, *old[stop:]]})
    answer.redraw()


def _field(answer: Answer, index: int, field: Field, step: dict[str, Any]) -> None:
    key, shown, label = _key(answer, index, field.name), _shown(field, step), plain(field.name)
    if not field.options:
        wide = field.is_text or field.is_list
        st.text_input(label, shown, key=key, live=True, width=130 if wide else 56)
        return
    if field.is_list:
        st.multiselect(label, field.options, shown, key=key, placeholder="–", width=210, wrap=True)
        return
    options = list(field.options) if field.required else [None, *field.options]
    options += [] if shown in options else [shown]
    st.selectbox(
        label,
        options,
        options.index(shown),
        lambda option: "–" if option is None else str(option).lower(),
        key=key,
        placeholder="–",
        width=min(128, 52 + 7 * max(len(str(option)) for option in field.options)),
    )


def _step(answer: Answer, index: int) -> None:
    steps, ops = (
        answer.program["steps"],
        sorted(DEFINITIONS, key=lambda op: DEFINITIONS[op].arithmetic),
    )
    step = steps[index]
    st.html(f'<p class="tles-step">{number_html(index + 1)}</p>', width="content")
    with st.container(horizontal=True, gap="xsmall"):
        meaning = plain(DEFINITIONS[step["op"]].meaning)
        key = _key(answer, index, "op")
        st.selectbox("step", ops, ops.index(step["op"]), key=key, help=meaning, width=104)
        for field in _fields(step["op"]):
            # The first step has no earlier one to refer to.
            if index or field.name not in ("of", "by") or field.name in step:
                _field(answer, index, field, step)
    moves: dict[str, tuple[int, int, list[dict[str, Any]]]] = {"Remove": (index, index + 1, [])}
    if index:
        moves["Move up"] = (index - 1, index + 1, [step, steps[index - 1]])
    with st.container(width=60, gap=None):
        for name, move in moves.items():
            key = _key(answer, index, name)
            st.button(name, key, None, _rearrange, (answer, *move), type="tertiary", size="small")


def show_builder(answer: Answer) -> None:
    steps = answer.program["steps"]
    for index in range(len(steps)):
        with st.container(key=f"annotate-step-{index}", horizontal=True, wrap=False, gap="xsmall"):
            _step(answer, index)
    st.button(
        "Add a step",
        _key(answer, 0, "add"),
        on_click=_rearrange,
        args=(answer, len(steps), len(steps), [{"op": "shift", "n": 1, "unit": "day"}]),
        icon=":material/add:",
        disabled=len(steps) >= MAX_STEPS,
    )
