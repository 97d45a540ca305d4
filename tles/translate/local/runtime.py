"""llama.cpp inside this process."""

import math
import secrets
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from time import perf_counter
from typing import Any

import xllamacpp

from tles.translate.llm.chat import Reply
from tles.translate.local import LocalModelError
from tles.translate.local.notation import Vocabulary, decoding_grammar

_CONTEXT_TOKENS = 2048
# llama.cpp sets aside working memory in proportion to this.
_PROMPT_TOKENS_AT_ONCE = 64


@dataclass(frozen=True, slots=True)
class Completion:
    reply: Reply
    # The probability that the model gives its own reply.
    confidence: float


class Runtime:
    def __init__(self, model: Path, vocabulary: Vocabulary) -> None:
        self._grammar = decoding_grammar(vocabulary)
        settings = xllamacpp.CommonParams()
        settings.model.path = str(model)
        settings.n_ctx, settings.n_ubatch = _CONTEXT_TOKENS, _PROMPT_TOKENS_AT_ONCE
        # A second thread gains little on a model this small, and stalls when a core is busy.
        settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = 1
        settings.n_parallel = settings.n_threads_http = 1
        settings.cache_ram_mib = settings.n_gpu_layers = settings.verbosity = 0
        settings.ui = settings.warmup = settings.fit_params = False
        # The library always listens. A socket file in a private folder, deleted at once, leaves
        # nothing to connect to.
        with TemporaryDirectory() as folder:
            settings.hostnames = [str(Path(folder, "model.sock"))]
            try:
                self._server = xllamacpp.Server(settings)
            except RuntimeError as error:
                raise LocalModelError(
                    f"The local model did not load ({error}). Delete {model} to have it rebuilt."
                ) from None
        self._lock = Lock()

    def complete(self, prompt: str, max_tokens: int, temperature: float = 0.0) -> Completion:
        request = {
            "prompt": prompt,
            "grammar": self._grammar,
            "n_predict": max_tokens,
            "temperature": temperature,
            "seed": secrets.randbits(31),
            "samplers": ["top_k", "temperature"],
            "n_probs": 1,
            # With reuse, rounding would make a reply depend on the text before it.
            "cache_prompt": False,
        }
        with self._lock:
            started = perf_counter()
            response: dict[str, Any] = self._server.handle_completions(request)
            seconds = perf_counter() - started
        if "choices" not in response:
            raise LocalModelError(f"The local model failed: {response.get('message', response)}")
        (choice,), usage = response["choices"], response["usage"]
        reply = Reply(
            choice["text"],
            usage["prompt_tokens"],
            usage["completion_tokens"],
            seconds,
            truncated=choice["finish_reason"] == "length",
        )
        tokens = choice["logprobs"]["content"]
        return Completion(reply, math.exp(sum(token["logprob"] for token in tokens)))
