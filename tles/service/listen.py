"""Run the service on an address."""

import gc
import socket
from ipaddress import ip_address

import uvicorn

from tles.service.app import create_app
from tles.service.limits import MAX_CONNECTIONS
from tles.tool.calls import Defaults


def listen(defaults: Defaults, host: str, port: int, token: str | None, rate: int) -> None:
    """Serve until interrupted. Raises `ValueError` or `OSError` before it listens."""
    try:
        address = ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise ValueError(f"the host must be an IP address or localhost; found {host!r}") from None
    if not address.is_loopback and not token:
        raise ValueError(f"other computers could reach {host}: set TLES_TOKEN to a long secret")
    config = uvicorn.Config(
        create_app(defaults, token, rate),
        # Its parser, unlike httptools, limits the size of headers.
        http="h11",
        ws="none",
        limit_concurrency=MAX_CONNECTIONS,
        log_level="warning",
        access_log=False,
    )
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    with socket.create_server((str(address), port), family=family) as listener:
        # Headers and body are written apart; waiting to join them costs 40 ms a reply.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        name = f"[{address}]" if address.version == 6 else address
        url = f"http://{name}:{listener.getsockname()[1]}"
        print(f"Serving on {url}; the API is described at {url}/docs", flush=True)
        gc.freeze()
        uvicorn.Server(config).run([listener])
