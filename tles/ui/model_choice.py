"""The sidebar's model: none, the local one, or an endpoint whose key stays in this session."""

import os
from typing import TYPE_CHECKING, Any, TypeGuard

import streamlit as st

from tles.translate import Translator, local
from tles.translate.choose import configured_model_name
from tles.ui.jobs import Job, shared_job, start_shared, watch
from tles.ui.memory import kept, memory, set_kept
from tles.ui.text import notice, plain, section, sentence

if TYPE_CHECKING:
    from tles.translate.llm import EndpointTranslator

_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_DOWNLOAD = "local-model"
_KINDS = ("None", "Local", "Endpoint")


def is_paid(model: Translator | None) -> TypeGuard["EndpointTranslator"]:
    """Whether a call leaves this process, and so must wait until the user asks for it."""
    return hasattr(model, "endpoint")


def identity(model: Translator) -> tuple[str, str]:
    """The same after a reload, which makes a new translator."""
    return model.name, model.endpoint.address if is_paid(model) else ""


def is_shared_server() -> bool:
    """Whether the server is set up to be reached from other machines, directly or by a proxy."""
    hosts = st.get_option("server.allowedHosts") or ["*"]
    names = {st.get_option("server.address"), st.get_option("browser.serverAddress"), *hosts}
    any_origin = not st.get_option("server.enableCORS")
    return bool(names - _LOOPBACK or any_origin or st.get_option("server.corsAllowedOrigins"))


def _install(job: Job[None]) -> None:
    local.install(lambda stage, fraction: job.report(fraction, f"{stage} ({fraction:.0%})"))


def _start_download() -> None:
    memory()["download"] = start_shared(_DOWNLOAD, "Local model", _install)


def offer_download(key: str) -> None:
    """A button with the download's size, or the progress of the one download that all share."""
    if reason := local.unavailable_reason():
        st.caption(plain(reason))
        return
    if (job := shared_job(_DOWNLOAD)) and job.running:
        watch(job, key)
        return
    st.button(
        f"Get the local model ({local.DOWNLOAD_BYTES / 1e6:.0f} MB)",
        key=key,
        on_click=_start_download,
        icon=":material/download:",
        help=f"Downloads {local.BASE_MODEL} from huggingface.co, once. It then runs offline.",
        size="small",
    )
    if job and job == memory().get("download"):
        if job.error:
            notice(sentence(job.error), "error")
        elif job.cancelled.is_set():
            notice("The download was cancelled.")


def _configured_kind() -> str:
    try:
        return configured_model_name().title()
    except ValueError as error:
        notice(sentence(str(error)), "error")
        return "None"


def choose_model() -> Translator | None:
    installed = local.is_installed()
    # Whoever asked for the download asked for the model.
    if installed and memory().pop("download", None):
        set_kept("model-kind", "Local")
    section("Model")
    kind = st.segmented_control(
        "Model",
        _KINDS,
        required=True,
        label_visibility="collapsed",
        width="stretch",
        size="small",
        **kept("model-kind", _configured_kind()),
    )
    with st.container(gap="xsmall"):
        if kind == "Endpoint":
            return _endpoint()
        if kind == "Local" and not installed:
            offer_download("sidebar-download")
    return local.local_translator() if installed and kind == "Local" else None


def _typed(label: str, placeholder: str, secret: bool = False) -> str:
    key = f"endpoint-{label}"
    # A key does not outlive the session.
    lasting: dict[str, Any] = {"key": key, "persist_state": "session"} if secret else kept(key, "")
    typed: str = st.text_input(
        label,
        type="password" if secret else "default",
        placeholder=placeholder,
        autocomplete="off",
        max_chars=2000,
        **lasting,
    )
    return typed.strip()


def _listed_address() -> str:
    listed = os.environ.get("TLES_UI_ENDPOINTS", "").replace(",", " ").split()
    if not listed:
        return ""
    chosen = st.selectbox(
        "Address",
        listed,
        index=None,
        placeholder="The server's",
        **kept("endpoint-listed"),
    )
    return chosen if chosen in listed else ""


def _endpoint() -> Translator | None:
    from tles.translate.llm import EFFORTS, Endpoint, EndpointTranslator, Recipe

    own_model, shared = os.environ.get("TLES_MODEL", ""), is_shared_server()
    model = _typed("Model name", own_model or "The model's name")
    # On a shared server, a free address would let any visitor reach the network behind it.
    if shared:
        address = _listed_address()
    else:
        own = "The server's" if os.environ.get("OPENAI_BASE_URL") else "https://api.openai.com/v1"
        address = _typed("Address", own)
    has_key = os.environ.get("OPENAI_API_KEY") and not address
    key = _typed("Key", "The server's" if has_key else "For this session only", secret=True)
    effort = st.selectbox(
        "Reasoning effort",
        EFFORTS,
        index=None,
        placeholder="The default",
        **kept("endpoint-effort"),
    )
    if not (model or own_model):
        st.caption("Name a model. Until then, no text leaves this machine.")
        return None
    if shared and has_key and not key and model not in ("", own_model):
        notice("The server's key is for its own model only. Type a key of yours.", "warning")
        return None
    settings = (model, address, key, effort)
    if st.session_state.get("endpoint-settings") != settings:
        try:
            endpoint = Endpoint.from_environment(model, address, key, effort=effort)
            st.session_state["endpoint"] = EndpointTranslator(endpoint, Recipe.from_environment())
        except ValueError as error:
            notice(sentence(str(error)), "error")
            return None
        st.session_state["endpoint-settings"] = settings
    translator: Translator = st.session_state["endpoint"]
    return translator
