"""What passes between the attempt loop and any chat model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from tles.program.schema import Schema

Message = dict[str, str]


@dataclass(frozen=True, slots=True)
class Request:
    """With no schema, the model answers in free text."""

    messages: Sequence[Message]
    schema: Schema | None = None
    max_tokens: int = 1024


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    prompt_tokens: int = 0
    completion_tokens: int = 0
    seconds: float = 0.0
    truncated: bool = False
    # The model's or the server's reason for declining, if it did.
    refusal: str = ""


class ChatError(Exception):
    """The server gave no usable reply. The message says why and what to do, and holds no key."""

    def __init__(self, message: str, *, transient: bool = False) -> None:
        super().__init__(message)
        # Whether the same request may succeed later.
        self.transient = transient


Chat = Callable[[Request], Reply]


class _Part(BaseModel):
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


def read_completion(body: Mapping[str, Any] | str | bytes, seconds: float = 0.0) -> Reply:
    """The reply in a chat completion, from a server or a batch file. Raises `ChatError`."""
    try:
        if isinstance(body, str | bytes):
            completion = _Completion.model_validate_json(body)
        else:
            completion = _Completion.model_validate(body)
    except ValidationError:
        raise ChatError(
            "The server's answer is no chat completion. Check that the address is that of an "
            "OpenAI-compatible API; it usually ends in /v1."
        ) from None
    choice, usage = completion.choices[0], completion.usage or _Usage()
    content = choice.message.content or ""
    filtered = choice.finish_reason == "content_filter"
    return Reply(
        content if isinstance(content, str) else "".join(part.text for part in content),
        usage.prompt_tokens or 0,
        usage.completion_tokens or 0,
        seconds,
        truncated=choice.finish_reason == "length",
        refusal=choice.message.refusal or ("the server's content filter" if filtered else ""),
    )
