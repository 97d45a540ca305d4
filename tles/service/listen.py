"""Run the service on an address."""

import gc
import socket
from ipaddress import ip_address

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tles.service.app import create_app
from tles.service.limits import MAX_CONNECTIONS, MAX_HEADER_BYTES
from tles.tool.calls import Defaults


class _Protocol(HttpToolsProtocol):
    """httptools halves the cost of HTTP, but would keep headers of any size."""

    _not_body = 0

    def data_received(self, data: bytes) -> None:
        self._not_body += len(data)
        super().data_received(data)
        if self._not_body > MAX_HEADER_BYTES:
            self.send_400_response(f"The headers are over the limit of {MAX_HEADER_BYTES:,} bytes.")

    def on_body(self, body: bytes) -> None:
        self._not_body -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._not_body = 0
        super().on_message_complete()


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
        http=_Protocol,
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
