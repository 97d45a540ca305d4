"""Keep a request within a small server's context, since some cut a longer one and say nothing."""

import re
from collections.abc import Iterable
from dataclasses import replace
from math import ceil

from tles.translate.llm.chat import Message, Request

# Ollama's default.
SMALL_CONTEXT = 4096
_SMALLEST_CONTEXT = 512
# Few replies are longer, whatever their limit.
_REPLY_TOKENS = 400
_TOKENS_AROUND_A_MESSAGE = 5
# SmolLM2's small vocabulary needs up to 12% more tokens than there are such pieces.
_MARGIN = 1.12
_TOKEN = re.compile(r"[a-z]{1,8}|[A-Z][a-z]{1,5}|[A-Z]{1,2}|[!-/:-@\[-`{-~]{1,3}|[^ ]")


def estimated_tokens(messages: Iterable[Message]) -> int:
    """On the high side: a small vocabulary takes digits, and other scripts' bytes, one by one."""
    texts = [message["content"] for message in messages]
    text = " ".join(texts)
    further_bytes = len(text.encode(errors="replace")) - len(text)
    pieces = len(_TOKEN.findall(text)) + further_bytes // 2 + _TOKENS_AROUND_A_MESSAGE * len(texts)
    return ceil(pieces * _MARGIN)


def within(request: Request, context: int | None, text: str) -> Request:
    """Without the exchanges that do not fit: the least similar examples, then older feedback."""
    if context is None:
        return request
    messages = list(request.messages)
    excess = estimated_tokens(messages) + _REPLY_TOKENS - context
    own = {"role": "user", "content": text}
    while excess > 0 and own in messages:
        place = len(messages) - 1 - messages[::-1].index(own)
        first = 1 if place > 1 else place + 1
        if first > place and len(messages) - first <= 2:
            break
        excess -= estimated_tokens(messages[first : first + 2])
        del messages[first : first + 2]
    return replace(request, messages=messages)


def was_cut(request: Request, prompt_tokens: int) -> bool:
    """Whether a long prompt was cut to the server's context. Ollama then reports as many tokens as
    the context holds, or one fewer, and contexts are powers of two."""
    fills_a_context = any(size.bit_count() == 1 for size in (prompt_tokens, prompt_tokens + 1))
    if prompt_tokens < _SMALLEST_CONTEXT - 1 or not fills_a_context:
        return False
    return estimated_tokens(request.messages) > min(SMALL_CONTEXT, 2 * prompt_tokens)
