"""Keep the case in the corpus, with the answer that the user says is right."""

from datetime import date

import streamlit as st

from tles.corpus.expected import Label, bounds_text
from tles.corpus.labels import MAX_NAME_CHARS, MAX_NOTE_CHARS
from tles.ui.frame import page_script
from tles.ui.memory import kept, pressed
from tles.ui.save_case import save_labelled
from tles.ui.text import notice, plain, section, sentence
from tles.ui.view import View


def show_save_case(view: View, expected: tuple[date, date] | None) -> None:
    result = view.result
    readings = result.readings
    if result.status == "failed" and expected is None:
        st.caption("There is no answer to save. Type the date that you expected, to save that.")
        return
    section("Save this case", "as a labelled example and a regression case")
    if view.whole.status == "several":
        st.caption("Its other dates are saved as they are shown above.")
    labels = [reading.answer for reading in readings]
    first = labels.index(view.reading.answer) if view.reading else 0
    if expected:
        bounds = [(reading.start, reading.end) for reading in readings]
        # As under "I expected", one day also stands for a range that starts or ends on it.
        fitting = [at for at, own in enumerate(bounds) if own == expected] or [
            at for at, own in enumerate(bounds) if expected[0] == expected[1] and expected[0] in own
        ]
        if first not in fitting:
            first = fitting[0] if fitting else len(labels)
        if expected not in bounds:
            labels.append(f"{bounds_text(expected)} (as I expected)")
    right = []
    if labels:
        right = st.pills(
            "The answers that are right",
            range(len(labels)),
            selection_mode="multi",
            format_func=[plain(label) for label in labels].__getitem__,
            **kept(f"right-{hash((first, *labels))}", [first]),
        )
    with st.container(horizontal=True, gap="xsmall"):
        placeholder = "What went wrong, and for whom"
        note = st.text_input(
            "Note", max_chars=MAX_NOTE_CHARS, placeholder=placeholder, **kept("case-note", "")
        )
        name = st.text_input(
            "Your name", max_chars=MAX_NAME_CHARS, width=220, **kept("annotator", "")
        ).strip()
    if not pressed("Save to corpus", type="primary", disabled=bool(labels) and not right):
        return
    chosen = [readings[index] for index in right if index < len(readings)]
    try:
        if not name:
            raise ValueError("type your name first; every label says who gave it")
        if expected and len(chosen) < len(right):
            typed = Label(status="resolved", accept=(expected,))
            label = Label.either([typed, *(Label.of(result, [reading]) for reading in chosen)])
        else:
            label = Label.of(result, chosen or None)
        if view.whole.status == "several" and view.edit is None:
            # The text's other dates are saved as they are shown.
            label = Label.of_each(
                [
                    label if at == view.mention else Label.of(mention)
                    for at, mention in enumerate(view.whole.mentions)
                ]
            )
        item = save_labelled(view.case, label, name, note)
    except ValueError as error:
        notice(sentence(str(error)), "error")
    else:
        notice("Saved to the corpus.", "good")
        st.page_link(
            page_script("annotate"), label="Open it to annotate", query_params={"item": item}
        )
