"""One call through the `openai` client, which does the waiting and retrying."""

import weakref
from time import perf_counter
from typing import Any

from tles.packages import needs
from tles.translate.llm.chat import ChatError, FaultError
from tles.translate.llm.faults import Fault

with needs("The endpoint translator"):
    import openai  # isort: skip
    import httpx2

_PLAIN_HEADERS = {
    "host",
    "accept",
    "accept-encoding",
    "content-type",
    "content-length",
    "user-agent",
    # The client reads this one back from its own request.
    "x-stainless-raw-response",
}
_MAX_REPLY_BYTES = 2_000_000


class _TimedOutError(openai.OpenAIError):
    """The client would repeat its own time-out error, and a call may be billed each time."""


class _Http(openai.DefaultHttpxClient):
    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        try:
            return super().send(request, **options)
        except httpx2.ReadTimeout:
            raise _TimedOutError from None


class Transport:
    def __init__(
        self,
        address: str,
        query: dict[str, str],
        key: str,
        *,
        timeout: float,
        retries: int,
        ambient_headers: bool,
    ) -> None:
        self._address, self._timeout = address, timeout
        # Many local servers need no key, but the client insists on one.
        key = key or "none"

        def drop_ambient_headers(request: httpx2.Request) -> None:
            # The client adds OPENAI_CUSTOM_HEADERS and the like, which can hold the host's secrets.
            for name in set(request.headers) - _PLAIN_HEADERS:
                del request.headers[name]
            request.headers["authorization"] = f"Bearer {key}"

        hooks = {"request": [] if ambient_headers else [drop_ambient_headers]}
        http = _Http(follow_redirects=False, event_hooks=hooks)
        weakref.finalize(self, http.close)
        self._client = openai.OpenAI(
            api_key=key,
            base_url=address.rstrip("/").removesuffix("/chat/completions"),
            default_query=query,
            timeout=timeout,
            max_retries=retries,
            http_client=http,
        )

    def post(self, body: dict[str, Any]) -> tuple[bytes, float]:
        """The answer, and the seconds that it took without any waiting. Raises `ChatError`."""
        try:
            return self._read(body)
        except openai.APIStatusError as error:
            raise FaultError(Fault.read(error.status_code, error.response.text)) from None
        except (_TimedOutError, httpx2.ReadTimeout):
            message = (
                f"{self._address} did not answer within {self._timeout:g} s. Try again, or raise "
                "TLES_TIMEOUT."
            )
        except (openai.APIConnectionError, httpx2.HTTPError):
            message = (
                f"Could not reach {self._address}. Check the address and that the server runs."
            )
        raise ChatError(message, transient=True)

    def _read(self, body: dict[str, Any]) -> tuple[bytes, float]:
        received = bytearray()
        with self._client.chat.completions.with_streaming_response.create(**body) as response:
            # The client's time-out is per read, so it never stops a server that trickles.
            deadline = perf_counter() + self._timeout
            for chunk in response.iter_bytes():
                received += chunk
                if perf_counter() > deadline:
                    raise _TimedOutError
                if len(received) > _MAX_REPLY_BYTES:
                    raise ChatError(f"The answer is larger than {_MAX_REPLY_BYTES:,} bytes.")
        return bytes(received), response.elapsed.total_seconds()
