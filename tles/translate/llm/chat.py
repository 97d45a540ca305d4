"""What passes between the attempt loop and any chat model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from tles.program.schema import Schema
from tles.translate.llm.faults import Fault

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


class FaultError(ChatError):
    """The server's own error. Only `fault` has its words, since they may quote the key."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(f"The server reports error {fault.status}.", transient=fault.is_transient)
        self.fault = fault


Chat = Callable[[Request], Reply]


class _Part(BaseModel):
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message | None = None
    finish_reason: str | None = None
    error: object = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None
    error: object = None


_COMPLETION: TypeAdapter[_Completion | list[_Completion]] = TypeAdapter(
    _Completion | list[_Completion]
)


def read_completion(body: Mapping[str, Any] | str | bytes, seconds: float = 0.0) -> Reply:
    """The reply in a chat completion, from a server or a batch file. Raises `ChatError`, which is
    a `FaultError` if the body holds an error in place of a reply."""
    try:
        if isinstance(body, str | bytes):
            read = _COMPLETION.validate_json(body)
        else:
            read = _COMPLETION.validate_python(body)
    except ValidationError:
        read = []
    completion = next(iter(read), _Completion()) if isinstance(read, list) else read
    choice, usage = next(iter(completion.choices or ()), _Choice()), completion.usage or _Usage()
    if (error := completion.error or choice.error) or choice.finish_reason == "error":
        raise FaultError(Fault.read(200, error or "it stopped with an error while writing"))
    if choice.message is None:
        raise ChatError(
            "The server's answer is no chat completion. Check that the address is that of an "
            "OpenAI-compatible API; it usually ends in /v1."
        )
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
