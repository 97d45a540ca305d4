"""The adapter's file: low-rank updates to the base model, and what they were trained for."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save

from tles.translate.local import LocalModelError
from tles.translate.local.convert import Weights, replacing
from tles.translate.local.notation import schema_digest

FORMAT = 1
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

    # `schema_digest()` when it was trained.
    schema: str
    steps: int
    seed: int
    # Replies with less confidence than this are withheld.
    threshold: float
    format: int = FORMAT


def write_adapter(path: Path, updates: Mapping[str, Weights], card: Card) -> None:
    halves = {name: values.astype(np.float16) for name, values in updates.items()}
    digest = hashlib.sha256(save(halves)).hexdigest()
    with replacing(path) as partial:
        partial.write_bytes(save(halves, {"tles": json.dumps(asdict(card) | {"sha256": digest})}))


def read_updates(path: Path) -> dict[str, Weights]:
    return {name: values.astype(np.float32) for name, values in load_file(path).items()}


def read_card(path: Path) -> Card:
    """Raises `LocalModelError` unless this version of TLES can use the adapter."""
    try:
        with safe_open(path, "numpy") as file:
            stated = json.loads((file.metadata() or {})["tles"])
        if stated["format"] > FORMAT:
            raise LocalModelError(f"{path} was written by a newer version of TLES; upgrade TLES.")
        card = Card(**{field.name: stated[field.name] for field in fields(Card)})
    except (OSError, SafetensorError, KeyError, ValueError) as error:
        raise LocalModelError(f"{path} is not an adapter made by `tles train`: {error}") from None
    if card.schema != schema_digest():
        raise LocalModelError(
            f"{path} was trained for another version of the program language. "
            "Run `tles train` again, or unset TLES_LOCAL_ADAPTER."
        )
    return card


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
