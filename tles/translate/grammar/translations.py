"""From refined mentions to translations."""

from collections.abc import Sequence

from tles.limits import MAX_STEPS
from tles.program import Program
from tles.translate import Translation
from tles.translate.grammar.mentions import REPORTED, Mention
from tles.translate.grammar.paragraph import Paragraph
from tles.translate.grammar.rules.anchors import that_period
from tles.translate.grammar.step_spans import StepSpans
from tles.translate.grammar.tokens import Tokens
from tles.translate.grammar.unparsed import NAME
from tles.translate.grammar.words import KINDS_OF

_NOUNS = ("WORD", "TOPIC", "EVENT")
_QUOTED = 120
_LISTED = 6


def translations(paragraph: Paragraph) -> list[Translation]:
    """One for each date, in order; a failed one for temporal words that were not understood."""
    _, tokens, mentions, unparsed, _ = paragraph
    if unparsed:
        return list(unparsed)
    return [_translation(tokens, one, mentions) for one in mentions if one.role in REPORTED]


def _translation(tokens: Tokens, one: Mention, mentions: list[Mention]) -> Translation:
    # The article is a part of the date unless a noun follows: "the 3rd", but "the 2008 crisis".
    before = KINDS_OF[tokens.shape[one.first - 1]]
    article = "THE" in before and ("ON" in before or tokens.kinds(one.stop).isdisjoint(_NOUNS))
    # A case ending, which rules pass over like an article, belongs to the word before it.
    span = tokens.span(one.first - (article and "HAS" not in before), one.stop)
    program: Program = {"steps": one.value}
    too_big = one.value is not None and len(one.value) > MAX_STEPS
    if one.role != "unreadable" and not too_big:
        return Translation(NAME, program, "", span, StepSpans(tokens, one, mentions))
    words = tokens.written(one.first, one.stop)[:_QUOTED]
    why = f"it needs more than the limit of {MAX_STEPS} steps" if too_big else one.why
    unread = sorted({tokens.span(*words) for words in one.unread}) or [span]
    message = f"The grammar cannot read “{words}”: {why}."
    draft = program if one.value and not too_big else None
    return Translation(NAME, None, message, span, unread=unread, draft=draft)


def as_one(text: str, each: Sequence[Translation]) -> Translation:
    """The translation of a whole text, given those of its mentions."""
    each = [one for at, one in enumerate(each) if not _is_said_again(at, each)]
    if len(each) == 1:
        return each[0]
    if all(one.program is None for one in each):
        unread = [span for one in each for span in one.unread]
        return Translation(NAME, None, each[0].message, each[0].span, unread=unread)
    phrases = ", ".join(f"“{text[slice(*one.span)]}”" for one in each[:_LISTED] if one.span)
    first = each[0]
    return Translation(
        NAME,
        first.program,
        f"The text names several dates: {phrases}.",
        first.span,
        first.step_spans,
        each[1:],
        unread=first.unread,
    )


def _is_said_again(at: int, each: Sequence[Translation]) -> bool:
    """ "Tomorrow is busy. Call me tomorrow at 5" has one date, and its fullest mention counts."""
    own = each[at].program
    if own is None or len(each) > _LISTED:
        return False
    if own["steps"][0]["op"] == "anchor":
        return at > 0 and own["steps"] == that_period("day")
    steps = _without_tense(own)
    for other_at, other in enumerate(each):
        fuller = _without_tense(other.program) if other.program else []
        if other_at != at and fuller[: len(steps)] == steps:
            rest = {step["op"] for step in fuller[len(steps) :]}
            if (not rest and other_at < at) or (rest and rest <= {"time", "times", "daypart"}):
                return True
    return False


def _without_tense(program: Program) -> list[dict[str, object]]:
    return [
        {key: step[key] for key in step if key != "lean"} for step in map(dict, program["steps"])
    ]
