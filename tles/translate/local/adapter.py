"""The adapter's file: low-rank updates to the base model, and what they were trained for."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import TypeAdapter
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save

from tles.translate.local import LocalModelError
from tles.translate.local.convert import Weights, replacing
from tles.translate.local.notation import Vocabulary

FORMAT = 2
# Format 1 held only this digest of its vocabulary.
_FORMAT_1_DIGEST = "948a3dbf341d5c63"
_FORMAT_1_VOCABULARY = Path(__file__).with_name("vocabulary-1.json")
# Matrices that read the same input are trained as one, stacked in this order.
FUSED = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "out": ("self_attn.o_proj",),
    "gate_up": ("mlp.gate_proj", "mlp.up_proj"),
    "down": ("mlp.down_proj",),
}


@dataclass(frozen=True, slots=True)
class Card:
    """What an adapter says about itself."""

    # The steps and fields that it learnt, and so the only ones that it may write.
    vocabulary: Vocabulary
    steps: int
    seed: int
    # Replies with less confidence than this are withheld.
    threshold: float
    # The same for word problems, where the model is more often sure and wrong.
    problem_threshold: float = 0.0
    format: int = FORMAT


def write_adapter(path: Path, updates: Mapping[str, Weights], card: Card) -> None:
    halves = {name: values.astype(np.float16) for name, values in updates.items()}
    digest = hashlib.sha256(save(halves)).hexdigest()
    with replacing(path) as partial:
        partial.write_bytes(save(halves, {"tles": json.dumps(asdict(card) | {"sha256": digest})}))


def read_updates(path: Path) -> dict[str, Weights]:
    """Raises `LocalModelError` if they are not the weights that were written."""
    halves = load_file(path)
    if hashlib.sha256(save(halves)).hexdigest() != _stated(path).get("sha256"):
        raise LocalModelError(f"{path} is damaged: its weights do not match their checksum.")
    return {name: values.astype(np.float32) for name, values in halves.items()}


def _stated(path: Path) -> dict[str, Any]:
    with safe_open(path, "numpy") as file:
        return dict(json.loads((file.metadata() or {})["tles"]))


def read_card(path: Path) -> Card:
    """Raises `LocalModelError` unless this version of TLES can use the adapter."""
    try:
        stated = _stated(path)
        if stated["format"] == 1 and stated["schema"] == _FORMAT_1_DIGEST:
            stated["vocabulary"] = json.loads(_FORMAT_1_VOCABULARY.read_bytes())
        if stated["format"] <= FORMAT and "vocabulary" in stated:
            return TypeAdapter(Card).validate_python(stated)
    except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
        raise LocalModelError(f"{path} is not an adapter made by `tles train`: {error}") from None
    if stated["format"] > FORMAT:
        raise LocalModelError(f"{path} was written by a newer version of TLES; upgrade TLES.")
    raise LocalModelError(
        f"{path} was trained for another version of the program language. "
        "Run `tles train` again, or unset TLES_LOCAL_ADAPTER."
    )


def with_updates(updates: Mapping[str, Weights], name: str, values: Weights) -> Weights:
    """One of the base model's tensors, plus its rows of the adapter's update."""
    for group, parts in FUSED.items():
        for position, part in enumerate(parts):
            layer, found, _ = name.removeprefix("model.").partition(f".{part}.")
            if found:
                up, down = (updates[f"{layer}.{group}.{side}"] for side in ("up", "down"))
                # All parts but the first are of one size.
                start = len(up) - (len(parts) - position) * len(values) if position else 0
                return values + up[start : start + len(values)] @ down
    return values
