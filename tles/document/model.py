"""Ask a model about the mentions that the grammar refuses, each with its sentence and no more."""

from dataclasses import replace

from tles.anchoring.marks import SENTENCE_END
from tles.engine.conventions import Conventions
from tles.limits import MAX_MODEL_MENTIONS
from tles.translate import Span, Translation, Translator

# How many characters of its sentence go with a mention, on each side.
_REACH = 300


class Asker:
    def __init__(self, model: Translator, text: str, conventions: Conventions) -> None:
        self._model, self._text, self._conventions = model, text, conventions
        self._replies: dict[str, Translation] = {}

    def with_answers(self, found: list[Translation]) -> list[Translation]:
        spans = [one.span for one in found if one.span]
        return [
            one if one.program else self._asked(one, spans[at], spans[max(at - 8, 0) : at + 9])
            for at, one in enumerate(found)
        ]

    def _asked(self, refused: Translation, span: Span, near: list[Span]) -> Translation:
        sentence = self._sentence(span, near)
        if sentence not in self._replies:
            if len(self._replies) == MAX_MODEL_MENTIONS:
                limit = f"A model is asked about at most {MAX_MODEL_MENTIONS} mentions a document."
                return replace(refused, message=f"{refused.message} {limit}")
            self._replies[sentence] = self._model.translate(sentence, self._conventions)
        reply = self._replies[sentence]
        if reply.program and reply.program["steps"] and not reply.others:
            return replace(reply, span=span, step_spans=())
        message = f"{refused.message} {reply.message}".strip()
        return replace(refused, message=message, prompt=reply.prompt, attempts=reply.attempts)

    def _sentence(self, span: Span, near: list[Span]) -> str:
        """Its other dates are left out, so that the reply is about this one."""
        text, start = self._text, max(span[0] - _REACH, 0)
        start = max(
            (end.end() for end in SENTENCE_END.finditer(text, start, span[0] + 1)), default=start
        )
        after = SENTENCE_END.search(text, span[1], span[1] + _REACH)
        start, end = min(start, span[0]), after.start() if after else span[1] + _REACH
        pieces = []
        for other in near:
            if other != span and start <= other[0] and other[1] <= end:
                pieces.append(text[start : other[0]])
                start = other[1]
        return " ".join("…".join([*pieces, text[start:end]]).split())
