"""`tles explain`."""

import json
from collections.abc import Iterator
from dataclasses import asdict

import click

from tles import api
from tles.cli.commands import Command
from tles.cli.options import fail, printable, with_conventions, with_json, with_reference
from tles.cli.show import reporting_errors
from tles.engine.conventions import Conventions
from tles.limits import MAX_TEXT_CHARS
from tles.translate import grammar
from tles.translate.grammar.explanation import ExplainedMention, Explanation


@click.command("explain", cls=Command)
@click.argument("text", nargs=-1, required=True, help="A phrase, or a sentence that holds one.")
@with_reference
@with_json
@with_conventions
def app(
    conventions: Conventions, text: tuple[str, ...], reference: str | None, as_json: bool
) -> None:
    """Show how the grammar reads a text: tokens, trees, rivals, decisions and unread words."""
    with reporting_errors("grammar", as_json):
        result = api.resolve(" ".join(text), reference, conventions, "grammar")
        if len(result.text) > MAX_TEXT_CHARS:
            fail(result.message)
        explanation = grammar.explain(result.text, conventions)
    if as_json:
        print(json.dumps(asdict(explanation) | {"result": result.to_dict()}, ensure_ascii=False))
        return
    for line in (*_lines(explanation), "", f"{result.status}: {result.answer or result.message}"):
        print(printable(line))


def _lines(explanation: Explanation) -> Iterator[str]:
    yield f"Language: {', '.join(explanation.languages)}"
    yield "Tokens"
    width = max((len(token.words) for token in explanation.tokens), default=0)
    for token in explanation.tokens:
        yield f"  {token.words:{width}}  {' '.join(token.kinds)}"
    for mention in explanation.mentions:
        yield ""
        yield f"“{mention.words}”: {mention.outcome}" + (f" ({mention.why})" if mention.why else "")
        for title, lines in _sections(explanation.text, mention).items():
            if lines:
                yield f"  {title}"
                yield from (f"    {line}" for line in lines)


def _sections(text: str, mention: ExplainedMention) -> dict[str, list[str]]:
    return {
        "Tree": list(mention.tree.lines()) if mention.tree else [],
        "Rivals": [f"{one.tree.name}: “{one.tree.words}”: {one.why}" for one in mention.rivals],
        "Refiners": [f"{refiner}: {why}" for refiner, why in mention.decisions],
        "Tense": [mention.tense] if mention.tense else [],
        "Unread": [f"“{text[start:end]}”" for start, end in mention.unread],
    }
