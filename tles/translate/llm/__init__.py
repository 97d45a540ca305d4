"""Translation by a language model. The `openai` package loads only at the first request."""

from tles.translate.llm.attempts import Task, run_attempts
from tles.translate.llm.chat import (
    Chat,
    ChatError,
    FaultError,
    Message,
    Reply,
    Request,
    read_completion,
)
from tles.translate.llm.dialect import EFFORTS, Dialect
from tles.translate.llm.endpoint import Endpoint
from tles.translate.llm.faults import Fault
from tles.translate.llm.translator import (
    EndpointTranslator,
    Recipe,
    endpoint_from_environment,
    prepare,
)
from tles.translate.llm.verifier import Verifier, first_json_object

__all__ = [
    "EFFORTS",
    "Chat",
    "ChatError",
    "Dialect",
    "Endpoint",
    "EndpointTranslator",
    "Fault",
    "FaultError",
    "Message",
    "Recipe",
    "Reply",
    "Request",
    "Task",
    "Verifier",
    "endpoint_from_environment",
    "first_json_object",
    "prepare",
    "read_completion",
    "run_attempts",
]
