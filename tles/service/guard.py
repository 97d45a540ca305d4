"""Who may call the service, and how often."""

import re
from base64 import b64decode
from hmac import compare_digest
from math import ceil
from time import monotonic

from fastapi.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tles.service.limits import BYTES_PER_REQUEST

_LOOPBACK = re.compile(rb"(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])(?::\d+)?", re.IGNORECASE)
_MAX_CLIENTS = 10_000


class Allowances:
    """A token bucket for each address. It holds one second's requests, and can be overdrawn."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        # When each bucket will be full again; the least recently used comes first.
        self._full_at: dict[str, float] = {}

    def wait(self, client: str) -> float:
        """Seconds until the client may send one more request."""
        return self._full_at.get(client, 0) - monotonic() - (1 - 1 / self.rate)

    def spend(self, client: str, requests: float) -> None:
        self._full_at[client] = (
            max(self._full_at.pop(client, 0), monotonic()) + requests / self.rate
        )
        if len(self._full_at) > _MAX_CLIENTS:
            del self._full_at[next(iter(self._full_at))]


class Guard:
    """ASGI middleware. Without a token, only programs on this computer get through."""

    def __init__(self, app: ASGIApp, token: str | None, rate: int) -> None:
        self._app = app
        self._token = token.encode() if token else None
        self._allowances = Allowances(rate)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or (scope["path"], scope["method"]) == ("/health", "GET"):
            return await self._app(scope, receive, send)
        client = scope["client"][0] if scope.get("client") else ""
        if refusal := self._too_fast(client) or self._not_allowed(dict(scope["headers"])):
            return await refusal(scope, receive, send)

        async def metered() -> Message:
            message = await receive()
            self._allowances.spend(client, len(message.get("body", b"")) // BYTES_PER_REQUEST)
            return message

        return await self._app(scope, metered, send)

    def _too_fast(self, client: str) -> JSONResponse | None:
        if (wait := self._allowances.wait(client)) > 0:
            limit = f"{self._allowances.rate:,} requests a second"
            detail = f"the limit is {limit}; each {BYTES_PER_REQUEST:,} bytes count as one more"
            return JSONResponse({"detail": detail}, 429, {"Retry-After": str(ceil(wait))})
        self._allowances.spend(client, 1)
        return None

    def _not_allowed(self, headers: dict[bytes, bytes]) -> JSONResponse | None:
        host, origin = headers.get(b"host", b""), headers.get(b"origin")
        # A web page can post a form to any address, and can point its own name at this computer.
        if origin is not None and origin.partition(b"://")[2] != host:
            return JSONResponse({"detail": "requests from other web sites are refused"}, 403)
        if self._token is None:
            if _LOOPBACK.fullmatch(host):
                return None
            detail = "call it as localhost or 127.0.0.1; any other name needs TLES_TOKEN to be set"
            return JSONResponse({"detail": detail}, 403)
        if compare_digest(_secret(headers.get(b"authorization", b"")), self._token):
            return None
        detail = "send the token as `Authorization: Bearer TOKEN`, or as the password of any user"
        return JSONResponse({"detail": detail}, 401, {"WWW-Authenticate": 'Basic realm="TLES"'})


def _secret(authorization: bytes) -> bytes:
    """Basic serves browsers, and clients that take only an address: http://user:TOKEN@host."""
    scheme, _, credentials = authorization.partition(b" ")
    if scheme.lower() != b"basic":
        return credentials if scheme.lower() == b"bearer" else b""
    try:
        return b64decode(credentials).partition(b":")[2]
    except ValueError:
        return b""
