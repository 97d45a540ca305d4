"""`tles ask`: a word problem in, JSON out."""

import json
import os
from pathlib import Path

import click

from tles.ask import ask as answer_question
from tles.cli.commands import PATH, Command
from tles.cli.options import (
    NO_ANSWER,
    fail,
    read_input,
    with_conventions,
    with_reference,
    with_translator,
)
from tles.engine.conventions import Conventions
from tles.limits import MAX_TEXT_CHARS


@click.command("ask", cls=Command)
@click.argument(
    "file", type=PATH, required=False, help="A file with the question. Default: standard input."
)
@with_reference
@with_translator
@with_conventions
def app(
    conventions: Conventions, file: Path | None, reference: str | None, translator: str
) -> None:
    """Answer a word problem as JSON: the explanation, and the answer or the keys it asks for."""
    if file is not None and " " in str(file) and not os.path.exists(file):
        fail("there is no such file. Give a question on standard input: echo '...' | tles ask")
    question = read_input(file, MAX_TEXT_CHARS).strip()
    if not question:
        fail("the question is empty; give it on standard input or in a file")
    answer = answer_question(question, reference, conventions, translator)
    print(json.dumps(answer))
    if None in answer.values():
        fail(answer["explanation"], NO_ANSWER)
