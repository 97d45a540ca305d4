"""One OpenAI-compatible server: its address and key, the requests it takes, and its faults."""

import os
import random
import weakref
from dataclasses import dataclass, replace
from functools import cached_property
from time import perf_counter, sleep
from typing import TYPE_CHECKING, Any, Literal, Self, get_args
from urllib.parse import SplitResult, parse_qsl, urlsplit

from tles.program.schema import as_strict
from tles.translate.llm.chat import ChatError, Reply, Request, read_completion

if TYPE_CHECKING:
    from openai import APIStatusError, OpenAI

# How the reply is constrained, from the most to the least helpful. `schema` lets the model leave
# optional fields out, which OpenAI does not allow; `strict` makes it write them as nulls.
Output = Literal["schema", "strict", "json", "text"]
OUTPUTS: tuple[Output, ...] = get_args(Output)

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_TIMEOUT = 30.0

_STRICT_HOSTS = (".openai.com", ".azure.com")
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
_FORMAT_WORDS = ("response_format", "json_schema", "json_object", "schema", "grammar")
_MAX_REPLY_BYTES = 2_000_000
# A shorter key is a placeholder such as "ollama", and may be part of ordinary words.
_SECRET_CHARS = 8
_QUOTED_CHARS = 200
_LONGEST_WAIT = 10.0
_FIRST_WAIT = 0.5
# Models that want `max_completion_tokens` count their hidden reasoning in it.
_HIDDEN_REASONING_TOKENS = 4096


@dataclass(frozen=True, slots=True)
class _Dialect:
    output: Output
    takes_temperature: bool = True
    takes_max_tokens: bool = True


class Endpoint:
    """Safe to share between threads. A bad argument raises `ValueError`.

    The constructor uses only the key that it is given. What the server turns out to refuse (a
    schema, `temperature`, `max_tokens`) is left out from then on.
    """

    def __init__(
        self,
        model: str,
        base_url: str = OPENAI_URL,
        api_key: str = "",
        *,
        timeout: float = DEFAULT_TIMEOUT,
        retries: int = 2,
        output: Output | None = None,
    ) -> None:
        self.model, self.timeout, self.retries = model.strip(), timeout, retries
        self._url, self._key = _checked_url(base_url.strip()), api_key.strip()
        self._ambient_headers = False
        if not self.model:
            raise ValueError("no model is named: set TLES_MODEL to one that the server offers")
        if self.model == self._key and self.model.startswith("sk-"):
            raise ValueError("the model's name is the key; set TLES_MODEL to a model's name")
        if not (self._key.isascii() and self._key.isprintable()):
            raise ValueError("the key holds a character that no key has; copy it again")
        if not 0 < timeout <= 3600:
            raise ValueError(f"the time-out must be above 0 and at most 3600 s; found {timeout}")
        if output not in (None, *OUTPUTS):
            raise ValueError(f"output must be one of {', '.join(OUTPUTS)}; found {output!r}")
        hosted = str(self._url.hostname).endswith(_STRICT_HOSTS)
        output = output or ("strict" if hosted else "schema")
        self._dialect = _Dialect(output, takes_max_tokens=not hosted)

    @classmethod
    def from_environment(cls, model: str = "", base_url: str = "", api_key: str = "") -> Self:
        """The configured endpoint, with whatever a user has typed in place of its settings.

        A typed address gets the typed key or none: never the environment's key or headers.
        """
        environment = os.environ
        own_address = not base_url.strip()
        if own_address:
            base_url = environment.get("OPENAI_BASE_URL") or OPENAI_URL
            api_key = api_key.strip() or environment.get("OPENAI_API_KEY", "")
        seconds = environment.get("TLES_TIMEOUT") or DEFAULT_TIMEOUT
        try:
            timeout = float(seconds)
        except ValueError:
            raise ValueError(f"TLES_TIMEOUT must be in seconds; found {seconds!r}") from None
        output: Any = environment.get("TLES_OUTPUT") or None
        model = model.strip() or environment.get("TLES_MODEL", "")
        endpoint = cls(model, base_url, api_key, timeout=timeout, output=output)
        endpoint._ambient_headers = own_address
        return endpoint

    @property
    def address(self) -> str:
        """The URL without its query, which may hold a secret."""
        return self._url._replace(query="", fragment="").geturl()

    def __repr__(self) -> str:
        return f"Endpoint({self.model!r}, {self.address!r})"

    def body(self, request: Request, temperature: float = 0.0) -> dict[str, Any]:
        """The JSON for /chat/completions, which is also the `body` of a Batch API line."""
        return self._body(request, temperature, self._dialect)

    def _body(self, request: Request, temperature: float, dialect: _Dialect) -> dict[str, Any]:
        body: dict[str, Any] = {"model": self.model, "messages": list(request.messages)}
        if dialect.takes_temperature:
            body["temperature"] = temperature
        if dialect.takes_max_tokens:
            body["max_tokens"] = request.max_tokens
        else:
            body["max_completion_tokens"] = request.max_tokens + _HIDDEN_REASONING_TOKENS
        if request.schema is None or dialect.output == "text":
            return body
        if dialect.output == "json":
            return body | {"response_format": {"type": "json_object"}}
        schema = as_strict(request.schema) if dialect.output == "strict" else request.schema
        named = {"name": "tles", "strict": True, "schema": schema}
        return body | {"response_format": {"type": "json_schema", "json_schema": named}}

    def chat(self, request: Request, temperature: float = 0.0) -> Reply:
        """One reply, after any retries. Raises `ChatError`."""
        # The client's own retries are off: they would repeat a time-out, and pay for it again.
        from httpx2 import HTTPError, TimeoutException
        from openai import APIConnectionError, APIStatusError, APITimeoutError

        if not self._key and self.address == OPENAI_URL:
            raise ChatError(
                "No key is set. Set OPENAI_API_KEY, or OPENAI_BASE_URL for your server."
            )
        dialect, retried = self._dialect, 0
        while True:
            wait = _FIRST_WAIT * 2**retried * random.uniform(0.75, 1.25)
            try:
                reply = self._send(self._body(request, temperature, dialect))
            except (APITimeoutError, TimeoutException, TimeoutError):
                raise ChatError(
                    f"{self.address} did not answer within {self.timeout:g} s. Try again, or "
                    "raise TLES_TIMEOUT.",
                    transient=True,
                ) from None
            except (APIConnectionError, HTTPError):
                failure = ChatError(
                    f"Could not reach {self.address}. Check the address and that the server runs.",
                    transient=True,
                )
            except APIStatusError as error:
                if simpler := _simpler(dialect, request, error, retried >= self.retries):
                    dialect = simpler
                    continue
                failure = self._explained(error)
                asked = error.response.headers.get("retry-after", "")
                wait = float(asked) if asked.replace(".", "", 1).isdecimal() else wait
            else:
                self._dialect = dialect
                return reply
            if not failure.transient or retried >= self.retries or wait > _LONGEST_WAIT:
                raise failure
            retried += 1
            sleep(wait)

    def _send(self, body: dict[str, Any]) -> Reply:
        create = self._client.chat.completions.with_streaming_response.create
        started, received = perf_counter(), bytearray()
        with create(**body) as response:
            # The client's time-out is per read, so it never stops a server that trickles.
            for chunk in response.iter_bytes():
                received += chunk
                if perf_counter() - started > self.timeout:
                    raise TimeoutError
                if len(received) > _MAX_REPLY_BYTES:
                    raise ChatError(f"The answer is larger than {_MAX_REPLY_BYTES:,} bytes.")
        reply = read_completion(bytes(received), perf_counter() - started)
        return replace(
            reply, text=self._scrubbed(reply.text), refusal=self._scrubbed(reply.refusal)
        )

    @cached_property
    def _client(self) -> "OpenAI":
        from openai import DefaultHttpxClient, OpenAI

        # Many local servers need no key, but the client insists on one.
        key = self._key or "none"

        def drop_ambient_headers(request: Any) -> None:
            # The client adds OPENAI_CUSTOM_HEADERS and the like, which can hold the host's secrets.
            for name in set(request.headers) - _PLAIN_HEADERS:
                del request.headers[name]
            request.headers["authorization"] = f"Bearer {key}"

        hooks = {"request": [] if self._ambient_headers else [drop_ambient_headers]}
        transport = DefaultHttpxClient(follow_redirects=False, event_hooks=hooks)
        weakref.finalize(self, transport.close)
        return OpenAI(
            api_key=key,
            base_url=self.address.rstrip("/").removesuffix("/chat/completions"),
            default_query=dict(parse_qsl(self._url.query)),
            timeout=self.timeout,
            max_retries=0,
            http_client=transport,
        )

    def _scrubbed(self, text: str) -> str:
        return text.replace(self._key, "[key]") if len(self._key) >= _SECRET_CHARS else text

    def _quoted(self, said: str) -> str:
        """The server's words, less any that hold a piece of the key or of the address's query."""
        query = [value for name, value in parse_qsl(self._url.query) if "version" not in name]
        pieces = {
            secret[start : start + _SECRET_CHARS]
            for secret in (self._key, *query)
            for start in range(len(secret) - _SECRET_CHARS + 1)
        }
        words = said.split()[:_QUOTED_CHARS]
        shown = ("[key]" if any(piece in word for piece in pieces) else word for word in words)
        return " ".join(shown)[:_QUOTED_CHARS]

    def _explained(self, error: "APIStatusError") -> ChatError:
        status = error.status_code
        lead = f"{self.address} answered HTTP {status}"
        if status in (401, 403):
            # The server's own words are left out, since they often quote part of the key.
            return ChatError(f"{lead}: it refused the key. Check the key (OPENAI_API_KEY).")
        said = error.body.get("message") if isinstance(error.body, dict) else None
        if isinstance(said, str):
            lead += f" ({self._quoted(said)})"
        if status == 429:
            out_of_credit = error.code == "insufficient_quota"
            advice = "The rate limit or quota is used up; wait, or check the account."
            return ChatError(f"{lead}. {advice}", transient=not out_of_credit)
        if status >= 500 or status == 408:
            return ChatError(f"{lead}. The server is failing; try again later.", transient=True)
        if status == 404 or status < 400:
            advice = f"Check the model name ({self.model}) and the address, which often ends in /v1"
            return ChatError(f"{lead}. {advice}.")
        return ChatError(f"{lead}. It does not take this request.")


def _checked_url(address: str) -> SplitResult:
    """The errors do not quote the address, since a key is easily pasted in its place."""
    try:
        url = urlsplit(address)
        usable = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        usable = False
    if not usable or not address.isprintable() or " " in address:
        raise ValueError("the address must be a URL such as http://localhost:11434/v1")
    if url.username or url.password:
        raise ValueError("the address must hold no user name or password; give a key instead")
    return url


def _simpler(
    dialect: _Dialect, request: Request, error: "APIStatusError", last_try: bool
) -> _Dialect | None:
    """The dialect without what the server seems to refuse, or None if the fault lies elsewhere."""
    if error.status_code not in (400, 422, 500, 501):
        return None
    said = error.message.lower()
    if dialect.takes_temperature and "temperature" in said:
        return replace(dialect, takes_temperature=False)
    if dialect.takes_max_tokens and "max_completion_tokens" in said:
        return replace(dialect, takes_max_tokens=False)
    if request.schema is None or dialect.output == "text":
        return None
    if any(word in said for word in _FORMAT_WORDS):
        return replace(dialect, output=OUTPUTS[OUTPUTS.index(dialect.output) + 1])
    # Some servers fail on a schema without saying so; JSON mode is worth one try.
    unexplained = last_try if error.status_code >= 500 else "context" not in said
    return replace(dialect, output="json") if unexplained and dialect.output != "json" else None
