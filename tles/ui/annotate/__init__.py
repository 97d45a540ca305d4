"""The Annotate page."""

from contextlib import suppress
from pathlib import Path

import streamlit as st

from tles.corpus.labels import MAX_NAME_CHARS
from tles.corpus.store import Scope, Store, StoreError
from tles.translate import Translator
from tles.translate.grammar import GRAMMAR
from tles.ui.annotate.corrections import read_edits
from tles.ui.annotate.desk import Desk
from tles.ui.annotate.disagreement import show_running
from tles.ui.annotate.exchange import show_adding, show_export
from tles.ui.annotate.labelling import scope_filters, show_labelling
from tles.ui.annotate.overview import GUIDELINES, show_progress, show_search
from tles.ui.annotate.wording import QUEUES
from tles.ui.memory import kept, memory
from tles.ui.model_choice import is_paid
from tles.ui.sidebar import Settings, sidebar
from tles.ui.text import notice, page_title, section

VIEWS = ("Label", "Add", "Search", "Progress", "Export")


def show() -> None:
    st.html(Path(__file__).with_name("style.css"))
    desk = _desk()
    _follow_address(desk)
    top_of_sidebar = st.sidebar.container(gap="xsmall")
    settings = sidebar()
    with top_of_sidebar:
        translator = _who_labels(desk, settings)
    _page(desk, settings, translator)


# A key press reruns only this, not the sidebar.
@st.fragment
def _page(desk: Desk, settings: Settings, translator: Translator) -> None:
    if desk.annotator != st.session_state["annotate-name"]:
        # The name was given on the page, and the sidebar shows it too.
        st.rerun()
    if desk.draft:
        read_edits(desk.draft)
    try:
        with Store() as store, st.container(gap="xsmall"):
            _header(desk, store)
            with st.container():
                show_running()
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


def _ask_name(desk: Desk) -> None:
    with st.container(key="card-name", gap="xsmall"):
        section("Who is annotating?", "your name is saved with each label")
        st.text_input(
            "Name",
            max_chars=MAX_NAME_CHARS,
            key="annotate-first-name",
            on_change=lambda: _rename(desk, st.session_state["annotate-first-name"]),
            placeholder="Type it, then press Enter",
            width=280,
        )
    with st.container(key="card-guidelines", gap="xsmall"):
        section("Guidelines")
        st.markdown(GUIDELINES)


def _rename(desk: Desk, name: str) -> None:
    """The other pages save labels under the same name."""
    memory()["annotator"] = name = name.strip()[:MAX_NAME_CHARS]
    if name != desk.annotator:
        desk.go(annotator=name, opened=desk.opened)


def _desk() -> Desk:
    """This tab's desk. After a reload it is as it was left, with any unsaved corrections."""
    state, link = st.session_state, st.query_params
    if "desk" not in state:
        state["desk"] = memory()["desk"].copy() if "desk" in memory() else _new_desk()
    desk: Desk = state["desk"]
    memory()["desk"] = desk
    _rename(desk, link.get("annotator") or memory().get("annotator", ""))
    return desk


def _new_desk() -> Desk:
    """With no phrases of the user's own, it opens on the bundled ones."""
    with suppress(StoreError), Store() as store:
        if not store.size():
            return Desk("", queue="model_labelled")
    return Desk("")


def _follow_address(desk: Desk) -> None:
    """For a link, and for Back. A bare address on arrival leaves the desk where it stood."""
    link = {name: value for name, value in st.query_params.items() if name != "annotator"}
    has_stayed = "annotate-view" in st.session_state
    if link == st.session_state.get("annotate-address") if has_stayed else not link:
        return
    queue = next((queue for queue in QUEUES if queue == link.get("queue")), "unlabelled")
    scope = Scope(link.get("kind") or None, link.get("language") or None)
    if (queue, scope, link.get("item")) != (desk.queue, desk.scope, desk.opened):
        desk.go(queue=queue, scope=scope, opened=link.get("item"))
    desk.view = next((view for view in VIEWS if view.lower() == link.get("view")), VIEWS[0])


def _keep_in_address(desk: Desk) -> None:
    """Never the name: whoever is sent the link would label under it."""
    wanted = {
        "view": desk.view.lower() if desk.view != VIEWS[0] else None,
        "queue": desk.queue if desk.queue != "unlabelled" else None,
        **vars(desk.scope),
        "item": desk.opened,
    }
    given = {name: value for name, value in wanted.items() if value}
    st.session_state["annotate-address"] = given
    if given != st.query_params.to_dict():
        st.query_params.from_dict(given)


def _who_labels(desk: Desk, settings: Settings) -> Translator:
    section("Annotation")
    st.session_state["annotate-name"] = desk.annotator
    st.text_input(
        "Your name",
        max_chars=MAX_NAME_CHARS,
        key="annotate-name",
        on_change=lambda: _rename(desk, st.session_state["annotate-name"]),
    )
    translators = settings.translators
    names = list(translators)
    # A paid model is called only once it has been chosen here.
    default = GRAMMAR.name if settings.model and is_paid(settings.model) else names[0]
    chosen = st.selectbox("Pre-fill with", names, **kept(f"prefill-{names}", default))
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
