"""The Annotate page."""

from pathlib import Path

import streamlit as st

from tles.corpus.labels import MAX_NAME_CHARS, default_annotator
from tles.corpus.store import Scope, Store, StoreError
from tles.translate import Translator
from tles.translate.grammar import GRAMMAR
from tles.ui.annotate.desk import QUEUES, Desk
from tles.ui.annotate.exchange import show_adding, show_export
from tles.ui.annotate.labelling import scope_filters, show_labelling
from tles.ui.annotate.overview import GUIDELINES, show_progress, show_search
from tles.ui.model_choice import is_paid, is_shared_server
from tles.ui.sidebar import Settings, sidebar
from tles.ui.text import notice, page_title, section

VIEWS = ("Label", "Add", "Search", "Progress", "Export")


def show() -> None:
    st.html(Path(__file__).with_name("style.css"))
    desk = _desk()
    top_of_sidebar = st.sidebar.container(gap="xsmall")
    settings = sidebar()
    with top_of_sidebar:
        translator = _who_labels(desk, settings)
    _page(desk, settings, translator)


# A key press reruns only this, not the sidebar.
@st.fragment
def _page(desk: Desk, settings: Settings, translator: Translator) -> None:
    try:
        with Store() as store, st.container(gap="xsmall"):
            _header(desk, store)
            if desk.view == "Label" and not desk.annotator:
                _ask_name(desk)
            elif desk.view == "Label":
                show_labelling(desk, store, settings, translator)
            elif desk.view == "Add":
                show_adding(desk, store, settings.conventions)
            elif desk.view == "Search":
                show_search(desk, store)
            elif desk.view == "Progress":
                show_progress(store)
            else:
                show_export(store)
    except StoreError as error:
        notice(str(error), "error")
    _keep_in_address(desk)


def _default_name() -> str:
    """On a shared server, the login name is nobody's, and everyone would label under it."""
    return "" if is_shared_server() else default_annotator()


def _ask_name(desk: Desk) -> None:
    with st.container(key="card-name", gap="xsmall"):
        section("Who is annotating?", "your name is saved with each label")
        if name := st.text_input("Name", max_chars=MAX_NAME_CHARS, width=280).strip():
            desk.annotator = name
            st.rerun()


def _desk() -> Desk:
    """The session's desk. After a reload, the address says whose it was and where it stood."""
    link = st.query_params
    if "desk" not in st.session_state:
        name = link.get("annotator", "").strip()[:MAX_NAME_CHARS]
        st.session_state["desk"] = Desk(
            name or _default_name(),
            view=next((view for view in VIEWS if view.lower() == link.get("view")), VIEWS[0]),
            queue=next((queue for queue in QUEUES if queue == link.get("queue")), "unlabelled"),
            scope=Scope(link.get("kind") or None, link.get("language") or None),
        )
    desk: Desk = st.session_state["desk"]
    if link.get("item") not in (None, desk.opened, st.session_state.get("linked-item")):
        desk.go(opened=link["item"], view="Label")
    return desk


def _keep_in_address(desk: Desk) -> None:
    wanted = {
        "annotator": desk.annotator,
        "view": desk.view.lower() if desk.view != VIEWS[0] else None,
        "queue": desk.queue if desk.queue != "unlabelled" else None,
        **vars(desk.scope),
        "item": desk.opened,
    }
    given = {name: value for name, value in wanted.items() if value}
    st.session_state["linked-item"] = desk.opened
    if given != st.query_params.to_dict():
        st.query_params.from_dict(given)


def _who_labels(desk: Desk, settings: Settings) -> Translator:
    def rename() -> None:
        desk.go(annotator=st.session_state["annotator"].strip() or _default_name())

    section("Annotation")
    st.session_state["annotator"] = desk.annotator
    st.text_input("Your name", max_chars=MAX_NAME_CHARS, key="annotator", on_change=rename)
    translators = settings.translators
    names = list(translators)
    # A paid model is called only once it has been chosen here.
    default = GRAMMAR.name if settings.model and is_paid(settings.model) else names[0]
    key = f"prefill-{names}"
    chosen = st.selectbox(
        "Pre-fill with", names, names.index(default), key=key, persist_state="session"
    )
    st.space("xsmall")
    return translators[chosen]


def _header(desk: Desk, store: Store) -> None:
    def switch() -> None:
        desk.view, desk.message = st.session_state["annotate-view"], None

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        with st.container(width="content"):
            page_title("Annotate")
        st.session_state["annotate-view"] = desk.view
        st.segmented_control(
            "View",
            VIEWS,
            required=True,
            key="annotate-view",
            on_change=switch,
            label_visibility="collapsed",
        )
        st.space("stretch")
        if desk.view in ("Label", "Search"):
            scope_filters(desk, store)
        with st.popover("Guidelines", type="tertiary"):
            st.markdown(GUIDELINES)
