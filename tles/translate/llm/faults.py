"""A server's error, in any of the shapes that providers give it, and what to tell the user."""

import json
import re
from dataclasses import dataclass
from typing import Self

_MODERATION = re.compile(
    r"moderation|flagged|content.?(?:policy|filter|management)|invalid_prompt|^refusal"
)
_TOO_LONG = re.compile(r"context.?(?:size|length|window)|prompt is too long")
_NO_CREDIT = 402
_BAD_GATEWAY = 502


@dataclass(frozen=True, slots=True)
class Fault:
    status: int
    # The server's own words, which may quote the key.
    message: str = ""
    code: str = ""

    @classmethod
    def read(cls, status: int, body: object) -> Self:
        """From JSON data or text. Under a status of 200, the code in the body is the status."""
        error = _error_in(body)
        if not isinstance(error, dict):
            error = {"message": error}
        code, metadata = error.get("code"), error.get("metadata")
        if status == 200:
            status = code if isinstance(code, int) and code >= 400 else _BAD_GATEWAY
        said = [error.get("message") or error.get("detail") or error.get("msg")]
        if isinstance(metadata, dict):
            # A router keeps the upstream provider's words, or the moderator's reasons, here.
            reasons = metadata.get("reasons")
            said += [cls.read(status, metadata.get("raw")).message]
            said += [f"flagged as {reason}" for reason in reasons] if type(reasons) is list else []
        message = "; ".join(part for part in said if isinstance(part, str) and part)
        return cls(status, message, code if isinstance(code, str) else "")

    @property
    def is_moderation(self) -> bool:
        return self.status in (400, 403) and self._says(_MODERATION)

    @property
    def is_too_long(self) -> bool:
        return self._says(_TOO_LONG)

    @property
    def is_transient(self) -> bool:
        """Whether the same request may succeed later."""
        if self.status == 429:
            return self.code != "insufficient_quota"
        return self.status in (408, 409) or self.status >= 500

    def _says(self, words: re.Pattern[str]) -> bool:
        return bool(words.search(f"{self.code} {self.message}".lower()))

    def advice(self, model: str) -> str:
        if self.is_moderation:
            return "The provider's moderation declined the text."
        if self.status == 401:
            return "It refused the key. Check the key (OPENAI_API_KEY)."
        if self.status == 403:
            return f"It refused the key for this request. Check that the key may use {model}."
        if self.status == _NO_CREDIT:
            return "The account has no credit left."
        if self.status == 429:
            return "The rate limit or quota is used up; wait, or check the account."
        if self.is_too_long:
            return "Shorten the text, or give the model a larger context."
        if self.is_transient:
            return "The server is failing; try again later."
        if self.status == 404 or self.status < 400:
            return f"Check the model name ({model}) and the address, which often ends in /v1."
        if re.search("reasoning.?effort|support thinking", self.message.lower()):
            return "Choose another reasoning effort (TLES_REASONING_EFFORT), or none at all."
        return "It does not take this request."


def _error_in(body: object) -> object:
    if isinstance(body, str | bytes):
        try:
            body = json.loads(body)
        except (ValueError, RecursionError):
            # A proxy's error page says no more than its status does.
            return body if isinstance(body, str) and "<" not in body else ""
    # Gemini wraps its error in a list.
    if isinstance(body, list):
        body = next(iter(body), None)
    return (body.get("error") or body) if isinstance(body, dict) else body
