"""One OpenAI-compatible server: its address and key, and a request from start to end."""

import os
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import SplitResult, parse_qsl, urlsplit

from tles.translate.llm.chat import ChatError, FaultError, Reply, Request, read_completion
from tles.translate.llm.dialect import EFFORTS, OUTPUTS, Dialect, Effort, Output, is_lasting
from tles.translate.llm.faults import Fault
from tles.translate.llm.room import was_cut

if TYPE_CHECKING:
    from tles.translate.llm.transport import Transport

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_TIMEOUT = 30.0
REASONING_TIMEOUT = 120.0

# A shorter key is a placeholder such as "ollama", and may be part of ordinary words.
_SECRET_CHARS = 8
_QUOTED_CHARS = 200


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
        timeout: float | None = None,
        retries: int = 2,
        output: Output | None = None,
        effort: Effort | None = None,
    ) -> None:
        self.model, self.retries, self.effort = model.strip(), retries, effort
        self._url, self._key = _checked_url(base_url.strip()), api_key.strip()
        self._ambient_headers = False
        if not self.model:
            raise ValueError("no model is named: set TLES_MODEL to one that the server offers")
        if self.model == self._key and self.model.startswith("sk-"):
            raise ValueError("the model's name is the key; set TLES_MODEL to a model's name")
        if not (self._key.isascii() and self._key.isprintable()):
            raise ValueError("the key holds a character that no key has; copy it again")
        if timeout is not None and not 0 < timeout <= 3600:
            raise ValueError(f"the time-out must be above 0 and at most 3600 s; found {timeout}")
        if output not in (None, *OUTPUTS):
            raise ValueError(f"output must be one of {', '.join(OUTPUTS)}; found {output!r}")
        if effort not in (None, *EFFORTS):
            raise ValueError(
                f"the reasoning effort must be one of {', '.join(EFFORTS)}; found {effort!r}"
            )
        expected = Dialect.expected(str(self._url.hostname), self.model, effort)
        self.dialect = replace(expected, output=output or expected.output)
        self.timeout = timeout or (REASONING_TIMEOUT if expected.reasons else DEFAULT_TIMEOUT)

    @classmethod
    def from_environment(
        cls, model: str = "", base_url: str = "", api_key: str = "", effort: str = ""
    ) -> Self:
        """The configured endpoint, with whatever a user has typed in place of its settings.

        A typed address gets the typed key or none: never the environment's key or headers.
        """
        environment = os.environ
        own_address = not base_url.strip()
        if own_address:
            base_url = environment.get("OPENAI_BASE_URL") or OPENAI_URL
            api_key = api_key.strip() or environment.get("OPENAI_API_KEY", "")
        seconds = environment.get("TLES_TIMEOUT")
        try:
            timeout = float(seconds) if seconds else None
        except ValueError:
            raise ValueError(f"TLES_TIMEOUT must be in seconds; found {seconds!r}") from None
        output: Any = environment.get("TLES_OUTPUT") or None
        level: Any = (effort or environment.get("TLES_REASONING_EFFORT", "")).lower() or None
        model = model.strip() or environment.get("TLES_MODEL", "")
        endpoint = cls(model, base_url, api_key, timeout=timeout, output=output, effort=level)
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
        return self._body(request, temperature, self.dialect)

    def _body(self, request: Request, temperature: float, dialect: Dialect) -> dict[str, Any]:
        parameters = dialect.parameters(request, temperature, self.effort)
        return {"model": self.model, "messages": list(request.messages), **parameters}

    def allowance(self, request: Request) -> int:
        """The most tokens that the reply can be billed for, hidden reasoning included."""
        return self.dialect.allowance(request, self.effort)

    def adapt(self, fault: Fault) -> bool:
        """Leave out from now on what a batch line was refused for. False if that cannot help."""
        passing = fault.is_transient and not is_lasting(fault)
        simpler = None if passing else self.dialect.simpler(fault)
        self.dialect = simpler or self.dialect
        return simpler is not None

    def chat(self, request: Request, temperature: float = 0.0) -> Reply:
        """One reply, after any retries. Raises `ChatError`."""
        if not self._key and self.address == OPENAI_URL:
            raise ChatError(
                "No key is set. Set OPENAI_API_KEY, or OPENAI_BASE_URL for your server."
            )
        dialect = learnt = self.dialect
        while True:
            try:
                answer = self._transport.post(self._body(request, temperature, dialect))
                reply = read_completion(*answer)
            except FaultError as error:
                fault = error.fault
                if fault.is_moderation:
                    return Reply("", refusal=self._quoted(fault.message) or "moderation")
                simpler = dialect.simpler(fault, request)
                if simpler is None:
                    raise ChatError(self.explain(fault), transient=fault.is_transient) from None
                if is_lasting(fault):
                    same_output = simpler.output == dialect.output
                    learnt = replace(simpler, output=learnt.output) if same_output else simpler
                dialect = simpler
            else:
                self.dialect = learnt
                if was_cut(request, reply.prompt_tokens):
                    raise ChatError(
                        f"{self.address} cut the prompt to {reply.prompt_tokens:,} tokens. Shorten "
                        "the text, or give the model a larger context (OLLAMA_CONTEXT_LENGTH)."
                    )
                return replace(
                    reply, text=self._scrubbed(reply.text), refusal=self._scrubbed(reply.refusal)
                )

    def explain(self, fault: Fault) -> str:
        """What the server said and what to do, with no piece of the key."""
        # The words of a 401 are left out, since they often quote the key's ends.
        said = f" ({self._quoted(fault.message)})" if fault.message and fault.status != 401 else ""
        return f"{self.address} answered HTTP {fault.status}{said}. {fault.advice(self.model)}"

    @cached_property
    def _transport(self) -> "Transport":
        from tles.translate.llm.transport import Transport

        return Transport(
            self.address,
            dict(parse_qsl(self._url.query)),
            self._key,
            timeout=self.timeout,
            retries=self.retries,
            ambient_headers=self._ambient_headers,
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
