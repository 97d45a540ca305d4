"""Examples as batches of tokens, in an order that the seed fixes."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch.utils.data import DataLoader

from tles.train.phrases import Example
from tles.translate.local.notation import write_prompt

# Rare giants would cost more time and memory than they teach.
_LONGEST_EXAMPLE_TOKENS = 640

# A round, and a position among its batches.
Place = tuple[int, int]


class Batch(NamedTuple):
    tokens: NDArray[np.int64]
    # The places in the flattened tokens that a reply's token follows, and those tokens.
    wanted: NDArray[np.int64]
    targets: NDArray[np.int64]


class Sizes(NamedTuple):
    batch_tokens: int
    batches_in_step: int
    # Calls of the source of examples in a round: enough to fill each batch with one length.
    draws: int
    # Processes that write the data, beside the one that trains.
    workers: int


CPU_SIZES = Sizes(320, 6, 1, 0)
GPU_SIZES = Sizes(16_000, 3, 6, (os.cpu_count() or 1) - 1)


@dataclass(frozen=True, slots=True)
class Rounds:
    tokenizer: Tokenizer
    examples: Callable[[Random], list[Example]]
    seed: int
    sizes: Sizes

    def __getitem__(self, number: int) -> list[Batch]:
        random = Random(f"{self.seed}/{number}")
        drawn = [example for _ in range(self.sizes.draws) for example in self.examples(random)]
        batches = self._batches(drawn)
        random.shuffle(batches)
        return batches

    def steps(self, place: Place) -> Iterator[tuple[Place, list[Batch]]]:
        """Each step's batches from `place` on, with the place from which the next step comes."""
        first, start = place
        size, workers = self.sizes.batches_in_step, self.sizes.workers
        rounds = DataLoader(self, None, sampler=count(first), num_workers=workers, collate_fn=list)
        for number, batches in enumerate(rounds, first):
            for end in range(start + size, max(len(batches), size) + 1, size):
                yield (number, end), batches[end - size : end]
            start = 0

    def _batches(self, examples: list[Example]) -> list[Batch]:
        """Examples of like length go together, so that almost nothing is padding."""
        encoded = (
            (self._encode(write_prompt(text)), self._encode(f"{reply}<|im_end|>"))
            for text, reply in examples
        )
        rows = [row for row in encoded if _length(row) <= _LONGEST_EXAMPLE_TOKENS]
        rows.sort(key=_length)
        batches = []
        while rows:
            size = max(1, round(self.sizes.batch_tokens / _length(rows[-1])))
            batches.append(_batch(rows[-size:]))
            del rows[-size:]
        return batches

    def _encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text).ids)


def _length(row: tuple[list[int], list[int]]) -> int:
    return len(row[0]) + len(row[1])


def _batch(rows: list[tuple[list[int], list[int]]]) -> Batch:
    width = _length(rows[-1]) - 1
    tokens = np.zeros((len(rows), width), np.int64)
    wanted: list[int] = []
    for number, (prompt, reply) in enumerate(rows):
        tokens[number, : len(prompt) + len(reply) - 1] = prompt + reply[:-1]
        first = number * width + len(prompt) - 1
        wanted += range(first, first + len(reply))
    targets = [token for _, reply in rows for token in reply]
    return Batch(tokens, np.array(wanted, np.int64), np.array(targets, np.int64))
