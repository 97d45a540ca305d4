"""OpenAI's chat fine-tuning format, which holds a text and its program and nothing else."""

from collections.abc import Iterable, Iterator
from typing import Any

from tles.corpus.entries import Entry
from tles.program.reader import read_program
from tles.translate.llm.examples import Example
from tles.translate.llm.prompt import training_messages


def chat_rows(entries: Iterable[Entry]) -> Iterator[dict[str, Any]]:
    for entry in entries:
        yield {"messages": training_messages(Example(entry.text, entry.locale, entry.program))}


def chat_cells(messages: object) -> dict[str, Any]:
    """The text and program of the last exchange. Raises `ValueError`."""
    match messages:
        case [*_, {"role": "user", "content": str(text)}, {"role": "assistant", "content": reply}]:
            return {"text": text, "program": read_program(reply)}
    raise ValueError("messages: expected a user's text and then the assistant's program")
