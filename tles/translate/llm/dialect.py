"""The request body that a server takes: what is known of it at first, and what its errors teach."""

import re
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

from tles.program.schema import Schema
from tles.program.schema_limits import LIMITS, fitted
from tles.translate.llm.chat import Request
from tles.translate.llm.faults import Fault

# How the reply is constrained, from the most to the least helpful. `schema` lets the model leave
# optional fields out, which OpenAI does not allow; `strict` keeps to the provider's limits.
Output = Literal["schema", "strict", "json", "text"]
OUTPUTS: tuple[Output, ...] = get_args(Output)
Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
EFFORTS: tuple[Effort, ...] = get_args(Effort)

# Hidden reasoning counts against the reply's limit, so each effort adds room for it.
_REASONING_TOKENS = {"high": 16_384, "xhigh": 32_768, "max": 32_768}
_USUAL_REASONING_TOKENS = 4096
_DOES_NOT_REASON = re.compile(r"gpt-?[34]|chatgpt")
_FORMAT_WORDS = re.compile("response_format|json_object|schema|grammar")
_SIZE_WORDS = re.compile("too (?:many|large|complex)|exceed")


@dataclass(frozen=True, slots=True)
class Dialect:
    """Plain data: `Dialect(**asdict(dialect))` restores one."""

    output: Output = "schema"
    # Whose limits a strict schema keeps to: a key of `LIMITS`.
    limits: str = "openai"
    reasons: bool = False
    takes_temperature: bool = True
    takes_max_tokens: bool = True

    @classmethod
    def expected(cls, host: str, model: str, effort: Effort | None) -> Self:
        """From the providers' docs, so that a batch file is right before any call."""
        model, azure = model.lower(), host.endswith(".azure.com")
        openai = azure or host.endswith(".openai.com")
        claude = "claude" in model or host.endswith(".anthropic.com")
        family = model.rpartition("/")[2]
        by_openai = openai or bool(re.match(r"gpt-[5-9]|o\d", family))
        reasons = effort != "none" if effort else by_openai and not _DOES_NOT_REASON.search(model)
        return cls(
            output="strict" if by_openai or claude else "schema",
            limits="claude" if claude else "azure" if azure else "openai",
            reasons=reasons,
            takes_temperature=not reasons,
            takes_max_tokens=not openai,
        )

    def allowance(self, request: Request, effort: Effort | None) -> int:
        """The most tokens that a reply can be billed for."""
        hidden = _REASONING_TOKENS.get(effort or "", _USUAL_REASONING_TOKENS)
        return request.max_tokens + hidden * self.reasons

    def parameters(
        self, request: Request, temperature: float, effort: Effort | None
    ) -> dict[str, Any]:
        """All of the body but the model and the messages."""
        limit = "max_tokens" if self.takes_max_tokens else "max_completion_tokens"
        body: dict[str, Any] = {"temperature": temperature} if self.takes_temperature else {}
        body[limit] = self.allowance(request, effort)
        if effort:
            body["reasoning_effort"] = effort
        output, schema = self._constraint(request)
        if output == "json":
            body["response_format"] = {"type": "json_object"}
        elif schema:
            named = {"name": "tles", "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        return body

    def _constraint(self, request: Request) -> tuple[Output, Schema | None]:
        if request.schema is None or self.output == "text":
            return "text", None
        if self.output == "schema":
            return "schema", request.schema
        if self.output == "strict" and (schema := fitted(request.schema, LIMITS[self.limits])):
            return "strict", schema
        # Claude has no JSON mode. The prompt lists the steps, and the verifier checks the reply.
        return ("text" if self.limits == "claude" and self.output == "strict" else "json"), None

    def simpler(self, fault: Fault, request: Request | None = None) -> "Dialect | None":
        """Without what the server seems to refuse, or None if the fault lies elsewhere."""
        if fault.status not in (400, 422, 500, 501) or fault.is_moderation or fault.is_too_long:
            return None
        said = fault.message.lower()
        if self.takes_temperature and "temperature" in said:
            return replace(self, takes_temperature=False, reasons=True)
        if self.takes_max_tokens and "max_completion_tokens" in said:
            return replace(self, takes_max_tokens=False, reasons=True)
        sent = self._constraint(request)[0] if request else self.output
        if sent == "text":
            return None
        if _FORMAT_WORDS.search(said):
            return replace(self, output=OUTPUTS[OUTPUTS.index(sent) + 1])
        # Some servers fail on a schema without saying so; JSON mode is worth one try.
        explained = re.search(r"effort|thinking|api.?key|temperature|max_\w*tokens", said)
        return None if explained or sent == "json" else replace(self, output="json")


def is_lasting(fault: Fault) -> bool:
    """Whether the fault tells of the server, and not of this moment or this one schema."""
    said = fault.message.lower()
    if "temperature" in said or "max_completion_tokens" in said:
        return True
    return bool(_FORMAT_WORDS.search(said)) and not _SIZE_WORDS.search(said)
