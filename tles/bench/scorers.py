"""Scorers: the project's verdict, by case or by mention, and Test of Time's other judges."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tles.bench.task import Scored
from tles.scoring import Answer, Case, Keys, Mention, verdict
from tles.scoring.case import LabelledMention
from tles.scoring.keys import NUMBER, plain

# How much of a document is kept on each side of a mention.
_CONTEXT_CHARS = 100
_HEDGE = re.compile(
    r"\b(?:maybe|perhaps|possibly|probably|approximately|roughly|not sure|i think|i guess"
    r"|might be|could be|it depends|cannot (?:be )?determine)",
    re.IGNORECASE,
)


def exact(case: Case, answer: Answer) -> Sequence[Scored]:
    """A document counts once for each mention that has a value."""
    if case.mentions is None:
        return [Scored(case, answer, verdict(case, answer))]
    parts = (_excerpt(case, label, answer) for label in case.mentions if label.first)
    return [Scored(part, said, verdict(part, said)) for part, said in parts]


def _excerpt(document: Case, label: LabelledMention, answer: Answer) -> tuple[Case, Answer]:
    cut = max(0, label.start - _CONTEXT_CHARS)
    part = {
        "id": f"{document.id}#{label.start}-{label.end}",
        # A document's mentions share their anchors, and so their mistakes.
        "group": document.id,
        "text": document.text[cut : label.end + _CONTEXT_CHARS],
        "mentions": (label._replace(start=label.start - cut, end=label.end - cut),),
    }
    mentions = tuple(
        Mention((max(0, start - cut), end - cut), said)
        for (start, end), said in answer.mentions
        if start < label.end and label.start < end
    )
    return document.model_copy(update=part), replace(answer, mentions=mentions)


def also_as_published(case: Case, answer: Answer) -> Sequence[Scored]:
    """Beside the exact verdict, that under the published label and that of the task's matchers."""
    as_published = case.model_copy(update={"answer": case.published})
    matched = passes_matchers(case.published or {}, answer)
    return [Scored(case, answer, verdict(case, answer), verdict(as_published, answer), matched)]


def passes_matchers(label: Keys, answer: Answer) -> bool:
    """As core-date-arithmetic has them: a number within 0.5, or else every keyword; no hedging."""
    if not answer.keys:
        return False
    said = " ".join(map(str, answer.keys.values()))
    if _HEDGE.search(said):
        return False
    wanted = [
        item for value in label.values() for item in (value if isinstance(value, list) else [value])
    ]
    if len(wanted) == 1 and isinstance(number := plain(wanted[0]), float):
        found = NUMBER.search(said)
        return found is not None and abs(float(found[0]) - number) <= 0.5
    keywords = (f"{item:g}" if isinstance(item, float) else str(item) for item in wanted)
    return all(keyword.casefold() in said.casefold() for keyword in keywords)
