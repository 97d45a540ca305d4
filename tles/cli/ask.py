"""`tles ask`: a word problem in, JSON out."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from tles.ask import ask as answer_question
from tles.cli.options import (
    NO_ANSWER,
    ReferenceOption,
    TranslatorOption,
    fail,
    read_input,
    with_conventions,
)
from tles.engine.conventions import Conventions
from tles.limits import MAX_TEXT_CHARS

app = typer.Typer(add_completion=False)


@app.command()
@with_conventions
def ask(
    conventions: Conventions,
    file: Annotated[
        Path | None, typer.Argument(help="A file with the question. Default: standard input.")
    ] = None,
    reference: ReferenceOption = None,
    translator: TranslatorOption = "auto",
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
