"""Keeps Streamlit from connecting to anything by itself."""

from streamlit import net_util


def disable_address_lookups() -> None:
    """Before it refuses a WebSocket from another origin, Streamlit asks an outside service for this
    machine's address, in case that is the origin. No setting turns this off."""
    for name in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, name, lambda: None)
