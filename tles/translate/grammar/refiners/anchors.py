"""Say, in the program, that "two days later" counts from a date mentioned earlier."""

from tles.translate.grammar.mentions import DATED, Mention
from tles.translate.grammar.refiners.tense import direction
from tles.translate.grammar.rules.anchors import anchor_step
from tles.translate.grammar.rules.building import then
from tles.translate.grammar.tokens import Tokens


def mark_anchors(tokens: Tokens, mentions: list[Mention]) -> None:
    """Today can stand in, unless another date came before or the sentence looks back."""
    for at, one in enumerate(mentions):
        if one.role != "soft":
            continue
        anchor = anchor_step()
        follows_a_date = any(other.role in DATED for other in mentions[:at])
        if not follows_a_date and direction(tokens, one.start, one.end).when != "past":
            anchor[0]["optional"] = True
        one.role, one.value = "when", then(anchor, one.value)
        one.note("mark_anchors", "it counts from a date mentioned earlier")
